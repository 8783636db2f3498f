#include "tests/engine/plain_snapshot.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace test {
namespace {

using namespace appraisal;

void add_emotions(Snapshot& into, const std::string& prefix, const plain::Emotions& emotions,
                  std::optional<double> gain = {}) {
  for (const Emotion emotion : occ_emotions()) {
    const double intensity = emotions.contains(emotion) ? emotions.at(emotion) : 0;
    into[prefix + std::string(name(emotion))] =
        gain ? plain::compress(intensity, *gain) : intensity;
  }
}

void add_pad(Snapshot& into, const std::string& prefix, const plain::Pad& pad) {
  for (std::size_t axis = 0; axis < pad.size(); ++axis) {
    into[prefix + "PAD"[axis]] = pad[axis];
  }
}

void add_morale(Snapshot& into, const plain::Engine& engine, const plain::Agent& agent) {
  const std::string who = agent.name + "/";
  into[who + "morale"] = 0;
  for (const auto& [kind, parts] : engine.parts_of_morale(agent)) {
    for (const plain::Weight& part : parts) {
      const std::string what = who + morale_key(kind, part.subject);
      into[who + "morale"] += part.value;
      into[what + "value"] += part.value;
      into[what + "count"] += 1;
      double& time_left = into[what + "time left"];
      time_left = std::max(time_left, engine.kinds.at(kind).lasts.count() - part.age);
    }
  }
}

}  // namespace

Snapshot snapshot(const plain::Engine& engine) {
  Snapshot all;
  for (const auto& [key, goal] : engine.goals) {
    all[key + "/called " + goal.name] = goal.utility;
  }
  for (const plain::Agent& agent : engine.agents) {
    const std::string who = agent.name + "/";
    all[fmt::format("{}called {}, with {}", who, agent.label, agent.user_data)] = 1;
    add_emotions(all, who, agent.emotions);
    add_emotions(all, who + "with gain/", agent.emotions, agent.gain);
    add_emotions(all, who + "baseline/", agent.baselines);
    add_pad(all, who + "pad/", engine.pad(agent));
    add_pad(all, who + "pad/with gain/", engine.pad(agent, true));
    if (agent.temperament) {
      add_pad(all, who + "mood/", agent.mood);
    }
    for (const auto& [goal, owned] : agent.goals) {
      all[who + goal + "/utility"] = owned.utility;
      all[who + goal + "/likelihood"] = owned.likelihood.value_or(-1);
    }
    all[who + "retired"] = agent.retired ? 1 : 0;
    for (const plain::Memory& memory : agent.memories) {
      const plain::Event& event = memory.event;
      const std::string what =
          who + memory_key(event.number, event.kind,
                           {event.subject, event.cause.value_or(""), memory.teller.value_or("")},
                           memory.emotion);
      all[what + "desirability"] = event.desirability;
      all[what + "expected"] = event.expected;
      all[what + "probability"] = event.probability.value_or(-1);
      all[what + "sacrifice"] = event.sacrifice.value_or(-1);
      all[what + (event.chosen ? "chosen/intent" : "intent")] = event.intent;
      all[what + event.rival.value_or("") + "/rival_gain"] = event.rival_gain;
      all[what + "intensity"] = memory.intensity;
      all[what + "age"] = memory.age;
      all[what + "freshness"] = engine.freshness(memory);
    }
    add_morale(all, engine, agent);
    for (const plain::Agent& other : engine.agents) {
      if (const auto liking = engine.effective_liking(agent, other.name)) {
        all[who + other.name + "/effective liking"] = *liking;
      }
    }
    for (const auto& [other, relation] : agent.relations) {
      all[who + other + "/pinned"] = relation.pinned ? 1 : 0;
      all[who + other + "/liking"] = relation.liking;
      add_emotions(all, who + other + "/", relation.emotions);
    }
  }
  return all;
}

}  // namespace test

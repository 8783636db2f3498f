// The tuned engine against the plain one, through random lives of a small town.

#include <fmt/format.h>

#include "tests/engine/script.hpp"
#include "tests/plain/plain_engine.hpp"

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

Snapshot snapshot(const plain::Engine& engine) {
  Snapshot all;
  for (const plain::Agent& agent : engine.agents) {
    const std::string who = agent.name + "/";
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
    for (const auto& [other, relation] : agent.relations) {
      all[who + other + "/liking"] = relation.liking;
      add_emotions(all, who + other + "/", relation.emotions);
    }
  }
  return all;
}

Settings any_settings_with_functions() {
  Settings settings = any_settings();
  if (pick(0, 4) == 0) {
    settings.custom_decay = [](double distance, Seconds time) {
      return distance / (1 + time.count());
    };
  }
  if (pick(0, 4) == 0) {
    settings.custom_relations = [](const Deed& deed) {
      return (deed.liking - deed.desirability) / 2;
    };
  }
  return settings;
}

/// Does each thing to both engines.
class Twins {
 public:
  Twins() : tuned_(any_settings_with_functions()), plain_{.settings = tuned_.settings()} {
    for (const char* name : {"food", "gold", "war"}) {
      Goal goal = any_goal(name);
      if (pick(0, 5) == 0) {
        goal.custom_likelihood = [this](AgentId) { return weather_; };
      }
      tuned_.create_goal(goal);
      plain_.goals[name] = goal;
    }
  }

  void do_something() {
    const std::string name = someone();
    switch (pick(0, 15)) {
      case 0:
        tuned_.remove_agent(id(name));
        plain_.remove_agent(name);
        break;
      case 1:
      case 2:
      case 3: change_goal(name); break;
      case 4:
      case 5:
      case 6: change_relation(name, someone()); break;
      case 7: change_character(name); break;
      case 8:
      case 9: pass_time(name); break;
      default: tell(name);
    }
  }

  std::string disagreement() const {
    return difference(test::snapshot(tuned_), snapshot(plain_), 1e-4);
  }

 private:
  AgentId id(const std::string& name) const { return *tuned_.find_agent(name); }

  std::string someone() {
    std::string name = fmt::format("a{}", pick(0, 4));
    tuned_.create_agent(name);
    plain_.agent(name);
    return name;
  }

  void change_goal(const std::string& name) {
    const GoalId goal = *rc::gen::elementOf(tuned_.goals());
    const Goal definition = tuned_.goal(goal);
    auto& goals = plain_.agent(name).goals;
    tuned_.add_goal(id(name), goal);
    auto& owned =
        goals.try_emplace(definition.name, plain::OwnedGoal{definition.utility, definition.prior})
            .first->second;
    if (const int what = pick(0, 5); what == 0) {
      tuned_.remove_goal(id(name), goal);
      goals.erase(definition.name);
    } else if (what == 1) {
      tuned_.set_utility(id(name), goal, owned.utility = eighths(-1, 1));
    } else if (what == 2) {
      owned.likelihood = toss() ? std::optional(eighths(0, 1)) : std::nullopt;
      tuned_.set_likelihood(id(name), goal, owned.likelihood);
    }
  }

  void change_relation(const std::string& from, const std::string& to) {
    auto& relations = plain_.agent(from).relations;
    const double value = eighths(-1, 1);
    if (from == to || pick(0, 4) == 0) {
      tuned_.remove_relation(id(from), id(to));
      relations.erase(to);
    } else if (toss()) {
      tuned_.set_liking(id(from), id(to), relations[to].liking = value);
    } else {
      tuned_.add_liking(id(from), id(to), value);
      relations[to].liking = std::clamp(relations[to].liking + value, -1.0, 1.0);
    }
  }

  void change_character(const std::string& name) {
    plain::Agent& agent = plain_.agent(name);
    if (const int what = pick(0, 2); what == 0) {
      tuned_.set_gain(id(name), agent.gain = pick(1, 40) / 2.0);
    } else if (what == 1) {
      agent.temperament = temperament_of(any_personality());
      agent.mood = plain::to_array(agent.temperament->resting_mood);
      tuned_.set_temperament(id(name), agent.temperament);
    } else {
      const Emotion emotion = occ_emotions()[static_cast<std::size_t>(pick(0, 19))];
      tuned_.set_baseline(id(name), emotion, agent.baselines[emotion] = pick(1, 8) / 8.0);
      agent.emotions.try_emplace(emotion, agent.baselines[emotion]);
    }
  }

  void pass_time(const std::string& name) {
    const double seconds = pick(0, 3000) / 1000.0;
    weather_ = eighths(0, 1);
    if (toss()) {
      tuned_.decay(Seconds(seconds));
      plain_.decay(seconds);
    } else {
      tuned_.decay(id(name), Seconds(seconds));
      plain_.decay(plain_.agent(name), seconds);
    }
  }

  void tell(const std::string& name) {
    plain::Belief told{.likelihood = eighths(0, 1), .incremental = pick(0, 3) == 0};
    std::vector<Effect> effects;
    for (int count = pick(1, 2); count > 0; --count) {
      effects.push_back({*rc::gen::elementOf(tuned_.goals()), eighths(-1, 1)});
      told.affects.emplace_back(tuned_.goal(effects.back().goal).name, effects.back().congruence);
    }
    Belief belief{
        .likelihood = told.likelihood, .affects = effects, .incremental = told.incremental};
    if (toss()) {
      told.cause = someone();
      belief.cause = id(*told.cause);
    }
    if (toss()) {
      tuned_.appraise(belief);
      plain_.appraise(told);
    } else {
      tuned_.appraise(id(name), belief);
      plain_.appraise(told, name);
    }
  }

  Engine tuned_;
  plain::Engine plain_;
  double weather_ = 0.5;
};

TEST(Differential, TheTunedEngineFeelsWhatThePlainOneDoes) {
  check([] {
    Twins twins;
    for (int step = 1; step <= 150; ++step) {
      twins.do_something();
      if (step % 25 == 0) {
        RC_ASSERT(twins.disagreement() == std::string());
      }
    }
  });
}

}  // namespace
}  // namespace test

#include "sim/story/story.hpp"

#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "sim/files/formats.hpp"
#include "sim/files/resources.hpp"
#include "sim/scenario/personalities.hpp"

namespace waiter {
namespace {

using namespace appraisal;

Seconds read_time(const JsonNode& node) {
  if (node.number() < 0) {
    node.fail_expecting("milliseconds, 0 or more");
  }
  return std::chrono::duration<double, std::milli>(node.number());
}

Seconds read_half_life(const JsonNode& node) {
  if (node.number() / 1000 <= 0) {
    node.fail_expecting("milliseconds, above 0");
  }
  return read_time(node);
}

bool read_flag(const JsonNode& object, std::string_view key) {
  const auto node = object.find(key);
  return node && node->boolean();
}

Engine read_engine(const JsonNode& node) {
  node.allow_keys(
      {"decay", "decay_factor", "relations", "pad", "attribution", "mood_half_life_ms"});
  appraisal::Settings settings{.attribution = read_flag(node, "attribution")};
  if (const auto decay = node.find("decay")) {
    settings.decay = static_cast<Decay>(decay->choice({"exponential", "linear"}));
  }
  if (const auto factor = node.find("decay_factor")) {
    settings.decay_factor = factor->number();
  }
  if (const auto relations = node.find("relations")) {
    settings.relations = static_cast<Relations>(relations->choice({"static", "additive"}));
  }
  if (const auto pad = node.find("pad")) {
    settings.pad = static_cast<Aggregator>(pad->choice({"paper", "balanced"}));
  }
  if (const auto half_life = node.find("mood_half_life_ms")) {
    settings.mood_half_life = read_half_life(*half_life);
  }
  try {
    return Engine(settings);
  } catch (const std::invalid_argument& error) {
    node.fail(error.what());
  }
}

Personality read_personality(const JsonNode& node) {
  Names keys;
  Personality personality;
  for (const Trait& trait : traits) {
    keys.push_back(trait.name);
    if (const auto value = node.find(trait.name)) {
      personality.*trait.value = value->number(-1, 1);
    }
  }
  node.allow_keys(keys);
  return personality;
}

class StoryPlayer {
 public:
  StoryPlayer(Engine engine, const StoryListener& listener)
      : engine_(std::move(engine)), listener_(listener) {}

  void play(const JsonNode& step) {
    struct Operation {
      void (StoryPlayer::*play)(const JsonNode&);
      Names keys;
    };
    static const Names names{"agent",    "goal", "utility",  "likelihood", "relation",
                             "baseline", "gain", "appraise", "decay",      "report"};
    static const std::vector<Operation> operations{
        {&StoryPlayer::agent, {"op", "name", "personality"}},
        {&StoryPlayer::goal,
         {"op", "name", "utility", "owners", "maintenance", "likelihood_decay",
          "likelihood_half_life_ms", "prior"}},
        {&StoryPlayer::utility, {"op", "agent", "goal", "value"}},
        {&StoryPlayer::likelihood, {"op", "agent", "goal", "value"}},
        {&StoryPlayer::relation, {"op", "from", "to", "like"}},
        {&StoryPlayer::baseline, {"op", "agent", "emotion", "intensity"}},
        {&StoryPlayer::gain, {"op", "agent", "value"}},
        {&StoryPlayer::appraise, {"op", "likelihood", "affects", "cause", "agent", "incremental"}},
        {&StoryPlayer::decay, {"op", "ms", "agent"}},
        {&StoryPlayer::report, {"op", "gain"}}};

    ++step_number_;
    const Operation& operation = operations[step.at("op").choice(names)];
    step.allow_keys(operation.keys);
    try {
      (this->*operation.play)(step);
    } catch (const std::invalid_argument& error) {
      step.fail(printable(error.what()));
    }
  }

 private:
  AgentId known_agent(const JsonNode& name) const {
    const auto id = engine_.find_agent(name.text());
    if (!id) {
      name.fail(fmt::format(R"(unknown agent {}; create it in an earlier "agent" step)",
                            in_quotes(name.text())));
    }
    return *id;
  }

  GoalId known_goal(const JsonNode& name) const {
    const auto id = engine_.find_goal(name.text());
    if (!id) {
      name.fail(fmt::format(R"(unknown goal {}; create it in an earlier "goal" step)",
                            in_quotes(name.text())));
    }
    return *id;
  }

  void agent(const JsonNode& step) {
    const AgentId id = engine_.create_agent(step.at("name").text());
    if (const auto personality = step.find("personality")) {
      engine_.set_temperament(id, temperament_of(read_personality(*personality)));
    }
  }

  void goal(const JsonNode& step) {
    appraisal::Goal goal{
        .name = step.at("name").text(),
        .utility = step.at("utility").number(),
        .kind = read_flag(step, "maintenance") ? GoalKind::maintenance : GoalKind::achievement};
    if (const auto prior = step.find("prior")) {
      goal.prior = prior->number();
    }
    if (const auto rate = step.find("likelihood_decay")) {
      goal.likelihood_decay = rate->number();
    }
    if (const auto half_life = step.find("likelihood_half_life_ms")) {
      if (step.find("likelihood_decay")) {
        step.fail(R"(takes "likelihood_decay" or "likelihood_half_life_ms", but not both)");
      }
      goal.likelihood_half_life = read_half_life(*half_life);
    }
    const GoalId id = engine_.create_goal(goal);
    for (const JsonNode& owner : step.at("owners").items("owner")) {
      engine_.add_goal(known_agent(owner), id);
    }
  }

  void utility(const JsonNode& step) {
    const AgentId owner = known_agent(step.at("agent"));
    const GoalId goal = known_goal(step.at("goal"));
    engine_.set_utility(owner, goal, step.at("value").number());
  }

  void likelihood(const JsonNode& step) {
    const AgentId owner = known_agent(step.at("agent"));
    const GoalId goal = known_goal(step.at("goal"));
    engine_.set_likelihood(owner, goal, step.at("value").number());
  }

  void relation(const JsonNode& step) {
    const AgentId from = known_agent(step.at("from"));
    const AgentId to = known_agent(step.at("to"));
    engine_.set_liking(from, to, step.at("like").number(-1, 1));
  }

  void baseline(const JsonNode& step) {
    Names names;
    for (const Emotion emotion : occ_emotions()) {
      names.push_back(name(emotion));
    }
    const AgentId agent = known_agent(step.at("agent"));
    const Emotion emotion = occ_emotions()[step.at("emotion").choice(names)];
    engine_.set_baseline(agent, emotion, step.at("intensity").number(0, 1));
  }

  void gain(const JsonNode& step) {
    const AgentId agent = known_agent(step.at("agent"));
    engine_.set_gain(agent, step.at("value").number());
  }

  void appraise(const JsonNode& step) {
    std::vector<Effect> effects;
    for (const JsonNode& effect : step.at("affects").items("item")) {
      effect.allow_keys({"goal", "congruence"});
      effects.push_back({known_goal(effect.at("goal")), effect.at("congruence").number(-1, 1)});
    }
    Belief belief{.likelihood = step.at("likelihood").number(),
                  .affects = effects,
                  .incremental = read_flag(step, "incremental")};
    if (const auto cause = step.find("cause")) {
      belief.cause = engine_.create_agent(cause->text());
    }

    std::vector<Appraisal> records;
    auto* wanted = listener_.on_belief ? &records : nullptr;
    if (const auto agent = step.find("agent")) {
      engine_.appraise(known_agent(*agent), belief, wanted);
    } else {
      engine_.appraise(belief, wanted);
    }
    if (listener_.on_belief) {
      listener_.on_belief(step_number_, engine_, records);
    }
  }

  void decay(const JsonNode& step) {
    const Seconds time = read_time(step.at("ms"));
    if (const auto agent = step.find("agent")) {
      engine_.decay(known_agent(*agent), time);
    } else {
      engine_.decay(time);
    }
  }

  void report(const JsonNode& step) {
    const Gain gain = read_flag(step, "gain") ? Gain::apply : Gain::ignore;
    if (listener_.on_report) {
      listener_.on_report(step_number_, engine_, gain);
    }
  }

  Engine engine_;
  const StoryListener& listener_;
  std::size_t step_number_ = 0;
};

}  // namespace

void play_story(const JsonNode& story, const StoryListener& listener) {
  expect_format(story, Format::story, 1);
  story.allow_keys({"format", "version", "name", "description", "engine", "steps"});
  const auto settings = story.find("engine");
  StoryPlayer player(settings ? read_engine(*settings) : Engine(), listener);
  for (const JsonNode& step : story.at("steps").items("step")) {
    player.play(step);
  }
}

const Names& built_in_story_names() {
  static const Names names{"blacksmith", "rivals", "grudge"};
  return names;
}

JsonNode load_story(const std::string& name_or_path) {
  return load_built_in_or_file("stories", built_in_story_names(), name_or_path);
}

}  // namespace waiter

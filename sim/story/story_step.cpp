#include "sim/story/story_step.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "sim/inspect/words.hpp"
#include "sim/story/story_values.hpp"

namespace waiter {
namespace {

using namespace appraisal;

/// Plays one step.
class StepPlayer {
 public:
  StepPlayer(StoryWorld& world, StoryStep& result, bool lists_emotions)
      : world_(world), result_(result), lists_emotions_(lists_emotions) {}

  void play(const JsonNode& step) {
    struct Verb {
      std::string_view name;
      void (StepPlayer::*play)(const JsonNode&);
      Names keys;
    };
    static const std::vector<Verb> verbs{
        {"agent", &StepPlayer::agent, {"op", "name", "personality"}},
        {"goal",
         &StepPlayer::goal,
         {"op", "name", "utility", "owners", "maintenance", "likelihood_decay",
          "likelihood_half_life_ms", "prior"}},
        {"utility", &StepPlayer::utility, {"op", "agent", "goal", "value"}},
        {"likelihood", &StepPlayer::likelihood, {"op", "agent", "goal", "value"}},
        {"relation", &StepPlayer::relation, {"op", "from", "to", "like"}},
        {"baseline", &StepPlayer::baseline, {"op", "agent", "emotion", "intensity"}},
        {"gain", &StepPlayer::gain, {"op", "agent", "value"}},
        {"appraise",
         &StepPlayer::appraise,
         {"op", "likelihood", "affects", "cause", "agent", "incremental", "witnesses"}},
        {"decay", &StepPlayer::decay, {"op", "ms", "agent"}},
        {"report", &StepPlayer::report, {"op", "gain"}},
        {"event",
         &StepPlayer::event,
         {"op", "subject", "desirability", "expected", "cause", "witnesses", "kind", "name",
          "already_felt", "probability", "sacrifice", "intent", "chosen", "rival", "rival_gain"}},
        {"tell", &StepPlayer::tell, {"op", "agent", "event", "credibility", "from"}},
        {"feel", &StepPlayer::feel, {"op", "agent", "emotion", "intensity", "toward"}},
        {"retire", &StepPlayer::retire, {"op", "agent"}}};
    static const Names names = [] {
      Names all(verbs.size());
      std::ranges::transform(verbs, all.begin(), &Verb::name);
      return all;
    }();

    const Verb& verb = verbs[step.at("op").choice(names)];
    step.allow_keys(verb.keys);
    try {
      (this->*verb.play)(step);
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

  std::optional<AgentId> known_agent(const JsonNode& step, std::string_view key) const {
    const auto name = step.find(key);
    return name ? std::optional(known_agent(*name)) : std::nullopt;
  }

  /// A new name becomes an agent.
  std::optional<AgentId> any_agent(const JsonNode& step, std::string_view key) {
    const auto name = step.find(key);
    return name ? std::optional(engine_.create_agent(name->text())) : std::nullopt;
  }

  std::optional<std::vector<AgentId>> witnesses_in(const JsonNode& step) const {
    const auto list = step.find("witnesses");
    if (!list) {
      return std::nullopt;
    }
    std::vector<AgentId> witnesses;
    for (const JsonNode& name : list->items("witness")) {
      witnesses.push_back(known_agent(name));
    }
    return witnesses;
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
      engine_.set_temperament(id, temperament_of(read_traits(*personality)));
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
    const AgentId agent = known_agent(step.at("agent"));
    const Emotion emotion = read_occ_emotion(step.at("emotion"));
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
    const Belief belief{.likelihood = step.at("likelihood").number(),
                        .cause = any_agent(step, "cause"),
                        .affects = effects,
                        .incremental = read_flag(step, "incremental")};
    const auto agent = known_agent(step, "agent");
    const auto witnesses = witnesses_in(step);
    if (agent && witnesses) {
      engine_.appraise_witnessed(*agent, belief, *witnesses, records());
    } else if (witnesses) {
      engine_.appraise_witnessed(belief, *witnesses, records());
    } else if (agent) {
      engine_.appraise(*agent, belief, records());
    } else {
      engine_.appraise(belief, records());
    }
    explain("a belief");
  }

  void event(const JsonNode& step) {
    const std::string name = step.text_at("name");
    if (world_.find_event(name) != nullptr) {
      step.at("name").fail(fmt::format(
          R"(an earlier event is called {}; give each its own name, and like ones a "kind")",
          in_quotes(name)));
    }
    if (step.find("rival").has_value() != step.find("rival_gain").has_value()) {
      step.fail(R"(takes "rival" and "rival_gain" together: who it is, and what that one got)");
    }
    const appraisal::Event parts{.subject = known_agent(step.at("subject")),
                                 .desirability = step.at("desirability").number(-1, 1),
                                 .expected = read_number(step, "expected", -1, 1).value_or(0),
                                 .cause = any_agent(step, "cause"),
                                 .kind = world_.kind_number(step.text_at("kind")),
                                 .already_felt = read_flag(step, "already_felt"),
                                 .probability = read_number(step, "probability", 0, 1),
                                 .sacrifice = read_number(step, "sacrifice", 0, 1),
                                 .intent = read_number(step, "intent", 0, 1).value_or(1),
                                 .chosen = read_flag(step, "chosen"),
                                 .rival = any_agent(step, "rival"),
                                 .rival_gain = read_number(step, "rival_gain", -1, 1).value_or(0)};
    const auto witnesses = witnesses_in(step).value_or(std::vector<AgentId>());
    const appraisal::Event happened = engine_.happen(parts, witnesses, records());
    world_.note(happened, name, {1, static_cast<int>(result_.number)});
    explain(title_of(world_.incident_of(happened.id), world_));
  }

  void tell(const JsonNode& step) {
    const AgentId listener = known_agent(step.at("agent"));
    const JsonNode name = step.at("event");
    const appraisal::Event* event = world_.find_event(name.text());
    if (event == nullptr) {
      name.fail(fmt::format(R"(unknown event {}; give that "name" to an earlier "event" step)",
                            in_quotes(name.text())));
    }
    const Hearsay hearsay{.teller = known_agent(step, "from"),
                          .credibility = read_number(step, "credibility", 0, 1).value_or(1)};
    const bool is_news = engine_.tell(listener, *event, hearsay, records());
    explain(fmt::format("{}news of \"{}\" for {}", is_news ? "" : "old ", name.text(),
                        engine_.name(listener)),
            hearsay);
  }

  void feel(const JsonNode& step) {
    const AgentId agent = known_agent(step.at("agent"));
    const Emotion emotion = read_occ_emotion(step.at("emotion"));
    const double intensity = step.at("intensity").number(0, 1);
    engine_.feel(agent, emotion, intensity, known_agent(step, "toward"), records());
    explain("a feeling");
  }

  void retire(const JsonNode& step) { engine_.retire(known_agent(step.at("agent"))); }

  void decay(const JsonNode& step) {
    const Seconds time = read_time(step.at("ms"));
    if (const auto agent = known_agent(step, "agent")) {
      engine_.decay(*agent, time);
    } else {
      engine_.decay(time);
    }
  }

  void report(const JsonNode& step) {
    result_.report = read_flag(step, "gain") ? Gain::apply : Gain::ignore;
  }

  std::vector<Appraisal>* records() { return lists_emotions_ ? &records_ : nullptr; }

  void explain(const std::string& occasion, const std::optional<Hearsay>& hearsay = {}) {
    result_.occasion = printable(occasion);
    for (const Appraisal& appraisal : records_) {
      result_.raised.push_back(world_.raised_by(appraisal, hearsay));
    }
  }

  StoryWorld& world_;
  Engine& engine_ = world_.engine;
  StoryStep& result_;
  bool lists_emotions_;
  std::vector<Appraisal> records_;
};

}  // namespace

void play_step(const JsonNode& step, StoryWorld& world, StoryStep& result, bool lists_emotions) {
  StepPlayer(world, result, lists_emotions).play(step);
}

}  // namespace waiter

#include "sim/story/story_step.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "sim/inspect/words.hpp"
#include "sim/story/story_names.hpp"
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
    static const std::vector<Verb> verbs = all_verbs();
    static const Names names = [] {
      Names all(verbs.size());
      std::ranges::transform(verbs, all.begin(), &Verb::name);
      return all;
    }();

    const Verb& verb = verbs[step.at("op").choice(names)];
    step.allow_keys(verb.keys);
    result_.op = verb.name;
    try {
      (this->*verb.play)(step);
    } catch (const std::invalid_argument& error) {
      step.fail(printable(error.what()));
    }
  }

 private:
  struct Verb {
    std::string_view name;
    void (StepPlayer::*play)(const JsonNode&);
    Names keys;
  };

  static std::vector<Verb> all_verbs() {
    using Player = StepPlayer;
    std::vector<Verb> verbs{
        {"agent", &Player::agent, {"name", "personality"}},
        {"goal",
         &Player::goal,
         {"name", "utility", "owners", "maintenance", "likelihood_decay", "likelihood_half_life_ms",
          "prior"}},
        {"utility", &Player::utility, {"agent", "goal", "value"}},
        {"likelihood", &Player::likelihood, {"agent", "goal", "value"}},
        {"relation", &Player::relation, {"from", "to", "like"}},
        {"baseline", &Player::baseline, {"agent", "emotion", "intensity"}},
        {"gain", &Player::gain, {"agent", "value"}},
        {"appraise",
         &Player::appraise,
         {"likelihood", "affects", "cause", "agent", "incremental", "witnesses"}},
        {"decay", &Player::decay, {"ms", "agent"}},
        {"report", &Player::report, {"gain", "strongest_memory"}},
        {"event",
         &Player::event,
         {"subject", "desirability", "expected", "cause", "witnesses", "kind", "name",
          "already_felt", "probability", "sacrifice", "intent", "chosen", "rival", "rival_gain"}},
        {"tell", &Player::tell, {"agent", "event", "credibility", "from"}},
        {"feel", &Player::feel, {"agent", "emotion", "intensity", "toward"}},
        {"soothe", &Player::soothe, {"agent", "emotion", "share"}},
        {"calm", &Player::calm, {"agent"}},
        {"kind", &Player::kind, {"name", "desirability", "lasts_ms", "stacks"}},
        {"morale_levels", &Player::morale_levels, {"levels"}},
        {"group", &Player::group, {"name", "members"}},
        {"group_relation", &Player::group_relation, {"from", "to", "like"}},
        {"leave_group", &Player::leave_group, {"agent", "group"}},
        {"remove_group_relation", &Player::remove_group_relation, {"from", "to"}},
        {"destroy_group", &Player::destroy_group, {"group"}},
        {"add_liking", &Player::add_liking, {"from", "to", "change"}},
        {"pin_relation", &Player::between<&Engine::pin_relation>, {"from", "to"}},
        {"unpin_relation", &Player::between<&Engine::unpin_relation>, {"from", "to"}},
        {"remove_relation", &Player::between<&Engine::remove_relation>, {"from", "to"}},
        {"redefine_goal",
         &Player::redefine_goal,
         {"name", "utility", "maintenance", "likelihood_decay", "likelihood_half_life_ms",
          "prior"}},
        {"remove_goal", &Player::remove_goal, {"agent", "goal"}},
        {"destroy_goal", &Player::destroy_goal, {"goal"}},
        {"rename", &Player::rename, {"agent", "name"}},
        {"retire", &Player::retire, {"agent"}},
        {"remove_agent", &Player::remove_agent, {"agent"}},
        {"settings", &Player::settings, {"engine"}},
        {"clear", &Player::clear, {}}};
    for (Verb& verb : verbs) {
      verb.keys.insert(verb.keys.begin(), "op");
    }
    return verbs;
  }

  // Agents.

  void agent(const JsonNode& step) {
    const AgentId id = engine_.create_agent(step.at("name").text());
    if (const auto personality = step.find("personality")) {
      engine_.set_temperament(id, temperament_of(read_traits(*personality)));
    }
  }

  void baseline(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    const Emotion emotion = read_occ_emotion(step.at("emotion"));
    engine_.set_baseline(agent, emotion, step.at("intensity").number(0, 1));
  }

  void gain(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    engine_.set_gain(agent, step.at("value").number());
  }

  void rename(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    const JsonNode name = step.at("name");
    if (name.text().empty() || engine_.find_agent(name.text()).value_or(agent) != agent) {
      name.fail_expecting("a name that no other agent has");
    }
    engine_.rename(agent, name.text());
  }

  void retire(const JsonNode& step) { engine_.retire(names_.agent(step.at("agent"))); }
  void remove_agent(const JsonNode& step) { engine_.remove_agent(names_.agent(step.at("agent"))); }

  // Goals.

  void goal(const JsonNode& step) {
    const GoalId id = engine_.create_goal(read_goal(step));
    for (const JsonNode& owner : step.at("owners").items("owner")) {
      engine_.add_goal(names_.agent(owner), id);
    }
  }

  void utility(const JsonNode& step) {
    const AgentId owner = names_.agent(step.at("agent"));
    const GoalId goal = names_.goal(step.at("goal"));
    engine_.set_utility(owner, goal, step.at("value").number());
  }

  void likelihood(const JsonNode& step) {
    const AgentId owner = names_.agent(step.at("agent"));
    const GoalId goal = names_.goal(step.at("goal"));
    engine_.set_likelihood(owner, goal, step.at("value").number());
  }

  void redefine_goal(const JsonNode& step) {
    const GoalId goal = names_.goal(step.at("name"));
    engine_.redefine_goal(goal, read_goal(step));
  }

  void remove_goal(const JsonNode& step) {
    const AgentId owner = names_.agent(step.at("agent"));
    engine_.remove_goal(owner, names_.goal(step.at("goal")));
  }

  void destroy_goal(const JsonNode& step) { engine_.destroy_goal(names_.goal(step.at("goal"))); }

  // Relations and groups.

  void relation(const JsonNode& step) {
    const AgentId from = names_.agent(step.at("from"));
    const AgentId to = names_.agent(step.at("to"));
    engine_.set_liking(from, to, step.at("like").number(-1, 1));
  }

  void add_liking(const JsonNode& step) {
    const AgentId from = names_.agent(step.at("from"));
    const AgentId to = names_.agent(step.at("to"));
    engine_.add_liking(from, to, step.at("change").number(-2, 2));
  }

  template <void (Engine::*Call)(AgentId, AgentId)>
  void between(const JsonNode& step) {
    const AgentId from = names_.agent(step.at("from"));
    (engine_.*Call)(from, names_.agent(step.at("to")));
  }

  void group(const JsonNode& step) {
    const GroupId group = engine_.create_group(step.at("name").text());
    if (const auto members = step.find("members")) {
      for (const JsonNode& member : members->items("member")) {
        engine_.join_group(names_.agent(member), group);
      }
    }
  }

  void group_relation(const JsonNode& step) {
    const GroupId from = names_.group(step.at("from"));
    const GroupId to = names_.group(step.at("to"));
    engine_.set_group_liking(from, to, step.at("like").number(-1, 1));
  }

  void leave_group(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    engine_.leave_group(agent, names_.group(step.at("group")));
  }

  void remove_group_relation(const JsonNode& step) {
    const GroupId from = names_.group(step.at("from"));
    engine_.remove_group_liking(from, names_.group(step.at("to")));
  }

  void destroy_group(const JsonNode& step) {
    engine_.destroy_group(names_.group(step.at("group")));
  }

  // What happens.

  void kind(const JsonNode& step) {
    const JsonNode name = step.at("name");
    if (name.text().empty()) {
      name.fail_expecting("a name");
    }
    const std::uint32_t number = world_.kind_number(name.text());
    EventKind kind = engine_.kind(number).value_or(EventKind{name.text()});
    kind.desirability = read_number(step, "desirability", -1, 1).value_or(kind.desirability);
    if (const auto lasts = step.find("lasts_ms")) {
      kind.lasts = read_time(*lasts);
    }
    if (const auto stacks = step.find("stacks")) {
      kind.stacks = static_cast<int>(stacks->whole(1, 64));
    }
    engine_.define_kind(number, kind);
  }

  void appraise(const JsonNode& step) {
    std::vector<Effect> effects;
    for (const JsonNode& effect : step.at("affects").items("item")) {
      effect.allow_keys({"goal", "congruence"});
      effects.push_back({names_.goal(effect.at("goal")), effect.at("congruence").number(-1, 1)});
    }
    const Belief belief{.likelihood = step.at("likelihood").number(),
                        .cause = names_.any_agent(step, "cause"),
                        .affects = effects,
                        .incremental = read_flag(step, "incremental")};
    const auto agent = names_.agent(step, "agent");
    const auto witnesses = names_.witnesses(step);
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
    const std::uint32_t kind = world_.kind_number(step.text_at("kind"));
    const auto desirability = read_number(step, "desirability", -1, 1);
    if (!desirability && !engine_.kind(kind)) {
      step.fail(kind == 0 ? R"(the key "desirability" is missing, and so is "kind")"
                          : fmt::format(R"(unknown kind {}; create it in an earlier "kind" step, )"
                                        R"(or give this event a "desirability")",
                                        in_quotes(step.text_at("kind"))));
    }
    const appraisal::Event parts{.subject = names_.agent(step.at("subject")),
                                 .desirability = desirability.value_or(0),
                                 .expected = read_number(step, "expected", -1, 1).value_or(0),
                                 .cause = names_.any_agent(step, "cause"),
                                 .kind = kind,
                                 .already_felt = read_flag(step, "already_felt"),
                                 .probability = read_number(step, "probability", 0, 1),
                                 .sacrifice = read_number(step, "sacrifice", 0, 1),
                                 .intent = read_number(step, "intent", 0, 1).value_or(1),
                                 .chosen = read_flag(step, "chosen"),
                                 .rival = names_.any_agent(step, "rival"),
                                 .rival_gain = read_number(step, "rival_gain", -1, 1).value_or(0)};
    const auto witnesses = names_.witnesses(step).value_or(std::vector<AgentId>());
    const appraisal::Event happened = engine_.happen(parts, witnesses, records());
    world_.note(happened, name, {1, static_cast<int>(result_.number)});
    explain(title_of(world_.incident_of(happened), world_));
  }

  void tell(const JsonNode& step) {
    const AgentId listener = names_.agent(step.at("agent"));
    const JsonNode name = step.at("event");
    const appraisal::Event* event = world_.find_event(name.text());
    if (event == nullptr) {
      name.fail(fmt::format(R"(unknown event {}; give that "name" to an earlier "event" step)",
                            in_quotes(name.text())));
    }
    const Hearsay hearsay{.teller = names_.agent(step, "from"),
                          .credibility = read_number(step, "credibility", 0, 1).value_or(1)};
    const bool is_news = engine_.tell(listener, *event, hearsay, records());
    explain(fmt::format("{}news of \"{}\" for {}", is_news ? "" : "old ", name.text(),
                        engine_.name(listener)),
            hearsay);
  }

  void feel(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    const Emotion emotion = read_occ_emotion(step.at("emotion"));
    const double intensity = step.at("intensity").number(0, 1);
    engine_.feel(agent, emotion, intensity, names_.agent(step, "toward"), records());
    explain("a feeling");
  }

  void soothe(const JsonNode& step) {
    const AgentId agent = names_.agent(step.at("agent"));
    const Emotion emotion = read_occ_emotion(step.at("emotion"));
    engine_.soothe(agent, emotion, read_number(step, "share", 0, 1).value_or(1));
  }

  void calm(const JsonNode& step) { engine_.calm(names_.agent(step.at("agent"))); }

  void decay(const JsonNode& step) {
    const Seconds time = read_time(step.at("ms"));
    if (const auto agent = names_.agent(step, "agent")) {
      engine_.decay(*agent, time);
    } else {
      engine_.decay(time);
    }
  }

  // The whole engine.

  void settings(const JsonNode& step) { apply_settings(step.at("engine"), engine_); }
  void clear(const JsonNode&) { engine_.clear(); }

  void morale_levels(const JsonNode& step) {
    std::vector<double> levels;
    for (const JsonNode& level : step.at("levels").items("level")) {
      levels.push_back(level.number(-1, 1));
    }
    engine_.set_morale_levels(levels);
  }

  // Reports.

  void report(const JsonNode& step) {
    Report& report = result_.report.emplace();
    report.gain = read_flag(step, "gain") ? Gain::apply : Gain::ignore;
    if (const auto filter = step.find("strongest_memory")) {
      report.strongest_memory = read_filter(*filter);
    }
    if (!engine_.morale_levels().empty()) {
      auto& crossings = report.crossings.emplace(engine_.agents().size());
      crossings.resize(engine_.read_morale_crossings(crossings).size());
      std::ranges::sort(crossings, {}, &MoraleCrossing::agent);
    }
  }

  MemoryFilter read_filter(const JsonNode& node) const {
    node.allow_keys({"subject", "cause", "kind", "emotion", "max_age_ms", "news_to"});
    MemoryFilter filter{.subject = names_.agent(node, "subject"),
                        .cause = names_.agent(node, "cause"),
                        .news_to = names_.agent(node, "news_to")};
    if (const auto kind = node.find("kind")) {
      filter.kind = names_.kind(*kind);
    }
    if (const auto emotion = node.find("emotion")) {
      filter.emotion = read_occ_emotion(*emotion);
    }
    if (const auto age = node.find("max_age_ms")) {
      filter.max_age = read_time(*age);
    }
    return filter;
  }

  std::vector<Appraisal>* records() { return lists_emotions_ ? &records_ : nullptr; }

  void explain(const std::string& occasion, const std::optional<Hearsay>& hearsay = {}) {
    result_.occasion = printable(occasion);
    for (const Appraisal& appraisal : records_) {
      result_.raised.push_back(world_.raised_by(appraisal, hearsay));
      world_.note({result_.number, result_.raised.back()});
    }
  }

  StoryWorld& world_;
  Engine& engine_ = world_.engine;
  StoryNames names_{world_};
  StoryStep& result_;
  bool lists_emotions_;
  std::vector<Appraisal> records_;
};

}  // namespace

void play_step(const JsonNode& step, StoryWorld& world, StoryStep& result, bool lists_emotions) {
  StepPlayer(world, result, lists_emotions).play(step);
}

}  // namespace waiter

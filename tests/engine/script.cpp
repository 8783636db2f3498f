#include "tests/engine/script.hpp"

#include <cmath>

#include <fmt/format.h>

namespace test {

using namespace appraisal;

namespace {

template <typename T>
T one_of(const std::vector<T>& items) {
  return *rc::gen::elementOf(items);
}

std::function<void(Engine&)> any_belief(const Engine& engine) {
  std::vector<Effect> effects;
  for (int count = pick(1, 2); count > 0; --count) {
    effects.push_back({one_of(engine.goals()), any_congruence()});
  }
  const Belief belief{.likelihood = eighths(0, 1),
                      .cause = toss() ? std::optional(one_of(engine.agents())) : std::nullopt,
                      .incremental = pick(0, 3) == 0};
  const auto addressee = toss() ? std::optional(one_of(engine.agents())) : std::nullopt;
  return [=](Engine& e) {
    Belief whole = belief;
    whole.affects = effects;
    addressee ? e.appraise(*addressee, whole) : e.appraise(whole);
  };
}

std::function<void(Engine&)> any_event(const Engine& engine) {
  const AgentId subject = one_of(engine.agents());
  const AgentId rival = one_of(engine.agents());
  const Event event =
      any_parts(subject, toss() ? std::optional(one_of(engine.agents())) : std::nullopt,
                rival != subject && toss() ? std::optional(rival) : std::nullopt);
  const std::vector witnesses{one_of(engine.agents()), one_of(engine.agents())};
  return [=](Engine& e) { e.happen(event, witnesses); };
}

std::function<void(Engine&)> any_gossip(AgentId teller, AgentId listener, double credibility) {
  return [=](Engine& e) {
    for (const Memory& memory : e.memories(teller)) {
      e.tell(listener, memory.event, {teller, credibility});
    }
  };
}

std::function<void(Engine&)> any_housekeeping(AgentId a, AgentId b, GoalId goal) {
  const std::string name = any_name();
  const Goal definition = any_goal(name);
  switch (pick(0, 7)) {
    case 0: return [=](Engine& e) { e.set_user_data(e.spawn_agent(name), ~std::uint64_t{0}); };
    case 1: return [=](Engine& e) { e.rename(a, name); };
    case 2: return [=](Engine& e) { e.redefine_goal(goal, definition); };
    case 3:
      return [=](Engine& e) {
        e.add_goal(a, e.spawn_goal(definition));
        e.destroy_goal(goal);
      };
    case 4: return [settings = any_settings()](Engine& e) { e.set_settings(settings); };
    case 5: return [=](Engine& e) { e.unpin_relation(a, b); };
    default: return [=](Engine& e) { a == b ? e.calm(a) : e.pin_relation(a, b); };
  }
}

std::function<void(Engine&)> any_colony_change(AgentId a, AgentId b) {
  const auto any_group = [] {
    return
        [name = one_of<std::string>({"clan", "guild"})](Engine& e) { return e.create_group(name); };
  };
  const auto from = any_group();
  const auto to = any_group();
  const double value = eighths(-1, 1);
  switch (pick(0, 14)) {
    case 0: return [=](Engine& e) { e.destroy_group(from(e)); };
    case 1: return [=](Engine& e) { e.leave_group(a, from(e)); };
    case 2: return [=](Engine& e) { e.remove_group_liking(from(e), to(e)); };
    case 3: return [=](Engine& e) { e.set_morale_levels({value}); };
    case 4:
      return [=, emotion = any_emotion()](Engine& e) { e.soothe(a, emotion, std::abs(value)); };
    case 5: return [=](Engine& e) { a == b ? e.calm(a) : e.add_liking(a, b, value); };
    case 6:
      return [](Engine& e) {
        std::array<MoraleCrossing, 2> room;
        e.read_morale_crossings(room);
      };
    case 7:
    case 8:
    case 9:
      return [=](Engine& e) {
        e.join_group(a, from(e));
        e.join_group(b, to(e));
        e.set_group_liking(from(e), to(e), value);
      };
    default:
      return [kind = static_cast<std::uint32_t>(pick(1, 2)),
              definition = any_kind_definition()](Engine& e) { e.define_kind(kind, definition); };
  }
}

void add_emotions(Snapshot& into, const std::string& prefix, const Emotions& emotions) {
  for (const Emotion emotion : occ_emotions()) {
    into[prefix + std::string(name(emotion))] = emotions[emotion];
  }
}

void add_pad(Snapshot& into, const std::string& prefix, const Pad& pad) {
  into[prefix + "P"] = pad.pleasure;
  into[prefix + "A"] = pad.arousal;
  into[prefix + "D"] = pad.dominance;
}

void add_likings(Snapshot& into, const std::string& who, const Engine& engine, AgentId agent) {
  for (const AgentId other : engine.agents()) {
    if (const auto liking = engine.effective_liking(agent, other)) {
      into[who + key_of(other) + "/effective liking"] = *liking;
    }
  }
  for (const AgentId other : engine.relations(agent)) {
    into[who + key_of(other) + "/pinned"] = engine.is_pinned(agent, other) ? 1 : 0;
    into[who + key_of(other) + "/liking"] = *engine.liking(agent, other);
    add_emotions(into, who + key_of(other) + "/", engine.emotions_toward(agent, other));
  }
}

void add_morale(Snapshot& into, const std::string& who, const Engine& engine, AgentId agent) {
  into[who + "morale"] = engine.morale(agent);
  for (const MoraleReason& reason : engine.morale_reasons(agent)) {
    const std::string what =
        who + morale_key(reason.kind, reason.subject ? key_of(*reason.subject) : "");
    into[what + "value"] = reason.value;
    into[what + "count"] = reason.count;
    into[what + "time left"] = reason.time_left.count();
  }
}

}  // namespace

Settings any_settings() {
  std::map<Emotion, Seconds> half_lives;
  for (int count = pick(-4, 6); count > 0; --count) {
    half_lives[any_emotion()] = Seconds(pick(1, 20));
  }
  return {.decay = toss() ? Decay::linear : Decay::exponential,
          .decay_factor = eighths(0, 1),
          .relations = static_cast<Relations>(pick(0, 2)),
          .pad = toss() ? Aggregator::paper : Aggregator::balanced,
          .attribution = toss(),
          .mood_half_life = Seconds(pick(1, 60)),
          .memory = pick(0, 4),
          .memory_half_life = Seconds(pick(1, 20)),
          .habituation = eighths(0, 1),
          .stranger_liking = eighths(-1, 1),
          .half_lives = half_lives,
          .liking_half_life = toss() ? std::optional(Seconds(pick(1, 30))) : std::nullopt,
          .max_relations = pick(0, 3),
          .belief_rules = pick(0, 2) == 0 ? BeliefRules::paper : BeliefRules::sensible};
}

std::string any_name() {
  return one_of<std::string>({"", "ada", "ben", "John Smith, the elder"});
}

Goal any_goal(const std::string& name) {
  Goal goal{.name = name,
            .utility = eighths(-1, 1),
            .kind = pick(0, 2) == 0 ? GoalKind::achievement : GoalKind::maintenance,
            .prior = toss() ? std::optional(eighths(0, 1)) : std::nullopt};
  if (const int drift = pick(0, 3); drift == 0) {
    goal.likelihood_decay = eighths(0, 1);
  } else if (drift == 1) {
    goal.likelihood_half_life = Seconds(pick(1, 9));
  }
  return goal;
}

Event any_parts(AgentId subject, std::optional<AgentId> cause, std::optional<AgentId> rival) {
  const auto maybe = [] { return pick(0, 2) == 0 ? std::optional(eighths(0, 1)) : std::nullopt; };
  return {.subject = subject,
          .desirability = eighths(-1, 1),
          .expected = toss() ? eighths(-1, 1) : 0,
          .cause = cause,
          .kind = static_cast<std::uint32_t>(pick(0, 2)),
          .already_felt = pick(0, 5) == 0,
          .probability = maybe(),
          .sacrifice = maybe(),
          .intent = maybe().value_or(1),
          .chosen = toss(),
          .rival = rival,
          .rival_gain = rival ? eighths(-1, 1) : 0};
}

EventKind any_kind_definition() {
  return {any_name(), eighths(-1, 1), Seconds(pick(0, 12) + 0.0005), pick(1, 2)};
}

Emotion any_emotion() {
  return *rc::gen::elementOf(std::vector(occ_emotions().begin(), occ_emotions().end()));
}

Personality any_personality() {
  return {eighths(-1, 1), eighths(-1, 1), eighths(-1, 1), eighths(-1, 1), eighths(-1, 1)};
}

Engine any_engine(Settings settings) {
  Engine engine(std::move(settings));
  for (const char* name : {"food", "gold", "war"}) {
    const GoalId goal = engine.create_goal(any_goal(name));
    for (const char* owner : {"cy", "ada", "ben"}) {
      engine.add_goal(engine.create_agent(owner), goal);
    }
  }
  for (int count = pick(0, 60); count > 0; --count) {
    any_change(engine)(engine);
  }
  return engine;
}

std::function<void(Engine&)> any_change(const Engine& engine) {
  const AgentId a = one_of(engine.agents());
  const AgentId b = one_of(engine.agents());
  const GoalId goal = one_of(engine.goals());
  const double value = eighths(0, 1);
  const Seconds time(pick(0, 1500) / 1000.0);
  if (engine.is_retired(a) && engine.agents().size() > 1) {
    return toss() ? any_event(engine) : [=](Engine& e) { e.remove_agent(a); };
  }
  switch (engine.is_retired(a) ? 0 : pick(0, 35)) {
    case 0: return [name = fmt::format("n{}", pick(0, 9))](Engine& e) { e.create_agent(name); };
    case 1: return [=](Engine& e) { e.agents().size() > 1 ? e.remove_agent(a) : e.calm(a); };
    case 2: return [=](Engine& e) { e.add_goal(a, goal); };
    case 3: return [=](Engine& e) { e.remove_goal(a, goal); };
    case 4:
    case 5:
    case 6: return [=](Engine& e) { a == b ? e.calm(a) : e.set_liking(a, b, 2 * value - 1); };
    case 7: return [=](Engine& e) { e.remove_relation(a, b); };
    case 8: return [=](Engine& e) { e.set_gain(a, 19 * value + 0.5); };
    case 9: return [=, emotion = any_emotion()](Engine& e) { e.set_baseline(a, emotion, value); };
    case 10:
      return [=, traits = any_personality()](Engine& e) {
        e.set_temperament(a, temperament_of(traits));
      };
    case 11:
    case 12: return [=](Engine& e) { e.decay(time); };
    case 13: return [=](Engine& e) { e.decay(a, time); };
    case 14:
    case 15:
    case 16: return any_event(engine);
    case 17:
    case 18: return any_gossip(a, b, value);
    case 19: return [=, emotion = any_emotion()](Engine& e) { e.feel(a, emotion, value); };
    case 20: return [=](Engine& e) { a == b ? e.retire(a) : e.feel(a, Emotion::anger, value, b); };
    case 21:
    case 22:
    case 23: return any_housekeeping(a, b, goal);
    case 24:
    case 25:
    case 26:
    case 27: return any_colony_change(a, b);
    case 28:
    case 29: return any_event(engine);
    default: return any_belief(engine);
  }
}

std::string key_of(AgentId agent) {
  return fmt::format("agent {:x}", static_cast<std::uint64_t>(agent));
}

std::string key_of(GoalId goal) {
  return fmt::format("goal {}", static_cast<std::uint32_t>(goal));
}

std::string memory_key(int event, unsigned kind, const std::array<std::string, 3>& names,
                       std::optional<Emotion> emotion) {
  return fmt::format("event {} of kind {} to {} by {} from {}, {}/", event, kind, names[0],
                     names[1], names[2], emotion ? name(*emotion) : "unfelt");
}

std::string morale_key(unsigned kind, const std::string& subject) {
  return fmt::format("morale from kind {} to {}/", kind, subject);
}

Snapshot snapshot(const Engine& engine) {
  Snapshot all;
  for (const GoalId goal : engine.goals()) {
    const Goal definition = engine.goal(goal);
    all[key_of(goal) + "/called " + definition.name] = definition.utility;
  }
  for (const AgentId agent : engine.agents()) {
    const std::string who = key_of(agent) + "/";
    all[fmt::format("{}called {}, with {}", who, engine.name(agent), engine.user_data(agent))] = 1;
    add_emotions(all, who, engine.emotions(agent));
    add_emotions(all, who + "with gain/", engine.emotions(agent, Gain::apply));
    add_emotions(all, who + "baseline/", engine.baselines(agent));
    add_pad(all, who + "pad/", engine.pad(agent));
    add_pad(all, who + "pad/with gain/", engine.pad(agent, Gain::apply));
    if (const auto mood = engine.mood(agent)) {
      add_pad(all, who + "mood/", *mood);
    }
    for (const GoalId goal : engine.goals(agent)) {
      const std::string what = who + key_of(goal);
      all[what + "/utility"] = engine.utility(agent, goal);
      all[what + "/likelihood"] = engine.likelihood(agent, goal).value_or(-1);
    }
    all[who + "retired"] = engine.is_retired(agent) ? 1 : 0;
    for (const Memory& memory : engine.memories(agent)) {
      const auto name = [&](auto id) { return id ? key_of(*id) : ""; };
      const Event& event = memory.event;
      const std::string what =
          who + memory_key(static_cast<int>(event.id), event.kind,
                           {key_of(event.subject), name(event.cause), name(memory.teller)},
                           memory.emotion);
      all[what + "desirability"] = event.desirability;
      all[what + "expected"] = event.expected;
      all[what + "probability"] = event.probability.value_or(-1);
      all[what + "sacrifice"] = event.sacrifice.value_or(-1);
      all[what + (event.chosen ? "chosen/intent" : "intent")] = event.intent;
      all[what + name(event.rival) + "/rival_gain"] = event.rival_gain;
      all[what + "intensity"] = memory.intensity;
      all[what + "age"] = memory.age.count();
      all[what + "freshness"] = memory.freshness;
    }
    add_morale(all, who, engine, agent);
    add_likings(all, who, engine, agent);
  }
  return all;
}

std::string difference(const Snapshot& a, const Snapshot& b, double tolerance) {
  for (const auto& [key, value] : a) {
    const auto other = b.find(key);
    if (other == b.end()) {
      return key + " is missing";
    }
    if (!(std::abs(value - other->second) <= tolerance)) {
      return fmt::format("{}: {} and {}", key, value, other->second);
    }
  }
  return a.size() == b.size() ? "" : "the second has more entries";
}

}  // namespace test

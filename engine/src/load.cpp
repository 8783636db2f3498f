#include <algorithm>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "appraisal/engine.hpp"
#include "appraisal/setting_table.hpp"
#include "load_memories.hpp"
#include "prospects.hpp"
#include "save_bytes.hpp"
#include "save_colony.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

// The fewest bytes that an item of each list can take.
constexpr std::size_t least_half_life = 9;
constexpr std::size_t least_goal = 25;
constexpr std::size_t least_agent = 14;
constexpr std::size_t least_stake = 9;
constexpr std::size_t least_relation = 24;

template <typename Function>
Function attached(const Function& function, const std::string& what) {
  if (!function) {
    throw LoadError(LoadError::Cause::missing_function,
                    "the save needs " + what + "; pass it when you load");
  }
  return function;
}

LikelihoodFunction likelihood_for(GoalId goal, const std::string& name,
                                  const CustomFunctions& functions) {
  const auto by_id = functions.likelihoods_by_id.find(goal);
  const auto by_name = functions.likelihoods.find(name);
  return attached(by_id != functions.likelihoods_by_id.end() ? by_id->second
                  : by_name != functions.likelihoods.end()   ? by_name->second
                                                             : functions.other_likelihoods,
                  "a custom likelihood for " +
                      (name.empty() ? "goal " + std::to_string(static_cast<std::uint32_t>(goal))
                                    : "the goal \"" + name + '"'));
}

std::optional<Seconds> read_half_life(ByteReader& in) {
  const auto seconds = in.optional();
  return seconds ? std::optional(Seconds(*seconds)) : std::nullopt;
}

template <typename T>
T read_setting(ByteReader& in, const Range& range, const CustomFunctions& functions) {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(in.u8());
  } else if constexpr (std::is_same_v<T, bool>) {
    return in.flag();
  } else if constexpr (std::is_same_v<T, int>) {
    return fits_a_byte(range) ? in.u8() : static_cast<int>(in.u32());
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Seconds>) {
    return T(in.f64());
  } else if constexpr (std::is_same_v<T, std::optional<Seconds>>) {
    return read_half_life(in);
  } else if constexpr (std::is_same_v<T, std::map<Emotion, Seconds>>) {
    T half_lives;
    for (std::size_t left = in.count(least_half_life); left > 0; --left) {
      const auto emotion = static_cast<Emotion>(in.u8());
      require(half_lives.emplace(emotion, in.f64()).second, "a half-life is repeated");
    }
    return half_lives;
  } else if constexpr (std::is_same_v<T, DecayFunction>) {
    return in.flag() ? attached(functions.decay, "a custom decay") : nullptr;
  } else {
    return in.flag() ? attached(functions.relations, "a custom relation function") : nullptr;
  }
}

Settings read_settings(ByteReader& in, std::uint32_t version, const CustomFunctions& functions) {
  // What an old save lacks keeps its default, except that it was made under the paper's rules.
  Settings settings{.belief_rules = BeliefRules::paper};
  const auto read = [&]<typename T>(const SettingFacts& setting, T& value) {
    if (version >= setting.saved_since) {
      value = read_setting<T>(in, setting.range, functions);
    }
  };
  for_each_setting(read, settings);
  return settings;
}

/// Fills a new engine, through its public calls where there are any, so that those check the
/// values.
class Loader {
 public:
  Loader(ByteReader& in, std::uint32_t version, Engine& engine, World& world)
      : in_(in), version_(version), engine_(engine), world_(world) {}

  void read(const CustomFunctions& functions) {
    world_.now = checked("the clock", in_.f64(), {0, latest_time, "from 0 to 2^32"});
    world_.last_serial = in_.u32();
    if (version_ >= 2) {
      world_.decay_calls = in_.u64();
      require(world_.decay_calls < std::uint64_t{1} << 63U, "it counts too many calls of decay");
      world_.rounding = Rounding(in_.u32());
    }
    read_goals(functions);

    world_.vacant_slots.resize(in_.count(sizeof(Slot)));
    for (Slot& slot : world_.vacant_slots) {
      slot = in_.u32();
    }
    const std::size_t agents = in_.count(least_agent);
    taken_.resize(agents + world_.vacant_slots.size());
    for (const Slot slot : world_.vacant_slots) {
      take(slot);
    }
    world_.emotion_states.resize(taken_.size());
    world_.connections.resize(taken_.size());
    world_.memories.make_room(taken_.size());
    for (std::size_t left = agents; left > 0; --left) {
      read_agent();
    }
    for (Slot slot = 0; slot < taken_.size(); ++slot) {
      if (world_.emotion_states[slot].serial != 0) {
        read_onlookers(slot);
      }
    }
    const std::vector<AgentId> ids = engine_.agents();
    if (version_ >= 2) {
      world_.last_event = in_.u64();
      for (const AgentId agent : ids) {
        read_memories(in_, version_, world_, slot_in(agent));
        read_watch(agent);
      }
    }
    if (version_ >= 3 && !in_.at_end()) {
      read_colony(in_, engine_, world_, ids);
    }
    require(in_.at_end(), "there are bytes after its content");
    if (version_ < 3) {
      world_.change_belief_rules(BeliefRules::sensible);
    }
  }

 private:
  void take(Slot slot) {
    require(slot < taken_.size() && !taken_[slot], "an agent's number is repeated or out of range");
    taken_[slot] = true;
  }

  void read_goals(const CustomFunctions& functions) {
    const std::uint32_t ever_created = version_ >= 2 ? in_.u32() : 0;
    for (std::size_t left = in_.count(least_goal); left > 0; --left) {
      if (version_ >= 2) {
        const std::uint32_t id = in_.u32();
        require(id > world_.last_goal && id <= ever_created, "goals are out of order");
        world_.last_goal = id - 1;
      }
      engine_.spawn_goal(read_goal(functions));
    }
    world_.last_goal = std::max(world_.last_goal, ever_created);
  }

  Goal read_goal(const CustomFunctions& functions) {
    Goal goal{.name = std::string(in_.text()),
              .utility = in_.f64(),
              .kind = static_cast<GoalKind>(in_.u8()),
              .prior = in_.optional(),
              .likelihood_decay = in_.f64(),
              .likelihood_half_life = read_half_life(in_)};
    if (in_.flag()) {
      goal.custom_likelihood = likelihood_for(GoalId{world_.last_goal + 1}, goal.name, functions);
    }
    return goal;
  }

  void read_agent() {
    const AgentId agent{in_.u64()};
    const Slot slot = slot_in(agent);
    take(slot);
    require(serial_in(agent) > latest_serial_ && serial_in(agent) <= world_.last_serial,
            "agents are out of order");
    latest_serial_ = serial_in(agent);
    world_.names.set(agent, in_.text());

    EmotionState& state = world_.emotion_states[slot];
    state = {.as_of = world_.now, .serial = latest_serial_};
    if (const std::uint64_t user_data = version_ >= 2 ? in_.u64() : 0; user_data != 0) {
      engine_.set_user_data(agent, user_data);
    }
    if (version_ >= 2 && in_.flag()) {
      engine_.retire(agent);
      return;
    }
    if (in_.flag()) {
      read_traits(agent);
    }
    state.as_of = read_time();
    in_.emotions(state.intensities);
    for (std::size_t i = 0; i < held_count; ++i) {
      require(
          is_storable(state.intensities[i]) || is_above_zero(world_.traits_of(slot).baselines[i]),
          "an emotion is too faint to be present");
    }
    if (version_ >= 3) {
      for (ProspectTotal& total : world_.connections[slot].prospects) {
        total.weight = read_weight();
        total.excess = static_cast<float>(checked("an excess", in_.f32(), excess_range));
      }
    }
    read_stakes(agent);
  }

  void read_traits(AgentId agent) {
    engine_.set_gain(agent, in_.f64());
    Traits& traits = world_.own_traits(slot_in(agent));
    Intensities baselines;
    in_.emotions(baselines);
    for (std::size_t emotion = 0; emotion < held_count; ++emotion) {
      traits.set_baseline(emotion, baselines[emotion]);
    }
    if (in_.flag()) {
      engine_.set_temperament(agent,
                              Temperament{.resting_mood = read_pad(), .reactivity = in_.f64()});
      traits.mood = read_pad();
    }
  }

  void read_stakes(AgentId agent) {
    const std::size_t count = in_.count(least_stake);
    world_.connections[slot_in(agent)].stakes.reserve(count);
    GoalId previous{};
    for (std::size_t i = 0; i < count; ++i) {
      const GoalId goal{in_.u32()};
      require(std::exchange(previous, goal) < goal, "an agent's goals are out of order");
      engine_.add_goal(agent, goal);
      engine_.set_utility(agent, goal, in_.f32());
      engine_.set_likelihood(agent, goal, in_.optional());
      if (version_ >= 3) {
        read_progress(*world_.find_stake(slot_in(agent), goal));
      }
      if (GoalEntry& entry = world_.entry(goal); version_ >= 2 && drifts(entry.definition)) {
        entry.likelihoods_as_of[slot_in(agent)] = in_.time(0, world_.drift_clock(entry.definition));
      }
    }
  }

  void read_progress(Stake& stake) {
    if (in_.flag()) {
      require(stake.likelihood.is_certain() &&
                  world_.entry(stake.goal).definition.kind == GoalKind::achievement &&
                  world_.settings.belief_rules != BeliefRules::paper,
              "a goal is settled that cannot be");
      stake.likelihood.settle();
    }
    for (float& weight : stake.weights) {
      weight = read_weight();
    }
  }

  void read_onlookers(Slot slot) {
    const std::size_t count = in_.count(least_relation);
    world_.connections[slot].onlookers.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Slot from = world_.active_slot_of(AgentId{in_.u64()});
      world_.check_different(from, slot);
      require(world_.find_relation(from, slot) == nullptr, "a relation is repeated");
      Relation& relation = world_.add_relation(from, slot);
      relation.liking = static_cast<float>(checked("liking", in_.f32(), minus_one_to_one));
      const unsigned flags = version_ >= 2 ? in_.u8() : 0;
      require(flags <= (pinned_bit | never_set_bit), "a relation has an unknown flag");
      relation.pinned = (flags & pinned_bit) != 0 ? 1 : 0;
      relation.was_set = (flags & never_set_bit) != 0 ? 0 : 1;
      relation.as_of = read_time();
      in_.emotions(relation.intensities, social_emotions);
    }
  }

  void read_watch(AgentId agent) {
    if (in_.flag()) {
      const float tolerance = in_.f32();
      engine_.watch({&agent, 1}, tolerance, static_cast<Gain>(in_.u8()));
    }
  }

  static bool is_storable(float intensity) {
    return !is_above_zero(intensity) || intensity >= faintest;
  }

  double read_time() { return in_.time(-latest_time, world_.now); }

  float read_weight() { return static_cast<float>(checked("a weight", in_.f32(), weight_range)); }

  Pad read_pad() {
    Pad pad;
    for (const auto axis : pad_axes) {
      pad.*axis = static_cast<float>(checked("an axis of a mood", in_.f32(), minus_one_to_one));
    }
    return pad;
  }

  ByteReader& in_;
  std::uint32_t version_;
  Engine& engine_;
  World& world_;
  std::vector<bool> taken_;  // By slot.
  Serial latest_serial_ = 0;
};

}  // namespace

void Engine::load(std::istream& stream, const CustomFunctions& functions) {
  edit();
  std::optional<Engine> loaded;
  read_envelope(stream, [&](ByteReader& in, std::uint32_t version) {
    try {
      loaded.emplace(read_settings(in, version, functions));
      Loader(in, version, *loaded, loaded->edit()).read(functions);
    } catch (const std::invalid_argument& error) {
      refuse_as_corrupt(error.what());
    }
  });
  *this = std::move(*loaded);
}

}  // namespace appraisal

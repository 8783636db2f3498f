#pragma once

// The town of docs/performance.md.

#include <array>
#include <map>
#include <string>
#include <vector>

#include "appraisal/engine.hpp"

namespace town {

using namespace appraisal;

inline constexpr std::array utilities{.9, -.7, .5, -.3};
inline constexpr std::array<std::pair<std::size_t, double>, 4> likings{
    {{1, .8}, {2, -.6}, {3, .4}, {7, -.2}}};
inline constexpr std::size_t belief_count = 64;
inline constexpr Seconds frame_time{0.016};

/// After this many frames, 8 s, emotions are renewed. They take a minute to fade away.
inline constexpr std::size_t frames_per_renewal = 500;

inline double likelihood_of(std::size_t belief) {
  return static_cast<double>(7 * belief % 10 + 1) / 10;
}

inline double congruence_of(std::size_t belief) {
  return belief / 4 % 2 == 0 ? 1 : -1;
}

inline std::string name_of(std::size_t agent) {
  return "agent " + std::to_string(agent);
}

/// Each agent once in `size` calls, and each far from the last.
inline std::size_t scattered(std::size_t call, std::size_t size) {
  return 7919 * call % size;
}

inline double desirability_of(std::size_t event) {
  return congruence_of(event) * likelihood_of(event) / 2;
}

inline std::uint32_t kind_of(std::size_t event) {
  return static_cast<std::uint32_t>(1 + event % 5);
}

/// An event's cause, whom the subject knows, and three witnesses who know the subject.
inline std::array<std::size_t, 4> company_of(std::size_t subject, std::size_t size) {
  const auto at = [&](std::size_t place) { return place < size ? place : place - size; };
  return {at(subject + 1), at(subject + size - 1), at(subject + size - 2), at(subject + size - 3)};
}

class Town {
 public:
  explicit Town(std::size_t size, Settings settings = {}) : engine(std::move(settings)) {
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      goals_[i] = engine.create_goal({.name = "goal " + std::to_string(i),
                                      .utility = utilities[i],
                                      .kind = GoalKind::maintenance});
    }
    agents.reserve(size);
    for (std::size_t i = 0; i < size; ++i) {
      agents.push_back(engine.create_agent(name_of(i)));
      for (const GoalId goal : goals_) {
        engine.add_goal(agents[i], goal);
      }
    }
    for (std::size_t i = 0; i < size; ++i) {
      for (const auto& [offset, liking] : likings) {
        engine.set_liking(agents[i], agents[(i + offset) % size], liking);
      }
    }
    for (std::size_t belief = 0; belief < belief_count; ++belief) {
      tell_all(belief);
    }
  }

  void tell(std::size_t agent, std::size_t belief) {
    const Effect effect{goals_[belief % 4], congruence_of(belief)};
    engine.appraise(agents[agent], {.likelihood = likelihood_of(belief), .affects = {&effect, 1}});
  }

  void tell_all(std::size_t belief) {
    const Effect effect{goals_[belief % 4], congruence_of(belief)};
    engine.appraise({.likelihood = likelihood_of(belief), .affects = {&effect, 1}});
  }

  void happen(std::size_t subject, std::size_t call, std::optional<std::size_t> stranger = {}) {
    const auto [cause, first, second, third] = company_of(subject, agents.size());
    engine.happen({.subject = agents[subject],
                   .desirability = desirability_of(call),
                   .cause = agents[stranger.value_or(cause)],
                   .kind = kind_of(call)},
                  {agents[first], agents[second], agents[third]});
  }

  void decay(Seconds time) { engine.decay(time); }
  void read(std::span<Pad> pads) const { engine.read_pad(agents, pads); }

  Engine engine;
  std::vector<AgentId> agents;

 private:
  std::array<GoalId, utilities.size()> goals_{};
};

/// A town that has heard each belief once, a second or two ago. A large one takes seconds to build.
inline const Town& lively_town(std::size_t size) {
  static std::map<std::size_t, Town> towns;
  const auto [entry, is_new] = towns.try_emplace(size, size);
  Town& town = entry->second;
  // Were all agents alike, a reader could mix them up unnoticed.
  for (std::size_t i = 0; is_new && i < size; ++i) {
    town.engine.decay(town.agents[i], Seconds(1 + static_cast<double>(i % 97) / 97));
  }
  return town;
}

}  // namespace town

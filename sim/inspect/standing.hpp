#pragma once

// An agent's morale, its groups, and the reasons for its likings: what a colony adds to its state.

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "appraisal/reasons.hpp"
#include "sim/inspect/snapshot.hpp"

namespace waiter {

struct Standing {
  float morale = 0;
  std::vector<appraisal::MoraleReason> morale_reasons{};
  std::map<Party, std::vector<appraisal::LikingReason>> liking_reasons{};  ///< For each relation.
  std::vector<std::string> groups{};

  /// When each incident that it remembers happened, by the incident's number.
  std::map<std::uint64_t, appraisal::Seconds> incident_times{};
};

// These words are printable.

/// "45 s", "12 min", "3.5 h", "2 days".
std::string duration_text(appraisal::Seconds time);

/// "+0.25", and "0" for what rounds to that.
std::string signed_hundredths(double value);

// A phrase for each reason. Those that would read 0.00 share one, or have none.

/// "10 insults -0.90", "its groups +0.50".
std::vector<std::string> to_words(std::span<const appraisal::LikingReason> reasons,
                                  const Legend& legend);

/// "2 meals +0.20 for up to 40 min more", "1 death (Bo's) -0.50 for 2 days more".
std::vector<std::string> to_words(std::span<const appraisal::MoraleReason> reasons, Party whose,
                                  const Legend& legend);

/// Indented lines for a terminal, to follow those of the agent's state.
std::string to_lines(const Standing& standing, const AgentState& agent, const Legend& legend);

}  // namespace waiter

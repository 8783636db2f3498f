#pragma once

// A snapshot in words.

#include <string>
#include <vector>

#include "sim/inspect/snapshot.hpp"

namespace waiter {

/// The emotions that are present, the strongest first.
std::vector<appraisal::Emotion> by_intensity(const appraisal::Emotions& emotions);

inline constexpr double least_noticeable_mood_shift = 0.04;

/// "as usual", "a little worse than usual": a mood beside the agent's resting one.
std::string mood_in_words(const Feelings& feelings);

/// Adds the full stop. Only our own words get a capital, since a name stays as its owner wrote it.
std::string as_sentence(const std::string& clause);

/// `"the theft"`, or else `event 3`, or `event 3 (theft)`.
std::string title_of(const Incident& incident, const Legend& legend);

/// `its goal "be robbed" became more likely (+0.900), caused by bandit`.
std::string grounds_for(const RaisedEmotion& raised, const Legend& legend);

/// `smith feels anger 0.900 toward bandit: `, and then the grounds.
std::string to_sentence(const RaisedEmotion& raised, const Legend& legend);

/// "Ada told it that you blocked Ada's way (anger 0.23)."
std::string to_sentence(const Recollection& memory, const Legend& legend);

/// Indented lines for a terminal.
std::string to_lines(const AgentState& agent, const Legend& legend);

}  // namespace waiter

#pragma once

// The parts of a snapshot, as stories and traces both print them.

#include "sim/inspect/snapshot.hpp"
#include "sim/inspect/standing.hpp"
#include "sim/io/json_writer.hpp"

namespace waiter {

/// An object with a member for each agent.
Json agents_json(const Snapshot& snapshot);

Json to_json(const AgentState& agent, const Legend& legend);
Json to_json(const AgentState& agent, const Standing& standing, const Legend& legend);
Json to_json(const RaisedEmotion& raised, const Legend& legend);
Json emotions_json(const appraisal::Emotions& emotions);
Json mood_json(const appraisal::Pad& mood);
Json milliseconds_json(appraisal::Seconds time);

}  // namespace waiter

#pragma once

// Random things to do to an engine, and a way to compare two engines afterwards.

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "appraisal/engine.hpp"
#include "tests/support/property.hpp"

namespace test {

/// Eighths, so that exact ties and the ends of the range come up often.
inline double eighths(int low, int high) {
  return pick(8 * low, 8 * high) / 8.0;
}

/// Often -1 or 1, so that outcomes come up.
inline double any_congruence() {
  return toss() ? eighths(-1, 1) : 2 * pick(0, 1) - 1;
}

appraisal::Settings any_settings();

/// One of a few, or none.
std::string any_name();

appraisal::Goal any_goal(const std::string& name);
appraisal::Event any_parts(appraisal::AgentId subject, std::optional<appraisal::AgentId> cause,
                           std::optional<appraisal::AgentId> rival);

/// No sum of whole milliseconds is as long as it lasts, so rounding never decides its end.
appraisal::EventKind any_kind_definition();

appraisal::Emotion any_emotion();
appraisal::Personality any_personality();

/// A town of a few agents who have been through a few things.
appraisal::Engine any_engine(appraisal::Settings settings = any_settings());

/// One valid change to this engine, which can be made to a copy of it as well.
std::function<void(appraisal::Engine&)> any_change(const appraisal::Engine& engine);

/// Every number that can be read from an engine, under a key such as "agent 1/agent 2/anger".
using Snapshot = std::map<std::string, double>;

std::string key_of(appraisal::AgentId agent);
std::string key_of(appraisal::GoalId goal);

/// All of a memory that is no number. The names are its subject, cause and teller.
std::string memory_key(int event, unsigned kind, const std::array<std::string, 3>& names,
                       std::optional<appraisal::Emotion> emotion);

/// The subject is empty if it has been removed.
std::string morale_key(unsigned kind, const std::string& subject);

Snapshot snapshot(const appraisal::Engine& engine);

/// The first entry that differs by more than the tolerance; empty if there is none.
std::string difference(const Snapshot& a, const Snapshot& b, double tolerance);

}  // namespace test

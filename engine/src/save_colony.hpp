#pragma once

// The last part of a save: the time, kinds, groups, and the reasons for morale and likings.

#include "appraisal/engine.hpp"
#include "save_bytes.hpp"
#include "world.hpp"

namespace appraisal::detail {

/// The agents are all that there are, in order of creation, and the times are those of their
/// memories' events.
void write_colony(ByteWriter& out, const World& world, std::span<const AgentId> agents,
                  std::span<const Seconds> event_times);

/// The world is the engine's own, and holds all the earlier parts.
void read_colony(ByteReader& in, Engine& engine, World& world, std::span<const AgentId> agents);

}  // namespace appraisal::detail

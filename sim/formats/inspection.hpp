#pragma once

// What `robot-waiter-cli inspect` prints.

#include <span>
#include <string>

#include "sim/formats/streamed_members.hpp"
#include "sim/story/character_sheet.hpp"

namespace waiter {

/// A table, with a line for each agent.
void write_rows(std::span<const AgentRow> rows, const Write& write);

std::string to_lines(const CharacterSheet& sheet);

/// One object, whose "agents" are as in a story's report, with their faces and why they feel so.
void write_sheets_json(std::span<const AgentRow> rows,
                       const std::shared_ptr<const StoryWorld>& world, const Write& write);

}  // namespace waiter

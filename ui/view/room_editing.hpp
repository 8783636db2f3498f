#pragma once

// The tools and the words of the scenario editor.

#include <array>
#include <string>
#include <string_view>

#include "sim/restaurant/scenario/editing.hpp"
#include "sim/session/scene.hpp"

namespace waiter::ui {

struct ToolFacts {
  Tool tool;
  std::string_view label;
  char mnemonic;  ///< A letter of the label.
};

/// Four for the floor, four for starts and tables, and four for events.
inline constexpr std::array<ToolFacts, 12> tool_table{{
    {Tool::wall, "Wall", 'W'},
    {Tool::block, "Block", 'B'},
    {Tool::slippery, "Slippery", 'S'},
    {Tool::floor, "Floor", 'l'},
    {Tool::start, "Start", 'a'},
    {Tool::table, "Table", 'T'},
    {Tool::new_start, "New start", 'N'},
    {Tool::new_table, "New table", 'e'},
    {Tool::add_event, "Block comes", 'c'},
    {Tool::remove_event, "Block goes", 'g'},
    {Tool::wet_event, "Gets slippery", 'y'},
    {Tool::dry_event, "Dries", 'r'},
}};

/// Why the tool can add nothing more; else empty.
std::string limit_reached(Tool tool, const Board& board);

/// The room as it opens, with its events marked.
Scene scene_of(const Scenario& scenario);

/// "Step 3: a block comes to [1, 2]". `fault` is its entry in idle_events().
std::string describe_event(const ScriptedChange& event, const std::string& fault);

/// Whether the waiters can reach the tables, and how far that is.
std::string verdict_on_room(const Scene& scene);

}  // namespace waiter::ui

#include "ui/view/room_editing.hpp"

#include <fmt/format.h>

#include "sim/text/numbers.hpp"

namespace waiter::ui {

std::string limit_reached(Tool tool, const Board& board) {
  const bool is_full = (tool == Tool::new_start && board.starts.size() == Board::max_starts) ||
                       (tool == Tool::new_table && board.tables.size() == Board::max_tables);
  return is_full ? fmt::format("A board may have up to {} starts and {} tables.", Board::max_starts,
                               Board::max_tables)
                 : "";
}

Scene scene_of(const Scenario& scenario) {
  Scene scene = opening_scene(scenario.board);
  scene.events = scenario.events;
  return scene;
}

std::string describe_event(const ScriptedChange& event, const std::string& fault) {
  // In the order of Operation.
  constexpr std::array deeds{"a block comes to {}", "a block goes from {}", "{} gets slippery",
                             "{} dries"};
  const auto& [step, change, rounds] = event;
  std::string text = fmt::format("Step {}", step);
  if (rounds.last < max_step) {
    text += fmt::format(" of rounds {} to {}", rounds.first, rounds.last);
  } else if (rounds.first > 1) {
    text += fmt::format(", from round {}", rounds.first);
  }
  text += ": ";
  text += fmt::format(fmt::runtime(deeds.at(static_cast<std::size_t>(change.edit.operation))),
                      to_text(change.edit.cell));
  text += change.by == Source::user ? ", as a click" : "";
  return fault.empty() ? text : fmt::format("⚠ {}, but {}", text, fault);
}

std::string verdict_on_room(const Scene& scene) {
  const Board& board = scene.board;
  const bool is_restaurant = rules_for(board).uses_names;
  if (const auto fault = unreachable_table(board)) {
    return (is_restaurant ? capitalized(*fault) : "Walls cut the table off") +
           ". Open a way before you run or save.";
  }
  if (is_restaurant) {
    return fmt::format("{} and {}, and no table is walled off.",
                       count_of(static_cast<double>(board.starts.size()), "waiter"),
                       count_of(static_cast<double>(board.tables.size()), "table"));
  }
  const auto length = scene.waiters.front().route.length();
  return length ? fmt::format("The way to the table is {} long.", count_of(*length, "cell"))
                : "Blocks close the way, so the waiter will start by waiting.";
}

}  // namespace waiter::ui

#include "ui/view/stage.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

std::string answer_to(ClickResult result) {
  switch (result) {
    case ClickResult::on_waiter: return "A block cannot land on the waiter.";
    case ClickResult::on_table: return "A block cannot land on the table.";
    case ClickResult::on_wall: return "Walls are permanent.";
    case ClickResult::on_next_start: return "The next round starts on that cell.";
    case ClickResult::moot_next_round:
      return "The next round starts with that cell changed anyway.";
    case ClickResult::queued_for_next_round: return "This round is over, so that is for the next.";
    case ClickResult::branched: return "A new branch. Press Start to see how it goes.";
    case ClickResult::queued:
    case ClickResult::no_change: break;
  }
  return {};
}

}  // namespace

std::string moment_on_show(const Lab& lab) {
  const StepRecord& step = lab.record();
  return moment_in_words(step.moment) +
         (step.regime.empty() ? "" : fmt::format(" ({})", shortened(step.regime, 24)));
}

std::string tally_of_orders(const Lab& lab) {
  Tally tally;
  for (const WaiterRecord& waiter : lab.record().waiters) {
    tally.served += waiter.tally.served;
    tally.lost += waiter.tally.lost;
  }
  return fmt::format("Orders: {} served, {} lost", tally.served, tally.lost);
}

std::string hint_for_board(const Lab& lab, bool has_heat_map) {
  std::string hint = lab.in_the_past() ? "This is the past. Click the floor to ask “what if?”"
                                       : "Click or drag to add and remove blocks.";
  if (lab.record().waiters.size() > 1) {
    hint += "\nClick a waiter, or press its number, to follow.";
  } else if (has_heat_map) {
    hint += "\nWith Shift, wet and dry the floor.";
  }
  return hint;
}

std::optional<Operation> begin_stroke(Session& session, const Scene& scene, Cell cell,
                                      bool with_water) {
  if (const auto waiter = scene.waiter_seen_at(cell); waiter && scene.waiters.size() > 1) {
    session.follow(*waiter);
    return std::nullopt;
  }
  using enum Operation;
  const Operation operation = with_water
                                  ? (scene.board.is_slippery(cell) ? dry : wet)
                                  : (scene.board.floor.at(cell) == Tile::block ? remove : add);
  session.show_notice(answer_to(session.click(operation, {cell})));
  return operation;
}

std::string about_mistakes(const Session& session) {
  return session.has_mistake() ? fmt::format("Mistake in {}. The last good version runs there.",
                                             session.typed_mind().places_of_mistakes())
                               : "";
}

std::string about_regimes(const Scenario& scenario) {
  std::vector<std::string> labels;
  for (const Setting& setting : setting_table()) {
    const auto sets_it = [&](const Regime& regime) {
      return regime.settings.contains(setting.name);
    };
    if (std::ranges::any_of(scenario.regimes, sets_it)) {
      labels.push_back(setting.label());
    }
  }
  return labels.empty() ? ""
                        : fmt::format(
                              "The scenario's regimes have values of their own for these: {}. "
                              "Change those in its file.",
                              fmt::join(labels, ", "));
}

}  // namespace waiter::ui

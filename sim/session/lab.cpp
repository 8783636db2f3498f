#include "sim/session/lab.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

namespace waiter {
namespace {

std::optional<ClickResult> refusal(const Board& board, std::span<const Cell> occupied, Edit edit,
                                   bool round_over) {
  if (!board.floor.contains(edit.cell)) {
    return ClickResult::no_change;
  }
  if (!is_about_blocks(edit.operation)) {
    return board.allows(edit, occupied) ? std::nullopt : std::optional(ClickResult::no_change);
  }
  if (board.is_table(edit.cell)) {
    return ClickResult::on_table;
  }
  if (std::ranges::find(occupied, edit.cell) != occupied.end()) {
    return ClickResult::on_waiter;
  }
  if (round_over && board.is_start(edit.cell)) {
    return ClickResult::on_next_start;
  }
  if (board.floor.at(edit.cell) == Tile::wall) {
    return ClickResult::on_wall;
  }
  if (!board.allows(edit, occupied)) {
    return ClickResult::no_change;
  }
  return std::nullopt;
}

std::vector<Cell> occupied_cells(const Run& run) {
  std::vector<Cell> cells;
  for (const Waiter& waiter : run.waiters()) {
    if (waiter.is_on_floor()) {
      cells.push_back(waiter.cell());
    }
  }
  return cells;
}

/// The board with the queued clicks made.
struct Preview {
  Board board;
  std::vector<Edit> made{};
};

Preview preview(const Scenario& scenario, const Run& run, std::span<const Click> queued) {
  Preview next{run.board()};
  std::vector<Cell> occupied = occupied_cells(run);
  if (!queued.empty() && run.record().ends_round) {
    prepare_round(scenario, run.record().moment.round + 1, next.board);
    occupied = next.board.starts;
  }
  for (const Click& click : queued) {
    if (next.board.apply(click.edit, occupied)) {
      next.made.push_back(click.edit);
    }
  }
  return next;
}

std::vector<Cell> trail_of(std::span<const Marks> steps) {
  std::vector<Cell> trail;
  for (const Marks& marks : steps) {
    if (marks.passed && !trail.empty()) {
      trail.push_back(*marks.passed);
    }
    if (trail.empty() || trail.back() != marks.position) {
      trail.push_back(marks.position);
    }
  }
  return trail;
}

std::vector<Change> last_on_each_cell(const Board& board, std::span<const Change> changes) {
  std::vector<bool> seen(board.floor.size());
  std::vector<Change> last;
  for (const Change& change : std::views::reverse(changes)) {
    if (const std::size_t cell = board.floor.index(change.edit.cell); !seen[cell]) {
      seen[cell] = true;
      last.push_back(change);
    }
  }
  return last;
}

}  // namespace

Lab::Lab(Recording recording, const OnProgress& on_progress, const Field* charted)
    : history_(std::move(recording), on_progress, charted), cursor_(history_.last()) {}

Scene Lab::scene(std::optional<std::size_t> heat) const {
  Preview next = preview(history_.scenario(), shown(), queued());
  const bool is_of_next_round = !queued().empty() && record().ends_round;
  Scene scene =
      is_of_next_round ? opening_scene(std::move(next.board)) : Scene{std::move(next.board)};
  scene.queued = std::move(next.made);
  if (heat) {
    const std::span<const double> values = shown().values_of(followed_, *heat);
    scene.heat.assign(values.begin(), values.end());
  }
  for (const WaiterRecord& waiter : record().waiters) {
    const std::vector<Marks>& marks = history_.tracks()[waiter.index].marks;
    if (!is_of_next_round) {
      scene.waiters.push_back(plans_of(waiter.index, scene.board));
    }
    Whereabouts& where = scene.waiters[waiter.index];
    where.cell = waiter.position;
    where.on_floor = waiter.on_floor;
    where.came_from = record().moment.step > 0 ? marks[cursor_ - 1].position : waiter.position;
    where.passed = marks[cursor_].passed;
  }
  if (!is_of_next_round) {
    if (record().moment.step > 0) {
      scene.changes = last_on_each_cell(scene.board, record().changes);
    }
    const auto steps = static_cast<std::size_t>(waiter().situation.elapsed);
    scene.waiters[followed_].trail =
        trail_of(std::span(track().marks).subspan(cursor_ - steps, steps + 1));
  }
  return scene;
}

Whereabouts Lab::plans_of(std::size_t waiter, const Board& previewed) const {
  const Waiter& planning = shown().waiters()[waiter];
  Whereabouts where{planning.cell()};
  if (!planning.is_on_floor()) {
    return where;
  }
  const Plan& plan = planning.plan();
  where.goal = plan.distances().goal();
  where.route =
      plan.way_after(previewed.floor, queued().empty() ? FloorNews::none : FloorNews::removals);
  where.blocked = !where.route.is_open();
  if (record().waiters[waiter].failed()) {
    where.route = {};
  } else if (planning.favour()) {
    where.route = planning.favour()->route;
  } else if (plan.push()) {
    where.route = plan.route();
  }
  return where;
}

void Lab::follow(std::size_t waiter) {
  if (waiter < history_.tracks().size()) {
    followed_ = waiter;
  }
}

bool Lab::step() {
  if (in_the_past()) {
    seek(cursor_ + 1);
    return true;
  }
  if (history_.is_full()) {
    return false;
  }
  history_.extend();
  ++cursor_;
  return true;
}

void Lab::seek(std::size_t index) {
  if (index >= history_.last()) {
    past_.reset();
  } else if (past_ && index == cursor_ + 1) {
    past_->step(recording().clicks);
  } else {
    past_ = history_.at(index);
  }
  cursor_ = std::min(index, history_.last());
}

ClickResult Lab::judge(Edit edit) const {
  const bool round_over = record().ends_round;
  Board board = preview(history_.scenario(), shown(), queued()).board;
  if (const auto refused = refusal(board, occupied_cells(shown()), edit, round_over)) {
    return *refused;
  }
  if (round_over && queued().empty()) {
    prepare_round(history_.scenario(), record().moment.round + 1, board);
    if (!board.allows(edit, board.starts)) {
      return ClickResult::moot_next_round;
    }
  }
  if (in_the_past()) {
    return ClickResult::branched;
  }
  return round_over ? ClickResult::queued_for_next_round : ClickResult::queued;
}

ClickResult Lab::click(Edit edit) {
  const ClickResult result = judge(edit);
  if (result == ClickResult::branched) {
    history_.truncate(cursor_);
    past_.reset();
  }
  if (is_accepted(result)) {
    history_.queue(edit);
  }
  return result;
}

std::span<const Click> Lab::queued() const {
  return in_the_past() ? std::span<const Click>() : history_.queued();
}

}  // namespace waiter

#include "sim/lab/lab.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

namespace waiter {
namespace {

std::optional<ClickResult> refusal(const Board& board, Cell waiter, Edit edit, bool round_over) {
  if (!board.floor.contains(edit.cell)) {
    return ClickResult::no_change;
  }
  if (board.is_table(edit.cell)) {
    return ClickResult::on_table;
  }
  if (edit.cell == waiter) {
    return ClickResult::on_waiter;
  }
  if (round_over && board.is_start(edit.cell)) {
    return ClickResult::on_next_start;
  }
  if (board.floor.at(edit.cell) == Tile::wall) {
    return ClickResult::on_wall;
  }
  if (!board.allows(edit, {&waiter, 1})) {
    return ClickResult::no_change;
  }
  return std::nullopt;
}

/// The board with the queued clicks made, and the cell from which the waiter will set out on it.
struct Preview {
  Board board;
  Cell waiter;
  std::vector<Edit> made{};
};

Preview preview(const Scenario& scenario, const Run& run, std::span<const Click> queued) {
  Preview next{run.board(), run.waiter().cell()};
  if (!queued.empty() && run.record().ends_round) {
    prepare_next_round(scenario, next.board);
    next.waiter = next.board.starts.front();
  }
  for (const Click& click : queued) {
    if (next.board.apply(click.edit, {&next.waiter, 1})) {
      next.made.push_back(click.edit);
    }
  }
  return next;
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

Lab::Lab(Recording recording, const OnProgress& on_progress)
    : history_(std::move(recording), on_progress), cursor_(history_.last()) {}

Scene Lab::scene() const {
  const StepRecord& now = record();
  const std::vector<Marks>& marks = history_.marks();
  const Plan& plan = shown().waiter().plan();
  const Cell table = shown().board().tables.front();
  Preview next = preview(history_.scenario(), shown(), queued());
  Scene scene{.board = std::move(next.board),
              .waiter = waiter().position,
              .came_from = now.moment.step > 0 ? marks[cursor_ - 1].position : waiter().position,
              .passed = marks[cursor_].passed,
              .route = plan.way(),
              .route_start = next.waiter,
              .queued = std::move(next.made)};
  if (!queued().empty() && now.ends_round) {
    scene.route = find_route(scene.board.floor, scene.route_start, table);
    scene.blocked = !scene.route.is_open();
    return scene;
  }
  if (!queued().empty()) {
    scene.route = revise_route(scene.board.floor, scene.route_start, table, scene.route, true);
  }
  scene.blocked = !scene.route.is_open();
  if (waiter().failed()) {
    scene.route = {};
  } else if (plan.push()) {
    scene.route = plan.route();
  }
  scene.changes = last_on_each_cell(scene.board, now.changes);
  for (auto i = cursor_ - static_cast<std::size_t>(now.moment.step); i <= cursor_; ++i) {
    if (marks[i].passed) {
      scene.trail.push_back(*marks[i].passed);
    }
    if (scene.trail.empty() || scene.trail.back() != marks[i].position) {
      scene.trail.push_back(marks[i].position);
    }
  }
  return scene;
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
  if (const auto refused = refusal(board, waiter().position, edit, round_over)) {
    return *refused;
  }
  if (round_over && queued().empty()) {
    prepare_next_round(history_.scenario(), board);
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

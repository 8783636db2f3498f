#include "sim/lab/lab.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace waiter {
namespace {

std::optional<ClickResult> refusal(const Scene& scene, Edit edit, bool round_over) {
  if (!scene.board.contains(edit.cell)) {
    return ClickResult::no_change;
  }
  if (edit.cell == scene.board.table()) {
    return ClickResult::on_table;
  }
  if (edit.cell == scene.waiter) {
    return ClickResult::on_waiter;
  }
  if (round_over && edit.cell == scene.board.start()) {
    return ClickResult::on_next_start;
  }
  if (scene.board.at(edit.cell) == Tile::wall) {
    return ClickResult::on_wall;
  }
  if (!scene.board.allows(edit, scene.waiter)) {
    return ClickResult::no_change;
  }
  return std::nullopt;
}

}  // namespace

Lab::Lab(Recording recording) : history_(std::move(recording)), cursor_(history_.last()) {}

Scene Lab::scene() const {
  const StepRecord& now = record();
  Scene scene{.board = history_.board_at(cursor_),
              .waiter = now.position,
              .came_from = now.moment.step > 0 ? history_[cursor_ - 1].position : now.position,
              .route = history_.route_at(cursor_),
              .route_start = now.position,
              .changes = now.changes};
  for (auto i = cursor_ - static_cast<std::size_t>(now.moment.step); i <= cursor_; ++i) {
    if (scene.trail.empty() || scene.trail.back() != history_[i].position) {
      scene.trail.push_back(history_[i].position);
    }
  }
  if (in_the_past() || history_.queued().empty()) {
    return scene;
  }

  if (now.ends_round()) {
    prepare_next_round(history_.scenario(), scene.board);
    scene.route_start = scene.board.start();
    scene.route = find_route(scene.board, scene.route_start);
    scene.trail.clear();
    scene.changes.clear();
  }
  for (const Click& click : history_.queued()) {
    if (scene.board.apply(click.edit, scene.route_start)) {
      scene.queued.push_back(click.edit);
    }
  }
  scene.route = revise_route(scene.board, scene.route_start, scene.route, true);
  return scene;
}

bool Lab::step() {
  if (!in_the_past()) {
    if (history_.is_full()) {
      return false;
    }
    history_.extend();
  }
  ++cursor_;
  return true;
}

void Lab::seek(std::size_t index) {
  cursor_ = std::min(index, history_.last());
}

ClickResult Lab::click(Edit edit) {
  const bool round_over = record().ends_round();
  Scene shown = scene();
  if (const auto refused = refusal(shown, edit, round_over)) {
    return *refused;
  }
  if (round_over && (in_the_past() || history_.queued().empty())) {
    Board& next = shown.board;
    prepare_next_round(history_.scenario(), next);
    if (!next.allows(edit, next.start())) {
      return ClickResult::moot_next_round;
    }
  }
  const bool branching = in_the_past();
  if (branching) {
    leave_run(Departure::varied);
    history_.truncate(cursor_);
  }
  history_.queue(edit);
  if (branching) {
    return ClickResult::branched;
  }
  return round_over ? ClickResult::queued_for_next_round : ClickResult::queued;
}

bool Lab::retune(const Settings& settings, RunOptions options, bool continues) {
  if (settings == recording().scenario.settings && options == recording().options) {
    return false;
  }
  Recording changed = recording();
  changed.scenario.settings = settings;
  changed.options = options;
  if (!continues) {
    leave_run(Departure::varied);
  }
  history_ = History(std::move(changed));
  return true;
}

void Lab::replace(Recording recording) {
  History next(std::move(recording));
  leave_run(Departure::replaced);
  history_ = std::move(next);
  cursor_ = history_.last();
}

const std::vector<Sample>& Lab::comparison() const {
  static const std::vector<Sample> none;
  return can_undo() ? left_behind_.back().samples : none;
}

void Lab::undo() {
  if (!can_undo()) {
    return;
  }
  history_ = History(std::move(left_behind_.back().recording));
  cursor_ = left_behind_.back().cursor;
  left_behind_.pop_back();
}

void Lab::leave_run(Departure departure) {
  const bool compare = departure == Departure::varied && history_.last() > 0;
  left_behind_.push_back(
      {recording(), cursor_, departure, compare ? history_.samples() : std::vector<Sample>()});
  if (left_behind_.size() > max_undo) {
    left_behind_.pop_front();
  }
}

}  // namespace waiter

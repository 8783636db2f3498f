#include "sim/restaurant/run/changes.hpp"

#include <algorithm>

namespace waiter {

void BoardChanger::apply(Change change) {
  if (board.apply(change.edit, occupied)) {
    made.push_back(change);
  }
}

void BoardChanger::apply_clicks(std::span<const Click> clicks, Moment moment) {
  for (auto click = std::ranges::lower_bound(clicks, moment, {}, &Click::moment);
       click != clicks.end() && click->moment == moment; ++click) {
    apply({click->edit, Source::user});
  }
}

void BoardChanger::apply_events(std::span<const ScriptedChange> events, Moment moment,
                                Source source) {
  for (auto event = std::ranges::lower_bound(events, moment.step, {}, &ScriptedChange::step);
       event != events.end() && event->step == moment.step; ++event) {
    if (event->change.by == source && event->rounds.include(moment.round)) {
      apply(event->change);
    }
  }
}

void BoardChanger::apply_chance(Operation operation, double probability, RandomStream stream) {
  if (stream.fraction() >= probability) {
    return;
  }
  const Floor& floor = board.floor;
  const auto is_open = [&](Cell cell) { return floor.is_open(cell); };
  const auto candidates = operation == Operation::add
                              ? floor.count(Tile::floor) - std::ranges::count_if(occupied, is_open)
                              : floor.count(Tile::block);
  if (candidates <= 0) {
    return;
  }
  // Drawing from the whole floor, and not from a list of candidates, keeps the choice the same
  // when some other cell has changed.
  const auto draw = [&] {
    return Edit{operation, floor.cell_at(stream.below(static_cast<std::uint32_t>(floor.size())))};
  };
  Edit edit = draw();
  while (!board.allows(edit, occupied)) {
    edit = draw();
  }
  apply({edit, Source::chance});
}

}  // namespace waiter

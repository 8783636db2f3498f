#include "sim/restaurant/actors/grievance.hpp"

namespace waiter {

bool Grievance::note(const Floor& floor, std::span<const Change> changes, const WayNews& news) {
  bool took_own_block = false;
  for (const auto& [edit, by] : changes) {
    if (!is_about_blocks(edit.operation)) {
      continue;
    }
    if (by == Source::user) {
      placed_by_user_.resize(floor.size());
    }
    if (!placed_by_user_.empty()) {
      const std::size_t cell = floor.index(edit.cell);
      took_own_block = took_own_block || (by == Source::user && placed_by_user_[cell]);
      mark(cell, by == Source::user && edit.operation == Operation::add);
    }
  }
  const bool undoes = (took_own_block && harmed_) || closed_by_user_;

  const bool harms = news.clicks_harm();
  harmed_ = (harmed_ || harms) && standing_ > 0;
  closed_by_user_ = (closed_by_user_ || harms) && !news.after_clicks && !news.after_all;
  return undoes;
}

void Grievance::note_push(const Floor& floor, Cell crate, bool way_is_open) {
  if (!placed_by_user_.empty()) {
    mark(floor.index(crate), false);
  }
  closed_by_user_ = closed_by_user_ && !way_is_open;
}

void Grievance::begin_round(const Floor& floor, bool board_was_kept) {
  if (!board_was_kept) {
    *this = {};
  }
  for (std::size_t cell = 0; standing_ > 0 && cell < placed_by_user_.size(); ++cell) {
    mark(cell, placed_by_user_[cell] && floor.at(floor.cell_at(cell)) == Tile::block);
  }
}

void Grievance::mark(std::size_t cell, bool by_user) {
  standing_ += static_cast<int>(by_user) - static_cast<int>(placed_by_user_[cell]);
  placed_by_user_[cell] = by_user;
}

}  // namespace waiter

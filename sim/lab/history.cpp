#include "sim/lab/history.hpp"

#include <algorithm>
#include <utility>

namespace waiter {
namespace {

Sample sample_of(const StepRecord& record) {
  Sample sample{0, 0, 0, 0, record.pad.pleasure, record.pad.arousal, record.pad.dominance};
  std::ranges::transform(record.pairs.items, sample.begin(),
                         [](double value) { return static_cast<float>(value); });
  return sample;
}

}  // namespace

History::History(Recording recording)
    : recording_(std::move(recording)),
      run_(std::make_shared<const Scenario>(recording_.scenario), recording_.options),
      records_{run_.record()},
      samples_{sample_of(run_.record())},
      checkpoints_{run_} {
  const std::size_t steps = std::exchange(recording_.steps, 0);
  while (last() < steps) {
    extend();
  }
}

Board History::board_at(std::size_t index) const {
  const std::size_t checkpoint = index / checkpoint_interval;
  Board board = checkpoints_[checkpoint].board();
  for (std::size_t i = checkpoint * checkpoint_interval + 1; i <= index; ++i) {
    if (records_[i].moment.step == 0) {
      prepare_next_round(scenario(), board);
    }
    for (const Change& change : records_[i].changes) {
      board.apply(change.edit, records_[i - 1].position);
    }
  }
  return board;
}

Route History::route_at(std::size_t index) const {
  if (index == last()) {
    return run_.route();
  }
  std::size_t planned = index;
  while (!records_[planned].replanned) {
    --planned;
  }
  const StepRecord& from = records_[records_[planned].moment.step == 0 ? planned : planned - 1];
  Route route = find_route(board_at(planned), from.position);
  for (int move = from.knowledge.walked; move < records_[index].knowledge.walked; ++move) {
    route.advance();
  }
  return route;
}

void History::extend() {
  records_.push_back(run_.step(recording_.clicks));
  samples_.push_back(sample_of(records_.back()));
  if (++recording_.steps % checkpoint_interval == 0) {
    checkpoints_.push_back(run_);
  }
}

void History::truncate(std::size_t index) {
  const Moment moment = records_[index].moment;
  std::erase_if(recording_.clicks, [&](const Click& click) { return click.moment > moment; });

  const std::size_t checkpoint = index / checkpoint_interval;
  checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(checkpoint) + 1,
                     checkpoints_.end());
  run_ = checkpoints_.back();
  recording_.steps = checkpoint * checkpoint_interval;
  records_.resize(recording_.steps + 1);
  samples_.resize(records_.size());
  while (last() < index) {
    extend();
  }
}

std::span<const Click> History::queued() const {
  const std::vector<Click>& clicks = recording_.clicks;
  const Moment next = records_.back().next_click_moment();
  return {std::ranges::lower_bound(clicks, next, {}, &Click::moment),
          std::ranges::upper_bound(clicks, next, {}, &Click::moment)};
}

void History::queue(Edit edit) {
  std::vector<Click>& clicks = recording_.clicks;
  const Moment next = records_.back().next_click_moment();
  const Edit opposite{edit.action == Action::add ? Action::remove : Action::add, edit.cell};
  if (std::erase(clicks, Click{next, opposite}) == 0) {
    clicks.insert(std::ranges::upper_bound(clicks, next, {}, &Click::moment), {next, edit});
  }
}

}  // namespace waiter

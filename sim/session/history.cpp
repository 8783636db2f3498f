#include "sim/session/history.hpp"

#include <algorithm>
#include <utility>

namespace waiter {

namespace {

Treatment treatment_in(const WaiterRecord& record) {
  const auto done = std::ranges::find_if(record.raised, is_at_a_deed_to_it);
  if (done == record.raised.end()) {
    return Treatment::none;
  }
  return is_pleasant(done->emotion) ? Treatment::kindness : Treatment::harm;
}

}  // namespace

History::History(Recording recording, const OnProgress& on_progress, const Field* charted)
    : recording_(std::move(recording)),
      run_(recording_.scenario, recording_.options),
      checkpoints_{{0, run_}} {
  for (const WaiterRecord& waiter : run_.record().waiters) {
    tracks_.push_back({Samples(run_.waiters().size(), charted, waiter.mind), {}});
  }
  const std::size_t steps = std::exchange(recording_.steps, 0);
  note_step();
  while (last() < steps) {
    on_progress(static_cast<double>(last()) / static_cast<double>(steps));
    extend();
  }
}

Run History::at(std::size_t index) const {
  if (index == last()) {
    return run_;
  }
  // Only a step makes a whole record, so the checkpoint must be an earlier one.
  const Checkpoint& checkpoint = *std::prev(std::ranges::lower_bound(
      checkpoints_.begin() + 1, checkpoints_.end(), index, {}, &Checkpoint::index));
  Run run = checkpoint.run;
  for (std::size_t i = checkpoint.index; i < index; ++i) {
    run.step(recording_.clicks);
  }
  return run;
}

void History::extend() {
  const auto start = Clock::now();
  run_.step(recording_.clicks);
  time_spent_ += Clock::now() - start;
  ++recording_.steps;
  note_step();
  if (wants_checkpoint()) {
    checkpoints_.push_back({last(), run_.checkpoint(), time_spent_});
    thin_checkpoints();
  }
}

void History::note_step() {
  recording_.checksum = run_.moves_checksum();
  const StepRecord& record = run_.record();
  const bool changed = !record.changes.empty();
  for (const WaiterRecord& waiter : record.waiters) {
    Track& track = tracks_[waiter.index];
    track.samples.add(waiter);
    track.marks.push_back(
        {waiter.position, waiter.activity ? waiter.activity->passed : std::nullopt,
         waiter.activity ? std::optional(waiter.activity->action) : std::nullopt, waiter.outcome,
         changed && record.changes.front().by == Source::user, changed, treatment_in(waiter)});
    for (const std::string& fault : waiter.thought.faults) {
      if (std::ranges::find(warnings_, fault, &Warning::fault) == warnings_.end()) {
        warnings_.push_back({fault, record.moment});
      }
    }
  }
  for (const Impression& impression : record.impressions) {
    if (impression.liking_change != 0) {
      liking_changes_.push_back({last(), record.moment, impression});
    }
  }
}

// Slow steps get more checkpoints, so that a look at the past stays quick. No result depends on
// where they are.
bool History::wants_checkpoint() const {
  using namespace std::chrono_literals;
  constexpr std::size_t furthest = 256;
  const std::size_t steps = last() - checkpoints_.back().index;
  return steps >= closest_checkpoints_ &&
         (steps >= furthest || time_spent_ - checkpoints_.back().time_spent > 10ms);
}

// Variables per cell make each copy of a large room large. Every second one then goes.
void History::thin_checkpoints() {
  if (checkpoints_.size() * run_.bytes_of_cells() <= max_checkpoint_bytes) {
    return;
  }
  std::size_t position = 0;
  std::erase_if(checkpoints_, [&](const Checkpoint&) { return position++ % 2 == 1; });
  closest_checkpoints_ = last() / checkpoints_.size();
}

void History::truncate(std::size_t index) {
  run_ = at(index);
  recording_.steps = index;
  recording_.checksum = run_.moves_checksum();
  std::erase_if(recording_.clicks,
                [&](const Click& click) { return click.moment > run_.record().moment; });
  std::erase_if(checkpoints_, [&](const Checkpoint& kept) { return kept.index > index; });
  time_spent_ = checkpoints_.back().time_spent;
  std::erase_if(warnings_,
                [&](const Warning& warning) { return warning.moment > run_.record().moment; });
  std::erase_if(liking_changes_, [&](const LikingChange& change) { return change.index > index; });
  for (Track& track : tracks_) {
    track.samples.truncate(index + 1);
    track.marks.resize(index + 1);
  }
}

std::span<const Click> History::queued() const {
  const std::vector<Click>& clicks = recording_.clicks;
  const Moment next = run_.record().next_click_moment();
  return {std::ranges::lower_bound(clicks, next, {}, &Click::moment),
          std::ranges::upper_bound(clicks, next, {}, &Click::moment)};
}

void History::queue(Edit edit) {
  std::vector<Click>& clicks = recording_.clicks;
  const Moment next = run_.record().next_click_moment();
  const Edit opposite{opposite_of(edit.operation), edit.cell};
  if (std::erase(clicks, Click{next, opposite}) == 0) {
    clicks.insert(std::ranges::upper_bound(clicks, next, {}, &Click::moment), {next, edit});
  }
}

}  // namespace waiter

// Watching a crowd: each look at an agent also tells for how long it can be left alone.

#include <algorithm>
#include <cmath>

#include "appraisal/engine.hpp"
#include "gather.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// The least is ten times the error of the vector code.
constexpr Range tolerance_range{1e-4F, 2, "from 0.0001 to 2"};

/// One call of read_changes.
class Round {
 public:
  Round(World& world, std::span<PadChange> room)
      : world_(world), list_(world.watch_list), room_(room), now_(list_.tick_of(world.now)) {}

  std::span<PadChange> make() {
    const std::span<const Tick> due = list_.due();
    const Slot start = list_.cursor;
    look_at_due(due, start);
    look_at_due(due.first(start), 0);
    return room_.first(filled_);
  }

 private:
  void look_at_due(std::span<const Tick> due, Slot first) {
    std::array<Slot, 2 * PadBatch::capacity> found{};
    while (filled_ < room_.size()) {
      const std::size_t count =
          std::min({find_due(due, first, found), PadBatch::capacity, room_.size() - filled_});
      if (count == 0) {
        return;
      }
      first = found[count - 1] + 1;
      look_at(without_unwatched(std::span(found).first(count)));
      list_.cursor = filled_ == room_.size() ? first : 0;
    }
  }

  std::span<const Slot> without_unwatched(std::span<Slot> slots) {
    std::size_t kept = 0;
    for (const Slot slot : slots) {
      if (list_[slot].tolerance > 0) [[likely]] {
        slots[kept++] = slot;
      } else {
        list_.postpone(slot, never);
      }
    }
    return slots.first(kept);
  }

  void report(Slot slot, const Pad& pad) {
    list_[slot].reported = pad;
    room_[filled_++] = {world_.id_of(slot), world_.user_data_of(slot), pad};
  }

  /// This can tell only whether an agent has come to rest.
  void look_exactly(Slot slot) {
    const Watch& watch = list_[slot];
    const Pad pad = world_.pad(slot, watch.gain);
    if (std::ranges::any_of(pad_axes, [&](auto axis) {
          return std::abs(pad.*axis - watch.reported.*axis) > watch.tolerance;
        })) {
      report(slot, pad);
    }
    const bool at_rest = world_.present_intensities(slot) == world_.traits_of(slot).baselines;
    list_.postpone(slot, at_rest ? never : now_);
  }

#ifdef APPRAISAL_HIGHWAY

  std::size_t find_due(std::span<const Tick> due, Slot first,
                       std::span<Slot, 2 * PadBatch::capacity> found) const {
    return kernels().find_due(due, first, now_, found);
  }

  void look_at(std::span<const Slot> slots) {
    const Gatherer gatherer(world_, batch_, slots.size());
    for (std::size_t lane = 0; lane < slots.size(); ++lane) {
      const Watch& watch = list_[slots[lane]];
      gatherer.add(slots[lane], lane);
      if (watch.gain == Gain::apply) {
        gatherer.apply_gain(slots[lane], lane);
      }
      for (std::size_t axis = 0; axis < pad_axes.size(); ++axis) {
        forecast_.reported[axis][lane] = watch.reported.*pad_axes[axis];
      }
      forecast_.tolerances[lane] = watch.tolerance;
    }
    kernels().look_ahead(batch_, world_.fading, world_.settings.pad, forecast_);
    for (std::size_t lane = 0; lane < slots.size(); ++lane) {
      list_.postpone(slots[lane], list_.tick_of(world_.now + forecast_.delays[lane]));
    }
    for_each_bit(forecast_.moved & ~batch_.doubtful,
                 [&](std::size_t lane) { report(slots[lane], pad_in(batch_, lane)); });
    for_each_bit(batch_.doubtful, [&](std::size_t lane) { look_exactly(slots[lane]); });
  }

  PadBatch batch_;
  Forecast forecast_;

#else

  std::size_t find_due(std::span<const Tick> due, Slot first, std::span<Slot> found) const {
    return find_due_singly(due, first, now_, found.first(PadBatch::capacity));
  }

  void look_at(std::span<const Slot> slots) {
    for (const Slot slot : slots) {
      look_exactly(slot);
    }
  }

#endif

  World& world_;
  WatchList& list_;
  std::span<PadChange> room_;
  std::size_t filled_ = 0;
  Tick now_;
};

}  // namespace

void Engine::watch(std::span<const AgentId> agents, double tolerance, Gain gain) {
  World& world = edit();
  checked("tolerance", tolerance, tolerance_range);
  checked("gain", gain, Gain::apply);
  world.check(agents);
  world.watch_list.make_room(world.emotion_states.size());
  for (const AgentId agent : agents) {
    world.watch_list[slot_in(agent)] = {.tolerance = static_cast<float>(tolerance), .gain = gain};
    world.watch_list.stir(slot_in(agent));
  }
}

void Engine::unwatch(std::span<const AgentId> agents) {
  World& world = edit();
  world.check(agents);
  for (const AgentId agent : agents) {
    world.watch_list.erase(slot_in(agent));
  }
}

std::span<PadChange> Engine::read_changes(std::span<PadChange> room) {
  World& world = edit();
  world.watch_list.keep_up_with(world.now);
  return Round(world, room).make();
}

}  // namespace appraisal

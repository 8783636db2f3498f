// The rules for morale: from what weighs on an agent to one number, and to its reasons.

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "event_worth.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

constexpr std::size_t most_levels = 16;

/// The weights that count for one agent, added up.
class MoraleSum {
 public:
  MoraleSum(const World& world, Slot slot) {
    double comforts = 0;
    double worst = 0;
    world.morale.for_each_counting(slot, world.kinds, world.now, [&](const MoraleEntry& entry) {
      (is_comfort(entry.weight) ? comforts : sum_) += entry.weight;
      worst = std::max(worst, -double{entry.weight});
    });
    // Trifles cure no grief: beside what is grave, all the pleasant ones together count as one.
    if (comforts > greatest_trifle) {
      share_of_comforts_ = std::lerp(1.0, greatest_trifle / comforts, graveness(worst));
    }
    sum_ += share_of_comforts_ * comforts;
  }

  float morale() const { return static_cast<float>(std::clamp(sum_, -1.0, 1.0)); }

  /// What one of the weights gives to the morale. Beyond -1..1, all shrink alike.
  double part_of(float weight) const {
    return weight * (is_comfort(weight) ? share_of_comforts_ : 1) / std::max(std::abs(sum_), 1.0);
  }

 private:
  static bool is_comfort(float weight) {
    return weight > 0 && weight <= static_cast<float>(greatest_trifle);
  }

  double sum_ = 0;
  double share_of_comforts_ = 1;
};

/// In floats, so that a morale of 0.1 is at the level 0.1.
int band_of(float morale, std::span<const double> levels) {
  return static_cast<int>(std::ranges::count_if(
      levels, [&](double level) { return morale >= static_cast<float>(level); }));
}

}  // namespace

float Engine::morale(AgentId agent) const {
  return MoraleSum(world(), world().slot_of(agent)).morale();
}

std::vector<MoraleReason> Engine::morale_reasons(AgentId agent) const {
  const Slot slot = world().slot_of(agent);
  const KindTable& kinds = world().kinds;
  const MoraleSum sum(world(), slot);
  std::vector<MoraleReason> reasons;
  world().morale.for_each_counting(slot, kinds, world().now, [&](const MoraleEntry& entry) {
    const std::uint32_t kind = kinds[entry.kind].number;
    const auto subject = contains(entry.subject) ? std::optional(entry.subject) : std::nullopt;
    const auto same = std::ranges::find_if(reasons, [&](const MoraleReason& reason) {
      return reason.kind == kind && reason.subject == subject;
    });
    MoraleReason& reason =
        same != reasons.end() ? *same : reasons.emplace_back(MoraleReason{kind, subject});
    ++reason.count;
    reason.value += static_cast<float>(sum.part_of(entry.weight));
    reason.time_left = std::max(reason.time_left, Seconds(entry.end(kinds) - world().now));
  });
  std::ranges::stable_sort(reasons, std::greater{},
                           [](const MoraleReason& reason) { return std::abs(reason.value); });
  return reasons;
}

void Engine::read_morale(std::span<const AgentId> agents, std::span<float> morales) const {
  check_room("read_morale", agents.size(), morales.size());
  std::ranges::transform(agents, morales.begin(), [&](AgentId agent) { return morale(agent); });
}

void Engine::set_morale_levels(const std::vector<double>& levels) {
  World& world = edit();
  checked("the number of morale levels", static_cast<double>(levels.size()),
          {0, most_levels, "at most 16"});
  for (const double level : levels) {
    checked("a morale level", level, minus_one_to_one);
  }
  if (std::ranges::adjacent_find(levels, std::greater_equal{}, ordinal) != levels.end()) {
    throw std::invalid_argument("each morale level must be above the one before it");
  }
  world.morale_levels = levels;
  world.morale.tidy_all(world.kinds, world.now);  // Makes everyone due.
}

std::vector<double> Engine::morale_levels() const {
  return world().morale_levels;
}

std::span<MoraleCrossing> Engine::read_morale_crossings(std::span<MoraleCrossing> room) {
  World& world = edit();
  std::size_t filled = 0;
  world.morale.look_at_due(world.kinds, world.now, [&](Slot slot, float& reported) {
    if (filled == room.size()) {
      return false;
    }
    const float morale = MoraleSum(world, slot).morale();
    const int band = band_of(morale, world.morale_levels);
    if (const int previous = band_of(reported, world.morale_levels); band != previous) {
      room[filled++] = {world.id_of(slot), world.user_data_of(slot), morale, band, previous};
      reported = morale;
    }
    return true;
  });
  return room.first(filled);
}

}  // namespace appraisal

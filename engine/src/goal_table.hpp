#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "denormals.hpp"
#include "namesakes.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// Whether its likelihoods move toward 0.5 as time passes.
inline bool drifts(const Goal& goal) {
  return goal.likelihood_half_life || is_above_zero(goal.likelihood_decay);
}

struct GoalEntry {
  Goal definition;

  /// In order of creation, once tidied. Until then it may hold those who left, and be out of order,
  /// so that neither leaving nor joining has to shift a million others.
  std::vector<Slot> owners{};
  bool tidy = true;
  std::size_t departures = 0;

  /// Drift is lazy, as decay is: if the goal drifts, this says when each owner's likelihood was as
  /// stored, by World::drift_clock. Kept here, it costs the owners of other goals nothing.
  std::unordered_map<Slot, double> likelihoods_as_of{};
};

/// The goals that exist. Its size follows their number, however many have come and gone.
class GoalTable {
 public:
  /// Null if there is none.
  const GoalEntry* find(GoalId id) const {
    // Ids count from 1, and each has its own place until destroyed goals are swept out.
    const std::size_t guess = static_cast<std::size_t>(id) - 1;
    const Place* place =
        guess < places_.size() && places_[guess].id == id ? &places_[guess] : search(id);
    return place != nullptr && place->entry ? &*place->entry : nullptr;
  }
  GoalEntry* find(GoalId id) { return const_cast<GoalEntry*>(std::as_const(*this).find(id)); }

  /// Of several, the first created.
  std::optional<GoalId> find(std::string_view name) const { return names_.first(name); }

  /// In order of creation.
  std::vector<GoalId> ids() const;

  template <typename Visit>
  void for_each(const Visit& visit) {
    for (Place& place : places_) {
      if (place.entry) {
        visit(place.id, *place.entry);
      }
    }
  }

  /// The id must be above all others.
  void insert(GoalId id, Goal definition);
  void erase(GoalId id);

  /// Returns the old definition.
  Goal redefine(GoalId id, Goal definition);

 private:
  struct Place {
    GoalId id;
    std::optional<GoalEntry> entry;
  };

  const Place* search(GoalId id) const;

  std::vector<Place> places_;  ///< Sorted by id.
  std::size_t destroyed_ = 0;  ///< Places with no entry.
  Namesakes<GoalId> names_;
};

}  // namespace appraisal::detail

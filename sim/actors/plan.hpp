#pragma once

#include <memory>
#include <optional>
#include <span>

#include "sim/room/change.hpp"
#include "sim/room/clear_distances.hpp"
#include "sim/room/route.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

/// What was left of a way before a step's changes, and after them. Pushing counts as cells.
struct Lengths {
  double before;
  double planned;
};

/// Where a waiter stands, and how it means to reach its table: by the open way, or by pushing.
class Plan {
 public:
  struct Push {
    Route route;
    Cell crate;      ///< The first block on the route.
    int pushed = 0;  ///< Steps spent on it so far.
    int left = 0;    ///< Steps to the table, pushing included.
  };

  Plan(const Settings& settings, const Floor& floor, Cell start, Cell table);

  const Cell& cell() const { return cell_; }
  bool has_arrived() const { return cell_ == table(); }

  /// The open way, which `go` follows.
  const Route& way() const { return way_; }
  const std::optional<Push>& push() const { return push_; }
  const Route& route() const { return push_ ? push_->route : way_; }

  /// Cells from start to table, counting walls but no blocks.
  int clear() const { return *distances_->from(start_); }

  /// Along the open way; a guess while there is none.
  double way_left() const { return way_left_; }
  int detour() const;

  /// If the floor is the one that the plan was made with, the way is known already.
  void restart(const Floor& floor, bool floor_is_as_at_first);

  /// The open way as it is after these changes of the present step.
  Route way_after(const Floor& floor, std::span<const Change> changes) const;

  /// Each takes in a step's changes. The open way comes first.
  Lengths revise_way(const Floor& floor, std::span<const Change> changes);
  Lengths revise_push(const Floor& floor, std::span<const Change> changes);

  /// One cell along the open way.
  void walk();

  /// Nothing unless pushing is quicker than any open way.
  std::optional<Push> find_push(const Floor& floor) const;
  void adopt(Push push) { push_ = std::move(push); }
  bool is_beside_crate() const { return push_ && push_->route.cells().front() == push_->crate; }
  void approach_crate(const Floor& floor);

  /// True once the crate must go. Then call end_push(), with the floor that lacks it.
  bool shove();
  void end_push(const Floor& floor);

  /// The block that it would help most to have moved. There must be a detour, or no way.
  Cell crate_in_the_way(const Floor& floor) const;

 private:
  Cell table() const { return distances_->goal(); }
  Route quickest_from(const Floor& floor, Cell from) const;
  int steps_along(const Floor& floor, const Route& route) const;
  void follow(Route way, std::size_t cells_if_closed);

  int push_time_;
  double blocked_guess_;
  std::shared_ptr<const ClearDistances> distances_;
  Cell start_;
  Cell cell_;
  Route first_way_;
  Route way_;
  double way_left_ = 0;
  std::optional<Push> push_;
};

}  // namespace waiter

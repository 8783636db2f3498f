#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "sim/restaurant/room/change.hpp"
#include "sim/restaurant/room/clear_distances.hpp"
#include "sim/restaurant/room/route.hpp"
#include "sim/restaurant/scenario/settings.hpp"

namespace waiter {

/// What was left of a way before a step's changes, and after them. Pushing, and the costs of
/// cells, count as cells.
struct Lengths {
  double before;
  double planned;
};

/// Where a waiter stands, and how it means to reach its goal, a table or its start: by the open
/// way, or by pushing.
class Plan {
 public:
  struct Push {
    Route route;
    Cell crate;      ///< The first block on the route.
    int pushed = 0;  ///< Steps spent on it so far.
    int left = 0;    ///< Steps to the goal, pushing included.
  };

  Plan(const ScenarioSettings& settings, Cell cell, std::vector<double> costs = {});

  /// The steps that it would go out of its way to avoid each cell, by Floor::index; or empty. After
  /// a change, and after set_out(), call avoid_costs(), which says whether the way changed.
  std::vector<double>& costs() { return costs_; }
  bool avoid_costs(const Floor& floor);

  /// A route's cells and their costs, rounded; nothing if it is not open.
  std::optional<int> effort_of(const Route& route, const Floor& floor) const;

  /// The distances give the goal, and must outlive the plan and its copies. `way` is the open one.
  void set_out(Cell from, const ClearDistances& distances, Route way);

  const Cell& cell() const { return cell_; }
  bool has_arrived() const { return cell_ == goal(); }
  const ClearDistances& distances() const { return *distances_; }

  /// The open way, which `go` follows.
  const Route& way() const { return way_; }
  const std::optional<Push>& push() const { return push_; }
  const Route& route() const { return push_ ? push_->route : way_; }

  /// Cells from where it set out to the goal, counting walls but no blocks.
  int clear() const { return clear_; }

  /// Along the open way; a guess while there is none.
  double way_left() const { return way_left_; }
  int detour() const;

  /// The open way as it is after these changes of the present step.
  Route way_after(const Floor& floor, FloorNews news) const;

  /// Each updates the plan after a step's changes. Call revise_way() first.
  Lengths revise_way(const Floor& floor, FloorNews news);
  Lengths revise_push(const Floor& floor, FloorNews news);

  /// For the step after a push that left the way closed. Nothing unless the rest of it changed.
  std::optional<Lengths> revise_rest_of_push(const Floor& floor, FloorNews news);

  /// An open way whose first move is to this cell beside it; or none.
  Route way_by(Cell next, const Floor& floor) const;
  void take_way(Route way) { follow(std::move(way), 0); }

  /// One cell along the open way.
  void walk();

  /// To any cell beside it, from which it plans anew. `onward` is a way on that it would prefer.
  void stray_to(Cell cell, const Floor& floor, const Route& onward = {});

  /// Nothing unless pushing is quicker than any open way.
  std::optional<Push> find_push(const Floor& floor) const;
  void adopt(Push push) { push_ = std::move(push); }
  bool is_beside_crate() const { return push_ && push_->route.next() == push_->crate; }
  void approach_crate(const Floor& floor);

  /// Pushes for a step. If that finishes it, remove the crate from the floor and call end_push().
  bool shove();
  void end_push(const Floor& floor);

  /// The block that it would help most to have moved; nothing if none is in its way.
  std::optional<Cell> crate_in_the_way(const Floor& floor) const;

 private:
  Cell goal() const { return distances_->goal(); }
  Route open_way_from(const Floor& floor, Cell from) const;
  double cost_of(const Route& route, const Floor& floor) const;
  bool is_no_worse(const Route& route, const Route& best, const Floor& floor) const;
  Route quickest_from(const Floor& floor, Cell from) const;
  int steps_along(const Floor& floor, const Route& route) const;
  void follow(Route way, std::size_t cells_if_closed);

  int push_time_;
  double blocked_guess_;
  const ClearDistances* distances_ = nullptr;
  Cell cell_;
  int clear_ = 0;
  Route way_;
  double way_left_ = 0;
  std::optional<Push> push_;
  std::optional<int> left_after_push_;  // Until the next step.
  std::vector<double> costs_;
};

}  // namespace waiter

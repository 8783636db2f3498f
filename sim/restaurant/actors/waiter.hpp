#pragma once

#include <optional>
#include <utility>

#include "sim/restaurant/actors/plan.hpp"
#include "sim/restaurant/mind/order.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// A waiter's call for a block to be moved. It stands for `time_to_answer`, and longer while a
/// colleague is on its way.
struct Request {
  Cell crate;
  int age = 0;  ///< In steps.
};

/// A block that a waiter has set out to move for a colleague.
struct Favour {
  std::size_t colleague;
  Cell crate;
  Route route;  ///< The crate is its last cell.
  int pushed = 0;
};

/// What a waiter plans, knows and does. Its emotions are in Affect and OccAgents, and Traffic says
/// when it may move.
class Waiter {
 public:
  /// The settings must outlive the waiter and its copies. It begins off the floor.
  Waiter(const ScenarioSettings& settings, Cell start);

  const ScenarioSettings& settings() const { return *settings_; }
  const Plan& plan() const { return plan_; }
  const Cell& cell() const { return plan_.cell(); }
  const appraisal::Situation& situation() const { return situation_; }
  const Knowledge& knowledge() const { return knowledge_; }

  const std::optional<Order>& order() const { return order_; }
  const std::optional<Favour>& favour() const { return favour_; }
  bool is_on_floor() const { return on_floor_; }
  bool is_ready_for_an_order() const { return on_floor_ && !order_ && cell() == start_; }

  // Errands. Distances and ways are as for Plan::set_out.

  /// On its start, with nothing left over from the round before but its costs of cells.
  void begin_round(const ScenarioSettings& settings);
  void take_order(std::size_t table, const ClearDistances& distances, Route way,
                  double friendliness);
  void end_order(Outcome outcome) { order_->outcome = outcome; }

  /// Updates its pace from the order that has ended, and drops the order.
  void close_order();
  void head_back(const ClearDistances& distances, Route way);
  void leave_floor();

  /// As for Plan. A change of route that they bring is no news.
  std::vector<double>& costs() { return plan_.costs(); }
  void avoid_costs(const Floor& floor);

  // A step, in order.

  void begin_step();

  /// Updates its routes and its estimate of the time left.
  void perceive(const Floor& floor, FloorNews news);

  /// What it is bound to do, if anything: to go on pushing or helping, or to lose the step.
  std::optional<Activity> commitment() const;

  std::optional<Favour> find_favour(const Floor& floor, std::size_t colleague, Cell crate) const;
  void decide(const Activity& activity);

  // What actions do as they begin, after decide().
  void begin_push(const Floor& floor);
  void begin_favour(Favour favour);
  void begin_request(const Floor& floor);
  void stretch_expected_time(double factor);
  void take_way(Route way) { plan_.take_way(std::move(way)); }

  const Activity& activity() const { return *activity_; }
  void note(bool Activity::*happening) { (*activity_).*happening = true; }

  /// What it is walking: to its goal, or to the block that it means to move for a colleague.
  const Route& route() const { return favour_ ? favour_->route : plan_.route(); }

  /// Whether the activity may spill the dish.
  bool takes_a_risk() const;

  /// The next cell on its route. wanted_cell() is nothing unless it means to enter that now.
  std::optional<Cell> next_cell() const;
  std::optional<Cell> wanted_cell() const;

  /// Into its next cell.
  void advance(const Floor& floor);

  /// Into any cell beside it. `onward` is as for Plan::stray_to.
  void stray_to(Cell cell, const Floor& floor, const Route& onward = {});

  /// For when a colleague's move has made its action impossible.
  void change_action(Action action);
  void note_passage(Passage passage, std::size_t other);
  void lose_next_step() { loses_step_ = true; }

  /// Asks or pushes, if it did not move. Returns the block that it pushed away, if any. If its
  /// order is about to fail, it neither reaches the table nor moves a block.
  std::optional<Cell> work(Floor& floor);

  bool has_moved() const { return cell() != came_from_; }

  /// Whether it moved in the step before.
  bool was_moving() const { return knowledge_.walked > 0 && knowledge_.waited == 0; }

  /// Steps that it has been held up since it last came nearer to its goal than before.
  int steps_held_up() const { return steps_held_up_; }

  const std::optional<Request>& request() const { return request_; }
  void withdraw_request() { request_.reset(); }
  void drop_favour() { favour_.reset(); }

  /// Writes its own members of the record.
  void report(WaiterRecord& record) const;

 private:
  void set_out(const ClearDistances& distances, Route way);
  void note_outset();
  void note_way();
  void keep_at_it();
  void revise_favour(const Floor& floor);
  bool is_at_its_crate() const;
  std::optional<Cell> push(Floor& floor);
  std::optional<Cell> help(Floor& floor);
  void note_move();
  void estimate(double remaining);

  const ScenarioSettings* settings_;
  Cell start_;
  bool on_floor_ = false;
  Plan plan_;
  std::optional<Order> order_;
  Knowledge knowledge_;
  appraisal::Situation situation_;
  std::optional<Lengths> news_of_push_;  // If it was pushing when this step began.
  std::optional<Activity> activity_;
  Activity lasting_activity_;  // The activity that began its push or favour.
  std::optional<Request> request_;
  std::optional<Favour> favour_;
  Cell came_from_;

  int steps_held_up_ = 0;
  double way_when_held_up_ = 0;
  bool loses_step_ = false;
  bool was_blocked_ = false;  // When this step began.
};

}  // namespace waiter

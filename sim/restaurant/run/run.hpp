#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sim/restaurant/actors/affect.hpp"
#include "sim/restaurant/actors/beliefs.hpp"
#include "sim/restaurant/actors/grapevine.hpp"
#include "sim/restaurant/actors/mind_state.hpp"
#include "sim/restaurant/actors/policy.hpp"
#include "sim/restaurant/actors/waiter.hpp"
#include "sim/restaurant/actors/waiter_face.hpp"
#include "sim/restaurant/mind/record.hpp"
#include "sim/restaurant/room/random_stream.hpp"
#include "sim/restaurant/run/setup.hpp"

namespace waiter {

class Traffic;

struct RunOptions {
  std::uint64_t seed = 1;
  int max_steps = 1000;  ///< A round that reaches this step is cut off.

  bool operator==(const RunOptions&) const = default;
};

/// A table that has ordered in this round.
struct Sitting {
  Customer customer;
  std::size_t waiter;
  std::optional<Outcome> outcome{};

  bool is_seated() const { return outcome != Outcome::walked_out; }
};

/// The restaurant at work, round after round. A run is a function of its scenario, options and
/// clicks, and a copy goes on as the original does.
class Run {
 public:
  Run(std::shared_ptr<const Setup> setup, RunOptions options);
  Run(Scenario scenario, RunOptions options);

  /// The latest step; at first, step 0 of round 1.
  const StepRecord& record() const { return record_; }
  const Board& board() const { return board_; }
  std::span<const Waiter> waiters() const { return waiters_; }

  /// By table. Those after the last have not ordered yet.
  std::span<const Sitting> sittings() const { return sittings_; }

  /// Of where each waiter stood and what it did, at every step so far.
  std::uint32_t moves_checksum() const { return moves_checksum_; }

  // These are too slow to put in every record.
  Feelings feelings_at_table(std::size_t table) const;
  std::vector<Recollection> memories_of(std::size_t waiter) const;
  std::span<const double> values_of(std::size_t waiter, std::size_t variable) const {
    return states_[waiter].mind.values_of(variable);
  }

  /// What a copy takes for the board's cells. All else in it is small beside a large board.
  std::size_t bytes_of_cells() const;

  /// Takes the next step, which after the end of a round is step 0 of the next.
  /// `clicks` may be those of the whole run, sorted by moment: the step takes its own.
  const StepRecord& step(std::span<const Click> clicks = {});

  /// From now on, this chooses the waiter's actions; or if it is empty, the mind's rules again. If
  /// it throws, or chooses an impossible action (std::invalid_argument), the run cannot go on.
  void set_policy(std::size_t waiter, Policy policy);

  /// A copy that steps on as this one does, but has no record until then.
  Run checkpoint() const;

 private:
  /// What a waiter carries from step to step, beside its plan and its OCC state.
  struct WaiterState {
    MindState mind;
    bool has_own_model;
    Affect affect{};
    WaiterFace face{};
    Grievance grievance{};
    Causes causes{};
    Tally tally{};
    Policy policy{};  ///< Empty if the action is always `go`.
  };

  /// What a waiter learns and works out in the course of one step.
  struct Appraising {
    WayNews news;
    std::optional<Party> pusher;  ///< Who last moved a block, before this step.
    Affect::Derivations derivations;
  };

  // Rounds and orders: run.cpp
  void open_records();
  void begin_round(int round);
  std::size_t next_regime() const;
  void date_records();
  void close_orders();
  void take_orders();
  bool has_tables_left() const { return sittings_.size() < board_.tables.size(); }

  // The phases of a step, in order: run.cpp, run_actions.cpp and run_appraisal.cpp
  void change(std::span<const Click> clicks);
  void perceive();
  void decide(const Traffic& traffic);
  void act(Traffic& traffic);
  void appraise();
  void record_step();

  void decide(std::size_t waiter, const Traffic& traffic);
  std::optional<std::size_t> asking_for_help(std::size_t waiter) const;
  bool is_being_helped(std::size_t waiter) const;
  void work(std::size_t waiter);
  void end_order_if_lost(std::size_t waiter);
  void end_order_if_over(std::size_t waiter);
  bool slips(std::size_t waiter) const;
  void spill(std::size_t waiter, std::optional<std::size_t> barger);

  void appraise_errand(std::size_t waiter);
  void appraise_help(std::size_t waiter);
  void note_causes(std::size_t waiter);
  std::optional<Party> who_changed_way(std::size_t waiter, Operation operation) const;
  void feel_pairs(std::size_t waiter);
  void work_out_own_model(std::size_t waiter);
  void spread(Impression of_subject);
  void gossip(bool everyone_meets);

  /// Brings the waiter's part of the record up to date, but for its OCC feelings.
  WaiterRecord& report_waiter(std::size_t waiter);
  void report_feelings(std::size_t waiter);

  const Scenario& scenario() const { return setup_->scenario; }
  /// Under the present regime. Those of the room are the same for every waiter.
  const ScenarioSettings& settings(std::size_t waiter = 0) const {
    return setup_->settings[regime_][waiter];
  }
  Beliefs beliefs(std::size_t waiter) { return {agents_, waiter}; }
  RandomStream random_for(Purpose purpose, std::size_t actor = 0) const {
    return {options_.seed, moment_, purpose, actor};
  }

  std::shared_ptr<const Setup> setup_;
  RunOptions options_;
  Moment moment_;
  std::size_t regime_ = 0;
  bool round_is_over_ = false;
  std::uint32_t moves_checksum_ = 0;
  Board board_;
  std::vector<Waiter> waiters_;
  std::vector<WaiterState> states_;  // By waiter.
  std::vector<Sitting> sittings_;
  OccAgents agents_;
  Grapevine grapevine_;
  FloorNews unseen_pushes_ = FloorNews::none;  // Colleagues see them at the next step.
  std::optional<Party> last_pusher_;

  // Each step writes all of these anew.
  std::vector<Appraising> appraising_;  // By waiter.
  std::vector<Incident> incidents_;
  std::vector<Impression> own_news_;  // Incidents that their subjects have felt as beliefs.
  std::vector<appraisal::AgentId> witnesses_;
  StepRecord record_;
};

}  // namespace waiter

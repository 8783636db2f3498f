#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "appraisal/engine.hpp"
#include "sim/restaurant/mind/cast.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

/// The waiters, the customers, the user and the staff as agents of the OCC engine. Beliefs and
/// Grapevine tell it what happens.
class OccAgents {
 public:
  /// A waiter, with the customer that it is serving.
  struct Member {
    appraisal::AgentId id;
    std::optional<appraisal::AgentId> customer{};
    std::array<double, goal_table.size()> likelihoods{};  ///< The engine's are slow to look up.
    bool has_asked = false;               ///< For help, ever. Until then, no report mentions staff.
    std::vector<RaisedEmotion> raised{};  ///< In the waiter or its customer, in this step.
  };

  explicit OccAgents(const Scenario& scenario);

  appraisal::Engine& engine() { return engine_; }
  const appraisal::Engine& engine() const { return engine_; }
  Member& member(std::size_t waiter) { return members_[waiter]; }
  const Member& member(std::size_t waiter) const { return members_[waiter]; }

  /// `party` is as that waiter's record names it.
  appraisal::AgentId id(Party party, std::size_t waiter) const {
    if (party == Role::waiter || party == Role::customer) {
      return party == Role::waiter ? members_[waiter].id : *members_[waiter].customer;
    }
    if (party == Role::user || party == Role::staff) {
      return party == Role::user ? user_ : staff_;
    }
    return members_[*Role::number_of(party)].id;
  }
  appraisal::GoalId id(GoalKey goal) const { return goals_.at(static_cast<std::size_t>(goal)); }
  appraisal::AgentId customer_at(std::size_t table) const { return customers_[table]; }
  std::optional<std::size_t> waiter_with(appraisal::AgentId agent) const;

  /// No customers, and waiters at rest who keep their likings, moods and memories.
  void begin_round();

  /// One second of decay.
  void begin_step();

  /// Adds a customer at the first empty table.
  appraisal::AgentId seat_customer();

  /// For the engine's records. Pass them on with one of the two calls below.
  std::vector<appraisal::Appraisal>* records() { return &records_; }
  void file_records(std::size_t waiter, GoalKey goal);
  void file_records(const Incident& incident, std::optional<Party> teller = {},
                    double credibility = 1);

  /// These fill their argument in place, to reuse its memory.
  void report_waiter(std::size_t waiter, Feelings& feelings) const;
  void report_customer(std::size_t waiter, Feelings& feelings) const;

  /// The feelings of a table's customer, even after its order, toward that waiter.
  Feelings feelings_at(std::size_t table, std::size_t waiter) const;

 private:
  RaisedEmotion& file(const appraisal::Appraisal& appraisal, std::size_t waiter);
  Party party_of(appraisal::AgentId agent, std::size_t waiter) const;
  void add_relation(appraisal::AgentId from, Party to, std::size_t waiter,
                    Feelings& feelings) const;

  appraisal::Engine engine_;
  std::vector<Member> members_;
  std::vector<appraisal::AgentId> customers_;  // By table.
  appraisal::AgentId user_;
  appraisal::AgentId staff_;
  std::array<appraisal::GoalId, goal_table.size()> goals_{};
  std::vector<appraisal::Appraisal> records_;
};

}  // namespace waiter

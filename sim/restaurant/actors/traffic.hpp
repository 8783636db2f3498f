#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "sim/restaurant/actors/waiter.hpp"
#include "sim/restaurant/room/board.hpp"

namespace waiter {

/// Shares the floor for one step. No two waiters stand on one cell, and none is moved twice.
class Traffic {
 public:
  /// Turn order is shuffled at each step, so that none always has the right of way.
  Traffic(const Floor& floor, std::span<Waiter> waiters, std::uint64_t seed, Moment moment);

  /// The waiters on the floor, in turn order.
  std::span<const std::size_t> turns() const { return std::span(turns_).first(turn_count_); }

  /// Who stands on its next cell, and is not simply walking on ahead of it.
  std::optional<std::size_t> holding_up(std::size_t waiter) const;

  /// One of those whom it holds up.
  std::optional<std::size_t> held_up_by(std::size_t waiter) const;

  /// One who stands on a table cannot change places with anyone.
  bool is_on_a_table(std::size_t waiter) const;
  bool can_give_way(std::size_t waiter, std::size_t other) const;

  /// Whether a waiter slips on the cell that it has just entered, and so gets no further.
  using Slips = std::function<bool(std::size_t waiter)>;

  /// Moves all as they have decided, as far as they can, and lists what that does to others.
  void move_all(const Slips& slips, std::vector<Incident>& incidents);

 private:
  std::optional<std::size_t> occupant(std::optional<Cell> cell) const;
  bool is_walking_on(std::size_t waiter) const;
  std::optional<Cell> cell_aside(std::size_t waiter, std::size_t other) const;
  bool is_senior(std::size_t waiter, std::size_t other) const;
  bool may_squeeze_past(std::size_t waiter, std::size_t other) const;
  Route way_round(std::size_t waiter) const;

  bool barge(std::size_t waiter);
  bool give_way(std::size_t waiter);
  void walk(std::size_t waiter);
  std::optional<std::size_t> occupant_after_its_turn(Cell cell);
  void hold_up(std::size_t waiter, std::size_t other);
  void change_places(std::size_t waiter, std::size_t other);

  const Floor& floor_;
  std::span<Waiter> waiters_;
  std::size_t round_;
  std::array<std::size_t, Board::max_starts> turns_{};
  std::size_t turn_count_ = 0;
  std::array<bool, Board::max_starts> has_had_turn_{};
  const Slips* slips_ = nullptr;
  std::vector<Incident>* incidents_ = nullptr;
};

}  // namespace waiter

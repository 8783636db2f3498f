#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "appraisal/reasons.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// Where a liking ends that would go from `before` to `after`. With a grudge of a half or more,
/// nothing makes a friend.
inline double held_down_by(double grudge, double before, double after) {
  return std::min(after, std::max(before, 1 - 2 * grudge));
}

/// What one liking is made of. The part that has no name is not stored: it is whatever the liking
/// has beyond these. So the reasons add up, however the liking came about.
struct Ledger {
  static constexpr std::size_t capacity = 16;

  /// The deeds of one kind that raised the liking, or those that lowered it.
  struct Line {
    std::uint32_t kind;
    std::uint32_t count;
    double value;  ///< It keeps its sign, even at 0.

    bool is_for(std::uint32_t deeds_kind, double deeds_value) const {
      return kind == deeds_kind && std::signbit(value) == std::signbit(deeds_value);
    }
  };

  /// What moves a liking.
  struct Change {
    double value = 0;        ///< At face value, which may be more than the liking moves by.
    std::uint32_t kind = 0;  ///< A defined one, or 0.
    bool is_new = true;      ///< Not a better telling of a deed that has been counted.
    bool is_trifle = false;
    bool is_grave = false;
  };

  /// Enters a change at face value, and then shrinks the side that has too much, the good or the
  /// bad. The change shrinks first, or if it is grave last, so that a murder outweighs any insults,
  /// before or after it. A trifle shrinks no part from groups, or after years of small talk a war
  /// would change nothing.
  void enter(const Change& change, double liking_before, double liking_after);

  /// Moves the groups' part of a liking to what they now think, and returns the new liking.
  float follow_groups(float their_liking, float liking);

  /// Keeps this share of the grudge and of each reason, and makes up the rest from the groups'
  /// liking.
  void fade(double share_left);

  double from_groups() const { return groups_weight * groups_liking; }
  std::vector<LikingReason> reasons_for(float liking) const;

  ShortList<Line> lines{};
  double groups_weight = 1;  ///< 0..1: how much of the groups' liking counts. Deeds shrink it.
  double grudge = 0;         ///< 0..1: the worst grave wrong, less the amends.
  float groups_liking = 0;   ///< As it is now. The liking fades to it.
};

/// A relation has a ledger only once a group or a defined kind bears on it.
class Ledgers {
 public:
  Ledger& operator[](LedgerIndex index) { return ledgers_[static_cast<std::size_t>(index) - 1]; }
  const Ledger& operator[](LedgerIndex index) const {
    return ledgers_[static_cast<std::size_t>(index) - 1];
  }

  /// After this, opening one cannot fail.
  void make_room();
  LedgerIndex open();
  void close(LedgerIndex index);

 private:
  std::vector<Ledger> ledgers_;
  std::vector<LedgerIndex> vacant_;
};

}  // namespace appraisal::detail

#include "ledger.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace appraisal::detail {
namespace {

/// Good and bad cancel each other beyond this, or years of ups and downs would read "+40, -40".
constexpr double most_outweighed = 1;

/// The range of LikingReason::value.
constexpr double greatest_side = 2;

/// An unnamed part below this is what rounding the liking has left over.
constexpr double rounding = 2e-5;

/// The sums of the reasons for a liking and of those against it, both 0 or more.
struct Sides {
  double good = 0;
  double bad = 0;

  void add(double value) { (value > 0 ? good : bad) += std::abs(value); }

  /// The most of each that comes to this sum.
  Sides shrunk_to(double sum) const {
    const double most_bad =
        std::min(most_outweighed, greatest_side - std::abs(sum)) + std::max(-sum, 0.0);
    const double bad_kept = std::clamp(std::min(good - sum, most_bad), 0.0, bad);
    return {std::clamp(sum + bad_kept, 0.0, good), bad_kept};
  }
};

double named_part(const Ledger& ledger) {
  double sum = ledger.from_groups();
  for (const Ledger::Line& line : ledger.lines) {
    sum += line.value;
  }
  return sum;
}

Ledger::Line& line_for(ShortList<Ledger::Line>& lines, const Ledger::Change& change) {
  for (Ledger::Line& line : lines) {
    if (line.is_for(change.kind, change.value)) {
      return line;
    }
  }
  if (lines.size() == Ledger::capacity) {
    lines.erase(std::ranges::min_element(
        lines, {}, [](const Ledger::Line& line) { return std::abs(line.value); }));
  }
  lines.push_back({change.kind, 0, std::copysign(0.0, change.value)});
  return lines.back();
}

}  // namespace

void Ledger::enter(const Change& change, double liking_before, double liking_after) {
  Line* own_line = change.kind != 0 && change.value != 0 ? &line_for(lines, change) : nullptr;
  const double spared = change.is_trifle ? from_groups() : 0;
  const double sum = liking_after - spared;
  Sides others;
  others.add(liking_before - named_part(*this));
  others.add(from_groups() - spared);
  for (const Line& line : lines) {
    others.add(line.value);
  }
  Sides all = others;
  all.add(change.value);
  const Sides kept = all.shrunk_to(sum);
  const Sides ahead = change.is_grave ? Sides{} : others;
  const double entered = std::clamp(change.value, -std::max(kept.bad - ahead.bad, 0.0),
                                    std::max(kept.good - ahead.good, 0.0));
  const auto share_kept = [&](double value) {
    const double share = value > 0   ? (kept.good - std::max(entered, 0.0)) / others.good
                         : value < 0 ? (kept.bad + std::min(entered, 0.0)) / others.bad
                                     : 1;
    return std::min(share, 1.0);
  };
  groups_weight *= share_kept(from_groups() - spared);
  for (Line& line : lines) {
    line.value *= share_kept(line.value);
  }

  if (own_line != nullptr) {
    // A better telling can move a liking by more than its face value.
    const double beyond = sum - (kept.good - kept.bad);
    own_line->value = std::copysign(own_line->value + entered + beyond, change.value);
    if ((change.is_new || own_line->count == 0) &&
        own_line->count < std::numeric_limits<std::uint32_t>::max()) {
      ++own_line->count;
    }
  }
}

float Ledger::follow_groups(float their_liking, float liking) {
  const double moved = liking + groups_weight * (double{their_liking} - groups_liking);
  const auto stored = static_cast<float>(std::max(held_down_by(grudge, liking, moved), -1.0));
  groups_liking = their_liking;
  enter({}, moved, stored);
  return stored;
}

void Ledger::fade(double share_left) {
  grudge *= share_left;
  if (groups_liking != 0) {
    groups_weight = std::lerp(1.0, groups_weight, share_left);
  }
  for (Line& line : lines) {
    line.value *= share_left;
  }
}

std::vector<LikingReason> Ledger::reasons_for(float liking) const {
  std::vector<LikingReason> reasons;
  double unnamed = liking;
  const auto add = [&](LikingSource source, const Line& line) {
    if (std::abs(line.value) >= faintest) {
      reasons.push_back({source, line.kind, line.count, static_cast<float>(line.value)});
      unnamed -= line.value;
    }
  };
  for (const Line& line : lines) {
    add(LikingSource::events, line);
  }
  add(LikingSource::groups, {0, 0, from_groups()});

  const auto size = [](const LikingReason& reason) { return std::abs(reason.value); };
  if (!reasons.empty() && std::abs(unnamed) < rounding) {
    std::ranges::max_element(reasons, {}, size)->value += static_cast<float>(unnamed);
  } else if (unnamed != 0) {
    reasons.push_back({.value = static_cast<float>(unnamed)});
  }
  std::ranges::stable_sort(reasons, std::greater{}, size);
  return reasons;
}

void Ledgers::make_room() {
  if (vacant_.empty()) {
    reserve_thriftily(ledgers_, ledgers_.size() + 1);
  }
}

LedgerIndex Ledgers::open() {
  if (vacant_.empty()) {
    make_room();
    ledgers_.emplace_back();
    return static_cast<LedgerIndex>(ledgers_.size());
  }
  const LedgerIndex index = vacant_.back();
  vacant_.pop_back();
  return index;
}

void Ledgers::close(LedgerIndex index) {
  vacant_.push_back(index);
  (*this)[index] = {};
}

}  // namespace appraisal::detail

#include "appraisal/pairs.hpp"

#include <algorithm>
#include <cmath>

#include "checks.hpp"

namespace appraisal {

using namespace detail;

namespace {

struct PairFacts {
  std::string_view name;
  Emotion positive;
  Emotion negative;
};

constexpr PerPair<PairFacts> pair_table{{{
    {"relief_disappointment", Emotion::relief, Emotion::disappointment},
    {"hope_despair", Emotion::hope, Emotion::despair},
    {"joy_frustration", Emotion::joy, Emotion::frustration},
    {"pride_embarrassment", Emotion::pride, Emotion::embarrassment},
}}};

void check(const Situation& s) {
  checked("before", s.before, positive);
  checked("planned", s.planned, not_negative);
  checked("expected", s.expected, positive);
  checked("estimated", s.estimated, s.blocked ? positive : not_negative);
  checked("elapsed", s.elapsed, not_negative);
  checked("friendliness", s.friendliness, positive);
}

Derivation derive_relief(const Situation& s) {
  if (s.closed) {
    return {"-1", -1};
  }
  const double saved = quotient(s.before - s.planned, s.before);
  if (s.reopened) {
    return {"max(0.25, (before - planned) / before)", std::max(0.25, saved)};
  }
  return {"(before - planned) / before", saved};
}

Derivation derive_joy(const Situation& s) {
  return {"(expected - (estimated + elapsed)) / expected",
          quotient(s.expected - (s.estimated + s.elapsed), s.expected)};
}

Derivation derive_hope(const Situation& s, double joy, Formulas formulas) {
  if (formulas == Formulas::summary) {
    return {"(0.75 * expected - elapsed) * 0.01 * abs(joy - 1)",
            (0.75 * s.expected - s.elapsed) * 0.01 * std::abs(joy - 1)};
  }
  if (s.blocked) {
    return {"(expected - elapsed) / estimated", quotient(s.expected - s.elapsed, s.estimated)};
  }
  return {};
}

Derivation derive_pride(const Situation& s, double joy, Formulas formulas) {
  if (!s.delivered) {
    return {};
  }
  if (formulas == Formulas::summary) {
    return {"joy / (1 + friendliness)", joy / (1 + s.friendliness)};
  }
  return {"joy / friendliness", quotient(joy, s.friendliness)};
}

}  // namespace

std::string_view name(Pair pair) {
  return pair_table[pair].name;
}

Emotion pole(Pair pair, double value) {
  return value < 0 ? pair_table[pair].negative : pair_table[pair].positive;
}

PerPair<Derivation> derive_pairs(const Situation& situation, Formulas formulas) {
  check(situation);
  const Derivation joy = derive_joy(situation);
  const double clamped_joy = clamp_pair(joy.raw);
  return {{derive_relief(situation), derive_hope(situation, clamped_joy, formulas), joy,
           derive_pride(situation, clamped_joy, formulas)}};
}

double clamp_pair(double raw) {
  return std::abs(raw) < 1e-9 ? 0 : std::clamp(raw, -1.0, 1.0);
}

Emotions emotions_of(const Pairs& pairs) {
  Emotions emotions;
  for (const Pair pair : all_pairs) {
    emotions[pole(pair, pairs[pair])] = static_cast<float>(std::abs(pairs[pair]));
  }
  return emotions;
}

}  // namespace appraisal

#include "appraisal/pad.hpp"

#include <algorithm>
#include <cmath>

#include "checks.hpp"
#include "emotion_table.hpp"

namespace appraisal {
namespace {

/// Reilly's function over one axis.
class PaperSum {
 public:
  void add(double x) { sum_ += std::exp2(10 * x); }
  double result() const { return sum_ == 0 ? 0 : 0.1 * std::log2(sum_); }

 private:
  double sum_ = 0;
};

/// The same function for each sign apart, shifted so that a term of 0 adds nothing.
class BalancedSum {
 public:
  void add(double x) { (x > 0 ? positive_ : negative_) += std::exp2(10 * std::abs(x)) - 1; }
  double result() const { return 0.1 * std::log2(positive_ / negative_); }

 private:
  double positive_ = 1;
  double negative_ = 1;
};

template <typename Sum>
Pad combine(const Emotions& emotions) {
  Sum pleasure;
  Sum arousal;
  Sum dominance;
  for (std::size_t i = 0; i < emotion_count; ++i) {
    const double intensity = emotions[static_cast<Emotion>(i)];
    if (intensity == 0) {
      continue;
    }
    const auto& [emotion_name, point] = detail::emotion_table[i];
    detail::checked(emotion_name, intensity, detail::zero_to_one);
    pleasure.add(intensity * point.pleasure);
    arousal.add(intensity * point.arousal);
    dominance.add(intensity * point.dominance);
  }
  const auto axis = [](const Sum& sum) {
    return static_cast<float>(std::clamp(sum.result(), -1.0, 1.0));
  };
  return {axis(pleasure), axis(arousal), axis(dominance)};
}

}  // namespace

Pad pad_point(Emotion emotion) {
  return detail::emotion_table.at(detail::index(emotion)).point;
}

Pad aggregate(const Emotions& emotions, Aggregator aggregator) {
  return aggregator == Aggregator::paper ? combine<PaperSum>(emotions)
                                         : combine<BalancedSum>(emotions);
}

}  // namespace appraisal

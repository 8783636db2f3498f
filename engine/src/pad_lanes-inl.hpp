// From stored emotions to PAD, and to how fast that moves, for one vector of agents.

// Highway includes this once for each instruction set.
#if defined(APPRAISAL_PAD_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef APPRAISAL_PAD_LANES_INL
#undef APPRAISAL_PAD_LANES_INL
#else
#define APPRAISAL_PAD_LANES_INL
#endif

#include <numbers>

#include "lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace appraisal::detail::HWY_NAMESPACE {

/// Whether a reading also finds how things are moving.
enum class Motion : bool { ignore, track };

/// The furthest that an emotion lies along any axis.
constexpr std::array<float, held_count> reaches_of(Aggregator aggregator) {
  std::array<float, held_count> furthest{};
  for (std::size_t emotion = 0; emotion < held_count; ++emotion) {
    for (const auto axis : pad_axes) {
      const float coordinate = points_of(aggregator)[emotion].*axis;
      furthest[emotion] = std::max({furthest[emotion], coordinate, -coordinate});
    }
  }
  return furthest;
}

/// An intensity is ten times this in the exponent of both aggregators.
inline constexpr float steepness = 10;

/// The emotions that raise an axis, and those that lower it. The paper's has all on the upper side.
enum Side : std::uint8_t { upper, lower };

/// The sum of one axis over the emotions, as the fraction whose logarithm is wanted.
template <Aggregator aggregator, Motion motion>
class AxisSum {
 public:
  HWY_INLINE void start() {
    sums_[upper].store(all(aggregator == Aggregator::paper ? 0 : 1));
    sums_[lower].store(all(1));
    slopes_[upper].store(all(0));
    slopes_[lower].store(all(0));
  }

  /// An absent emotion's exponent and velocity are exactly 0.
  HWY_INLINE void add(float coordinate, Vector exponent, Mask present, Vector velocity) {
    constexpr bool balanced = aggregator == Aggregator::balanced;
    const Side side = balanced && coordinate < 0 ? lower : upper;
    const Vector weight = all(balanced ? std::abs(coordinate) : coordinate);
    const Vector biased = all(rounder + exponent_bias);
    const Vector offset = balanced ? biased : hn::IfThenElse(present, biased, all(rounder));
    const Vector sum = balanced ? hn::Sub(sums_[side].load(), all(1)) : sums_[side].load();
    if constexpr (motion == Motion::ignore) {
      sums_[side].store(add_exp2(sum, weight, exponent, offset));
    } else {
      const Vector power = add_exp2(all(0), weight, exponent, offset);
      sums_[side].store(hn::Add(sum, power));
      slopes_[side].store(hn::MulAdd(hn::Mul(weight, velocity), power, slopes_[side].load()));
    }
  }

  /// Before gain and clamping.
  HWY_INLINE Vector value() const {
    const Vector sum = sums_[upper].load();
    const Vector value = hn::Mul(log2_of_ratio(sum, sums_[lower].load()), all(1 / steepness));
    return aggregator == Aggregator::paper ? hn::IfThenElseZero(hn::Gt(sum, all(0)), value) : value;
  }

  /// Per second. The value's is that of the upper side, less that of the lower.
  HWY_INLINE Vector slope_of(Side side) const {
    return hn::Div(slopes_[side].load(), hn::Max(sums_[side].load(), all(tiny)));
  }

 private:
  std::array<Lanes, 2> sums_;
  std::array<Lanes, 2> slopes_;
};

/// Visits each emotion, from `group` on, that any of the agents from number `first` on has, or has
/// a baseline for. It is unrolled, so that each emotion's point becomes constants.
template <std::size_t group = 0, typename Visit>
HWY_INLINE void for_each_emotion(const PadBatch& batch, std::size_t first, const Visit& visit) {
  // The last group overlaps the one before it, so as to end with the intensities.
  constexpr std::size_t unvisited = group * group_size;
  constexpr std::size_t start = std::min(unvisited, held_count - group_size);
  const auto is_felt = [&](Vector stored, std::uint32_t emotions) HWY_ATTR {
    return !hn::AllFalse(tag, hn::Gt(stored, all(0))) || (batch.with_baseline & emotions) != 0;
  };
  const auto visit_if_felt = [&](std::size_t emotion, Vector stored) HWY_ATTR {
    if (emotion >= unvisited && is_felt(stored, 1U << emotion)) {
      visit(emotion, stored);
    }
  };
  Vector a, b, c, d;
  load_group(&batch.intensities[first], start, a, b, c, d);
  if (is_felt(hn::Max(hn::Max(a, b), hn::Max(c, d)), 0xFU << start)) {
    visit_if_felt(start, a);
    visit_if_felt(start + 1, b);
    visit_if_felt(start + 2, c);
    visit_if_felt(start + 3, d);
  }
  if constexpr (unvisited + group_size < held_count) {
    for_each_emotion<group + 1>(batch, first, visit);
  }
}

/// The batch's agents from number `first` on, with their emotions faded to the present and summed.
template <Aggregator aggregator, Motion motion>
class PadLanes {
 public:
  HWY_INLINE PadLanes(const PadBatch& batch, std::size_t first, const Fading& fading) {
    for (auto& sum : axes_) {
      sum.start();
    }
    margin_.store(all(1));
    doubt_.store(all(0));
    top_speed_.store(all(0));
    total_speed_.store(all(0));
    rise_.store(all(0));
    urgency_.store(all(0));
    const Vector age = hn::Load(tag, &batch.ages[first]);
    start_fade(age, fading.rate(0));
    if (motion == Motion::ignore && batch.with_baseline == 0 && fading.is_uniform()) {
      // The usual case is faster in a loop of its own.
      for_each_emotion(batch, first, [&](std::size_t emotion, Vector stored) HWY_ATTR {
        add_fading_out(emotion, stored);
      });
      return;
    }
    for_each_emotion(batch, first, [&](std::size_t emotion, Vector stored) HWY_ATTR {
      if (!fading.is_uniform()) {
        start_fade(age, fading.rate(emotion));
      }
      if ((batch.with_baseline >> emotion & 1U) != 0) {
        add_fading_to(hn::Load(tag, &batch.baselines[emotion][first]), emotion, stored);
      } else {
        add_fading_out(emotion, stored);
      }
    });
  }

  const AxisSum<aggregator, motion>& axis(std::size_t number) const { return axes_[number]; }

  /// Where an emotion is too near to being dropped for an approximation to tell.
  HWY_INLINE Mask doubtful() const { return hn::Le(margin_.load(), doubt_.load()); }

  /// One over a time for which no emotion will be dropped or come to a halt. Until then, each axis
  /// is smooth.
  HWY_INLINE Vector urgency() const { return urgency_.load(); }

  /// A bound for that time, since emotions only slow down, on how fast an axis can gather speed
  /// toward one side. `slope` is that side's. One part comes from the emotions' slowing, and one
  /// from the weight shifting between them.
  HWY_INLINE Vector acceleration(Vector slope) const {
    constexpr float shifting = steepness * ln2;
    const Vector top = top_speed_.load();
    // The paper's weights add up to 1. The balanced ones are each at most 1.
    const Vector speed = aggregator == Aggregator::paper ? top : total_speed_.load();
    const Vector in_any_case = hn::Mul(speed, hn::MulAdd(speed, all(shifting), all(fastest_)));
    if (aggregator == Aggregator::paper || has_loss_) {
      return in_any_case;
    }
    // While all emotions fall exponentially, a side is the logarithm of a sum of exponentials in
    // time, and so convex. Then the other side only holds the axis back, and this side's speed v
    // only falls. Its acceleration is at most v * (fastest + shifting * (top - v)).
    const Vector if_convex =
        hn::MulAdd(hn::Abs(slope), all(fastest_), hn::Mul(hn::Mul(top, top), all(shifting / 4)));
    return hn::IfThenElse(hn::Gt(rise_.load(), all(0)), in_any_case, if_convex);
  }

 private:
  static constexpr float ln2 = std::numbers::ln2_v<float>;

  HWY_INLINE void start_fade(Vector age, const FadeRate& rate) {
    const auto log2_factor = static_cast<float>(rate.log2_factor);
    const Vector exponent = hn::Max(hn::Mul(age, all(log2_factor)), all(-100));
    const Vector shift = hn::Min(hn::Mul(age, all(rate.loss)), all(1));
    scale_.store(add_exp2(all(0), exponent, all(1), all(rounder + exponent_bias)));
    shift_.store(shift);
    doubt_.store(hn::Max(doubt_.load(), hn::MulAdd(shift, all(4e-7F), all(1e-5F * faintest))));
    decay_ = -log2_factor * ln2;
    loss_ = rate.loss;
    has_loss_ = has_loss_ || loss_ > 0;
    fastest_ = std::max(fastest_, decay_);
  }

  HWY_INLINE static Vector margin_of(Vector intensity) {
    return hn::AbsDiff(intensity, all(faintest));
  }

  HWY_INLINE void add_fading_out(std::size_t emotion, Vector stored) {
    const Vector intensity = hn::MulSub(stored, scale_.load(), shift_.load());
    const Vector margin = margin_of(intensity);
    const Vector velocity = hn::MulSub(intensity, all(-decay_), all(loss_));
    add_term(emotion, intensity, margin, velocity, margin);
  }

  HWY_INLINE void add_fading_to(Vector baseline, std::size_t emotion, Vector stored) {
    constexpr float at_rest = 1e-9F;  // Nothing that is left to move shows in a PAD.
    const Vector offset = hn::Sub(stored, baseline);
    const Vector left = hn::Max(hn::MulSub(hn::Abs(offset), scale_.load(), shift_.load()), all(0));
    const Vector intensity = hn::Add(baseline, hn::CopySignToAbs(left, offset));
    const Vector speed =
        hn::IfThenElseZero(hn::Gt(left, all(at_rest)), hn::MulAdd(left, all(decay_), all(loss_)));

    // With a baseline an emotion is never dropped, so a faint one is left to the exact code.
    const Mask held = hn::Gt(baseline, all(0));
    const Vector margin =
        hn::IfThenElse(held, hn::Sub(intensity, all(2 * faintest)), margin_of(intensity));
    rise_.store(hn::Max(rise_.load(), hn::Neg(offset)));
    const Vector way_to_halt = loss_ > 0 ? left : all(1 / tiny);
    add_term(emotion, intensity, margin, hn::CopySignToAbs(speed, hn::Neg(offset)),
             hn::IfThenElse(held, way_to_halt, margin));
  }

  /// `way` is how far the intensity can go on smoothly.
  HWY_INLINE void add_term(std::size_t emotion, Vector intensity, Vector margin, Vector velocity,
                           Vector way) {
    // The balanced PAD is the same, within our error, whether the faintest emotion is there or not.
    if constexpr (aggregator == Aggregator::paper || motion == Motion::track) {
      margin_.store(hn::Min(margin_.load(), margin));
    }
    const Mask present = hn::Ge(intensity, all(faintest));
    const Vector exponent = hn::IfThenElseZero(present, hn::Mul(intensity, all(steepness)));
    velocity = hn::IfThenElseZero(present, velocity);
    const Pad& point = points_of(aggregator)[emotion];
    axes_[0].add(point.pleasure, exponent, present, velocity);
    axes_[1].add(point.arousal, exponent, present, velocity);
    axes_[2].add(point.dominance, exponent, present, velocity);

    if constexpr (motion == Motion::track) {
      static constexpr auto reaches = reaches_of(aggregator);
      const Vector pace = hn::Abs(velocity);
      const Vector speed = hn::Mul(pace, all(reaches[emotion]));
      top_speed_.store(hn::Max(top_speed_.load(), speed));
      total_speed_.store(hn::Add(total_speed_.load(), speed));
      urgency_.store(
          hn::Max(urgency_.load(), hn::Div(pace, hn::Max(hn::Sub(way, doubt_.load()), all(tiny)))));
    }
  }

  std::array<AxisSum<aggregator, motion>, 3> axes_;
  Lanes margin_;     ///< How near any intensity is to the faintest.
  Lanes doubt_;      ///< Several times the error of a faded intensity there.
  Lanes top_speed_;  ///< Of any emotion along any axis, per second.
  Lanes total_speed_;
  Lanes rise_;  ///< Above 0 where an emotion is below its baseline.
  Lanes urgency_;
  float fastest_ = 0;      ///< Of the exponential decays, per second.
  bool has_loss_ = false;  ///< Whether any decay is linear.

  // The fade of the emotion in hand.
  Lanes scale_;
  Lanes shift_;
  float decay_ = 0;
  float loss_ = 0;
};

}  // namespace appraisal::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Highway compiles this file once for each instruction set, and picks one at run time.

#include "pad_batch.hpp"

#include "fade.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pad_batch.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace appraisal::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A vector holds consecutive emotions of one agent, or one value each of consecutive agents.
using Tag = hn::CappedTag<float, gamygdala_count>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;

/// Ten times each emotion's coordinate, by axis.
constexpr auto exponents = [] {
  std::array<std::array<float, occ_count>, 3> table{};
  for (std::size_t axis = 0; axis < table.size(); ++axis) {
    for (std::size_t emotion = 0; emotion < occ_count; ++emotion) {
      table[axis][emotion] = 10 * emotion_table[emotion].point.*pad_axes[axis];
    }
  }
  return table;
}();

/// 2^(a * b), for a product within ±100. The relative error is under 3e-7, and 2^0 is exactly 1.
HWY_INLINE Vector exp2_of_product(Vector a, Vector b) {
  // Adding this rounds to a whole number, and leaves that in the low bits.
  const Vector rounder = Set(tag, 0x1.8p23F);
  const Vector rounded = MulAdd(a, b, rounder);
  const Vector fraction = MulAdd(a, b, Sub(rounder, rounded));

  // The minimax polynomial on -0.5..0.5.
  Vector power = MulAdd(fraction, Set(tag, 0.00132647269F), Set(tag, 0.00967151266F));
  power = MulAdd(fraction, power, Set(tag, 0.0555073374F));
  power = MulAdd(fraction, power, Set(tag, 0.240222421F));
  power = MulAdd(fraction, power, Set(tag, 0.693146978F));
  power = MulAdd(fraction, power, Set(tag, 1.0F));

  const hn::RebindToUnsigned<Tag> bits;
  return BitCast(tag, Add(BitCast(bits, power), hn::ShiftLeft<23>(BitCast(bits, rounded))));
}

/// Adds some emotions' terms on one axis. An absent emotion's intensity is exactly 0.
template <Aggregator aggregator>
HWY_INLINE void add_terms(const float* axis_exponents, Vector intensities, hn::Mask<Tag> present,
                          Vector& positive, Vector& negative) {
  const Vector exponent = LoadU(tag, axis_exponents);
  if constexpr (aggregator == Aggregator::paper) {
    positive = Add(positive, IfThenElseZero(present, exp2_of_product(exponent, intensities)));
  } else {
    const Vector term = Sub(exp2_of_product(Abs(exponent), intensities), Set(tag, 1.0F));
    positive = Add(positive, IfThenElseZero(Gt(exponent, Zero(tag)), term));
    negative = Add(negative, IfThenZeroElse(Gt(exponent, Zero(tag)), term));
  }
}

/// What the logarithm is taken of.
template <Aggregator aggregator>
HWY_INLINE float total(Vector positive, Vector negative) {
  const float sum = GetLane(SumOfLanes(tag, positive));
  if constexpr (aggregator == Aggregator::paper) {
    return sum;
  } else {
    return (1 + sum) / (1 + GetLane(SumOfLanes(tag, negative)));
  }
}

template <Aggregator aggregator, std::size_t emotions>
bool aggregate(PadBatch& batch) {
  const std::size_t lanes = Lanes(tag);
  alignas(64) PadBatch::Floats scales;
  for (std::size_t i = 0; i < batch.size; i += lanes) {
    const Vector log2_scale = Max(Load(tag, &batch.log2_scales[i]), Set(tag, -100.0F));
    Store(exp2_of_product(log2_scale, Set(tag, 1.0F)), tag, &scales[i]);
  }

  const Vector threshold = Set(tag, faintest);
  Vector nearest = threshold;
  for (std::size_t agent = 0; agent < batch.size; ++agent) {
    const Vector scale = Set(tag, scales[agent]);
    const Vector shift = Set(tag, batch.shifts[agent]);
    // Vectors may be sizeless, and so cannot be kept in an array.
    Vector p_up = Zero(tag), a_up = p_up, d_up = p_up, p_down = p_up, a_down = p_up, d_down = p_up;
    for (std::size_t next = 0; next < emotions; next += lanes) {
      // A last vector that would overrun starts early, and leaves out the lanes already counted.
      const std::size_t first = std::min(next, emotions - lanes);
      Vector faded = MulSub(LoadU(tag, batch.intensities[agent] + first), scale, shift);
      if (first < next) {
        faded = IfThenZeroElse(FirstN(tag, next - first), faded);
      }
      nearest = Min(nearest, AbsDiff(faded, threshold));
      const auto present = Ge(faded, threshold);
      faded = IfThenElseZero(present, faded);
      add_terms<aggregator>(&exponents[0][first], faded, present, p_up, p_down);
      add_terms<aggregator>(&exponents[1][first], faded, present, a_up, a_down);
      add_terms<aggregator>(&exponents[2][first], faded, present, d_up, d_down);
    }
    batch.axes[0][agent] = total<aggregator>(p_up, p_down);
    batch.axes[1][agent] = total<aggregator>(a_up, a_down);
    batch.axes[2][agent] = total<aggregator>(d_up, d_down);
  }

  for (PadBatch::Floats& axis : batch.axes) {
    for (std::size_t i = 0; i < batch.size; i += lanes) {
      const Vector sum = Load(tag, &axis[i]);
      const Vector value = Mul(hn::Log2(tag, sum), Set(tag, 0.1F));
      Store(IfThenElseZero(Gt(sum, Zero(tag)), value), tag, &axis[i]);
    }
  }
  constexpr float doubt = 1e-5F * faintest;  // Several times the error of a faded intensity.
  return AllTrue(tag, Gt(nearest, Set(tag, doubt)));
}

template <Aggregator aggregator>
bool aggregate(PadBatch& batch) {
  return batch.has_attribution ? aggregate<aggregator, occ_count>(batch)
                               : aggregate<aggregator, gamygdala_count>(batch);
}

bool aggregate_with_target(PadBatch& batch, Aggregator aggregator) {
  return aggregator == Aggregator::paper ? aggregate<Aggregator::paper>(batch)
                                         : aggregate<Aggregator::balanced>(batch);
}

}  // namespace
}  // namespace appraisal::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace appraisal::detail {

HWY_EXPORT(aggregate_with_target);

bool aggregate_batch(PadBatch& batch, Aggregator aggregator) {
  return HWY_DYNAMIC_DISPATCH(aggregate_with_target)(batch, aggregator);
}

}  // namespace appraisal::detail
#endif

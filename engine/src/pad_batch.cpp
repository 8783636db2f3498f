// Highway compiles this file once for each instruction set, and picks one at run time.

#include "pad_batch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pad_batch.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace appraisal::detail::HWY_NAMESPACE {
namespace {

// Operations need the prefix: SVE's vectors are built-in types, which argument-dependent lookup
// cannot follow.
namespace hn = hwy::HWY_NAMESPACE;

// A vector holds one value each of consecutive agents.
using Tag = hn::CappedTag<float, PadBatch::capacity>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
using Sums = std::array<PadBatch::Floats, 3>;
constexpr Tag tag;

/// Adding this rounds a small number to a whole one, and leaves that in the low bits.
constexpr float rounder = 0x1.8p23F;
constexpr float exponent_bias = 127;

/// sum + 2^(a * b), for a product within ±100. The power's relative error is under 3e-7, and 2^0 is
/// exactly 1. `offset` is rounder + exponent_bias; in a lane where it is the bare rounder and the
/// product is 0, the power is 0, which spares masking each term.
HWY_INLINE Vector add_exp2(Vector sum, Vector a, Vector b, Vector offset) {
  const Vector rounded = hn::MulAdd(a, b, offset);
  const Vector fraction = hn::MulAdd(a, b, hn::Sub(offset, rounded));
  const hn::RebindToUnsigned<Tag> bits;
  const Vector whole_power = hn::BitCast(tag, hn::ShiftLeft<23>(hn::BitCast(bits, rounded)));

  // The minimax polynomial on -0.5..0.5, by Estrin's scheme, whose chain of steps is the shorter.
  const Vector square = hn::Mul(fraction, fraction);
  // NOLINTNEXTLINE(modernize-use-std-numbers): a fitted coefficient, which is only near ln 2.
  const Vector low = hn::MulAdd(fraction, hn::Set(tag, 0.693146978F), hn::Set(tag, 1.0F));
  const Vector middle =
      hn::MulAdd(fraction, hn::Set(tag, 0.0555073374F), hn::Set(tag, 0.240222421F));
  const Vector high =
      hn::MulAdd(fraction, hn::Set(tag, 0.00132647269F), hn::Set(tag, 0.00967151266F));
  return hn::MulAdd(hn::MulAdd(square, hn::MulAdd(square, high, middle), low), whole_power, sum);
}

/// Adds one emotion's term on one axis. An absent emotion's intensity is exactly 0.
template <Aggregator aggregator>
HWY_INLINE void add_term(float coordinate, Vector tenfold, Mask present, Vector& upper,
                         Vector& lower) {
  const Vector biased = hn::Set(tag, rounder + exponent_bias);
  if constexpr (aggregator == Aggregator::paper) {
    upper = add_exp2(upper, hn::Set(tag, coordinate), tenfold,
                     hn::IfThenElse(present, biased, hn::Set(tag, rounder)));
  } else {
    Vector& sum = coordinate > 0 ? upper : lower;
    sum = add_exp2(hn::Sub(sum, hn::Set(tag, 1.0F)), hn::Set(tag, std::abs(coordinate)), tenfold,
                   biased);
  }
}

/// Leaves in `sums` the fractions whose logarithms are wanted. Returns how near each agent's
/// emotions come to being dropped.
template <Aggregator aggregator>
HWY_INLINE Vector sum_terms(const PadBatch& batch, const FadeRate& rate, std::size_t agent,
                            Sums& sums) {
  const Vector one = hn::Set(tag, 1.0F);
  const Vector age = hn::Load(tag, &batch.ages[agent]);
  const Vector log2_scale = hn::Mul(age, hn::Set(tag, static_cast<float>(rate.log2_factor)));
  const Vector scale = add_exp2(hn::Zero(tag), hn::Max(log2_scale, hn::Set(tag, -100.0F)), one,
                                hn::Set(tag, rounder + exponent_bias));
  const Vector shift = hn::Min(hn::Mul(age, hn::Set(tag, rate.loss)), one);
  const Vector threshold = hn::Set(tag, faintest);
  Vector nearest = threshold;

  // Vectors may be sizeless, and so cannot be kept in an array or a struct.
  Vector p_upper = hn::Set(tag, aggregator == Aggregator::paper ? 0.0F : 1.0F);
  Vector a_upper = p_upper;
  Vector d_upper = p_upper;
  Vector p_lower = one;
  Vector a_lower = p_lower;
  Vector d_lower = p_lower;
  const auto add_emotion = [&](std::size_t emotion, Vector stored) HWY_ATTR {
    if (hn::AllFalse(tag, hn::Gt(stored, hn::Zero(tag)))) {
      return;
    }
    const Vector faded = hn::MulSub(stored, scale, shift);
    nearest = hn::Min(nearest, hn::AbsDiff(faded, threshold));
    const Mask present = hn::Ge(faded, threshold);
    const Vector tenfold = hn::IfThenElseZero(present, hn::Mul(faded, hn::Set(tag, 10.0F)));
    const Pad& point = emotion_table[emotion].point;
    add_term<aggregator>(point.pleasure, tenfold, present, p_upper, p_lower);
    add_term<aggregator>(point.arousal, tenfold, present, a_upper, a_lower);
    add_term<aggregator>(point.dominance, tenfold, present, d_upper, d_lower);
  };
  for (std::size_t group = 0; group < batch.groups.size(); ++group) {
    Vector first, second, third, fourth;
    hn::LoadInterleaved4(tag, &batch.groups[group][agent * PadBatch::group], first, second, third,
                         fourth);
    add_emotion(group * PadBatch::group, first);
    add_emotion(group * PadBatch::group + 1, second);
    add_emotion(group * PadBatch::group + 2, third);
    add_emotion(group * PadBatch::group + 3, fourth);
  }
  hn::Store(hn::Div(p_upper, p_lower), tag, &sums[0][agent]);
  hn::Store(hn::Div(a_upper, a_lower), tag, &sums[1][agent]);
  hn::Store(hn::Div(d_upper, d_lower), tag, &sums[2][agent]);
  return nearest;
}

HWY_INLINE Vector finish_axis(const float* sums, const float* gains, Gain gain) {
  const Vector one = hn::Set(tag, 1.0F);
  const Vector sum = hn::Load(tag, sums);
  Vector value = hn::IfThenElseZero(hn::Gt(sum, hn::Zero(tag)),
                                    hn::Mul(hn::Log2(tag, sum), hn::Set(tag, 0.1F)));
  if (gain == Gain::apply) {
    value = hn::Mul(value, hn::Load(tag, gains));
    value = hn::Div(value, hn::Add(hn::Abs(value), one));
  }
  return hn::Min(hn::Max(value, hn::Neg(one)), one);
}

HWY_FLATTEN bool aggregate_with_target(PadBatch& batch, const FadeRate& rate, Aggregator aggregator,
                                       Gain gain) {
  alignas(64) Sums sums;
  Vector nearest = hn::Set(tag, faintest);
  for (std::size_t agent = 0; agent < batch.size; agent += hn::Lanes(tag)) {
    nearest = hn::Min(nearest, aggregator == Aggregator::paper
                                   ? sum_terms<Aggregator::paper>(batch, rate, agent, sums)
                                   : sum_terms<Aggregator::balanced>(batch, rate, agent, sums));
  }
  for (std::size_t agent = 0; agent < batch.size; agent += hn::Lanes(tag)) {
    const float* gains = &batch.gains[agent];
    hn::StoreInterleaved3(finish_axis(&sums[0][agent], gains, gain),
                          finish_axis(&sums[1][agent], gains, gain),
                          finish_axis(&sums[2][agent], gains, gain), tag, &batch.pads[3 * agent]);
  }
  constexpr float doubt = 1e-5F * faintest;  // Several times the error of a faded intensity.
  return hn::AllTrue(tag, hn::Gt(nearest, hn::Set(tag, doubt)));
}

}  // namespace
}  // namespace appraisal::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace appraisal::detail {

HWY_EXPORT(aggregate_with_target);

bool aggregate_batch(PadBatch& batch, const FadeRate& rate, Aggregator aggregator, Gain gain) {
  return HWY_DYNAMIC_DISPATCH(aggregate_with_target)(batch, rate, aggregator, gain);
}

}  // namespace appraisal::detail
#endif

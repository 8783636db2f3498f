// Arithmetic on vectors that hold one value each of consecutive agents.

// Highway includes this once for each instruction set.
#if defined(APPRAISAL_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef APPRAISAL_LANES_INL
#undef APPRAISAL_LANES_INL
#else
#define APPRAISAL_LANES_INL
#endif

#include <numbers>

#include <hwy/highway.h>

#include "pad_batch.hpp"

HWY_BEFORE_NAMESPACE();
namespace appraisal::detail::HWY_NAMESPACE {

// Operations need the prefix: SVE's vectors are built-in types, which argument-dependent lookup
// cannot follow. They have no size either, and so cannot be kept in an array or a struct.
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, PadBatch::capacity>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
inline constexpr Tag tag;

/// Room for one vector.
struct alignas(std::min<std::size_t>(64, sizeof(float) * hn::MaxLanes(tag))) Lanes {
  std::array<float, hn::MaxLanes(tag)> values;

  HWY_INLINE Vector load() const { return hn::Load(tag, values.data()); }
  HWY_INLINE void store(Vector vector) { hn::Store(vector, tag, values.data()); }
};

HWY_INLINE Vector all(float value) {
  return hn::Set(tag, value);
}

/// A bit for each lane.
HWY_INLINE std::uint32_t bits_of(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  std::uint32_t bits = 0;
  for (std::size_t byte = 0; 8 * byte < hn::MaxLanes(tag); ++byte) {
    bits |= std::uint32_t{bytes[byte]} << 8 * byte;
  }
  return bits;
}

/// A bit for each of the batch's agents, where the mask's first lane is agent number `first`.
HWY_INLINE std::uint32_t bits_of(Mask mask, std::size_t first, const PadBatch& batch) {
  return bits_of(hn::And(mask, hn::FirstN(tag, batch.size - first))) << first;
}

/// Each agent's intensities are loaded so many at a time, which is one block of 128 bits.
inline constexpr std::size_t group_size = 4;

#if HWY_HAVE_SCALABLE || HWY_TARGET == HWY_SCALAR

/// Makes a vector of each of four emotions, from `emotion` on.
HWY_INLINE void load_group(const Intensities* const* agents, std::size_t emotion, Vector& a,
                           Vector& b, Vector& c, Vector& d) {
  std::array<float, group_size * hn::MaxLanes(tag)> copies;
  for (std::size_t lane = 0; lane < hn::Lanes(tag); ++lane) {
    std::copy_n(&(*agents[lane])[emotion], group_size, &copies[lane * group_size]);
  }
  hn::LoadInterleaved4(tag, copies.data(), a, b, c, d);
}

#else

/// A group from every fourth agent, side by side.
template <typename AnyTag>
HWY_INLINE hn::Vec<AnyTag> load_blocks(AnyTag whole, const Intensities* const* agents,
                                       std::size_t emotion) {
  constexpr std::size_t lanes = hn::MaxLanes(AnyTag());
  if constexpr (lanes == group_size) {
    return hn::LoadU(whole, &(*agents[0])[emotion]);
  } else {
    const hn::Half<AnyTag> half;
    return hn::Combine(whole, load_blocks(half, agents + lanes / 2, emotion),
                       load_blocks(half, agents, emotion));
  }
}

/// Makes a vector of each of four emotions, from `emotion` on. It needs no copy, and no shuffle
/// between blocks.
HWY_INLINE void load_group(const Intensities* const* agents, std::size_t emotion, Vector& a,
                           Vector& b, Vector& c, Vector& d) {
  a = load_blocks(tag, agents, emotion);
  b = load_blocks(tag, agents + 1, emotion);
  c = load_blocks(tag, agents + 2, emotion);
  d = load_blocks(tag, agents + 3, emotion);
  const Vector lower_ac = hn::InterleaveLower(tag, a, c);
  const Vector lower_bd = hn::InterleaveLower(tag, b, d);
  const Vector upper_ac = hn::InterleaveUpper(tag, a, c);
  const Vector upper_bd = hn::InterleaveUpper(tag, b, d);
  a = hn::InterleaveLower(tag, lower_ac, lower_bd);
  b = hn::InterleaveUpper(tag, lower_ac, lower_bd);
  c = hn::InterleaveLower(tag, upper_ac, upper_bd);
  d = hn::InterleaveUpper(tag, upper_ac, upper_bd);
}

#endif

/// The least divisor, so that nothing is divided by 0.
inline constexpr float tiny = 1e-20F;

/// Adding this rounds a small number to a whole one, and leaves that in the low bits.
inline constexpr float rounder = 0x1.8p23F;
inline constexpr float exponent_bias = 127;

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
  const Vector low = hn::MulAdd(fraction, all(0.693146978F), all(1.0F));
  const Vector middle = hn::MulAdd(fraction, all(0.0555073374F), all(0.240222421F));
  const Vector high = hn::MulAdd(fraction, all(0.00132647269F), all(0.00967151266F));
  return hn::MulAdd(hn::MulAdd(square, hn::MulAdd(square, high, middle), low), whole_power, sum);
}

/// The base-2 logarithm of a / b, within 3e-7 and its own rounding. Both are normal and above 0.
HWY_INLINE Vector log2_of_ratio(Vector a, Vector b) {
  // A power of two takes b to within a factor of 1.5 of a.
  const hn::RebindToSigned<Tag> bits;
  const auto distance = hn::Sub(hn::BitCast(bits, a), hn::BitCast(bits, b));
  const auto whole = hn::ShiftRight<23>(hn::Add(distance, hn::Set(bits, 1 << 22)));
  const Vector near = hn::BitCast(tag, hn::Add(hn::BitCast(bits, b), hn::ShiftLeft<23>(whole)));

  // The series of 2 atanh(z) / ln 2.
  constexpr float scale = 2 / std::numbers::ln2_v<float>;
  const Vector z = hn::Div(hn::Sub(a, near), hn::Add(a, near));
  const Vector square = hn::Mul(z, z);
  const Vector low = hn::MulAdd(square, all(scale / 3), all(scale));
  const Vector high = hn::MulAdd(square, all(scale / 7), all(scale / 5));
  return hn::MulAdd(hn::MulAdd(hn::Mul(square, square), high, low), z, hn::ConvertTo(tag, whole));
}

}  // namespace appraisal::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

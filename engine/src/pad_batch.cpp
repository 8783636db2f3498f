// Highway compiles this file once for each instruction set. Only its headers are used, so that a
// game ships no library of Highway's; the choice among the sets is made here.

#include "pad_batch.hpp"

#include "bits.hpp"
#include "processor.hpp"

// Highway has several NEON targets, which differ by version; we take those that the compiler's
// flags allow. The last two are plain C++. Highway's own assertions would need its library.
#define HWY_DISABLED_TARGETS                                                                \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SVE | HWY_BASELINE_NEON | HWY_WASM | HWY_EMU128 | \
     HWY_SCALAR))
#define HWY_IS_DEBUG_BUILD 0

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pad_batch.cpp"
#include <hwy/foreach_target.h>

#include "pad_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace appraisal::detail::HWY_NAMESPACE {
namespace {

/// A bound on the error of an axis, after the greatest gain.
constexpr float error = 1e-5F;

/// Applies gain, and clamps.
HWY_INLINE Vector shown(Vector value, const PadBatch& batch, std::size_t first) {
  if (batch.with_gain) {
    const Vector gain = hn::Load(tag, &batch.gains[first]);
    const Vector scaled = hn::Mul(value, gain);
    value = hn::IfThenElse(hn::Lt(gain, all(0)), value,
                           hn::Div(scaled, hn::Add(hn::Abs(scaled), all(1))));
  }
  return hn::Min(hn::Max(value, all(-1)), all(1));
}

/// The value that would be shown so; out of any value's reach if there is none.
HWY_INLINE Vector value_behind(Vector shown, const PadBatch& batch, std::size_t first) {
  constexpr float out_of_reach = 4;
  const Vector headroom = hn::Sub(all(1), hn::Abs(shown));
  Vector value = shown;
  if (batch.with_gain) {
    const Vector gain = hn::Load(tag, &batch.gains[first]);
    value = hn::IfThenElse(hn::Lt(gain, all(0)), shown,
                           hn::Div(shown, hn::Max(hn::Mul(gain, headroom), all(tiny))));
  }
  const Vector size = hn::IfThenElse(hn::Gt(headroom, all(0)), hn::Abs(value), all(out_of_reach));
  return hn::CopySignToAbs(hn::Min(size, all(out_of_reach)), shown);
}

/// One over the least time in which a gap can be crossed, from this speed on.
HWY_INLINE Vector urgency_of(Vector gap, Vector speed, Vector acceleration) {
  const Vector twice = hn::Max(hn::Add(gap, gap), all(tiny));
  const Vector ahead = hn::Max(speed, all(0));
  const Vector final_speed = hn::Sqrt(hn::MulAdd(acceleration, twice, hn::Mul(ahead, ahead)));
  return hn::Div(hn::Add(ahead, final_speed), twice);
}

template <Aggregator aggregator>
HWY_FLATTEN void read_with(PadBatch& batch, const Fading& fading) {
  batch.doubtful = 0;
  for (std::size_t first = 0; first < batch.size; first += hn::Lanes(tag)) {
    const PadLanes<aggregator, Motion::ignore> lanes(batch, first, fading);
    hn::StoreInterleaved3(shown(lanes.axis(0).value(), batch, first),
                          shown(lanes.axis(1).value(), batch, first),
                          shown(lanes.axis(2).value(), batch, first), tag, &batch.pads[3 * first]);
    batch.doubtful |= bits_of(lanes.doubtful(), first, batch);
  }
}

template <Aggregator aggregator>
HWY_FLATTEN void look_ahead_from(std::size_t first, PadBatch& batch, const Fading& fading,
                                 Forecast& forecast) {
  const PadLanes<aggregator, Motion::track> lanes(batch, first, fading);
  std::array<Lanes, 3> values;
  std::array<Lanes, 3> pad;
  Vector distance = all(0);
  for (std::size_t axis = 0; axis < pad.size(); ++axis) {
    values[axis].store(lanes.axis(axis).value());
    pad[axis].store(shown(values[axis].load(), batch, first));
    const Vector reported = hn::Load(tag, &forecast.reported[axis][first]);
    distance = hn::Max(distance, hn::AbsDiff(pad[axis].load(), reported));
  }
  hn::StoreInterleaved3(pad[0].load(), pad[1].load(), pad[2].load(), tag, &batch.pads[3 * first]);

  const Vector tolerance = hn::Load(tag, &forecast.tolerances[first]);
  const Mask moved = hn::Gt(distance, tolerance);
  const Mask too_close_to_call = hn::Lt(hn::AbsDiff(distance, tolerance), all(error));
  forecast.moved |= bits_of(moved, first, batch);
  batch.doubtful |= bits_of(hn::Or(lanes.doubtful(), too_close_to_call), first, batch);

  const Vector leeway = hn::Sub(tolerance, all(2 * error));
  Vector urgency = hn::Max(lanes.urgency(), all(tiny));
  for (std::size_t axis = 0; axis < pad.size(); ++axis) {
    const Vector centre =
        hn::IfThenElse(moved, pad[axis].load(), hn::Load(tag, &forecast.reported[axis][first]));
    const Vector value = values[axis].load();
    const Vector above = hn::Sub(value_behind(hn::Add(centre, leeway), batch, first), value);
    const Vector below = hn::Sub(value, value_behind(hn::Sub(centre, leeway), batch, first));
    const Vector up = lanes.axis(axis).slope_of(upper);
    const Vector down = lanes.axis(axis).slope_of(lower);
    urgency =
        hn::Max(urgency, hn::Max(urgency_of(above, hn::Sub(up, down), lanes.acceleration(up)),
                                 urgency_of(below, hn::Sub(down, up), lanes.acceleration(down))));
  }
  constexpr float short_of_one = 0.999F;  // For the rounding in all of the above.
  hn::Store(hn::Div(all(short_of_one), urgency), tag, &forecast.delays[first]);
}

void read(PadBatch& batch, const Fading& fading, Aggregator aggregator) {
  if (aggregator == Aggregator::paper) {
    read_with<Aggregator::paper>(batch, fading);
  } else {
    read_with<Aggregator::balanced>(batch, fading);
  }
}

void look_ahead(PadBatch& batch, const Fading& fading, Aggregator aggregator, Forecast& forecast) {
  batch.doubtful = 0;
  forecast.moved = 0;
  for (std::size_t first = 0; first < batch.size; first += hn::Lanes(tag)) {
    if (aggregator == Aggregator::paper) {
      look_ahead_from<Aggregator::paper>(first, batch, fading, forecast);
    } else {
      look_ahead_from<Aggregator::balanced>(first, batch, fading, forecast);
    }
  }
}

std::size_t find_due(std::span<const Tick> due, Slot first, Tick now,
                     std::span<Slot, 2 * PadBatch::capacity> found) {
  const hn::RebindToUnsigned<Tag> ticks;
  constexpr Slot stride = PadBatch::capacity;
  const auto next_tick = hn::Set(ticks, now + 1);
  std::size_t count = 0;
  for (; first + stride <= due.size() && count < PadBatch::capacity; first += stride) {
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < stride; lane += hn::Lanes(ticks)) {
      const auto is_due = hn::Lt(hn::LoadU(ticks, &due[first + lane]), next_tick);
      bits |= bits_of(hn::RebindMask(tag, is_due)) << lane;
    }
    for_each_bit(bits, [&](std::size_t lane) { found[count++] = first + static_cast<Slot>(lane); });
  }
  return count >= PadBatch::capacity
             ? count
             : count + find_due_singly(due, first, now, found.subspan(count, PadBatch::capacity));
}

constexpr Kernels compiled{read, look_ahead, find_due};

}  // namespace
}  // namespace appraisal::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace appraisal::detail {

std::array<InstructionSet, 5> instruction_sets() {
#if HWY_STATIC_TARGET & HWY_BASELINE_NEON
  const char* const baseline = "NEON";
#else
  const char* const baseline = HWY_STATIC_TARGET == HWY_WASM ? "SIMD128" : "none";
#endif
  const Processor processor = this_processor();
  const auto only_if = [](bool supported, const Kernels* kernels) {
    return supported ? kernels : nullptr;
  };
  return {{{"AVX-512", only_if(processor.avx512, HWY_CHOOSE_AVX3(compiled))},
           {"AVX2", only_if(processor.avx2, HWY_CHOOSE_AVX2(compiled))},
           {"SSE4", only_if(processor.sse4, HWY_CHOOSE_SSE4(compiled))},
           {"SVE", only_if(processor.sve, HWY_CHOOSE_SVE(compiled))},
           {baseline, &HWY_STATIC_DISPATCH(compiled)}}};
}

InstructionSet& chosen_instruction_set() {
  static InstructionSet chosen = [] {
    const auto sets = instruction_sets();
    return *std::ranges::find_if(sets, &InstructionSet::kernels);
  }();
  return chosen;
}

}  // namespace appraisal::detail
#endif

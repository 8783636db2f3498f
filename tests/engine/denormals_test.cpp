// Games have the processor flush denormal numbers to 0. The engine must accept the same values
// either way, also when a value, or a save, crosses from one mode to the other.

#include <cstdint>
#include <sstream>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "appraisal/pairs.hpp"
#include "tests/engine/village.hpp"
#include "tests/fuzz/try_loading.hpp"
#include "tests/support/errors.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

constexpr double denormal = 1e-310;
constexpr double denormal_as_float = 1e-40;

void flush_denormals([[maybe_unused]] bool on) {
  [[maybe_unused]] const auto with = [on](auto mode, auto bits) {
    return on ? mode | bits : mode & ~bits;
  };
#if defined(__SSE2__)
  _mm_setcsr(with(_mm_getcsr(), 0x8040U));  // Flush to zero, and denormals are zero.
#elif defined(__aarch64__)
  std::uint64_t mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  asm volatile("msr fpcr, %0" : : "r"(with(mode, std::uint64_t{1} << 24U)));
#endif
}

class Denormals : public Village {
 protected:
  void SetUp() override {
    flush_denormals(true);
    const volatile double probe = denormal;
    const bool flushed = probe == 0;
    flush_denormals(false);
    if (!flushed) {
      GTEST_SKIP() << "denormals cannot be flushed on this processor";
    }
  }
  void TearDown() override { flush_denormals(false); }

  void load(const std::string& save) {
    std::istringstream stream(save);
    engine.load(stream);
  }

  /// Leaves ada with hope under 1e-6, which only its denormal baseline keeps present.
  void fade_toward_a_denormal_baseline() {
    engine.set_baseline(ada, Emotion::hope, denormal_as_float);
    tell_all(give({.utility = 1}, {ada}), 1, {.likelihood = 0.5});
    engine.decay(70s);
    engine.set_gain(ada, 1);  // A change stores what has faded.
    ASSERT_THAT(felt(ada, Emotion::hope), testing::AllOf(testing::Gt(1e-8), testing::Lt(1e-6)));
  }
};

TEST_F(Denormals, ZeroIsNeverAboveZero) {
  flush_denormals(true);
  const auto derive = [](Situation situation) {
    return derive_pairs(situation, Formulas::detailed);
  };
  for (const double zero : {0.0, -0.0}) {
    const std::vector<std::pair<std::string, std::function<void()>>> calls{
        {"mood_half_life", [&] { start({.mood_half_life = Seconds(zero)}); }},
        {"likelihood_half_life", [&] { give({.likelihood_half_life = Seconds(zero)}, {}); }},
        {"gain", [&] { engine.set_gain(ada, zero); }},
        {"before", [&] { derive({.before = zero}); }},
        {"expected", [&] { derive({.expected = zero}); }},
        {"estimated", [&] { derive({.estimated = zero, .blocked = true}); }},
        {"friendliness", [&] { derive({.friendliness = zero}); }},
    };
    for (const auto& [name, call] : calls) {
      EXPECT_THAT(call, throws<std::invalid_argument>(name, "above 0")) << name;
    }
    EXPECT_NO_THROW(engine.decay(Seconds(zero)));
  }
}

TEST_F(Denormals, ASaveWithZeroForAPositiveValueIsCorrupt) {
  start({.mood_half_life = 11s, .memory_half_life = 14s});
  give({.likelihood_half_life = 12s}, {ada});
  engine.set_gain(ada, 13);
  flush_denormals(true);
  for (const double value : {11, 12, 13, 14}) {
    std::string number(sizeof value, '\0');
    detail::store_little_endian(number.data(), value);
    std::string payload = envelope_of(bytes_of(engine)).payload;
    payload.replace(payload.find(number), sizeof value, sizeof value, '\0');
    EXPECT_FALSE(try_loading(payload, detail::format_version)) << value;
  }
}

TEST_F(Denormals, WhatALaterLoadWouldRefuseIsRefusedAtOnce) {
  flush_denormals(true);
  EXPECT_THROW(give({.prior = -denormal}, {}), std::invalid_argument);
  EXPECT_THROW(give({.likelihood_decay = denormal, .likelihood_half_life = 1s}, {}),
               std::invalid_argument);
  EXPECT_THROW(start({.decay_factor = -denormal}), std::invalid_argument);
}

TEST_F(Denormals, ADenormalHalfLifeActsOnceAnyTimePasses) {
  start({.mood_half_life = Seconds(denormal)});
  const GoalId goal =
      give({.utility = 1, .kind = GoalKind::maintenance, .likelihood_half_life = Seconds(denormal)},
           {ada});
  engine.set_temperament(ada, Temperament{});
  engine.set_gain(ada, denormal);
  tell_all(goal, 1);
  const Pad stirred = *engine.mood(ada);
  const std::string save = bytes_of(engine);

  flush_denormals(true);
  load(save);
  engine.decay(0s);
  EXPECT_EQ(engine.mood(ada), stirred);
  EXPECT_EQ(engine.likelihood(ada, goal), 1);
  engine.decay(1ns);
  EXPECT_EQ(engine.mood(ada), Pad{});
  EXPECT_EQ(engine.likelihood(ada, goal), 0.5);
  EXPECT_EQ(engine.pad(ada, Gain::apply), Pad{});
}

TEST_F(Denormals, ADenormalDivisorGivesNoPairNaN) {
  flush_denormals(true);
  const Situation situation{.before = denormal,
                            .planned = denormal,
                            .expected = denormal,
                            .estimated = denormal,
                            .friendliness = denormal,
                            .blocked = true,
                            .delivered = true};
  const PerPair<Derivation> pairs = derive_pairs(situation, Formulas::detailed);
  for (const Derivation& derived : pairs.items) {
    EXPECT_EQ(derived.raw, 0) << derived.formula;
  }
}

TEST_F(Denormals, ADenormalBaselineSurvivesLoadingAndSaving) {
  fade_toward_a_denormal_baseline();
  const std::string save = bytes_of(engine);
  flush_denormals(true);
  EXPECT_EQ(bytes_of(engine), save);
  EXPECT_NO_THROW(load(save));
}

TEST_F(Denormals, ACrowdReadingHeedsADenormalBaseline) {
  fade_toward_a_denormal_baseline();
  tell_all(give({.utility = -1}, {ada}), 1);
  flush_denormals(true);
  Pad pad;
  engine.read_pad({&ada, 1}, {&pad, 1});
  EXPECT_NEAR(pad.pleasure, engine.pad(ada).pleasure, 1e-5);
}

TEST_F(Denormals, AClockThatWasFlushedToZeroCanBeSaved) {
  engine.decay(Seconds(denormal));
  engine.calm(ada);
  flush_denormals(true);
  engine.decay(0s);
  const std::string save = bytes_of(engine);
  flush_denormals(false);
  EXPECT_NO_THROW(load(save));
}

}  // namespace
}  // namespace test

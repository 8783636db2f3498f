#include "sim/restaurant/room/random_stream.hpp"

namespace waiter {
namespace {

// The increment and mixing function of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;

std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

template <typename... Parts>
std::uint64_t key_of(Parts... parts) {
  std::uint64_t key = 0;
  ((key = mix(key + golden_gamma + static_cast<std::uint64_t>(parts))), ...);
  return key;
}

}  // namespace

// The first actor's number is left out of the key, so that recordings of one waiter repeat.
RandomStream::RandomStream(std::uint64_t seed, Moment moment, Purpose purpose, std::size_t actor)
    : counter_(actor == 0 ? key_of(seed, moment.round, moment.step, purpose)
                          : key_of(seed, moment.round, moment.step, purpose, actor)) {}

RandomStream RandomStream::branch(std::uint64_t number) const {
  RandomStream other;
  other.counter_ = key_of(counter_, number);
  return other;
}

double RandomStream::fraction() {
  return static_cast<double>(next() >> 11U) * 0x1p-53;
}

std::uint32_t RandomStream::below(std::uint32_t count) {
  return static_cast<std::uint32_t>((next() >> 32U) * count >> 32U);
}

std::uint64_t RandomStream::next() {
  counter_ += golden_gamma;
  return mix(counter_);
}

}  // namespace waiter

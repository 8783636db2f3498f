#pragma once

// The OCC emotions of the waiter and the customer at one step, as plain values.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/temperament.hpp"

namespace waiter {

enum class Role : std::uint8_t { waiter, customer, user };

/// The goals. The last is the customer's.
enum class Wish : std::uint8_t { clear_way, timely_delivery, served_in_time };

inline constexpr std::array all_wishes{Wish::clear_way, Wish::timely_delivery,
                                       Wish::served_in_time};

constexpr std::string_view name(Role role) {
  constexpr std::array<std::string_view, 3> names{"waiter", "customer", "user"};
  return names.at(static_cast<std::size_t>(role));
}

constexpr std::string_view name(Wish wish) {
  constexpr std::array<std::string_view, 3> names{"a clear way", "a timely delivery",
                                                  "be served in good time"};
  return names.at(static_cast<std::size_t>(wish));
}

constexpr Role owner_of(Wish wish) {
  return wish == Wish::served_in_time ? Role::customer : Role::waiter;
}

/// One side's relation to another.
struct Regard {
  float liking = 0;
  appraisal::Emotions emotions;

  bool operator==(const Regard&) const = default;
};

/// An emotion raised in this step.
struct Stirring {
  Role who;
  appraisal::Emotion emotion;
  Wish wish;
  std::optional<Role> cause;
  std::optional<Role> toward;
  float intensity;
  float delta;

  bool operator==(const Stirring&) const = default;
};

struct Feelings {
  appraisal::Emotions waiter;
  appraisal::Emotions customer;
  Regard waiter_for_customer;
  Regard waiter_for_user;
  std::optional<Regard> customer_for_waiter;  ///< They meet at the delivery.
  std::array<double, all_wishes.size()> likelihoods{};
  std::vector<Stirring> raised;
  std::optional<appraisal::Temperament> temperament;  ///< The waiter's, if it has a personality.
  std::optional<appraisal::Pad> mood;                 ///< Likewise.
  appraisal::Aggregator aggregator{};

  bool operator==(const Feelings&) const = default;
};

}  // namespace waiter

#include "sim/actors/customer.hpp"

#include <algorithm>

namespace waiter {

double Customer::satisfaction(const Order& order, double estimated) const {
  return std::min(1.0, friendliness * order.expected / (estimated + order.elapsed) / 2);
}

std::optional<appraisal::Emotion> face_of_customer(const Feelings& feelings) {
  constexpr float least_visible = 0.015F;
  const auto verdict = feelings.toward(Role::waiter).emotions.strongest();
  const auto emotion = verdict ? verdict : feelings.emotions.strongest();
  return emotion && feelings.emotions[*emotion] >= least_visible ? emotion : std::nullopt;
}

}  // namespace waiter

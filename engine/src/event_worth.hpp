#pragma once

// What an event is worth, whoever comes to know of it.

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "appraisal/events.hpp"
#include "checks.hpp"

namespace appraisal::detail {

/// The share of what was expected that no longer counts as good or bad. It was chosen by people's
/// ratings; see docs/against-people.md.
inline constexpr double taken_for_granted = 0.6;

// An event is a trifle up to the first gravity, and grave from the second.
inline constexpr double greatest_trifle = 0.3;
inline constexpr double least_grave = 0.5;

/// All but the ids.
inline void check_values(const Event& event) {
  checked("desirability", event.desirability, minus_one_to_one);
  checked("expected", event.expected, minus_one_to_one);
  if (event.probability) {
    checked("probability", *event.probability, zero_to_one);
  }
  if (event.sacrifice) {
    checked("sacrifice", *event.sacrifice, zero_to_one);
  }
  checked("intent", event.intent, zero_to_one);
  checked("rival_gain", event.rival_gain, minus_one_to_one);
  checked("an event's time", event.time.count(), not_negative);
  if (!event.rival && event.rival_gain != 0) {
    throw std::invalid_argument("an event with a rival_gain needs a rival");
  }
  if (event.rival == event.subject) {
    throw std::invalid_argument("an event's rival must be another agent than its subject");
  }
}

/// -1..1: how good it is for the subject, given what that had expected.
inline double net_worth(const Event& event) {
  constexpr double rounding = 1e-12;
  const double net = event.desirability - taken_for_granted * event.expected;
  return std::abs(net) < rounding ? 0 : std::clamp(net, -1.0, 1.0);
}

/// -1..1: how good a deed it is. Expectation can shrink a help or a harm, but never reverses it,
/// and leaving an expected harm undone is no favour.
inline double deed_worth(const Event& event) {
  const double net = net_worth(event);
  const double least = (1 - taken_for_granted) * event.desirability;
  return event.desirability > 0 ? std::clamp(net, least, event.desirability) : std::min(net, least);
}

/// -1..1: what it does to a morale. Having feared a harm makes it no lighter to live with.
inline double lasting_worth(const Event& event) {
  return std::min(deed_worth(event), event.desirability);
}

/// 0.3..1: how far its cause answers for it.
inline double responsibility_for(const Event& event) {
  constexpr double share_of_an_accident = 0.3;
  return share_of_an_accident + (1 - share_of_an_accident) * event.intent;
}

/// -1..1: the thanks, or below 0 the blame, that its cause earns.
inline double credit_for(const Event& event) {
  constexpr double weight_of_sacrifice = 0.8;
  double credit = deed_worth(event);
  if (event.sacrifice && credit > 0) {
    credit = weight_of_sacrifice * *event.sacrifice + (1 - weight_of_sacrifice) * credit;
  }
  return credit * responsibility_for(event);
}

/// 0..1: how much it matters.
inline double gravity_of(const Event& event) {
  return std::max(std::abs(event.desirability), std::abs(net_worth(event)));
}

/// From 0 for the gravity of a trifle, to 1 for a grave one.
inline double graveness(double gravity) {
  return std::clamp((gravity - greatest_trifle) / (least_grave - greatest_trifle), 0.0, 1.0);
}

inline bool is_grave(const Event& event) {
  return gravity_of(event) >= least_grave;
}

}  // namespace appraisal::detail

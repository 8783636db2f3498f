#include "sim/actors/waiter.hpp"

#include <algorithm>
#include <utility>

namespace waiter {
namespace {

using appraisal::Pair;

constexpr double default_pace = 9.0 / 7.0;

appraisal::Emotions stronger_of(appraisal::Emotions a, const appraisal::Emotions& b) {
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    a[emotion] = std::max(a[emotion], b[emotion]);
  }
  return a;
}

}  // namespace

Waiter::Waiter(const Settings& settings, const Floor& floor, Cell start, Cell table)
    : settings_(&settings),
      distances_(std::make_shared<const ClearDistances>(floor, table)),
      start_(start) {
  knowledge_.clear = distances_->from(start).value();
  knowledge_.pace =
      settings.expected_time ? *settings.expected_time / knowledge_.clear : default_pace;
}

Order Waiter::take_order(const Floor& floor, const Customer& customer) {
  cell_ = start_;
  route_ = find_route(floor, cell_, distances_->goal());
  const auto length = route_.length();
  const double way = length ? *length : settings_->blocked_guess * knowledge_.clear;
  knowledge_ = {.clear = knowledge_.clear, .pace = knowledge_.pace};
  situation_ = {.before = way,
                .planned = way,
                .expected = knowledge_.pace * knowledge_.clear,
                .friendliness = customer.friendliness,
                .blocked = !length};
  estimate(way);
  derivations_ = {};
  sensitivities_ = {{1, 1, 1, 1}};
  pairs_ = {};
  faces_ = {};
  face_ = {};
  pad_ = {};
  return {.expected = situation_.expected};
}

void Waiter::learn_from(const Order& order) {
  if (order.outcome == Outcome::delivered) {
    const double this_time = static_cast<double>(order.elapsed) / knowledge_.clear;
    knowledge_.pace += settings_->learning_rate * (this_time - knowledge_.pace);
  }
}

Route Waiter::way_after(const Floor& floor, std::span<const Change> changes) const {
  if (changes.empty()) {
    return route_;
  }
  const bool block_removed = std::ranges::any_of(
      changes, [](const Change& change) { return change.edit.operation == Operation::remove; });
  return revise_route(floor, cell_, distances_->goal(), route_, block_removed);
}

void Waiter::perceive(Route way, const Order& order) {
  route_ = std::move(way);
  const auto length = route_.length();
  knowledge_.newly_blocked = !length && !situation_.blocked;
  situation_.reopened = length && situation_.blocked;
  situation_.blocked = !length;
  situation_.elapsed = order.elapsed;
  situation_.before = knowledge_.remaining;
  const double guess = knowledge_.newly_blocked ? settings_->blocked_guess : 1;
  situation_.planned = length ? *length : guess * situation_.before;
  estimate(situation_.planned);
}

void Waiter::walk() {
  if (route_.is_open()) {
    cell_ = route_.advance();
    ++knowledge_.walked;
    estimate(*route_.length());
    situation_.delivered = has_arrived();
  }
}

void Waiter::estimate(double remaining) {
  knowledge_.remaining = remaining;
  situation_.estimated = knowledge_.pace * remaining;
}

double Waiter::derive_pairs() {
  derivations_ = appraisal::derive_pairs(situation_, settings_->formulas);
  return appraisal::clamp_pair(derivations_[Pair::joy_frustration].raw);
}

void Waiter::feel(const Feelings& feelings) {
  for (const Pair pair : appraisal::all_pairs) {
    const double raw = derivations_[pair].raw;
    if (feelings.mood) {
      sensitivities_[pair] =
          sensitivity(feelings.temperament->reactivity, *feelings.mood, pole(pair, raw));
    }
    pairs_[pair] = appraisal::clamp_pair(raw * sensitivities_[pair]);
  }
  face_ = faces_.choose(pairs_, situation_.delivered);
  pad_ = aggregate(stronger_of(emotions_of(pairs_), feelings.emotions), settings_->pad);
}

void Waiter::report(WaiterRecord& record) const {
  record.position = cell_;
  record.knowledge = knowledge_;
  record.situation = situation_;
  record.formulas = settings_->formulas;
  record.derivations = derivations_;
  record.sensitivities = sensitivities_;
  record.pairs = pairs_;
  record.face = face_;
  record.pad = pad_;
}

}  // namespace waiter

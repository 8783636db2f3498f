#include "sim/restaurant/actors/affect.hpp"

#include <algorithm>
#include <utility>
#include "sim/restaurant/actors/waiter.hpp"

namespace waiter {
namespace {

using appraisal::Pair;

appraisal::Emotions stronger_of(appraisal::Emotions a, const appraisal::Emotions& b) {
  for (std::size_t i = 0; i < appraisal::emotion_count; ++i) {
    const auto emotion = static_cast<appraisal::Emotion>(i);
    a[emotion] = std::max(a[emotion], b[emotion]);
  }
  return a;
}

}  // namespace

void Affect::rest(const Feelings& feelings) {
  Affect fresh;
  fresh.toward_others_ = std::move(toward_others_);
  fresh.pad_ = feelings.pad();
  *this = std::move(fresh);
}

Affect::Derivations Affect::derive(const Waiter& waiter) {
  for (const Pair pair : appraisal::all_pairs) {
    previous_[pair] = appraisal::clamp_pair(derivations_[pair].raw);
  }
  const appraisal::Formulas formulas = waiter.settings().formulas;
  Derivations derivations = derive_pairs(waiter.situation(), formulas);

  // The clock alone would bring ever more despair as the crate gives way. So the pair falls no
  // faster than the work left does, and despair ebbs at that pace.
  appraisal::Derivation& hope = derivations[Pair::hope_despair];
  if (waiter.knowledge().push_goes_well && !hope.formula.empty()) {
    const double previous = previous_[Pair::hope_despair];
    hope = {formulas == appraisal::Formulas::detailed
                ? "max((expected - elapsed) / estimated, previous - previous / planned)"
                : "max((0.75 * expected - elapsed) * 0.01 * abs(joy - 1), previous - previous / "
                  "planned)",
            std::max(hope.raw, previous - previous / waiter.situation().planned)};
  }
  return derivations;
}

void Affect::feel(const Derivations& derivations, const Feelings& feelings, const Waiter& waiter) {
  const Order& order = *waiter.order();
  derivations_ = derivations;
  for (const Pair pair : appraisal::all_pairs) {
    const double raw = derivations_[pair].raw;
    if (feelings.mood) {
      sensitivities_[pair] =
          sensitivity(feelings.temperament->reactivity, *feelings.mood, pole(pair, raw));
    }
    pairs_[pair] = appraisal::clamp_pair(raw * sensitivities_[pair]);
  }
  if (order.has_failed()) {
    constexpr Pair pride = Pair::pride_embarrassment;
    derivations_[pride] = {.raw = -1};
    sensitivities_[pride] = 1;
    pairs_[pride] = -1;
  }
  face_ = faces_.choose(pairs_, order.outcome == Outcome::delivered || order.has_failed(),
                        waiter.situation().closed || waiter.knowledge().cleared_own_way);
  pad_ = aggregate(stronger_of(emotions_of(pairs_), feelings.emotions), feelings.aggregator);
}

void Affect::face_others(std::span<const RaisedEmotion> raised, const Feelings& feelings) {
  constexpr float least_visible = 0.05F;

  // In a tie, a feeling toward the cause shows, not one for the subject.
  const auto visibility = [&](const RaisedEmotion& one) {
    return feelings.toward(*one.toward).emotions[one.emotion] *
           (one.toward == one.cause ? 1.01F : 1);
  };
  for (const RaisedEmotion& one : raised) {
    if (one.who == Role::waiter && one.toward && one.toward != Role::customer) {
      std::erase_if(toward_others_, [&](const RaisedEmotion& earlier) {
        return earlier.emotion == one.emotion && earlier.toward == one.toward;
      });
      toward_others_.push_back(one);
    }
  }
  std::erase_if(toward_others_,
                [&](const RaisedEmotion& one) { return visibility(one) < least_visible; });

  // Reproach and admiration are colder, and give way to the anger or gloating that they come with.
  const auto strongest =
      std::ranges::max_element(toward_others_, {}, [&](const RaisedEmotion& one) {
        return visibility(one) * (one.emotion >= appraisal::Emotion::admiration ? 0.5F : 1);
      });
  const double rival = face_.pair ? std::abs(pairs_[*face_.pair]) : 0;
  const bool shows = strongest != toward_others_.end() && visibility(*strongest) >= rival / 3 &&
                     face_.reason != appraisal::FaceReason::delivery;
  social_face_ = shows ? std::optional(*strongest) : std::nullopt;
}

void Affect::report(WaiterRecord& record) const {
  record.previous = previous_;
  record.derivations = derivations_;
  record.sensitivities = sensitivities_;
  record.pairs = pairs_;
  record.face = face_;
  record.social_face = social_face_;
  record.pad = pad_;
}

}  // namespace waiter

#include "sim/restaurant/actors/waiter_face.hpp"

#include <algorithm>
#include <cmath>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/actors/reframing.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

/// The least that shows, of an intensity times its prominence.
constexpr double least_visible = 0.07;

constexpr double least_visible_own_emotion = 0.05;

constexpr int sober_steps_after_a_lost_order = 3;

/// Steps after the user's deed in which the waiter still has something to say about it.
constexpr int steps_of_news = 2;

float felt_now(const RaisedEmotion& raised, const Feelings& feelings) {
  return raised.toward ? feelings.toward(*raised.toward).emotions[raised.emotion]
                       : feelings.emotions[raised.emotion];
}

/// Toward anyone but its customer, or else about something that has come about.
bool can_show(const RaisedEmotion& raised) {
  using enum Emotion;
  const Emotion emotion = raised.emotion;
  return raised.who == Role::waiter &&
         (raised.toward ? raised.toward != Role::customer
                        : emotion == joy || emotion == distress || emotion == relief ||
                              emotion == disappointment);
}

/// Good news of a goal ends the show of bad news about it, and the reverse.
bool overturns(const RaisedEmotion& newer, const RaisedEmotion& older) {
  return std::holds_alternative<GoalKey>(newer.about) && newer.about == older.about &&
         is_pleasant(newer.emotion) != is_pleasant(older.emotion);
}

/// One event raises several emotions. That toward whoever did it shows first. Reproach and
/// admiration are colder, and come last with those that are toward no one.
double prominence(const RaisedEmotion& raised) {
  const bool is_cold = raised.emotion == Emotion::reproach || raised.emotion == Emotion::admiration;
  if (is_cold || !raised.toward) {
    return 0.5;
  }
  return raised.toward == raised.cause ? 1.5 : 1;
}

bool is_turning_point(const WaiterRecord& record) {
  return record.situation.closed || record.knowledge.cleared_own_way;
}

/// What must show in this very step: its own anger at a colleague, or else, with no pairs to show
/// it, a turning point of its way back.
std::optional<Reaction> urgent_reaction(const WaiterRecord& record, bool may_smile) {
  std::optional<Reaction> at_wrong;
  std::optional<Reaction> at_way;
  for (const RaisedEmotion& raised : record.raised) {
    if (raised.who != Role::waiter || raised.owner != Role::waiter) {
      continue;
    }
    if (raised.emotion == Emotion::anger && Role::number_of(*raised.toward)) {
      at_wrong = {raised};
    } else if (is_turning_point(record) && is_about(raised, Goals::clear_way) &&
               (raised.emotion == Emotion::disappointment ||
                (raised.emotion == Emotion::relief && may_smile))) {
      at_way = {raised};
    }
  }
  return at_wrong ? at_wrong : at_way;
}

/// As it does a colleague a good turn, it is glad for that one, however late it is itself.
std::optional<Reaction> reaction_to_own_kindness(const WaiterRecord& record) {
  const auto glad = std::ranges::find_if(record.raised, [&](const RaisedEmotion& raised) {
    return can_show(raised) && raised.cause == Role::waiter &&
           raised.emotion == Emotion::happy_for && felt_now(raised, record.feelings) > 0;
  });
  return glad == record.raised.end() ? std::nullopt : std::optional(Reaction{*glad});
}

/// As it begins a kindness to a colleague, the face is about that and nothing else.
bool fits_deed(const Reaction& reaction, const std::optional<Activity>& activity) {
  if (!activity || activity->goes_on || facts_of(activity->action).toward == nullptr) {
    return true;
  }
  return reaction.age == 0 && reaction.raised.toward == Role::colleague(*activity->other) &&
         !is_hostile(reaction.raised.emotion);
}

void show_stronger_own_emotion(WaiterRecord& record) {
  const auto& emotions = record.mind.text().emotions;
  ShownFace& shown = record.shown;
  if (emotions.empty() || record.face.reason == appraisal::FaceReason::delivery ||
      record.face.reason == appraisal::FaceReason::news ||
      (shown.reaction && urgent_reaction(record, shown.may_smile))) {
    return;
  }
  for (const auto& [emotion, own] : emotions) {
    const ShownFace face{emotion, record.feelings.emotions[emotion], {}, shown.may_smile, true};
    if (face.intensity >= least_visible_own_emotion && face.intensity > shown.intensity &&
        (face.may_smile || !face.smiles())) {
      shown = face;
    }
  }
}

}  // namespace

void WaiterFace::update(WaiterRecord& record, double decay_factor) {
  const bool smiles = may_smile(record);
  record.face = choose_among_pairs(record, smiles);
  record.shown = {record.face.emotion,
                  record.face.pair ? std::abs(record.pairs[*record.face.pair]) : 0,
                  {},
                  smiles};
  note_user(record);
  record.toward_user = toward_user_;
  if (record.rules.is_social) {
    note_reactions(record, decay_factor);
    if (const auto reaction = choose_reaction(record, smiles)) {
      record.shown = {reaction->raised.emotion, felt_now(reaction->raised, record.feelings),
                      reaction, smiles};
    }
  }
  show_stronger_own_emotion(record);
}

bool WaiterFace::may_smile(const WaiterRecord& record) {
  if (record.failed()) {
    steps_without_smile_ = 1 + sober_steps_after_a_lost_order;
  } else if (steps_without_smile_ > 0 && (record.activity || !record.table)) {
    --steps_without_smile_;  // The start of a round is no step.
  }
  return !record.mind.text().built_in_beliefs ||
         (steps_without_smile_ == 0 && !record.does(Action::barge) &&
          !is_excused_by_reframing(record));
}

appraisal::Face WaiterFace::choose_among_pairs(const WaiterRecord& record, bool may_smile) {
  if (!record.table || record.just_started()) {
    chooser_ = {};
    return {};
  }
  appraisal::Pairs pairs = record.pairs;
  for (double& value : pairs.items) {
    value = may_smile ? value : std::min(value, 0.0);
  }
  return chooser_.choose(pairs, record.delivered() || record.failed(), is_turning_point(record));
}

void WaiterFace::note_user(const WaiterRecord& record) {
  if (toward_user_ &&
      (++toward_user_->age > steps_of_news || record.outcome || record.just_started())) {
    toward_user_.reset();
  }
  for (const RaisedEmotion& raised : record.raised) {
    if (raised.toward == Role::user && raised.who == Role::waiter &&
        (raised.emotion == Emotion::anger || raised.emotion == Emotion::gratitude)) {
      toward_user_ = {raised};
    }
  }
}

void WaiterFace::note_reactions(const WaiterRecord& record, double decay_factor) {
  for (Fading& fading : reactions_) {
    ++fading.reaction.age;
    fading.share *= decay_factor;
  }

  for (const RaisedEmotion& raised : record.raised) {
    if (!can_show(raised)) {
      continue;
    }
    const auto is_alike = [&](const Fading& fading) {
      const RaisedEmotion& older = fading.reaction.raised;
      return older.emotion == raised.emotion && older.toward == raised.toward;
    };
    std::erase_if(reactions_, [&](const Fading& fading) {
      return overturns(raised, fading.reaction.raised) ||
             (is_alike(fading) && fading.share <= raised.intensity);
    });
    if (std::ranges::none_of(reactions_, is_alike)) {
      reactions_.push_back({{raised}, raised.intensity});
    }
  }
  std::erase_if(reactions_, [&](const Fading& fading) {
    const RaisedEmotion& raised = fading.reaction.raised;
    // The end of an order overtakes what was felt about its chances.
    const bool is_overtaken =
        record.outcome && fading.reaction.age > 0 && is_about(raised, Goals::timely_delivery);
    return is_overtaken || felt_now(raised, record.feelings) * prominence(raised) < least_visible;
  });
}

std::optional<Reaction> WaiterFace::choose_reaction(const WaiterRecord& record,
                                                    bool may_smile) const {
  if (auto urgent = urgent_reaction(record, may_smile)) {
    return urgent;
  }
  if (record.face.reason == appraisal::FaceReason::delivery ||
      record.face.reason == appraisal::FaceReason::news) {
    return std::nullopt;
  }
  if (auto glad = reaction_to_own_kindness(record); glad && may_smile) {
    return glad;
  }

  const double least_to_show = record.shown.intensity / 3;
  std::optional<Reaction> chosen;
  double greatest = 0;
  for (const Fading& fading : reactions_) {
    const RaisedEmotion& raised = fading.reaction.raised;
    const double felt = felt_now(raised, record.feelings);
    // While it has an order, the pairs say how it fares itself. While it is cut off, it fares
    // badly.
    const bool is_allowed =
        is_pleasant(raised.emotion)
            ? may_smile && (raised.toward || (!record.table && !record.blocked()))
            : raised.toward || !record.table;
    if (is_allowed && fits_deed(fading.reaction, record.activity) && felt >= least_to_show &&
        felt * prominence(raised) > greatest) {
      chosen = fading.reaction;
      greatest = felt * prominence(raised);
    }
  }
  return chosen;
}

}  // namespace waiter

#include "sim/restaurant/explain/remark.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "sim/restaurant/explain/phrases.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

constexpr double slight_liking = 0.05;
constexpr double strong_liking = 0.6;
constexpr double worth_saying = 0.07;   // The least intensity.
constexpr double worth_telling = 0.15;  // The least desirability, good or bad.

/// To the cause of what befell a colleague.
Remark on_behalf_of(const RaisedEmotion& raised, const Roster& roster) {
  const std::string name = call(raised.owner, roster);
  return raised.emotion == Emotion::anger
             ? Remark{fmt::format("Leave {} alone!", name), Tone::angry}
             : Remark{fmt::format("You were kind to {}.", name), Tone::fond};
}

/// At the first sight or news of what a colleague does or suffers.
std::optional<Remark> remark_to_colleague(const WaiterRecord& record) {
  const auto toward = record.shown.toward();
  if (!toward || !Role::number_of(*toward) || record.shown.reaction->age > 0 ||
      record.shown.intensity < worth_saying) {
    return std::nullopt;
  }
  const RaisedEmotion& raised = record.shown.reaction->raised;
  const std::string name = call(*toward, record.roster);
  const bool is_its_own = raised.owner == Role::waiter;
  if (std::abs(raised.delta) < worth_telling) {
    return std::nullopt;
  }
  switch (raised.emotion) {
    case Emotion::anger:
    case Emotion::gratitude:
      if (raised.is_hearsay) {
        return std::nullopt;  // The one whom it would address may be anywhere.
      }
      if (!is_its_own) {
        return on_behalf_of(raised, record.roster);
      }
      return raised.emotion == Emotion::anger
                 ? Remark{fmt::format("Watch it, {}!", name), Tone::angry}
                 : Remark{fmt::format("Thanks, {}!", name), Tone::fond};
    case Emotion::pity: return Remark{fmt::format("Poor {}!", name), Tone::musing};
    case Emotion::gloating: return Remark{fmt::format("Ha! Serves {} right.", name), Tone::musing};
    default: return std::nullopt;
  }
}

std::optional<Remark> remark_on_deed(const StepRecord& step, const WaiterRecord& record) {
  const Activity activity = record.activity.value_or(Activity{});
  const ActionFacts& facts = facts_of(activity.action);
  // One whose face is about someone has its mind on them. It may still call for help, unless it is
  // pleased.
  const bool is_distracted = facts.toward == nullptr && record.shown.toward() &&
                             (facts.tone == Tone::musing || is_pleasant(*record.shown.emotion));
  const bool has_no_listener = facts.toward != nullptr && !step.waiters[*activity.other].on_floor;
  if (facts.remark.empty() || activity.goes_on || is_distracted || has_no_listener) {
    return std::nullopt;
  }
  return Remark{std::string(facts.remark), facts.tone};
}

std::optional<Remark> thanks_to_staff(const WaiterRecord& record) {
  if (std::ranges::find(record.raised, Role::staff, &RaisedEmotion::toward) ==
      record.raised.end()) {
    return std::nullopt;
  }
  return Remark{"Thanks, staff!", Tone::fond};
}

/// Small talk gets no bubble.
std::optional<Remark> gossip_of(const StepRecord& step, std::size_t teller) {
  const auto is_shown = [&](const Impression& one) {
    return one.teller == Role::colleague(teller) && step.waiters[one.waiter].on_floor &&
           one.incident.kind != IncidentKinds::delivery &&
           std::abs(one.incident.desirability) >= worth_telling;
  };
  if (std::ranges::none_of(step.impressions, is_shown)) {
    return std::nullopt;
  }
  return Remark{"Have you heard?", Tone::confiding};
}

std::optional<Remark> remark_to_user(const WaiterRecord& record) {
  const ShownFace& shown = record.shown;
  if (!record.toward_user || shown.toward().value_or(Role::user) != Role::user) {
    return std::nullopt;
  }
  const auto& [raised, age] = *record.toward_user;
  const Emotion emotion = raised.emotion;
  const RelationState relation = record.feelings.toward(Role::user);
  const float liking = relation.liking;
  const bool face_has_moved_on =
      age > 0 && shown.emotion && is_pleasant(*shown.emotion) != is_pleasant(emotion);
  if (relation.emotions[emotion] < worth_saying || face_has_moved_on) {
    return std::nullopt;
  }
  if (raised.owner != Role::waiter) {
    return on_behalf_of(raised, record.roster);
  }
  if (emotion == Emotion::anger) {
    if (liking <= -strong_liking) {
      return Remark{"You again?!", Tone::angry};
    }
    return Remark{liking > slight_liking ? "I thought we were friends!" : "Hey! That was my way!",
                  Tone::angry};
  }
  if (liking < -slight_liking) {
    return Remark{"Hm. That is a start.", Tone::fond};
  }
  return Remark{liking >= strong_liking ? "You are the best!" : "Thank you!", Tone::fond};
}

bool goes_against(const Remark& remark, const ShownFace& face) {
  constexpr double grim = 0.4;  // The intensity at which teeth are gritted.
  if (remark.tone == Tone::angry) {
    return face.smiles();
  }
  return remark.tone == Tone::fond && face.emotion &&
         (is_hostile(*face.emotion) || (!face.smiles() && face.intensity >= grim));
}

}  // namespace

std::optional<Remark> remark_of(const StepRecord& step, std::size_t waiter) {
  const WaiterRecord& record = step.waiters[waiter];
  if (record.failed() && record.outcome != Outcome::gave_up) {
    return remark_to_colleague(record);
  }
  for (const auto& remark :
       {remark_on_deed(step, record), thanks_to_staff(record), remark_to_colleague(record),
        gossip_of(step, waiter), remark_to_user(record)}) {
    if (remark && !goes_against(*remark, record.shown)) {
      return remark;
    }
  }
  return std::nullopt;
}

std::string_view opinion_of_user(double liking) {
  if (std::abs(liking) <= slight_liking) {
    return "is neutral about you";
  }
  if (liking < 0) {
    return liking <= -strong_liking ? "cannot stand you" : "dislikes you";
  }
  return liking >= strong_liking ? "adores you" : "likes you";
}

}  // namespace waiter

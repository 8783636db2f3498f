#include "sim/restaurant/explain/face_appraisal.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/actors/beliefs.hpp"
#include "sim/restaurant/explain/brief.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pair;

std::vector<Remedy> remedies_of(const WaiterRecord& record) {
  std::vector<Remedy> remedies;
  for (const ActionFacts& facts : action_table) {
    if (facts.remedy != nullptr &&
        (record.mind.has_rule_for(facts.action) || record.does(facts.action))) {
      if (const auto chance = facts.remedy(record)) {
        remedies.push_back({facts.action, *chance});
      }
    }
  }
  std::ranges::stable_sort(remedies, std::greater{}, &Remedy::chance);
  return remedies;
}

/// Hope, joy and their opposites are about a delivery that is still to come.
bool is_about_prospect(const WaiterRecord& record) {
  return !record.shown.reaction &&
         (record.face.pair == Pair::hope_despair || record.face.pair == Pair::joy_frustration);
}

/// By the time that the waiter allows itself, which reframing may have stretched.
double chance_of_being_in_time(const WaiterRecord& record) {
  return record.situation.elapsed > record.situation.expected
             ? 0
             : chance_of_timely_delivery(record.time_to_spare());
}

std::optional<Party> cause_of_pair(const WaiterRecord& record) {
  if (record.mind.text().formulas[*record.face.pair] && !record.failed()) {
    return std::nullopt;
  }
  switch (*record.face.emotion) {
    case Emotion::relief: return record.causes.of_gain;
    case Emotion::disappointment:
    case Emotion::hope:
    case Emotion::despair:
    case Emotion::frustration: return record.causes.of_setback;
    default: return Role::waiter;
  }
}

/// How much is at stake, whatever the waiter's temper, mood and habits make of it.
double relevance_of(const WaiterRecord& record) {
  if (const auto& reaction = record.shown.reaction) {
    const RaisedEmotion& raised = reaction->raised;
    const auto* incident = std::get_if<Incident>(&raised.about);
    if (raised.owner != Role::waiter) {
      return std::min(raised.intensity, 1.0F);  // Another's fortune matters as far as it cares.
    }
    return std::min(std::abs(incident != nullptr ? incident->desirability : raised.delta), 1.0);
  }
  const bool is_order_at_stake = record.failed() || (record.blocked() && is_about_prospect(record));
  return is_order_at_stake
             ? 1
             : std::abs(appraisal::clamp_pair(record.derivations[*record.face.pair].raw));
}

/// No one is thanked or blamed for a delivery or a lone spill, but each is still someone's doing.
std::optional<Party> cause_of(const RaisedEmotion& raised, const WaiterRecord& record) {
  if (raised.cause) {
    return raised.cause;
  }
  if (const auto* incident = std::get_if<Incident>(&raised.about);
      incident != nullptr &&
      (incident->kind == IncidentKinds::delivery || incident->kind == IncidentKinds::spill)) {
    return subject_of(*incident) == record.index ? Role::waiter : incident->subject;
  }
  return is_about(raised, Goals::timely_delivery) ? std::optional(Role::waiter) : std::nullopt;
}

/// What is done is done, but a closed way, a colleague in the way or a late order can be seen to.
bool can_be_mended(const WaiterRecord& record) {
  if (const auto& reaction = record.shown.reaction) {
    const auto* incident = std::get_if<Incident>(&reaction->raised.about);
    const bool is_held_up = incident != nullptr && incident->kind == IncidentKinds::held_up &&
                            reaction->raised.owner == Role::waiter && reaction->age == 0;
    return (is_held_up || is_about(reaction->raised, Goals::clear_way)) && record.on_floor &&
           !record.outcome;
  }
  return !record.outcome;
}

std::string certainty_in_words(const FaceAppraisal& appraisal, const WaiterRecord& record) {
  const double percent = 100 * appraisal.certainty;
  if (is_about_prospect(record)) {
    return fmt::format("{:.0f}% that the food will be {}", percent,
                       is_pleasant(*record.shown.emotion) ? "in time" : "late");
  }
  return record.shown.reaction && record.shown.reaction->raised.is_hearsay
             ? fmt::format("{:.0f}%, as it is hearsay", percent)
             : "100%, as it has happened";
}

std::string cause_in_words(const FaceAppraisal& appraisal, const WaiterRecord& record) {
  if (!appraisal.cause) {
    return "no one";
  }
  const std::string who =
      appraisal.cause == Role::waiter ? "itself" : call(*appraisal.cause, record.roster);
  return is_about_prospect(record) && record.face.emotion != Emotion::joy
             ? who + ", by the latest setback"
             : who;
}

std::string remedy_in_words(const Remedy& remedy) {
  std::string action = spaced(name(remedy.action));
  if (remedy.chance == 0 || remedy.chance == 1) {
    return action;
  }
  return fmt::format("{} ({:.0f}% {})", action, 100 * remedy.chance,
                     remedy.action == Action::ask ? "that help comes" : "that it does not spill");
}

std::string control_in_words(const FaceAppraisal& appraisal, const WaiterRecord& record) {
  if (!appraisal.control) {
    return "no need: this is good news";
  }
  if (appraisal.remedies.empty()) {
    if (!can_be_mended(record)) {
      return "nothing: it is done";
    }
    return record.mind.conditions().empty() ? "nothing: its mind has no rules for coping"
                                            : "nothing that it has a rule for";
  }
  std::vector<std::string> words;
  words.reserve(appraisal.remedies.size());
  for (const Remedy& remedy : appraisal.remedies) {
    words.push_back(remedy_in_words(remedy));
  }
  return alternatives(Names(words.begin(), words.end()));
}

}  // namespace

std::optional<FaceAppraisal> appraisal_behind_face(const WaiterRecord& record) {
  const ShownFace& shown = record.shown;
  if (!shown.emotion || shown.is_own_emotion) {
    return std::nullopt;
  }

  FaceAppraisal appraisal{.event = event_behind_face(record), .relevance = relevance_of(record)};
  const bool is_good = is_pleasant(*shown.emotion);
  if (shown.reaction) {
    const RaisedEmotion& raised = shown.reaction->raised;

    appraisal.certainty = raised.credibility;
    appraisal.cause = cause_of(raised, record);
  } else {
    appraisal.cause = cause_of_pair(record);
  }
  if (is_about_prospect(record)) {
    const double in_time = chance_of_being_in_time(record);
    appraisal.certainty = is_good ? in_time : 1 - in_time;
  }

  // Hope is pleasant, but the closed way that it is about is a trouble.
  const bool is_trouble = !is_good || (shown.emotion == Emotion::hope && record.blocked());
  appraisal.congruence = is_trouble ? -1 : 1;
  if (is_trouble) {
    appraisal.remedies = can_be_mended(record) ? remedies_of(record) : std::vector<Remedy>();
    appraisal.control = appraisal.remedies.empty() ? 0 : appraisal.remedies.front().chance;
  }
  return appraisal;
}

std::array<AppraisalLine, 5> in_words(const FaceAppraisal& appraisal, const WaiterRecord& record) {
  const double relevance = appraisal.relevance;
  const char* much = relevance < 0.15 ? "a little" : (relevance < 0.6 ? "yes" : "a great deal");
  return {{{"Relevance", "Does it matter?", fmt::format("{} ({:.2f})", much, relevance)},
           {"Congruence", "Help or hindrance?",
            appraisal.congruence > 0 ? "it helps (+1)" : "it hinders (-1)"},
           {"Certainty", "How sure is it?", certainty_in_words(appraisal, record)},
           {"Agency", "Who caused it?", cause_in_words(appraisal, record)},
           {"Control", "What can it do?", control_in_words(appraisal, record)}}};
}

}  // namespace waiter

#include "sim/restaurant/explain/phrases.hpp"

#include <cmath>

#include <fmt/format.h>

#include "sim/inspect/words.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

std::string call(std::size_t waiter, const Roster& roster) {
  return printable(roster[waiter]);
}

}  // namespace

std::string call(Party party, const Roster& roster) {
  if (party == Role::user || party == Role::staff) {
    return party == Role::user ? "you" : "the staff";
  }
  return printable(roster.name_of(party));
}

std::string describe(const Incident& incident, const Roster& roster,
                     std::optional<std::size_t> speaker) {
  const bool to_speaker = subject_of(incident) == speaker;
  const std::string name = call(incident.subject, roster);
  const bool by_speaker = speaker && incident.cause == Role::colleague(*speaker);
  const std::string cause = incident.cause ? call(*incident.cause, roster) : "";
  const IncidentFacts& facts = facts_of(incident.kind);
  return fmt::format(fmt::runtime(incident.cause ? facts.phrase_with_cause : facts.phrase),
                     fmt::arg("who", to_speaker ? "I" : name),
                     fmt::arg("whom", to_speaker ? "me" : name),
                     fmt::arg("whose", to_speaker ? "my" : name + "'s"),
                     fmt::arg("cause", by_speaker ? "I" : cause),
                     fmt::arg("how", incident.desirability < 0 ? "late" : "in good time"));
}

std::string describe(const Impression& impression, const Roster& roster) {
  const std::string what = describe(impression.incident, roster);
  const std::string waiter = call(impression.waiter, roster);
  if (impression.teller) {
    return fmt::format("{} told {} that {}.", call(*impression.teller, roster), waiter, what);
  }
  return takes_part(Role::colleague(impression.waiter), impression.incident)
             ? as_sentence(what)
             : fmt::format("{} saw that {}.", waiter, what);
}

std::string call_self(const WaiterRecord& record, Person person) {
  if (person == Person::first) {
    return "I";
  }
  return record.roster.has_names() ? call(record.index, record.roster) : "the waiter";
}

std::string news_behind(const RaisedEmotion& raised, const WaiterRecord& record, Person person) {
  const bool speaks = person == Person::first;
  if (const auto* incident = std::get_if<Incident>(&raised.about)) {
    return describe(*incident, record.roster, speaks ? std::optional(record.index) : std::nullopt);
  }

  const std::string whose = speaks ? "my" : call_self(record) + "'s";
  const GoalKey goal = std::get<GoalKey>(raised.about);
  const bool is_good = raised.delta >= 0;
  if (goal == Goals::timely_delivery) {
    return whose + (is_good ? " last order came in good time" : " last order went badly");
  }
  if (goal == Goals::be_helped && !raised.cause) {
    return whose + (is_good ? " call for help was answered" : " call for help went unanswered");
  }
  if (!raised.cause) {
    return whose + (is_good ? " way back opened" : " way back closed");
  }
  return fmt::format(
      "{} {} {} way",
      raised.cause == Role::waiter ? call_self(record, person) : call(*raised.cause, record.roster),
      is_good ? "cleared" : "blocked", raised.cause == Role::waiter && !speaks ? "its own" : whose);
}

std::string name_of_face(const WaiterRecord& record) {
  using enum appraisal::Emotion;
  if (!record.shown.toward()) {
    return spaced(record.shown_face_name());
  }
  const RaisedEmotion& raised = record.shown.reaction->raised;
  const std::string other = call(*raised.toward, record.roster);
  switch (raised.emotion) {
    case happy_for: return "happy for " + other;
    case anger: return "anger at " + other;
    case gratitude: return "gratitude to " + other;
    case gloating: return "gloating over " + other;
    case resentment: return "resentment of " + other;
    case reproach: return "reproach of " + other;
    default: return fmt::format("{} for {}", name(raised.emotion), other);
  }
}

std::string margin_of(double steps) {
  const double rounded = std::round(std::abs(steps));
  return rounded < 1 ? "a little" : count_of(rounded, "step");
}

std::string change_of_way(const WaiterRecord& record) {
  const appraisal::Situation& s = record.situation;
  return count_of(std::abs(s.planned - s.before), record.knowledge.was_pushing ? "step" : "cell");
}

std::string describe_passage(const WaiterRecord& record) {
  const Activity activity = record.activity.value_or(Activity{});
  const std::string other = activity.other ? call(*activity.other, record.roster) : "";
  switch (activity.passage) {
    case Passage::held_up: return "is held up by " + other;
    case Passage::went_round: return "goes round " + other;
    case Passage::squeezed_past: return "squeezes past " + other;
    case Passage::was_passed: return "changes places with " + other;
    case Passage::was_barged: return "is barged by " + other;
    case Passage::free: break;
  }
  return activity.is_lost ? "loses a step" : "";
}

}  // namespace waiter

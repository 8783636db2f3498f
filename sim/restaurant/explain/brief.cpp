#include "sim/restaurant/explain/brief.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/actors/reframing.hpp"
#include "sim/restaurant/explain/decision.hpp"
#include "sim/restaurant/explain/own_model.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using Record = const WaiterRecord&;

struct Account {
  std::string event;
  std::string meaning{};     ///< It follows the event, after a comma.
  bool is_own_deed = false;  ///< The event is what the waiter did in this step.
};

std::string whose(Record record) {
  return call_self(record) + "'s";
}

Account of_disappointment(Record record) {
  const auto cause = record.causes.of_setback;
  const std::string culprit = cause ? call(*cause, record.roster) : "a new block";
  if (record.situation.closed) {
    return {fmt::format("{} closed {} way to the table", culprit, whose(record)),
            "which puts the order at risk"};
  }
  return {fmt::format("{} made {} way {} longer", culprit, whose(record), change_of_way(record)),
          "which costs time"};
}

Account of_relief(Record record) {
  if (record.knowledge.cleared_own_way) {
    return {call_self(record) + " pushed a block away", "and now has an open way", true};
  }
  const auto cause = record.causes.of_gain;
  const std::string event =
      cause ? call(*cause, record.roster) + " moved a block" : "a block went away";
  return {event, record.situation.reopened
                     ? fmt::format("which opens {} way again", whose(record))
                     : fmt::format("which saves {} {}", call_self(record), change_of_way(record))};
}

Account of_hope_or_despair(Record record) {
  const appraisal::Situation& s = record.situation;
  const bool hopes = record.face.emotion == Emotion::hope;
  if (record.formulas == appraisal::Formulas::summary) {
    return {fmt::format("{} has used {} of the {} that it expected to need", call_self(record),
                        count_of(s.elapsed, "step"), decimal(s.expected, 1)),
            hopes ? "which leaves time" : "which is most of them, or more"};
  }
  const std::string event = whose(record) + " way to the table is closed";
  if (!hopes) {
    return {event, "and the time that it expected to need has run out"};
  }
  return {event, record.knowledge.push_goes_well || s.elapsed >= s.expected
                     ? "but it can push its way through"
                     : fmt::format("but it has {} left of the time that it expected to need",
                                   margin_of(s.expected - s.elapsed))};
}

Account of_joy_or_frustration(Record record) {
  const appraisal::Situation& s = record.situation;
  const bool is_ahead = record.face.emotion == Emotion::joy;
  const std::string margin = margin_of(s.expected - s.estimated - s.elapsed);
  if (record.does(Action::reframe)) {
    return {call_self(record) + " allowed itself more time",
            is_ahead ? fmt::format("which puts it {} ahead", margin)
                     : fmt::format("but is still {} behind", margin),
            true};
  }
  const std::string event = fmt::format("{} {} {} {} what it expected", call_self(record),
                                        s.blocked ? "is cut off, and guesses that it is" : "is",
                                        margin, is_ahead ? "ahead of" : "behind");
  if (is_ahead) {
    return {event, "which should bring the food early"};
  }
  return {event, s.elapsed > s.expected ? "and the food is late already"
                                        : "which will likely make the food late"};
}

Account of_outcome(Record record) {
  const std::string who = call_self(record);
  const double spare = spare_of_promise(record);
  constexpr auto failure = "which leaves its customer with no food";
  switch (*record.outcome) {
    case Outcome::spilled:
      return {
          who + (record.activity->slipped ? " slipped, and spilled the dish" : " spilled the dish"),
          failure, true};
    case Outcome::gave_up: return {who + " gave up the order", failure, true};
    case Outcome::walked_out:
      return {whose(record) + " customer walked out", "because the food took too long"};
    default: break;
  }
  if (spare == 0) {
    return {who + " served the food right on time", "which keeps its promise"};
  }
  if (spare > 0) {
    return {fmt::format("{} served the food {} early", who, margin_of(spare)),
            "which is better than it promised"};
  }
  return {fmt::format("{} served the food {} late", who, margin_of(spare)),
          is_excused_by_reframing(record) ? "but within the longer time that it had allowed itself"
                                          : "which lets its customer down"};
}

Account of_pair(Record record) {
  using appraisal::Pair;
  const Pair pair = *record.face.pair;
  const bool is_fixed = record.failed() && record.mind.text().built_in_beliefs;
  if (!is_fixed && record.mind.formula(pair, record.formulas) != nullptr) {
    return {fmt::format("the formulas of {} own mind give {} a value of {}", whose(record),
                        formula_name(pair), signed_decimal(record.pairs[pair], 2))};
  }
  switch (pair) {
    case Pair::relief_disappointment:
      return record.pairs[pair] > 0 ? of_relief(record) : of_disappointment(record);
    case Pair::hope_despair: return of_hope_or_despair(record);
    case Pair::joy_frustration: return of_joy_or_frustration(record);
    case Pair::pride_embarrassment: break;
  }
  return of_outcome(record);
}

std::string meaning_of(const RaisedEmotion& raised, Record record) {
  const auto* incident = std::get_if<Incident>(&raised.about);
  if (incident == nullptr || subject_of(*incident) == record.index) {
    return fmt::format("which was {} for {}", is_pleasant(raised.emotion) ? "good" : "bad",
                       call_self(record));
  }
  const bool takes_their_side = is_pleasant(raised.emotion) == (incident->desirability > 0);
  return fmt::format("and {} {} {}", call_self(record),
                     takes_their_side ? "cares what happens to" : "dislikes",
                     call(incident->subject, record.roster));
}

Account of_reaction(const Reaction& reaction, Record record) {
  const RaisedEmotion& raised = reaction.raised;
  const std::string who = call_self(record);
  std::string event = news_behind(raised, record, Person::third);
  if (raised.teller) {
    event =
        fmt::format("{} heard from {} that {}", who, call(*raised.teller, record.roster), event);
  } else if (raised.owner != Role::waiter) {
    event = fmt::format("{} saw that {}", who, event);
  }
  if (reaction.age > 0) {
    event = fmt::format("{} ago {}", count_of(reaction.age, "step"), event);
  }
  return {event, meaning_of(raised, record), reaction.age == 0 && raised.cause == Role::waiter};
}

Account of_own_emotion(Record record) {
  const std::string given = "own mind gives " + own_emotion_in_numbers(record);
  if (record.failed() || record.delivered()) {
    return {of_outcome(record).event, "and its " + given};
  }
  return {fmt::format("{} {}", whose(record), given)};
}

Account account_of(Record record) {
  if (record.shown.is_own_emotion) {
    return of_own_emotion(record);
  }
  return record.shown.reaction ? of_reaction(*record.shown.reaction, record) : of_pair(record);
}

bool is_sobered(Record record) {
  return !record.shown.may_smile && !record.does(Action::barge) && !record.outcome;
}

/// It would show a pleasant pair, if it had not just lost an order.
bool holds_back_a_smile(Record record) {
  return record.shown.emotion && is_sobered(record) &&
         std::ranges::max(record.pairs.items) > record.shown.intensity;
}

Account of_neutral_face(Record record) {
  const std::string who = call_self(record);
  if (!record.on_floor) {
    return {"no table is left for " + who, "and nothing stirs it"};
  }
  if (!record.mind.text().built_in_beliefs && !record.just_started()) {
    return {whose(record) + " own mind gives no emotion that is strong enough to show"};
  }
  if (is_excused_by_reframing(record)) {
    return of_outcome(record);
  }
  if (is_sobered(record)) {
    return {who + " lost an order a moment ago", "and cannot smile yet"};
  }
  if (!record.table) {
    return {who + " has no order", "and so nothing of its own at stake"};
  }
  if (record.just_started()) {
    return {who + " has a new order", "and nothing has happened yet"};
  }
  return {whose(record) + " errand is going no worse than it expected"};
}

std::string feeling_in_words(Record record) {
  const ShownFace& shown = record.shown;
  if (!shown.emotion) {
    return "shows no emotion";
  }
  if (shown.emotion == Emotion::happy_for || shown.emotion == Emotion::gloating) {
    return "is " + name_of_face(record);
  }
  const char* degree =
      shown.intensity < 0.15 ? "slight " : (shown.intensity < 0.6 ? "" : "strong ");
  return fmt::format("feels {}{}", degree, name_of_face(record));
}

}  // namespace

std::string event_behind_face(const WaiterRecord& record) {
  return account_of(record).event;
}

std::string why_in_brief(const WaiterRecord& record) {
  const Account account = record.shown.emotion ? account_of(record) : of_neutral_face(record);
  std::vector<std::string> motives = motives_for_action(record);

  // A spill comes of the waiter's deed, but is not what its motives were for.
  std::string first = account.event;
  if (account.is_own_deed && record.outcome != Outcome::spilled && !motives.empty()) {
    first += fmt::format(", driven by {}", fmt::join(motives, " and "));
  }
  first += account.meaning.empty() ? "" : ", " + account.meaning;

  std::string second = fmt::format("So {} {}", call_self(record), feeling_in_words(record));
  second += holds_back_a_smile(record) ? " (it cannot smile so soon after losing an order)" : "";
  if (record.activity && !account.is_own_deed && !record.outcome && !record.just_started() &&
      record.activity->passage != Passage::was_barged) {
    std::erase(motives, spaced(record.shown_face_name()));
    if (!motives.empty() && describe_passage(record).empty()) {
      second += fmt::format("; {} {}", record.shown.emotion ? "it also feels" : "but it feels",
                            fmt::join(motives, " and "));
      second += ", and so " + describe_activity(record);
    } else {
      second += ", and " + describe_activity(record);
    }
  }
  return fmt::format("{} {}.", as_sentence(first), second);
}

}  // namespace waiter

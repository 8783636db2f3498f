#include "sim/restaurant/explain/headline.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/actors/reframing.hpp"
#include "sim/restaurant/explain/decision.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

std::string about_own_emotion(const WaiterRecord& record) {
  const std::string& say = record.mind.text().emotions.at(*record.shown.emotion).say;
  return say.empty() ? fmt::format("By my own formula, I feel {}.", name_of_face(record))
                     : printable(cut_short(say, 120));
}

std::string about_pair(const WaiterRecord& record) {
  const appraisal::Situation& s = record.situation;
  if (record.mind.text().formulas[*record.face.pair]) {
    return fmt::format("By my own formula, I feel {}.", record.face_name());
  }

  const std::string change = change_of_way(record);
  const std::string margin = margin_of(s.expected - s.estimated - s.elapsed);
  const bool pushes_on = record.knowledge.push_goes_well;
  switch (*record.face.emotion) {
    case Emotion::relief:
      if (s.reopened) {
        return record.knowledge.cleared_own_way ? "I am through!" : "The way is open again!";
      }
      return fmt::format("That saves me {}.", change);
    case Emotion::disappointment:
      if (s.blocked) {
        return s.closed ? "The table is cut off." : "Yet another block.";
      }
      return fmt::format("A detour of {}.", change);
    case Emotion::hope:
      if (pushes_on) {
        return "I may get through yet.";
      }
      return s.blocked ? "No way through, but there is still time." : "There is still time.";
    case Emotion::despair:
      return s.elapsed > s.expected ? "Time has run out." : "Time is running out.";
    case Emotion::joy: return fmt::format("I am {} ahead.", margin);
    default:
      return s.blocked && !pushes_on ? "Stuck, and falling behind."
                                     : fmt::format("I am {} behind.", margin);
  }
}

/// Judged by the times, not by the pairs, which a mind's own formulas can change.
std::string delivery_headline(const WaiterRecord& record) {
  const double spare = spare_of_promise(record);
  if (spare == 0) {
    return "Served, right on time.";
  }
  if (is_excused_by_reframing(record)) {
    return "Served late, but I had allowed for that.";
  }
  return spare > 0 ? fmt::format("Served, {} early!", margin_of(spare))
                   : fmt::format("Served, but {} late.", margin_of(spare));
}

std::string about_reaction(const Reaction& reaction, const WaiterRecord& record) {
  const RaisedEmotion& raised = reaction.raised;
  const std::string news = news_behind(raised, record, Person::first);
  if (reaction.age > 1) {
    if (is_pleasant(raised.emotion)) {
      return fmt::format("I am still glad that {}.", news);
    }
    return fmt::format("I {} that {}.",
                       is_hostile(raised.emotion) ? "have not forgotten" : "am still sorry", news);
  }
  if (!raised.teller) {
    return as_sentence(news);
  }
  return takes_part(*raised.teller, std::get<Incident>(raised.about))  // It is named already.
             ? fmt::format("I hear that {}.", news)
             : fmt::format("{} says that {}.", call(*raised.teller, record.roster), news);
}

/// Empty unless the order has ended.
std::string about_outcome(const WaiterRecord& record) {
  if (!record.outcome) {
    return {};
  }
  switch (*record.outcome) {
    case Outcome::delivered: return delivery_headline(record);
    case Outcome::spilled:
      return record.activity->slipped ? "I slipped! The dish is on the floor."
                                      : "Oh no! The dish is on the floor.";
    case Outcome::walked_out: return "The customer has walked out on me.";
    case Outcome::cut_off: return "The step limit ends this round.";
    case Outcome::gave_up: break;
  }
  return caption_for_action(record);
}

std::string with_neutral_face(const WaiterRecord& record) {
  if (!record.on_floor) {
    return "No table is left for me.";
  }
  if (record.blocked()) {
    return record.table ? "There is no way to the table." : "There is no way back to the kitchen.";
  }
  if (!record.table) {
    return "Back for the next order.";
  }
  if (record.just_started()) {
    return "A new order. Off I go.";
  }
  if (!record.mind.text().built_in_beliefs) {
    return "On my way.";
  }
  return record.shown.may_smile ? "All is going as I expected." : "I must do better this time.";
}

}  // namespace

std::string headline(const WaiterRecord& record) {
  const ShownFace& shown = record.shown;
  std::string deed = caption_for_action(record);
  if (shown.reaction) {
    // The face of one who barges is about its victim, and the deed says it all.
    return record.does(Action::barge) && !deed.empty() ? deed
                                                       : about_reaction(*shown.reaction, record);
  }
  if (std::string outcome = about_outcome(record); !outcome.empty()) {
    return outcome;
  }

  const Activity activity = record.activity.value_or(Activity{});
  const bool is_hindered =
      activity.passage == Passage::held_up || activity.passage == Passage::went_round;
  if (is_hindered && (activity.action != Action::help || activity.goes_on)) {
    deed = call(Role::colleague(*activity.other), record.roster) + " is in my way.";
  } else if (record.knowledge.cleared_own_way) {
    deed.clear();
  }
  if (!shown.emotion) {
    return deed.empty() ? with_neutral_face(record) : deed;
  }
  const std::string feeling = shown.is_own_emotion ? about_own_emotion(record) : about_pair(record);
  return deed.empty() ? feeling : feeling + ' ' + deed;
}

std::string describe_changes(const StepRecord& record) {
  std::vector<std::string> parts;
  parts.reserve(record.changes.size());
  for (const auto& [edit, by] : record.changes) {
    parts.push_back(fmt::format("{} {} by {}", name(edit.operation), to_text(edit.cell), name(by)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace waiter

#include "sim/restaurant/explain/explanation.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/actors/reframing.hpp"
#include "sim/restaurant/explain/brief.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/restaurant/explain/snapshot_of.hpp"
#include "sim/restaurant/mind/fields.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using namespace appraisal;

/// The engine's formulas are read as a user's are, but only to show them.
std::string built_in_with_numbers(const WaiterRecord& record, Pair pair) {
  static const auto terms = [] {
    PerPair<std::pair<Names, std::vector<const Field*>>> known;
    for (const Pair each : all_pairs) {
      for (const Field& field : field_table()) {
        if (field.is_known_in(scope_of(each))) {
          known[each].first.emplace_back(field.name);
          known[each].second.push_back(&field);
        }
      }
    }
    return known;
  }();

  const auto& [names, fields] = terms[pair];
  const Expression expression(std::string(record.derivations[pair].formula), names);
  std::vector<double> values;
  for (const std::size_t mention : expression.mentions()) {
    values.push_back(fields[mention]->reading(record));
  }
  return expression.with_numbers(values);
}

std::string relief_sentence(const WaiterRecord& record) {
  const Situation& s = record.situation;
  const std::string before = count_of(s.before, "cell");
  const std::string planned = count_of(s.planned, "cell");
  if (record.knowledge.cleared_own_way) {
    return "Its own push has cleared the way.";
  }
  if (record.knowledge.was_pushing && s.closed) {
    return "The open way closed while the waiter was pushing through another.";
  }
  if (record.knowledge.was_pushing && s.reopened) {
    return fmt::format(
        "A way opened while the waiter was pushing. It had {} to go, and now has {}.",
        count_of(s.before, "step"), count_of(s.planned, "step"));
  }
  if (record.knowledge.was_pushing) {
    return s.planned == s.before
               ? "Nothing changed the way that it is pushing through."
               : fmt::format("While it was pushing, its quickest way went from {} to {}.",
                             count_of(s.before, "step"), count_of(s.planned, "step"));
  }
  if (s.closed) {
    return fmt::format(
        "The way closed, which is the worst news of it. It was {} long, and the waiter now guesses "
        "{}.",
        before, planned);
  }
  if (s.reopened) {
    return fmt::format("The way opened again. The waiter had guessed {}, and it is {}.", before,
                       planned);
  }
  if (s.planned == s.before) {
    return s.blocked ? "The way is still closed, which is no news."
                     : "Nothing changed the length of the way.";
  }
  return fmt::format("The way left {} from {} to {}.", s.planned < s.before ? "shrank" : "grew",
                     before, planned);
}

std::string hope_sentence(const WaiterRecord& record) {
  const Situation& s = record.situation;
  const Derivation& hope = record.derivations[Pair::hope_despair];
  if (hope.formula.empty()) {
    return "A way is open, and this pair stirs only while none is.";
  }
  if (record.knowledge.push_goes_well) {
    return "Its push is going well, so despair ebbs, and hope fades no faster than the work left.";
  }
  const std::string gone = count_of(s.elapsed, "step");
  if (record.formulas == Formulas::summary) {
    return fmt::format("With {} gone of {} expected, {} three quarters of the time is used.", gone,
                       decimal(s.expected, 1), hope.raw > 0 ? "less than" : "at least");
  }
  return fmt::format("No way is open, with {} gone, of {} expected, so {}.", gone,
                     decimal(s.expected, 1),
                     hope.raw > 0 ? "there is still time" : "time has run out");
}

std::string joy_sentence(const WaiterRecord& record) {
  const Situation& s = record.situation;
  const double joy = record.time_to_spare();
  const std::string_view verdict = joy > 0 ? "ahead" : "behind";
  if (record.failed()) {
    return fmt::format("Until the order ended, the waiter was {}.", joy == 0 ? "on time" : verdict);
  }
  return fmt::format("With {} gone and {} to come, against {} expected, the waiter is {}.",
                     count_of(s.elapsed, "step"), decimal(s.estimated, 1), decimal(s.expected, 1),
                     joy == 0 ? "on time" : verdict);
}

std::string pride_sentence(const WaiterRecord& record) {
  if (record.failed()) {
    return "The order has ended with no delivery, which is as bad as it can be.";
  }
  if (!record.delivered()) {
    return "The food has not been delivered yet.";
  }
  const double joy = record.time_to_spare();
  if (record.mind.text().formulas[Pair::joy_frustration]) {
    return "The food came. Its joy weighs the more, the less friendly the customer is.";
  }
  if (is_excused_by_reframing(record)) {
    return "The food came late, but within the time that it had allowed itself. That spares it "
           "embarrassment, and earns no pride.";
  }
  const std::string_view verdict = joy > 0 ? "early" : "late";
  return fmt::format(
      "The food came {}, to a customer of friendliness {}. The less friendly, the more it weighs.",
      joy == 0 ? "on time" : verdict, decimal(record.situation.friendliness, 2));
}

std::string working(const WaiterRecord& record, Pair pair) {
  const double raw = record.derivations[pair].raw;
  std::string text;
  if (const BoundExpression* own = record.mind.formula(pair, record.formulas)) {
    const std::vector<double>& readings = record.thought.formula_readings[pair];
    text = own->expression().with_numbers(readings);
    if (!std::isfinite(own->expression().evaluate(readings))) {
      return text + ", which is not a finite number, and counts as 0";
    }
  } else {
    text = built_in_with_numbers(record, pair);
  }
  text += " = " + working_number(raw);
  const double scaled = raw * record.sensitivities[pair];
  if (record.feelings.mood && record.pairs[pair] != 0) {
    text += fmt::format(", times {} for personality and mood = {}",
                        working_number(record.sensitivities[pair]), working_number(scaled));
  }
  if (std::abs(scaled) > 1 + 1e-9) {
    text += ", clamped to " + working_number(record.pairs[pair]);
  }
  return text;
}

ValueExplanation explain_pair(const WaiterRecord& record, Pair pair) {
  constexpr PerPair<std::string (*)(const WaiterRecord&)> sentences{
      {relief_sentence, hope_sentence, joy_sentence, pride_sentence}};
  if (!record.mind.text().built_in_beliefs && !record.mind.text().formulas[pair]) {
    return {};
  }
  const double value = record.pairs[pair];
  ValueExplanation explanation;
  explanation.title =
      value == 0 ? fmt::format("No {} or {}", name(pole(pair, 1)), name(pole(pair, -1)))
                 : fmt::format("{} {}", titled(name(pole(pair, value))), signed_decimal(value, 3));
  if (!record.table) {
    explanation.sentence = "It has no order.";
    return explanation;
  }
  explanation.sentence =
      record.just_started() ? "Nothing has happened yet." : sentences[pair](record);
  explanation.formula = printable(record.derivations[pair].formula);
  if (record.mind.text().formulas[pair] && !explanation.formula.empty()) {
    explanation.sentence = "This comes from the mind's own formula.";
  }
  if (!explanation.formula.empty()) {
    explanation.working = working(record, pair);
  }
  return explanation;
}

std::string scores(const WaiterRecord& record) {
  std::vector<std::string> parts;
  for (const Pair pair : all_pairs) {
    if (record.pairs[pair] < 0 || (record.pairs[pair] > 0 && record.shown.may_smile)) {
      parts.push_back(fmt::format("{} {}", name(pole(pair, record.pairs[pair])),
                                  decimal(record.face.scores[pair], 2)));
    }
  }
  return fmt::format("Each pair's growth, over its size before (at least 0.05): {}.",
                     fmt::join(parts, ", "));
}

std::string explain_face(const WaiterRecord& record, const Legend& legend) {
  if (const auto& reaction = record.shown.reaction) {
    const RaisedEmotion& raised = reaction->raised;
    return fmt::format("The face shows {}, because {}.", name_of_face(record),
                       std::holds_alternative<Incident>(raised.about)
                           ? grounds_for(raised, legend)
                           : news_behind(raised, record, Person::third));
  }

  if (record.shown.is_own_emotion) {
    return fmt::format("The face shows {}, because no other feeling is as strong.",
                       name_of_face(record));
  }
  if (!record.shown.emotion && !record.mind.text().built_in_beliefs) {
    return "The face is neutral, because the mind's own formulas give nothing strong enough to "
           "show.";
  }

  const Face& face = record.face;
  const std::string_view shown = record.face_name();
  switch (face.reason) {
    case FaceReason::nothing_felt:
      return record.shown.may_smile ? "The face is neutral, because all four pairs are 0."
                                    : "The face is neutral: no pair is below 0, and it does not "
                                      "smile as it barges, or for three steps after a lost order.";
    case FaceReason::delivery:
      return fmt::format("The face shows {}, because {} outranks all else.", shown,
                         record.delivered() ? "a delivery" : "a failed order");
    case FaceReason::news:
      return fmt::format("The face shows {}, because {} shows at once.", shown,
                         record.situation.closed ? "a way that closes" : "its own success");
    case FaceReason::strongest:
      return fmt::format("The face shows {}, because nothing grew and it is the strongest.", shown);
    case FaceReason::grew_most: break;
  }
  if (face.bases[*face.pair] == 0) {
    return fmt::format(
        "The face shows {}, because it had not been shown yet, and so counts as "
        "grown from 0. {}",
        shown, scores(record));
  }
  return fmt::format("The face shows {}, because it grew most, from {} to {}. {}", shown,
                     working_number(face.bases[*face.pair]),
                     working_number(std::abs(record.pairs[*face.pair])), scores(record));
}

std::string explain_mood(const Feelings& feelings) {
  if (!feelings.mood) {
    return {};
  }
  const double reactivity = feelings.temperament->reactivity;
  return fmt::format(
      "Its mood is {}: its pleasure is {} from rest, in the corner of PAD that is called {}. What "
      "fits the mood is felt more: each emotion is scaled by 2 ^ dot(mood, the emotion's PAD "
      "point). It is also scaled by the waiter's reactivity, {}{}.",
      mood_in_words(feelings), signed_decimal(feelings.mood_shift(), 2), mood_name(*feelings.mood),
      working_number(reactivity), reactivity > 1 ? ", which divides a pleasant one instead" : "");
}

}  // namespace

Explanation explain(const WaiterRecord& record) {
  const Snapshot snapshot = snapshot_of(record);
  Explanation explanation;
  explanation.brief = why_in_brief(record);
  if (const auto appraisal = appraisal_behind_face(record)) {
    const auto lines = in_words(*appraisal, record);
    explanation.appraisal.assign(lines.begin(), lines.end());
  }
  explanation.decision = explain_decision(record);
  explanation.own_model = explain_own_model(record);
  for (const Pair pair : all_pairs) {
    explanation.pairs[pair] = explain_pair(record, pair);
  }
  explanation.face = explain_face(record, *snapshot.legend);
  explanation.mood = explain_mood(record.feelings);
  for (const RaisedEmotion& raised : snapshot.raised) {
    explanation.raised.push_back(to_sentence(raised, *snapshot.legend));
  }
  return explanation;
}

std::vector<std::string> to_lines(const Explanation& explanation) {
  std::vector<std::string> lines{explanation.brief};
  if (!explanation.decision.winner.empty()) {
    lines.push_back(explanation.decision.winner);
  }
  for (const auto& [dimension, question, answer] : explanation.appraisal) {
    lines.push_back(fmt::format("{}: {}.", dimension, answer));
  }

  if (!explanation.decision.sentence.empty()) {
    lines.push_back(explanation.decision.sentence);
  }
  for (const RuleExplanation& rule : explanation.decision.rules) {
    lines.push_back(fmt::format("    {} {}, that is {}", rule.title, rule.condition, rule.working));
  }
  const auto add = [&](const ValueExplanation& value) {
    if (!value.title.empty()) {
      lines.push_back(value.sentence.empty() ? value.title : value.title + ": " + value.sentence);
    }
    if (!value.formula.empty()) {
      lines.push_back(fmt::format("    {} = {}", value.formula, value.working));
    }
  };
  std::ranges::for_each(explanation.own_model, add);
  std::ranges::for_each(explanation.pairs.items, add);
  if (!explanation.mood.empty()) {
    lines.push_back(explanation.mood);
  }
  lines.push_back(explanation.face);
  if (!explanation.raised.empty() && !explanation.pairs.items.front().title.empty()) {
    lines.emplace_back(
        "Above are the four pairs, the state of the errand. These passing reactions (OCC emotions) "
        "were raised:");
  }
  lines.insert(lines.end(), explanation.raised.begin(), explanation.raised.end());
  return lines;
}

}  // namespace waiter

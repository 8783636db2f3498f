#include "sim/explain/explanation.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/explain/headline.hpp"
#include "sim/explain/reason.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using namespace appraisal;

std::string number(double value) {
  // More places for a small value, which must not read as 0 under a fraction bar.
  return decimal(value, std::abs(value) < 0.01 ? 6 : 3);
}

std::string with_numbers(std::string_view formula, const WaiterRecord& record) {
  const Situation& s = record.situation;
  const std::array<std::pair<std::string_view, double>, 7> terms{{{"before", s.before},
                                                                  {"planned", s.planned},
                                                                  {"expected", s.expected},
                                                                  {"estimated", s.estimated},
                                                                  {"elapsed", s.elapsed},
                                                                  {"friendliness", s.friendliness},
                                                                  {"joy", record.time_to_spare()}}};
  std::string text(formula);
  for (const auto& [name, value] : terms) {
    for (auto at = text.find(name); at != std::string::npos; at = text.find(name)) {
      text.replace(at, name.size(), number(value));
    }
  }
  return text;
}

std::string relief_sentence(const WaiterRecord& record) {
  const Situation& s = record.situation;
  const std::string before = count_of(s.before, "cell");
  const std::string planned = count_of(s.planned, "cell");
  if (record.knowledge.newly_blocked) {
    return fmt::format("The way closed. It was {} long, and the waiter now guesses {}.", before,
                       planned);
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
    return "A way is open, so there is nothing to hope for or despair of.";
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
  return fmt::format("With {} gone and {} to come, against {} expected, the waiter is {}.",
                     count_of(s.elapsed, "step"), decimal(s.estimated, 1), decimal(s.expected, 1),
                     joy == 0 ? "on time" : verdict);
}

std::string pride_sentence(const WaiterRecord& record) {
  if (!record.delivered()) {
    return "The food has not been delivered yet.";
  }
  const double joy = record.time_to_spare();
  const std::string_view verdict = joy > 0 ? "early" : "late";
  return fmt::format(
      "The food came {}, to a customer of friendliness {}. The less friendly, the more it weighs.",
      joy == 0 ? "on time" : verdict, decimal(record.situation.friendliness, 2));
}

std::string working(const WaiterRecord& record, Pair pair) {
  const auto& [formula, raw] = record.derivations[pair];
  std::string text = fmt::format("{} = {}", with_numbers(formula, record), number(raw));
  const double scaled = raw * record.sensitivities[pair];
  if (record.feelings.mood && record.pairs[pair] != 0) {
    text += fmt::format(", times {} for personality and mood = {}",
                        number(record.sensitivities[pair]), number(scaled));
  }
  if (std::abs(scaled) > 1 + 1e-9) {
    text += ", clamped to " + number(record.pairs[pair]);
  }
  return text;
}

PairExplanation explain_pair(const WaiterRecord& record, Pair pair) {
  constexpr PerPair<std::string (*)(const WaiterRecord&)> sentences{
      {relief_sentence, hope_sentence, joy_sentence, pride_sentence}};
  const double value = record.pairs[pair];
  PairExplanation explanation;
  explanation.title =
      value == 0 ? fmt::format("No {} or {}", name(pole(pair, 1)), name(pole(pair, -1)))
                 : fmt::format("{} {}", titled(name(pole(pair, value))), signed_decimal(value, 3));
  explanation.sentence =
      record.just_started() ? "Nothing has happened yet." : sentences[pair](record);
  explanation.formula = record.derivations[pair].formula;
  if (!explanation.formula.empty()) {
    explanation.working = working(record, pair);
  }
  return explanation;
}

std::string scores(const WaiterRecord& record) {
  std::vector<std::string> parts;
  for (const Pair pair : all_pairs) {
    if (record.pairs[pair] != 0) {
      parts.push_back(fmt::format("{} {}", name(pole(pair, record.pairs[pair])),
                                  decimal(record.face.scores[pair], 2)));
    }
  }
  return fmt::format("Growth scores: {}.", fmt::join(parts, ", "));
}

std::string explain_face(const WaiterRecord& record) {
  const Face& face = record.face;
  const std::string_view shown = record.face_name();
  switch (face.reason) {
    case FaceReason::nothing_felt: return "The face is neutral, because all four pairs are 0.";
    case FaceReason::delivery:
      return fmt::format("The face shows {}, because a delivery outranks all else.", shown);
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
                     number(face.bases[*face.pair]), number(std::abs(record.pairs[*face.pair])),
                     scores(record));
}

std::string explain_mood(const Feelings& feelings) {
  if (!feelings.mood) {
    return {};
  }
  return fmt::format(
      "Its mood is {}. Each emotion is scaled by its reactivity, {}, and by 1 + dot(mood, the "
      "emotion's PAD point) / 2, so what fits the mood is felt more.",
      mood_name(*feelings.mood), number(feelings.temperament->reactivity));
}

Reason reason_for(const RaisedEmotion& raised) {
  const auto named = [](std::optional<Role> role) { return std::string(role ? name(*role) : ""); };
  return {.agent = named(raised.who),
          .emotion = raised.emotion,
          .intensity = raised.intensity,
          .goal = std::string(facts_of(raised.goal).name),
          .owner = named(facts_of(raised.goal).owner),
          .cause = named(raised.cause),
          .toward = named(raised.toward),
          .delta = raised.delta};
}

}  // namespace

Explanation explain(const WaiterRecord& record) {
  Explanation explanation;
  for (const Pair pair : all_pairs) {
    explanation.pairs[pair] = explain_pair(record, pair);
  }
  explanation.face = explain_face(record);
  explanation.mood = explain_mood(record.feelings);
  for (const RaisedEmotion& raised : record.raised) {
    explanation.raised.push_back("The " + to_sentence(reason_for(raised)));
  }
  return explanation;
}

std::vector<std::string> to_lines(const Explanation& explanation) {
  std::vector<std::string> lines;
  for (const PairExplanation& pair : explanation.pairs.items) {
    lines.push_back(fmt::format("{}: {}", pair.title, pair.sentence));
    if (!pair.formula.empty()) {
      lines.push_back(fmt::format("    {} = {}", pair.formula, pair.working));
    }
  }
  if (!explanation.mood.empty()) {
    lines.push_back(explanation.mood);
  }
  lines.push_back(explanation.face);
  lines.insert(lines.end(), explanation.raised.begin(), explanation.raised.end());
  return lines;
}

}  // namespace waiter

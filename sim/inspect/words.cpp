#include "sim/inspect/words.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

/// `"the theft" befell smith`; or `befell it`, if smith is the one who is spoken of.
std::string what_happened(const Incident& incident, std::optional<Party> spoken_of,
                          const Legend& legend) {
  return fmt::format("{} befell {}", title_of(incident, legend),
                     incident.subject == spoken_of ? "it" : legend.name_of(incident.subject));
}

/// The optional members of an incident that bear on this emotion.
std::string particulars(const Incident& incident, Emotion emotion, const Legend& legend) {
  using enum Emotion;
  switch (emotion) {
    case surprise: return fmt::format("; its probability had seemed {:g}", *incident.probability);
    case regret: return "; it came of its own choice";
    case envy:
      return fmt::format("; {} got {}, against its {}", legend.name_of(*incident.rival),
                         signed_decimal(incident.rival_gain, 3),
                         signed_decimal(incident.desirability, 3));
    case gratitude:
    case anger:
    case admiration:
    case reproach:
    case pride:
    case shame:
      return (incident.sacrifice && incident.desirability > 0
                  ? fmt::format("; at a sacrifice of {:g}", *incident.sacrifice)
                  : "") +
             (incident.intent < 1 ? fmt::format("; with an intent of {:g}", incident.intent) : "");
    default: return "";
  }
}

/// " (+0.900), caused by bandit".
std::string size_and_cause(const RaisedEmotion& raised, const Legend& legend) {
  return fmt::format(" ({}){}", signed_decimal(raised.delta, 3),
                     raised.cause ? ", caused by " + legend.mention_of(*raised.cause, raised) : "");
}

std::string news_of(GoalKey goal, const RaisedEmotion& raised, const Legend& legend) {
  return fmt::format(
      "{} goal \"{}\" became {} likely{}",
      raised.owner == raised.who ? "its" : legend.mention_of(raised.owner, raised) + "'s",
      legend.name_of(goal), raised.delta >= 0 ? "more" : "less", size_and_cause(raised, legend));
}

std::string news_of(const Incident& incident, const RaisedEmotion& raised, const Legend& legend) {
  const std::string teller = raised.teller ? legend.name_of(*raised.teller) : "";
  const std::string if_seen = raised.owner == raised.who ? "" : "it saw that ";
  if (const auto phrase = legend.phrase_for(incident)) {
    return (raised.teller ? teller + " told it that " : if_seen) + *phrase;
  }
  const std::string if_heard =
      raised.teller ? "it heard from " + teller + " that " : "it heard that ";
  return fmt::format(
      "{}{}{}{}{}", raised.is_hearsay ? if_heard : if_seen,
      what_happened(incident, raised.who, legend), size_and_cause(raised, legend),
      particulars(incident, raised.emotion, legend),
      raised.habituation < 1 ? fmt::format("; habit leaves {:.3f} of it", raised.habituation) : "");
}

std::string news_of(std::monostate, const RaisedEmotion&, const Legend&) {
  return "it was made to";
}

std::string emotions_text(const appraisal::Emotions& emotions) {
  std::vector<std::string> parts;
  for (const Emotion emotion : by_intensity(emotions)) {
    parts.push_back(fmt::format("{} {:.3f}", name(emotion), emotions[emotion]));
  }
  return parts.empty() ? "nothing" : fmt::to_string(fmt::join(parts, ", "));
}

std::string pad_text(const appraisal::Pad& pad) {
  return fmt::format("P {}, A {}, D {}", signed_decimal(pad.pleasure, 3),
                     signed_decimal(pad.arousal, 3), signed_decimal(pad.dominance, 3));
}

std::string memory_text(const Recollection& memory, Party whose, const Legend& legend) {
  const auto& cause = memory.incident.cause;
  return fmt::format("{}{}{}: {}, freshness {:.2f}", what_happened(memory.incident, whose, legend),
                     cause ? ", caused by " + legend.name_of(*cause) : "",
                     memory.teller ? ", says " + legend.name_of(*memory.teller) : "",
                     memory.emotion
                         ? fmt::format("{} {:.3f}", name(*memory.emotion), memory.intensity)
                         : "no emotion",
                     memory.freshness);
}

}  // namespace

std::vector<Emotion> by_intensity(const appraisal::Emotions& emotions) {
  std::vector<Emotion> present(appraisal::all_emotions().begin(), appraisal::all_emotions().end());
  std::erase_if(present, [&](Emotion emotion) { return emotions[emotion] == 0; });
  std::ranges::stable_sort(present, std::greater{},
                           [&](Emotion emotion) { return emotions[emotion]; });
  return present;
}

std::string mood_in_words(const Feelings& feelings) {
  const double shift = feelings.mood_shift();
  const double size = std::abs(shift);
  if (size < least_noticeable_mood_shift) {
    return "as usual";
  }
  return fmt::format("{}{} than usual", size < 0.12 ? "a little " : (size < 0.3 ? "" : "much "),
                     shift > 0 ? "better" : "worse");
}

std::string as_sentence(const std::string& clause) {
  constexpr std::array openings{"you ", "the ", "my ", "no ", "a "};
  const bool is_ours =
      std::ranges::any_of(openings, [&](const char* word) { return clause.starts_with(word); });
  return (is_ours ? capitalized(clause) : clause) + '.';
}

std::string title_of(const Incident& incident, const Legend& legend) {
  if (const std::string name = legend.name_of(incident); !name.empty()) {
    return fmt::format("\"{}\"", name);
  }
  const std::string kind = legend.name_of(incident.kind);
  return kind.empty() ? fmt::format("event {}", incident.number)
                      : fmt::format("event {} ({})", incident.number, kind);
}

std::string grounds_for(const RaisedEmotion& raised, const Legend& legend) {
  return printable(
      std::visit([&](const auto& about) { return news_of(about, raised, legend); }, raised.about));
}

std::string to_sentence(const RaisedEmotion& raised, const Legend& legend) {
  return printable(fmt::format(
      "{} feels {} {:.3f}{}: {}.", legend.opening_for(raised.who), name(raised.emotion),
      raised.intensity, raised.toward ? " toward " + legend.mention_of(*raised.toward, raised) : "",
      grounds_for(raised, legend)));
}

std::string to_sentence(const Recollection& memory, const Legend& legend) {
  const std::string what =
      legend.phrase_for(memory.incident).value_or(what_happened(memory.incident, {}, legend)) +
      (memory.emotion ? fmt::format(" ({} {:.2f})", spaced(name(*memory.emotion)), memory.intensity)
                      : "");
  return printable(memory.teller
                       ? fmt::format("{} told it that {}.", legend.name_of(*memory.teller), what)
                       : as_sentence(what));
}

std::string to_lines(const AgentState& agent, const Legend& legend) {
  const Feelings& feelings = agent.feelings;
  std::string lines = fmt::format("  {}{}\n", printable(legend.name_of(agent.who)),
                                  agent.retired ? " (retired)" : "");
  const auto add = [&](std::string_view label, const std::string& text) {
    lines += fmt::format("    {:<8}{}\n", label, printable(text));
  };
  add("feels", emotions_text(feelings.emotions));
  if (feelings.emotions.strongest()) {
    add("PAD", pad_text(agent.pad));
  }
  if (feelings.mood) {
    add("mood", fmt::format("{}: {}", mood_name(*feelings.mood), pad_text(*feelings.mood)));
  }
  for (const auto& [goal, likelihood] : feelings.goals) {
    add("goal", fmt::format("{}: likelihood {:.3f}", legend.name_of(goal), likelihood));
  }
  for (const auto& [other, liking, emotions] : feelings.relations) {
    add("toward", fmt::format("{} (liking {}): {}", legend.name_of(other),
                              signed_decimal(liking, 2), emotions_text(emotions)));
  }
  for (const Recollection& memory : agent.memories.value_or(std::vector<Recollection>())) {
    add("recalls", memory_text(memory, agent.who, legend));
  }
  return lines;
}

}  // namespace waiter

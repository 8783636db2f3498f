#include "sim/inspect/standing.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

/// Whether it looks like a noun whose plural only adds an s. A kind's name may be any text.
bool takes_plain_plural(std::string_view name) {
  constexpr std::array odd_endings{"s", "x", "y", "z", "ch", "sh", "ed", "ing"};
  return std::ranges::all_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
         std::ranges::none_of(odd_endings, [&](const char* end) { return name.ends_with(end); });
}

/// "10 insults", but "slept outside x3".
std::string tally(std::uint32_t kind, double count, const Legend& legend) {
  const std::string name = legend.name_of(IncidentKind{kind});
  if (takes_plain_plural(name)) {
    return count_of(count, name);
  }
  return count == 1 ? name : fmt::format("{} x{}", name, count);
}

std::string source_of(const appraisal::LikingReason& reason, const Legend& legend) {
  switch (reason.source) {
    case appraisal::LikingSource::events: return tally(reason.kind, reason.count, legend);
    case appraisal::LikingSource::groups: return "its groups";
    default: return "other causes";
  }
}

bool shows_in_hundredths(double value) {
  return std::abs(value) >= 0.005;
}

template <typename Reason>
std::vector<std::string> phrases_for(std::span<const Reason> reasons, const auto& phrase_for) {
  std::vector<std::string> phrases;
  double rest = 0;
  for (const Reason& reason : reasons) {
    if (shows_in_hundredths(reason.value)) {
      phrases.push_back(printable(phrase_for(reason)));
    } else {
      rest += reason.value;
    }
  }
  if (shows_in_hundredths(rest)) {
    phrases.push_back("lesser things " + signed_hundredths(rest));
  }
  return phrases;
}

}  // namespace

std::string duration_text(appraisal::Seconds time) {
  using namespace std::chrono_literals;
  if (time < 2min) {
    return decimal(time / 1s, 1) + " s";
  }
  if (time < 2h) {
    return decimal(time / 1min, 0) + " min";
  }
  if (time < 48h) {
    return decimal(time / 1h, 1) + " h";
  }
  return time / 24h < 1e6 ? count_of(time / 24h, "day") : fmt::format("{:.2g} days", time / 24h);
}

std::string signed_hundredths(double value) {
  return signed_decimal(shows_in_hundredths(value) ? value : 0, 2);
}

std::vector<std::string> to_words(std::span<const appraisal::LikingReason> reasons,
                                  const Legend& legend) {
  return phrases_for(reasons, [&](const appraisal::LikingReason& reason) {
    return fmt::format("{} {}", source_of(reason, legend), signed_hundredths(reason.value));
  });
}

std::vector<std::string> to_words(std::span<const appraisal::MoraleReason> reasons, Party whose,
                                  const Legend& legend) {
  return phrases_for(reasons, [&](const appraisal::MoraleReason& reason) {
    std::string what = tally(reason.kind, reason.count, legend);
    if (!reason.subject) {
      what += " (of someone now gone)";
    } else if (const auto subject = static_cast<Party>(*reason.subject); subject != whose) {
      what += fmt::format(" ({}'s)", legend.name_of(subject));
    }
    return fmt::format("{} {} for {}{} more", what, signed_hundredths(reason.value),
                       reason.count > 1 ? "up to " : "", duration_text(reason.time_left));
  });
}

std::string to_lines(const Standing& standing, const AgentState& agent, const Legend& legend) {
  std::string lines;
  const auto add = [&](std::string_view label, const std::string& text,
                       const std::vector<std::string>& reasons) {
    lines += fmt::format("    {:<8}{}{}{}\n", label, printable(text), reasons.empty() ? "" : ": ",
                         fmt::join(reasons, ", "));
  };
  for (const RelationState& relation : agent.feelings.relations) {
    const auto reasons = to_words(standing.liking_reasons.at(relation.to), legend);
    if (!reasons.empty()) {
      add("liking",
          fmt::format("{} {}", legend.name_of(relation.to), signed_hundredths(relation.liking)),
          reasons);
    }
  }
  add("morale", signed_hundredths(standing.morale),
      to_words(standing.morale_reasons, agent.who, legend));
  if (!standing.groups.empty()) {
    add("groups", fmt::to_string(fmt::join(standing.groups, ", ")), {});
  }
  return lines;
}

}  // namespace waiter

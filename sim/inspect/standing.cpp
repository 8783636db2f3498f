#include "sim/inspect/standing.hpp"

#include <algorithm>
#include <array>
#include <chrono>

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

std::string to_words(const appraisal::LikingReason& reason, const Legend& legend) {
  return printable(
      fmt::format("{} {}", source_of(reason, legend), signed_decimal(reason.value, 2)));
}

std::string to_words(const appraisal::MoraleReason& reason, Party whose, const Legend& legend) {
  std::string what = tally(reason.kind, reason.count, legend);
  if (!reason.subject) {
    what += " (of someone now gone)";
  } else if (const auto subject = static_cast<Party>(*reason.subject); subject != whose) {
    what += fmt::format(" ({}'s)", legend.name_of(subject));
  }
  return printable(fmt::format("{} {} for {}{} more", what, signed_decimal(reason.value, 2),
                               reason.count > 1 ? "up to " : "", duration_text(reason.time_left)));
}

std::string to_lines(const Standing& standing, const AgentState& agent, const Legend& legend) {
  std::string lines;
  const auto add = [&](std::string_view label, const std::string& text,
                       const std::vector<std::string>& reasons) {
    lines += fmt::format("    {:<8}{}{}{}\n", label, printable(text), reasons.empty() ? "" : ": ",
                         fmt::join(reasons, ", "));
  };
  for (const RelationState& relation : agent.feelings.relations) {
    std::vector<std::string> reasons;
    for (const appraisal::LikingReason& reason : standing.liking_reasons.at(relation.to)) {
      reasons.push_back(to_words(reason, legend));
    }
    if (!reasons.empty()) {
      add("liking",
          fmt::format("{} {}", legend.name_of(relation.to), signed_decimal(relation.liking, 2)),
          reasons);
    }
  }
  std::vector<std::string> reasons;
  reasons.reserve(standing.morale_reasons.size());
  for (const appraisal::MoraleReason& reason : standing.morale_reasons) {
    reasons.push_back(to_words(reason, agent.who, legend));
  }
  add("morale", signed_decimal(standing.morale, 2), reasons);
  if (!standing.groups.empty()) {
    add("groups", fmt::to_string(fmt::join(standing.groups, ", ")), {});
  }
  return lines;
}

}  // namespace waiter

#include "sim/formats/header.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

namespace waiter {
namespace {

struct FormatFacts {
  Format format;
  std::string_view name;
  std::string_view noun;
  std::string_view telling_key;
  std::string_view command;
};

// In the order in which they are looked for: each may have the telling key of the next.
constexpr std::array<FormatFacts, 7> formats{{
    {Format::notebook, "waiter-notebook", "student's notebook", "student", ""},
    {Format::lesson, "waiter-lesson", "lesson", "tasks", "robot-waiter FILE"},
    {Format::experiment, "waiter-experiment", "record of an experiment", "first_seed",
     "robot-waiter-cli replay FILE.csv --row N"},
    {Format::scenario, "waiter-scenario", "scenario", "board", "robot-waiter-cli run FILE"},
    {Format::recording, "waiter-recording", "recording", "scenario",
     "robot-waiter-cli replay FILE"},
    {Format::story, "appraisal-story", "story", "steps", "robot-waiter-cli story FILE"},
    {Format::mind, "waiter-mind", "mind", "coping",
     "robot-waiter-cli run SCENARIO --set mind=FILE"},
}};

const FormatFacts& facts_of(Format format) {
  return *std::ranges::find(formats, format, &FormatFacts::format);
}

}  // namespace

std::string_view name(Format format) {
  return facts_of(format).name;
}

std::optional<Format> format_of(const JsonNode& root) {
  const auto stated = root.find("format");
  const auto found = std::ranges::find_if(formats, [&](const FormatFacts& facts) {
    return stated ? same_name(stated->text(), facts.name)
                  : root.find(facts.telling_key).has_value();
  });
  if (found != formats.end()) {
    return found->format;
  }
  // Each key of a mind is optional.
  const auto has = [&](std::string_view key) { return root.find(key).has_value(); };
  const Names of_a_mind{"formula",  "parameters", "variables",
                        "emotions", "cost",       "built_in_beliefs"};
  const bool is_mind = !stated && std::ranges::any_of(of_a_mind, has);
  return is_mind ? std::optional(Format::mind) : std::nullopt;
}

std::uint64_t expect_format(const JsonNode& root, Format format, std::uint64_t latest_version) {
  const FormatFacts& expected = facts_of(format);
  if (const auto found = format_of(root); found && found != format) {
    const FormatFacts& facts = facts_of(*found);
    root.fail(
        fmt::format("is a {}, not a {}{}{}", facts.noun, expected.noun,
                    facts.command.empty() ? "" : "; use it on the command line: ", facts.command));
  }
  if (const auto stated = root.find("format")) {
    stated->choice({expected.name});
  }
  const auto node = root.find("version");
  const std::uint64_t version =
      node ? node->whole(1, std::numeric_limits<std::uint64_t>::max()) : 1;
  if (version > latest_version) {
    root.fail(
        fmt::format("is {} version {}, but this release reads up to version {}; use a newer one",
                    expected.name, version, latest_version));
  }
  return version;
}

}  // namespace waiter

#include "sim/formats/story_file.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/snapshot_json.hpp"
#include "sim/formats/streamed_members.hpp"
#include "sim/inspect/words.hpp"
#include "sim/story/story_values.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using namespace appraisal;

std::string title_of(const JsonNode& story) {
  std::string title;
  for (const auto* key : {"name", "description"}) {
    if (const auto node = story.find(key)) {
      title += printable(node->text()) + '\n';
    }
  }
  return title;
}

void write_report(const Story& story, const Report& report, const Write& write) {
  const auto world = story.world();
  const bool has_standing = world->has_kinds_or_groups();
  for (const AgentState& agent : story.snapshot(report).agents) {
    write(to_lines(agent, *world));
    if (has_standing && !agent.retired) {
      write(to_lines(world->standing_of(agent.who), agent, *world));
    }
  }
  for (const MoraleCrossing& crossing : report.crossings.value_or(std::vector<MoraleCrossing>())) {
    write(fmt::format("  {}'s morale has {} from band {} to band {}, at {}.\n",
                      printable(world->name_of(party_of(crossing.agent))),
                      crossing.band < crossing.previous_band ? "fallen" : "risen",
                      crossing.previous_band, crossing.band, signed_hundredths(crossing.morale)));
  }
}

void write_table(Story story, bool explain, const Write& write) {
  bool reported = false;
  while (!story.is_over()) {
    const StoryStep& step = story.step();
    if (step.report) {
      reported = true;
      write(fmt::format("\nStep {}: report{}\n", step.number,
                        step.report->gain == Gain::apply ? ", with gain" : ""));
      write_report(story, *step.report, write);
    } else if (explain && !step.occasion.empty()) {
      write(fmt::format("\nStep {}: {}{}\n", step.number, step.occasion,
                        step.raised.empty() ? ", which raises no emotion" : ""));
      for (const RaisedEmotion& raised : step.raised) {
        write(fmt::format("  {}\n", to_sentence(raised, *story.world())));
      }
    }
  }
  if (!reported) {
    write(
        "\nThis story reports nothing. Add the step {\"op\": \"report\"} to see who feels what.\n");
  }
}

void write_agents(const Story& story, const Report& report, const Write& write) {
  const auto world = story.world();
  const bool has_standing = world->has_kinds_or_groups();
  write("\n  \"agents\": {");
  StreamedMembers members(write);
  for (const AgentState& agent : story.snapshot(report).agents) {
    const Json object = has_standing ? to_json(agent, world->standing_of(agent.who), *world)
                                     : to_json(agent, *world);
    members.add(fmt::format("{}: {}", report_text(world->name_of(agent.who)), report_text(object)));
  }
  members.close("}");
}

void write_crossings(const std::vector<MoraleCrossing>& crossings, const Legend& legend,
                     const Write& write) {
  write(",\n  \"crossings\": [");
  StreamedMembers members(write);
  for (const MoraleCrossing& crossing : crossings) {
    members.add(report_text({{"agent", legend.name_of(party_of(crossing.agent))},
                             {"morale", crossing.morale},
                             {"band", crossing.band},
                             {"previous_band", crossing.previous_band}}));
  }
  members.close("]");
}

/// Plays the story up to its next report, which it must have.
void write_appraisals(Story& story, const Write& write) {
  write(",\n  \"appraisals\": [");
  StreamedMembers members(write);
  for (const StoryStep* step = &story.step(); !step->report; step = &story.step()) {
    for (const RaisedEmotion& raised : step->raised) {
      Json appraisal = to_json(raised, *story.world());
      appraisal["step"] = step->number;
      members.add(report_text(appraisal));
    }
  }
  members.close("]");
}

// A report lists its agents before the appraisals that led to them. These may be far too many to
// hold, so a second playing of the story follows the first, and streams them.
void write_json(const JsonNode& root, bool explain, const Write& write) {
  Story leader = read_story(root, false);
  Story follower = read_story(root, true);
  std::string_view opening = "{";
  write("[");
  while (!leader.is_over()) {
    if (const auto& report = leader.step().report) {
      write(std::exchange(opening, ", {"));
      write_agents(leader, *report, write);
      if (report->crossings) {
        write_crossings(*report->crossings, *leader.world(), write);
      }
      if (explain) {
        write_appraisals(follower, write);
      }
      write("\n}");
    }
  }
  write("]\n");
}

}  // namespace

const Names& built_in_story_names() {
  static const Names names{"blacksmith", "rivals", "grudge", "rumour", "colony"};
  return names;
}

Story read_story(const JsonNode& root, bool lists_emotions) {
  expect_format(root, Format::story, 3);
  root.allow_keys({"format", "version", "name", "description", "engine", "steps"});
  Engine engine;
  if (const auto settings = root.find("engine")) {
    apply_settings(*settings, engine);
  }
  return {std::move(engine), root.at("steps").items("step"), lists_emotions};
}

void write_story(const JsonNode& story, StoryStyle style, const Write& write) {
  // A dry run finds any fault before output begins, so that the output can still be streamed.
  for (Story dry_run = read_story(story, false); !dry_run.is_over();) {
    dry_run.step();
  }
  const std::string title = title_of(story);
  if (style.format == StoryFormat::json) {
    write_json(story, style.explain, write);
  } else {
    write(title);
    write_table(read_story(story, style.explain), style.explain, write);
  }
}

}  // namespace waiter

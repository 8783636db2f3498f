#include "sim/formats/story_file.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/snapshot_json.hpp"
#include "sim/formats/streamed_members.hpp"
#include "sim/inspect/words.hpp"
#include "sim/story/story_values.hpp"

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

void write_table(Story story, bool explain, const Write& write) {
  bool reported = false;
  while (!story.is_over()) {
    const StoryStep& step = story.step();
    if (step.report) {
      reported = true;
      write(fmt::format("\nStep {}: report{}\n", step.number,
                        step.report == Gain::apply ? ", with gain" : ""));
      for (const AgentState& agent : story.snapshot(*step.report).agents) {
        write(to_lines(agent, story.legend()));
      }
    } else if (explain && !step.occasion.empty()) {
      write(fmt::format("\nStep {}: {}{}\n", step.number, step.occasion,
                        step.raised.empty() ? ", which raises no emotion" : ""));
      for (const RaisedEmotion& raised : step.raised) {
        write(fmt::format("  {}\n", to_sentence(raised, story.legend())));
      }
    }
  }
  if (!reported) {
    write(
        "\nThis story reports nothing. Add the step {\"op\": \"report\"} to see who feels what.\n");
  }
}

void write_agents(const Snapshot& snapshot, const Write& write) {
  write("\n  \"agents\": {");
  StreamedMembers members(write);
  for (const AgentState& agent : snapshot.agents) {
    members.add(fmt::format("{}: {}", report_text(snapshot.legend->name_of(agent.who)),
                            report_text(to_json(agent, *snapshot.legend))));
  }
  members.close("}");
}

/// Plays the story up to its next report, which it must have.
void write_appraisals(Story& story, const Write& write) {
  write(",\n  \"appraisals\": [");
  StreamedMembers members(write);
  for (const StoryStep* step = &story.step(); !step->report; step = &story.step()) {
    for (const RaisedEmotion& raised : step->raised) {
      Json appraisal = to_json(raised, story.legend());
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
    if (const auto gain = leader.step().report) {
      write(std::exchange(opening, ", {"));
      write_agents(leader.snapshot(*gain), write);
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
  static const Names names{"blacksmith", "rivals", "grudge", "rumour"};
  return names;
}

Story read_story(const JsonNode& root, bool lists_emotions) {
  expect_format(root, Format::story, 3);
  root.allow_keys({"format", "version", "name", "description", "engine", "steps"});
  const auto settings = root.find("engine");
  return {settings ? read_engine(*settings) : Engine(), root.at("steps").items("step"),
          lists_emotions};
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

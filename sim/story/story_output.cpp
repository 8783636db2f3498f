#include "sim/story/story_output.hpp"

#include <utility>

#include <fmt/format.h>

#include "sim/explain/reason.hpp"
#include "sim/story/report.hpp"
#include "sim/story/story.hpp"

namespace waiter {
namespace {

using namespace appraisal;
using Write = std::function<void(std::string_view)>;

std::string title_of(const JsonNode& story) {
  std::string title;
  for (const auto* key : {"name", "description"}) {
    if (const auto node = story.find(key)) {
      title += printable(node->text()) + '\n';
    }
  }
  return title;
}

void write_table(const JsonNode& story, bool explain, const Write& write) {
  bool reported = false;
  StoryListener listener;
  listener.on_report = [&](std::size_t step, const Engine& engine, Gain gain) {
    reported = true;
    write(fmt::format("\nStep {}: report{}\n", step, gain == Gain::apply ? ", with gain" : ""));
    for (const AgentId agent : engine.agents()) {
      write(to_lines(report_on(engine, agent, gain)));
    }
  };
  if (explain) {
    listener.on_belief = [&](std::size_t step, const Engine& engine, auto appraisals) {
      write(fmt::format("\nStep {}: a belief{}\n", step,
                        appraisals.empty() ? ", which raises no emotion" : ""));
      for (const Appraisal& appraisal : appraisals) {
        write(fmt::format("  {}\n", to_sentence(reason_for(engine, appraisal))));
      }
    };
  }
  play_story(story, listener);
  if (!reported) {
    write(
        "\nThis story reports nothing. Add the step {\"op\": \"report\"} to see who feels what.\n");
  }
}

void write_json(const JsonNode& story, bool explain, const Write& write) {
  std::vector<std::string> reasons;
  std::string_view separator;
  StoryListener listener;
  listener.on_report = [&](std::size_t, const Engine& engine, Gain gain) {
    JsonObject agents;
    for (const AgentId agent : engine.agents()) {
      agents.object(engine.name(agent), to_json(report_on(engine, agent, gain)));
    }
    JsonObject entry;
    entry.raw("agents", agents.tall());
    if (explain) {
      entry.raw("appraisals", json_tall_list(std::exchange(reasons, {})));
    }
    write(std::exchange(separator, ", "));
    write(entry.tall());
  };
  if (explain) {
    listener.on_belief = [&](std::size_t step, const Engine& engine, auto appraisals) {
      for (const Appraisal& appraisal : appraisals) {
        reasons.push_back(
            to_json(reason_for(engine, appraisal)).raw("step", std::to_string(step)).line());
      }
    };
  }
  write("[");
  play_story(story, listener);
  write("]\n");
}

}  // namespace

void write_story(const JsonNode& story, StoryStyle style, const Write& write) {
  // A silent rehearsal finds any fault before output begins, without holding the output back.
  play_story(story, {});
  const std::string title = title_of(story);
  if (style.format == StoryFormat::json) {
    write_json(story, style.explain, write);
  } else {
    write(title);
    write_table(story, style.explain, write);
  }
}

}  // namespace waiter

#include "sim/story/story_output.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/explain/reason.hpp"
#include "sim/report/agent_report.hpp"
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
  Json reasons = Json::array();
  std::string_view separator;
  StoryListener listener;
  listener.on_report = [&](std::size_t, const Engine& engine, Gain gain) {
    Json agents = Json::object();
    for (const AgentId agent : engine.agents()) {
      append_member(agents, engine.name(agent), to_json(report_on(engine, agent, gain)));
    }
    Json entry;
    entry["agents"] = std::move(agents);
    if (explain) {
      entry["appraisals"] = std::exchange(reasons, Json::array());
    }
    write(std::exchange(separator, ", "));
    write(report_text(entry, 2));
  };
  if (explain) {
    listener.on_belief = [&](std::size_t step, const Engine& engine, auto appraisals) {
      for (const Appraisal& appraisal : appraisals) {
        reasons.emplace_back(to_json(reason_for(engine, appraisal)))["step"] = step;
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

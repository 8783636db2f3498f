#include "sim/lab/recording_file.hpp"

#include <algorithm>
#include <limits>

#include "sim/files/output.hpp"
#include "sim/scenario/scenario_file.hpp"

namespace waiter {
namespace {

constexpr std::string_view format_name = "waiter-recording";
constexpr int format_version = 1;

int read_count(const JsonNode& node) {
  return static_cast<int>(node.whole(1, max_step));
}

}  // namespace

bool is_recording(const JsonNode& root) {
  const auto format = root.find("format");
  return format ? same_name(format->text(), format_name) : root.find("scenario").has_value();
}

Recording read_recording(const JsonNode& root) {
  root.expect_format(format_name, format_version);
  root.allow_keys({"format", "version", "scenario", "seed", "max_steps", "steps", "clicks"});
  Recording recording{.scenario = read_scenario(root.at("scenario"))};
  recording.options = {root.at("seed").whole(0, std::numeric_limits<std::uint64_t>::max()),
                       read_count(root.at("max_steps"))};
  recording.steps = root.at("steps").whole(0, max_recorded_steps);
  for (const JsonNode& click : root.at("clicks").items("click")) {
    click.allow_keys({"round", "step", "add", "remove"});
    recording.clicks.push_back({{read_count(click.at("round")), read_count(click.at("step"))},
                                read_edit(click, recording.scenario.board)});
  }
  std::ranges::stable_sort(recording.clicks, {}, &Click::moment);
  return recording;
}

void save_recording(const Recording& recording, const std::filesystem::path& path) {
  std::vector<std::string> clicks;
  for (const auto& [moment, edit] : recording.clicks) {
    JsonObject click;
    click.number("round", moment.round).number("step", moment.step);
    clicks.push_back(write_edit(click, edit).line());
  }
  save_document(JsonObject()
                    .text("format", format_name)
                    .number("version", format_version)
                    .raw("scenario", to_json(recording.scenario).tall())
                    .raw("seed", std::to_string(recording.options.seed))
                    .number("max_steps", recording.options.max_steps)
                    .raw("steps", std::to_string(recording.steps))
                    .raw("clicks", json_tall_list(clicks)),
                path);
}

void export_trace(const History& history, TraceFormat format, const std::filesystem::path& path) {
  Output output(path, Unfinished::discard);
  output.write(trace_header({format}, history.scenario(), history.recording().options));
  for (std::size_t i = 0; i <= history.last(); ++i) {
    output.write(trace_entry({format}, history[i]));
  }
  output.commit();
}

}  // namespace waiter

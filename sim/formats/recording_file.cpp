#include "sim/formats/recording_file.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/scenario_file.hpp"

namespace waiter {
namespace {

constexpr int recording_version = 3;

int read_count(const JsonNode& node) {
  return static_cast<int>(node.whole(1, max_step));
}

}  // namespace

std::vector<Click> read_clicks(const JsonNode& list, const Board& board) {
  std::vector<Click> clicks;
  for (const JsonNode& click : list.items("click")) {
    click.allow_keys({"round", "step", "add", "remove", "wet", "dry"});
    clicks.push_back(
        {{read_count(click.at("round")), read_count(click.at("step"))}, read_edit(click, board)});
  }
  std::ranges::stable_sort(clicks, {}, &Click::moment);
  return clicks;
}

Recording read_recording(const JsonNode& root) {
  expect_format(root, Format::recording, recording_version);
  root.allow_keys(
      {"format", "version", "scenario", "seed", "max_steps", "steps", "clicks", "checksum"});
  Recording recording{.scenario = read_scenario(root.at("scenario"))};
  recording.options = {root.at("seed").whole(0, std::numeric_limits<std::uint64_t>::max()),
                       read_count(root.at("max_steps"))};
  recording.steps = static_cast<std::size_t>(root.at("steps").whole(0, max_recorded_steps));
  recording.clicks = read_clicks(root.at("clicks"), recording.scenario.board);
  if (const auto checksum = root.find("checksum")) {
    recording.checksum =
        static_cast<std::uint32_t>(checksum->whole(0, std::numeric_limits<std::uint32_t>::max()));
  }
  return recording;
}

std::optional<std::string> replay_warning(const Recording& opened, std::uint32_t replayed) {
  if (opened.checksum && opened.checksum != replayed) {
    return "The moves differ from those recorded: another release made this file, or it was "
           "edited.";
  }
  if (!opened.checksum && opened.steps > 0 && opened.scenario.has_coping_rules()) {
    return "This recording has no checksum. If an earlier release made it, a waiter that copes may "
           "now act otherwise.";
  }
  return std::nullopt;
}

Json clicks_json(const std::vector<Click>& clicks) {
  Json list = Json::array();
  for (const auto& [moment, edit] : clicks) {
    write_edit(list.emplace_back(Json{{"round", moment.round}, {"step", moment.step}}), edit);
  }
  return list;
}

Json to_json(const Recording& recording) {
  Json document{{"format", name(Format::recording)},
                {"version", recording_version},
                {"scenario", to_json(recording.scenario, BuiltInMind::embedded)},
                {"seed", recording.options.seed},
                {"max_steps", recording.options.max_steps},
                {"steps", recording.steps},
                {"clicks", clicks_json(recording.clicks)}};
  if (recording.checksum) {
    document["checksum"] = *recording.checksum;
  }
  return document;
}

}  // namespace waiter

#include "sim/session/storage.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/header.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/resources.hpp"
#include "sim/formats/results_file.hpp"
#include "sim/formats/saved_game.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/formats/story_file.hpp"

namespace waiter {
namespace {

namespace fs = std::filesystem;

/// The error for a missing file offers the built-in names.
Input open_in_place_of(const Files& files, const fs::path& path, std::string_view plural,
                       const Names& names) {
  if (path != "-" && files.kind_of(path) == Files::Kind::missing) {
    throw InputError(fmt::format("{}: no such file; the built-in {} are {}", input_name(path),
                                 plural, alternatives(names)));
  }
  return files.open(path);
}

JsonNode load_built_in_or_file(const Files& files, std::string_view folder, const Names& names,
                               const fs::path& name_or_path,
                               JsonNode (*read)(Input) = JsonNode::read) {
  return file_named(names, name_or_path)
             ? read(open_in_place_of(files, name_or_path, folder, names))
             : built_in_json(folder, names, name_or_path.string());
}

JsonNode read_story_file(Input input) {
  if (holds_saved_game(input.head())) {
    throw InputError(input.name() +
                     ": is a saved game; look into it with robot-waiter-cli inspect");
  }
  return JsonNode::read(std::move(input));
}

Scenario named_after(const fs::path& path, Scenario scenario) {
  if (scenario.name.empty()) {
    scenario.name = path == "-" ? "Untitled" : path.stem().string();
  }
  return scenario;
}

bool starts_like_json(std::string_view head) {
  return trimmed(without_byte_order_mark(head)).find_first_of("{[/") == 0;
}

}  // namespace

std::optional<fs::path> file_named(const Names& built_in_names, const fs::path& name_or_path) {
  return find_name(built_in_names, name_or_path.string()) ? std::nullopt
                                                          : std::optional(name_or_path);
}

Scenario load_scenario(const Files& files, const fs::path& name_or_path) {
  return named_after(name_or_path,
                     read_scenario(load_built_in_or_file(files, "scenarios",
                                                         built_in_scenario_names(), name_or_path)));
}

Mind load_mind(const Files& files, const fs::path& name_or_path) {
  return read_mind_file(load_built_in_or_file(files, "minds", built_in_mind_names(), name_or_path),
                        name_or_path.stem().string());
}

Lesson load_lesson(const Files& files, const fs::path& name_or_path) {
  return read_lesson(load_built_in_or_file(files, "lessons", built_in_lesson_names(), name_or_path),
                     name_or_path.stem().string());
}

JsonNode load_story(const Files& files, const fs::path& name_or_path) {
  return load_built_in_or_file(files, "stories", built_in_story_names(), name_or_path,
                               read_story_file);
}

StoryOrSavedGame load_story_or_saved_game(const Files& files, const fs::path& name_or_path,
                                          const OnProgress& on_progress) {
  if (!file_named(built_in_story_names(), name_or_path)) {
    return load_story(files, name_or_path);
  }
  Input input = open_in_place_of(files, name_or_path, "stories", built_in_story_names());
  if (holds_saved_game(input.head())) {
    return read_saved_game(std::move(input), on_progress);
  }
  if (!starts_like_json(input.head())) {
    throw InputError(fmt::format(
        "{}: is neither a story, which is JSON in UTF-8, nor a game that Engine::save wrote",
        input.name()));
  }
  return JsonNode::read(std::move(input));
}

ChooseMind minds_in(const Files& files) {
  return [&files](std::string_view text) {
    const std::string label = mind_label(text);
    return ChosenMind{label, load_mind(files, label)};
  };
}

Document load_document(const Files& files, const fs::path& name_or_path,
                       const OnProgress& on_progress) {
  if (!file_named(built_in_scenario_names(), name_or_path)) {
    return built_in_scenario(name_or_path.string());
  }
  if (!file_named(built_in_story_names(), name_or_path)) {
    return Inspector(files, name_or_path, on_progress);
  }
  Input input = open_in_place_of(files, name_or_path, "scenarios", built_in_scenario_names());
  if (holds_saved_game(input.head())) {
    return Inspector(read_saved_game(std::move(input), on_progress), name_or_path, on_progress);
  }
  if (holds_hand_in(input.head())) {
    throw InputError(input.name() + ": is a hand-in; read it as text, or mark its folder");
  }
  if (!starts_like_json(input.head()) || holds_results(input.head())) {
    return read_results(std::move(input), on_progress);
  }
  const JsonNode root = JsonNode::read(std::move(input));
  switch (format_of(root).value_or(Format::scenario)) {
    case Format::recording: {
      Recording recording = read_recording(root);
      recording.scenario = named_after(name_or_path, std::move(recording.scenario));
      return recording;
    }
    case Format::story: return Inspector(root, name_or_path, on_progress);
    case Format::lesson:
      if (holds_unfinished_lesson(root)) {
        return read_unfinished_lesson(root);
      }
      return read_lesson(root, name_or_path.stem().string());
    case Format::mind: return read_mind_file(root, name_or_path.stem().string());
    default: return named_after(name_or_path, read_scenario(root));
  }
}

void save_json(Files& files, const Json& document, const fs::path& path) {
  const std::string text = document_text(document);
  if (text.size() > max_document_bytes) {
    throw InputError(fmt::format("{}: would be larger than the limit of {} MiB", input_name(path),
                                 max_document_bytes / mebibyte));
  }
  files.replace(path, text);
}

void save_scenario(Files& files, const Scenario& scenario, const fs::path& path) {
  if (const auto fault = unreachable_table(scenario.board)) {
    throw InputError(*fault);
  }
  save_draft(files, scenario, path);
}

void save_recording(Files& files, const Recording& recording, const fs::path& path) {
  save_json(files, to_json(recording), path);
}

void save_mind(Files& files, const Mind& mind, const fs::path& path) {
  save_json(files, to_json(mind), path);
}

void save_draft(Files& files, const Scenario& scenario, const fs::path& path) {
  save_json(files, to_json(scenario), path);
}

void export_trace(Files& files, const Recording& recording, TraceFormat format,
                  const fs::path& path, const OnProgress& on_progress) {
  const auto file = files.create(path, Unfinished::discard);
  Run run(recording.scenario, recording.options);
  file->write(trace_header({format}, recording.scenario, recording.options));
  file->write(trace_entry({format}, run.record()));
  for (std::size_t step = 0; step < recording.steps; ++step) {
    on_progress(static_cast<double>(step) / static_cast<double>(recording.steps));
    file->write(trace_entry({format}, run.step(recording.clicks)));
  }
  file->commit();
}

}  // namespace waiter

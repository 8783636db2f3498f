#pragma once

// Each kind of document, from a path and to one. Loading throws InputError. A document without a
// name is named after its file. Where a built-in name will do, it wins over a file of that name.

#include <filesystem>
#include <optional>
#include <variant>

#include "sim/formats/mind_file.hpp"
#include "sim/formats/trace.hpp"
#include "sim/io/files.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/restaurant/run/recording.hpp"
#include "sim/session/inspector.hpp"
#include "sim/study/lesson.hpp"
#include "sim/study/results.hpp"

namespace waiter {

/// Nothing if it is one of the built-in names.
std::optional<std::filesystem::path> file_named(const Names& built_in_names,
                                                const std::filesystem::path& name_or_path);

Scenario load_scenario(const Files& files, const std::filesystem::path& name_or_path);
Mind load_mind(const Files& files, const std::filesystem::path& name_or_path);
Lesson load_lesson(const Files& files, const std::filesystem::path& name_or_path);
JsonNode load_story(const Files& files, const std::filesystem::path& name_or_path);

/// A built-in story, or a file, whose content says which it is.
StoryOrSavedGame load_story_or_saved_game(const Files& files,
                                          const std::filesystem::path& name_or_path,
                                          const OnProgress& on_progress);

/// Chooses by load_mind().
ChooseMind minds_in(const Files& files);

/// What the window can open.
using Document =
    std::variant<Scenario, Recording, Results, Mind, Lesson, UnfinishedLesson, Inspector>;

/// A built-in scenario or story, or a file, whose content says which kind it is.
Document load_document(const Files& files, const std::filesystem::path& name_or_path,
                       const OnProgress& on_progress = ignore_progress);

// Saving is atomic, and refuses with an InputError what could not be opened again.

void save_json(Files& files, const Json& document, const std::filesystem::path& path);
void save_scenario(Files& files, const Scenario& scenario, const std::filesystem::path& path);
void save_recording(Files& files, const Recording& recording, const std::filesystem::path& path);
void save_mind(Files& files, const Mind& mind, const std::filesystem::path& path);

/// An unfinished scenario, for read_draft().
void save_draft(Files& files, const Scenario& scenario, const std::filesystem::path& path);

/// Writes what `robot-waiter-cli replay` would.
void export_trace(Files& files, const Recording& recording, TraceFormat format,
                  const std::filesystem::path& path, const OnProgress& on_progress);

}  // namespace waiter

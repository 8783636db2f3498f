#pragma once

#include <string>
#include <vector>

#include "sim/io/json_reader.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/study/lesson.hpp"

namespace waiter {

/// Refuses a draft, and a challenge that its solution does not meet, or that doing nothing does.
Lesson read_lesson(const JsonNode& root, const std::string& default_name);

bool holds_unfinished_lesson(const JsonNode& root);
UnfinishedLesson read_unfinished_lesson(const JsonNode& root);

Json to_json(const Lesson& lesson);
Json to_json(const UnfinishedLesson& draft);

/// For Lesson::version. Hints, answers, theory and solutions do not count.
std::string version_of(const Lesson& lesson);

/// In the order in which to take them.
const Names& built_in_lesson_names();
std::vector<Lesson> built_in_lessons();

}  // namespace waiter

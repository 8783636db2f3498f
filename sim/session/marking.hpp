#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "sim/io/files.hpp"
#include "sim/study/marks.hpp"

namespace waiter {

inline constexpr std::size_t max_files_to_mark = 10'000;

/// Which of the lecturer's lessons the class was set.
enum class LessonsSet : std::uint8_t { all, those_worked_on };

/// Marks each hand-in in the folder, and in those up to three levels below it. Each challenge is
/// replayed against the lecturer's own lesson. Throws InputError only if there are too many files,
/// or no such folder.
ClassMarks mark_folder(const Files& files, const std::filesystem::path& folder,
                       std::vector<Lesson> lessons, LessonsSet set,
                       const OnProgress& on_progress = ignore_progress);

/// For the file that marks are to be saved in. Throws InputError.
void refuse_to_replace_hand_in(const Files& files, const std::filesystem::path& path);

/// There must be a student.
std::string marks_csv(const ClassMarks& marks);

}  // namespace waiter

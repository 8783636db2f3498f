#pragma once

// The marks of a class, as a table and as ratings against the model.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sim/io/table_row.hpp"
#include "sim/study/estimate.hpp"
#include "sim/study/notebook.hpp"

namespace waiter {

struct TaskMark {
  TaskNotes notes{};  ///< Only what fits the lecturer's task, and no attempt.

  /// Whether the option is a right one, or the replay meets the challenge. Nothing with no try.
  std::optional<bool> is_right{};

  bool is_done(TaskKind kind) const {
    return kind == TaskKind::challenge ? is_right == true : notes.is_done();
  }
};

struct StudentMarks {
  std::string student{};
  std::string notebook{};  ///< Its id.
  std::string date{};
  std::string file{};
  std::vector<std::string> problems{};
  bool is_intact = true;                       ///< The file is as it was made.
  std::vector<std::vector<TaskMark>> tasks{};  ///< By lesson, and then by task.
};

/// One scale of one rating task.
struct RatedMoment {
  std::size_t lesson;
  std::size_t task;
  std::string scale;
  double model;
};

struct ClassMarks {
  std::vector<Lesson> lessons{};
  std::vector<RatedMoment> moments{};
  std::vector<StudentMarks> students{};  ///< By name.
  std::vector<std::string> notices{};    ///< Each names a file, and what is wrong with it.

  /// Lists the columns. A header needs only a student with as many tasks.
  void write_row(const StudentMarks& student, TableRow& row) const;

  /// "Two models 1".
  std::string title_of(std::size_t lesson, std::size_t task) const;
};

std::vector<RatedMoment> rated_moments(const std::vector<Lesson>& lessons);

/// What a class made of one moment.
struct ClassRating {
  RatedMoment moment;
  std::vector<double> ratings{};
  Estimate estimate{};
};

/// The class against the model. Each correlation is Pearson's, and needs three points that vary.
struct Agreement {
  std::vector<ClassRating> moments{};  ///< Those that anyone rated.
  std::optional<double> of_means{};    ///< With a point for each moment.
  std::optional<double> of_ratings{};  ///< With a point for each rating.

  std::string in_words() const;
};

Agreement agreement_of(const ClassMarks& marks);

}  // namespace waiter

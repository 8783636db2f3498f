#include "tests/support/students.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "sim/study/scales.hpp"

namespace test {

using namespace waiter;

MadeUpStudent::MadeUpStudent(const std::string& name, std::span<const Lesson> lessons,
                             unsigned seed, double noise)
    : notebook{name} {
  std::mt19937 random(seed);
  const auto rate = [&](const Task& task) {
    Ratings ratings;
    for (std::size_t index = 0; const double model : model_ratings(task)) {
      const Scale& scale = scale_named(task.scales[index++]);
      const double error = noise * (static_cast<double>(random() % 201) / 100 - 1);
      ratings[scale.name()] =
          std::clamp(std::round(20 * (model + error)) / 20, scale.field->range.low, 1.0);
    }
    return ratings;
  };
  for (const Lesson& lesson : lessons) {
    NotedLesson& noted = notebook.add(lesson);
    for (std::size_t index = 0; const Task& task : lesson.tasks) {
      TaskNotes& notes = noted.tasks[index++].notes;
      if (task.kind == TaskKind::question) {
        notes.own_answer = "=1+1, said \"" + name + "\"\nTask 1: and a second line";
      } else if (task.kind == TaskKind::rating) {
        notes.ratings = rate(task);
      } else if (task.kind == TaskKind::choice) {
        const Option& chosen = task.options[random() % task.options.size()];
        notes.choice = chosen.text;
        choices_right += chosen.is_right && !task.is_prediction ? 1 : 0;
      } else if (task.kind == TaskKind::challenge && random() % 4 != 0) {
        const Recording& run = task.challenge->solution;
        notes.attempt = {{1, 1}, run, run.scenario != task.start.scenario};
        ++challenges_met;
      }
    }
  }
}

}  // namespace test

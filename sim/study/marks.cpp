#include "sim/study/marks.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <boost/math/statistics/bivariate_statistics.hpp>

#include "sim/study/scales.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

struct Points {
  std::vector<double> model;
  std::vector<double> people;

  void add(double of_model, double of_people) {
    model.push_back(of_model);
    people.push_back(of_people);
  }

  std::optional<double> correlation() const {
    const auto varies = [](const std::vector<double>& values) {
      const auto [low, high] = std::ranges::minmax(values);
      return high - low > 1e-9;
    };
    if (model.size() < 3 || !varies(model) || !varies(people)) {
      return std::nullopt;
    }
    return boost::math::statistics::correlation_coefficient(model, people);
  }
};

std::optional<double> rating_on(const std::string& scale, const TaskMark& mark) {
  const auto found = mark.notes.ratings.find(scale);
  return found == mark.notes.ratings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> rating_of(const RatedMoment& moment, const StudentMarks& student) {
  return rating_on(moment.scale, student.tasks[moment.lesson][moment.task]);
}

std::string_view word_for(Shown shown) {
  constexpr std::array words{"", "before", "after", "at some time", "after, then revised"};
  return words.at(static_cast<std::size_t>(shown));
}

void write_totals(const ClassMarks& marks, const StudentMarks& student, TableRow& row) {
  const auto total = [&](std::string_view column, const auto& counts) {
    std::uint64_t sum = 0;
    for (std::size_t lesson = 0; lesson < marks.lessons.size(); ++lesson) {
      for (std::size_t task = 0; task < marks.lessons[lesson].tasks.size(); ++task) {
        sum += counts(marks.lessons[lesson].tasks[task], student.tasks[lesson][task]) ? 1U : 0U;
      }
    }
    row.whole(sum, column);
  };
  using enum TaskKind;
  using Mark = const TaskMark&;
  total("tasks_set", [](const Task& task, Mark) { return task.kind != text; });
  total("tasks_done", [](const Task& task, Mark mark) { return mark.is_done(task.kind); });
  total("challenges_met", [](const Task& task, Mark mark) {
    return task.kind == challenge && mark.is_right == true;
  });
  total("choices_right", [](const Task& task, Mark mark) {
    return task.kind == choice && !task.is_prediction && mark.is_right == true;
  });
  total("predictions_made", [](const Task& task, Mark mark) {
    return task.asks_for_prediction() && mark.is_done(task.kind);
  });
  total("questions_answered", [](const Task& task, Mark mark) {
    return task.kind == question && mark.is_done(task.kind);
  });
  total("answers_opened_first", [](const Task&, Mark mark) {
    return mark.notes.model_answer == Shown::before ||
           mark.notes.model_answer == Shown::before_revision;
  });

  Points points;
  for (const RatedMoment& moment : marks.moments) {
    if (const auto rating = rating_of(moment, student)) {
      points.add(moment.model, *rating);
    }
  }
  row.number(points.correlation(), "correlation_with_model");
}

void write_task(const std::string& title, const Task& task, const TaskMark& mark, TableRow& row) {
  const auto column = [&](std::string_view part) { return fmt::format("{}: {}", title, part); };
  const auto score = mark.is_right ? std::optional<double>(*mark.is_right) : std::nullopt;
  switch (task.kind) {
    case TaskKind::text: return;
    case TaskKind::question: row.users_text(mark.notes.own_answer, column("answer")); break;
    case TaskKind::challenge: row.number(score, column("met")); break;
    case TaskKind::choice:
      row.users_text(mark.notes.choice, column("choice"));
      row.number(score, column("right"));
      break;
    case TaskKind::rating:
      for (const std::string& scale : task.scales) {
        row.number(rating_on(scale, mark), column(scale));
      }
      break;
  }
  if (!task.answer.empty() && !task.asks_for_prediction()) {
    row.text(word_for(mark.notes.model_answer), column("model answer opened"));
  }
}

}  // namespace

void ClassMarks::write_row(const StudentMarks& student, TableRow& row) const {
  row.users_text(student.student, "student");
  write_totals(*this, student, row);
  row.users_text(fmt::to_string(fmt::join(student.problems, "; ")), "problems");
  row.users_text(student.date, "date");
  row.users_text(student.file, "file");
  for (std::size_t lesson = 0; lesson < lessons.size(); ++lesson) {
    for (std::size_t task = 0; task < lessons[lesson].tasks.size(); ++task) {
      write_task(title_of(lesson, task), lessons[lesson].tasks[task], student.tasks[lesson][task],
                 row);
    }
  }
}

std::string ClassMarks::title_of(std::size_t lesson, std::size_t task) const {
  return fmt::format("{} {}", printable(lessons[lesson].name), task + 1);
}

std::vector<RatedMoment> rated_moments(const std::vector<Lesson>& lessons) {
  std::vector<RatedMoment> moments;
  for (std::size_t lesson = 0; lesson < lessons.size(); ++lesson) {
    for (std::size_t index = 0; index < lessons[lesson].tasks.size(); ++index) {
      const Task& task = lessons[lesson].tasks[index];
      if (task.kind != TaskKind::rating) {
        continue;
      }
      const std::vector<double> values = model_ratings(task);
      for (std::size_t scale = 0; scale < values.size(); ++scale) {
        moments.push_back({lesson, index, task.scales[scale], values[scale]});
      }
    }
  }
  return moments;
}

Agreement agreement_of(const ClassMarks& marks) {
  Agreement agreement;
  Points means;
  Points singles;
  for (const RatedMoment& moment : marks.moments) {
    ClassRating rated{moment};
    for (const StudentMarks& student : marks.students) {
      if (const auto rating = rating_of(moment, student)) {
        rated.ratings.push_back(*rating);
        rated.estimate.add(*rating);
        singles.add(moment.model, *rating);
      }
    }
    if (!rated.ratings.empty()) {
      means.add(moment.model, rated.estimate.mean());
      agreement.moments.push_back(std::move(rated));
    }
  }
  agreement.of_means = means.correlation();
  agreement.of_ratings = singles.correlation();
  return agreement;
}

std::string Agreement::in_words() const {
  if (!of_means || !of_ratings) {
    return moments.empty() ? "No one has rated a moment."
                           : "A correlation needs three rated scales, with values that differ.";
  }
  std::size_t ratings = 0;
  for (const ClassRating& rated : moments) {
    ratings += rated.ratings.size();
  }
  return fmt::format(
      "Correlation with the model: r = {:.2f} for {} class means, {:.2f} for {} single ratings.",
      *of_means, moments.size(), *of_ratings, ratings);
}

}  // namespace waiter

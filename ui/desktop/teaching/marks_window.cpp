#include "ui/desktop/teaching/marks_window.hpp"

#include <algorithm>
#include <cmath>

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStatusBar>
#include <QTableWidget>
#include <QToolBar>

#include "sim/session/marking.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/scales.hpp"
#include "sim/text/numbers.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/charts/export.hpp"
#include "ui/desktop/charts/ratings_chart.hpp"

namespace waiter::ui {
namespace {

/// A table that is filled row by row, and sorts numbers as numbers.
class Table final : public QTableWidget, public TableRow {
 public:
  explicit Table(const QString& name) {
    setAccessibleName(name);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    horizontalHeader()->setMaximumSectionSize(18 * fontMetrics().height());
    verticalHeader()->hide();
  }

  void begin_row() {
    insertRow(rowCount());
    column_ = 0;
  }

  void finish() {
    resizeColumnsToContents();
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
  }

  void text(std::string_view value, std::string_view column) override {
    add(abridged(printable(value), 300), column)
        ->setToolTip(value.empty() ? "" : plain_tooltip(value));
  }
  void users_text(std::string_view value, std::string_view column) override { text(value, column); }
  void number(std::optional<double> value, std::string_view column) override {
    add(value ? QVariant(std::round(*value * 100) / 100) : QVariant(), column);
  }
  void whole(std::uint64_t value, std::string_view column) override {
    number(static_cast<double>(value), column);
  }
  void truth(bool value, std::string_view column) override { text(value ? "yes" : "no", column); }

 private:
  QTableWidgetItem* add(const QVariant& value, std::string_view column) {
    if (column_ == columnCount()) {
      insertColumn(column_);
      setHorizontalHeaderItem(
          column_, new QTableWidgetItem(abridged(titled(column), 100).replace(": ", ":\n")));
    }
    auto* item = new QTableWidgetItem;
    item->setData(Qt::DisplayRole, value);
    setItem(rowCount() - 1, column_++, item);
    return item;
  }

  int column_ = 0;
};

QWidget* table_of_students(const ClassMarks& marks) {
  auto* table = new Table("Marks");
  for (const StudentMarks& student : marks.students) {
    table->begin_row();
    marks.write_row(student, *table);
  }
  table->finish();
  return table;
}

QWidget* table_of_moments(const ClassMarks& marks, const Agreement& agreement) {
  auto* table = new Table("Rated moments");
  for (const auto& [moment, ratings, estimate] : agreement.moments) {
    table->begin_row();
    table->text(marks.title_of(moment.lesson, moment.task), "task");
    table->text(scale_named(moment.scale).label(), "scale");
    table->number(moment.model, "model");
    table->number(estimate.mean(), "class");
    table->number(estimate.margin(), "± 95%");
    table->number(std::abs(estimate.mean() - moment.model), "gap");
  }
  table->finish();
  // The words give way, so that the numbers stay in view.
  table->setTextElideMode(Qt::ElideMiddle);
  for (int column = 0; column < std::min(2, table->columnCount()); ++column) {
    table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
  }
  return table;
}

QWidget* text_page(const QString& name, const QString& text) {
  auto* page = new QPlainTextEdit(text);
  page->setAccessibleName(name);
  page->setReadOnly(true);
  page->setTabChangesFocus(true);
  return page;
}

/// Each question with its model answer, and then what each student wrote.
QString written_answers(const ClassMarks& marks) {
  const auto words = [](const std::string& text) { return abridged(text, Lesson::longest_text); };
  QStringList lines;
  for (std::size_t lesson = 0; lesson < marks.lessons.size(); ++lesson) {
    const std::vector<Task>& tasks = marks.lessons[lesson].tasks;
    for (std::size_t task = 0; task < tasks.size(); ++task) {
      if (tasks[task].kind != TaskKind::question) {
        continue;
      }
      lines << words(marks.title_of(lesson, task)).toUpper() << words(tasks[task].text)
            << "Model answer: " + words(tasks[task].answer) << "";
      for (const StudentMarks& student : marks.students) {
        if (const std::string& answer = student.tasks[lesson][task].notes.own_answer;
            !answer.empty()) {
          lines << "• " + words(student.student) + ": " + words(answer);
        }
      }
      lines << ""
            << "";
    }
  }
  return lines.empty() ? "These lessons have no questions." : lines.join('\n');
}

QWidget* side_by_side(Qt::Orientation orientation, QWidget* larger, QWidget* smaller, int share) {
  auto* both = new QSplitter(orientation);
  both->addWidget(larger);
  both->addWidget(smaller);
  both->setSizes({100 * share, 100 * (100 - share)});
  return both;
}

}  // namespace

MarksWindow::MarksWindow(std::filesystem::path folder, std::vector<Lesson> lessons, QWidget* parent)
    : QMainWindow(parent), folder_(std::move(folder)), lessons_(std::move(lessons)) {
  setWindowTitle(window_title(to_qt(folder_.filename()), "Marks"));
  tabs_->setAccessibleName("Views of the marks");
  setCentralWidget(tabs_);
  QToolBar* bar = addToolBar("Marks");
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  bar->addAction("Save as CSV…", QKeySequence::Save, this, [this] { save(); });
  bar->addAction("Add my own lesson…", QKeySequence::Open, this, [this] { add_lesson(); });
  bar->addAction("Mark again", Qt::Key_F5, this, [this] { mark(); });
  bar->addAction("Export the chart…", Qt::CTRL | Qt::Key_P, this, [this] {
    tabs_->setCurrentIndex(1);
    export_chart(*chart_, "ratings");
  });
  addAction("Close", Qt::CTRL | Qt::Key_W, this, &QWidget::close);
  resize(1180, 660);
}

bool MarksWindow::mark() {
  ClassMarks marks;
  bool was_marked = false;
  const auto work = [&](const OnProgress& on_progress) {
    marks = mark_folder(host_.files(), folder_, lessons_, LessonsSet::those_worked_on, on_progress);
    if (marks.students.empty()) {
      throw InputError(input_name(folder_) + " has no hand-in.");
    }
  };
  host_.attempt_task("Marking…", "Nothing was marked.", work,
                     [&](bool succeeded) { was_marked = succeeded; });
  if (was_marked) {
    marks_ = std::move(marks);
    show_marks();
  }
  return was_marked;
}

void MarksWindow::add_lesson() {
  host_.ask_file_to_open({"Lessons", {"json"}}, [this](const std::filesystem::path& path) {
    host_.attempt("The lesson was not opened.", [&] {
      Lesson lesson = load_lesson(host_.files(), path);
      const std::string name = lesson.name;
      const auto place = std::ranges::find(lessons_, name, &Lesson::name);
      (place == lessons_.end() ? lessons_.emplace_back() : *place) = std::move(lesson);
      if (mark() && std::ranges::count(marks_.lessons, name, &Lesson::name) == 0) {
        statusBar()->showMessage(qt("No hand-in has work on " + in_quotes(name) + "."));
      }
    });
  });
}

void MarksWindow::save() {
  host_.ask_file_to_save("Save the marks", "marks", {{"CSV", {"csv"}}},
                         [this](const std::filesystem::path& path) {
                           host_.attempt("The marks were not saved.", [&] {
                             refuse_to_replace_hand_in(host_.files(), path);
                             host_.files().replace(path, marks_csv(marks_));
                             statusBar()->showMessage("Saved " + to_qt(path.filename()));
                           });
                         });
}

void MarksWindow::show_marks() {
  const int shown = tabs_->currentIndex();
  while (tabs_->count() > 0) {
    delete tabs_->widget(0);
  }
  QWidget* notices =
      text_page("Files that need a look",
                marks_.notices.empty() ? "No file needs a look." : qt(marks_.notices).join('\n'));
  const Agreement agreement = agreement_of(marks_);
  chart_ = make_ratings_chart(marks_, agreement);
  tabs_->addTab(side_by_side(Qt::Vertical, table_of_students(marks_), notices, 80), "Marks");
  tabs_->addTab(side_by_side(Qt::Horizontal, chart_, table_of_moments(marks_, agreement), 53),
                "Ratings against the model");
  tabs_->addTab(text_page("Written answers", written_answers(marks_)), "Written answers");
  tabs_->setCurrentIndex(std::max(shown, 0));
  statusBar()->showMessage(qt(count_of(static_cast<double>(marks_.students.size()), "student") +
                              ", " +
                              count_of(static_cast<double>(marks_.lessons.size()), "lesson")));
}

}  // namespace waiter::ui

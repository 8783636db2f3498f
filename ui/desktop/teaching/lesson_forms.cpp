#include "ui/desktop/teaching/lesson_forms.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

#include "sim/study/scales.hpp"
#include "sim/text/numbers.hpp"
#include "ui/desktop/base/gesture.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/number_field.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {
namespace {

constexpr auto about_markdown =
    "Write **bold**, *italics*, `code`, lists with -, and [a link](https://…).";

QWidget* in_a_row(std::initializer_list<QWidget*> widgets) {
  auto* row = new QWidget;
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  for (QWidget* widget : widgets) {
    layout->addWidget(widget);
  }
  return row;
}

std::vector<std::string> lines_with_text(const std::string& text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) {
      lines.emplace_back(line);
    }
  }
  return lines;
}

}  // namespace

void DraftForm::add_row(const QString& label, QWidget* field, std::function<bool()> applies) {
  QLabel* name = buddy_label(label, field);
  const int row = rows_->rowCount();
  rows_->addWidget(field, row, 1);
  rows_->addWidget(name, row, 0);
  name->setVisible(!label.isEmpty());
  if (applies) {
    refreshers_.emplace_back([=, applies = std::move(applies)] {
      name->setVisible(applies() && !label.isEmpty());
      field->setVisible(applies());
    });
  }
}

// A field keeps what was typed, spaces and all, for as long as the draft has what came of it.
QWidget* DraftForm::text_field(const QString& name, int lines, Read read, Write write) {
  auto* box = new QPlainTextEdit;
  box->setAccessibleName(name);
  box->setTabChangesFocus(true);
  box->setUndoRedoEnabled(false);  // The draft has the undo.
  box->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);
  const auto is_typing = std::make_shared<bool>(false);
  connect(box, &QPlainTextEdit::textChanged, this, [=, write = std::move(write)] {
    *is_typing = true;
    write(box->toPlainText().toStdString());
    *is_typing = false;
  });
  refreshers_.emplace_back([=, read = std::move(read)] {
    if (const QString text = qt(read()); !*is_typing && text != box->toPlainText()) {
      const QSignalBlocker only_showing(box);
      box->setPlainText(text);
    }
  });
  return box;
}

void DraftForm::refresh() {
  for (const auto& refresher : refreshers_) {
    refresher();
  }
}

IntroductionForm::IntroductionForm(LessonDraft& draft) {
  const auto add = [&](const QString& label, int lines, std::string Lesson::*member) {
    const auto write = [=, &draft](const std::string& text) {
      draft.edit(
          label.toStdString(), [&](Lesson& lesson) { lesson.*member = text; }, current_typing());
    };
    add_row(label, text_field(
                       label, lines, [=, &draft] { return draft.lesson().*member; }, write));
  };
  add("Name", 1, &Lesson::name);
  add_row("", aside("Students' work is kept under the name. A lesson with a built-in one's "
                    "name takes its place."));
  add("Aim", 2, &Lesson::aim);
  add("Theory", 12, &Lesson::theory);
  add("Reading", 3, &Lesson::reading);
  auto* formatted = new QCheckBox("Format the texts");
  connect(formatted, &QCheckBox::clicked, this, [&draft](bool wanted) {
    draft.edit("format", [=](Lesson& lesson) { lesson.has_plain_text = !wanted; });
  });
  refreshers_.emplace_back([=, &draft] { formatted->setChecked(!draft.lesson().has_plain_text); });
  add_row("", formatted);
  add_row("", aside(about_markdown));
}

TaskForm::TaskForm(LessonDraft& draft, Player& player, Host& host)
    : draft_(draft), player_(player), host_(host) {
  fault_->setObjectName("What the task lacks");
  add_kind_and_tab();
  QWidget* text = text_field(
      "Text", 5, [this] { return task().text; },
      [this](const std::string& typed) { draft_.reword(index_, typed, current_typing()); });
  text->setToolTip(plain_tooltip(about_markdown));
  setFocusProxy(text);
  add_row("Text", text);
  add_moment();
  add_options();
  add_scales();
  add_challenge();
  add_row("", fault_);
  for (const auto& [label, member] :
       {std::pair{"Hint", &Task::hint}, {"Model answer", &Task::answer}}) {
    const auto write = [this, name = label, part = member](const std::string& typed) {
      edit(
          name, [&](Task& changed) { changed.*part = typed; }, current_typing());
    };
    add_row(label,
            text_field(
                label, 2, [this, part = member] { return task().*part; }, write),
            [this] { return task().kind != TaskKind::text; });
  }
}

void TaskForm::show_task(std::size_t index) {
  index_ = index;
  refresh();
  fault_->say(qt(fault_in_task(task())));
}

void TaskForm::edit(const QString& what, const std::function<void(Task&)>& change,
                    Gesture gesture) {
  draft_.edit(
      fmt::format("{} of task {}", what.toStdString(), index_ + 1),
      [&](Lesson& lesson) { change(lesson.tasks[index_]); }, gesture);
}

void TaskForm::add_kind_and_tab() {
  auto* kind = new QComboBox;
  kind->setAccessibleName("Kind");
  kind->addItems({"Only text", "A question, answered in words", "A multiple choice",
                  "A rating of how the waiter feels", "A challenge"});
  connect(kind, &QComboBox::activated, this,
          [this](int index) { draft_.set_kind(index_, static_cast<TaskKind>(index)); });
  auto* tab = new QComboBox;
  tab->setAccessibleName("Tab to show");
  tab->addItem("Any");
  for (const std::string_view name : tab_names) {
    tab->addItem(qt(name));
  }
  connect(tab, &QComboBox::activated, this, [this, tab](int index) {
    edit("tab", [&](Task& changed) {
      changed.tab = index > 0 ? tab->currentText().toStdString() : "";
      changed.focus.clear();
    });
  });
  refreshers_.emplace_back([=, this] {
    kind->setCurrentIndex(static_cast<int>(task().kind));
    tab->setCurrentIndex(std::max(0, tab->findText(qt(task().tab))));
  });
  ignore_passing_wheel(kind);
  ignore_passing_wheel(tab);
  add_row("Kind", kind);
  add_row("Tab to show", tab);
}

void TaskForm::show_run(const Recording& run) {
  player_.open(run, {run}, [this] {
    player_.follow(task().waiter);
    window()->parentWidget()->activateWindow();
  });
}

void TaskForm::add_moment() {
  QLabel* words = give_role(wrapping_label(), "Moment");
  refreshers_.emplace_back([this, words] {
    const Recording& start = task().start;
    words->setText(
        qt(fmt::format("{}, seed {}, after {} and {}", cut_short(start.scenario.name, 60),
                       start.options.seed, count_of(static_cast<double>(start.steps), "step"),
                       count_of(static_cast<double>(start.clicks.size()), "click"))));
  });
  QWidget* row =
      in_a_row({words,
                small_button("Go there", "Show this moment in the main window",
                             [this] { show_run(task().start); }),
                small_button("Replace", "Take the moment on show in the main window", [this] {
                  host_.attempt("The moment was not taken.",
                                [this] { draft_.replace_moment(index_, player_.lab()); });
                })});
  static_cast<QBoxLayout*>(row->layout())->setStretch(0, 1);
  add_row("Moment", row);
}

void TaskForm::add_options() {
  const auto is_choice = [this] { return task().kind == TaskKind::choice; };
  for (std::size_t at = 0; at < Task::max_options; ++at) {
    const QString name = QString("Option %1").arg(at + 1);
    const auto option = [this, at] {
      return at < task().options.size() ? task().options[at] : Option();
    };
    QWidget* text = text_field(
        name, 2, [=] { return option().text; },
        [=, this](const std::string& typed) {
          draft_.reword_option(index_, at, typed, current_typing());
        });
    auto* right = new QCheckBox("Right");
    right->setAccessibleName(name + " is right");
    connect(right, &QCheckBox::clicked, this, [=, this](bool is_right) {
      edit(name, [=](Task& changed) { changed.options[at].is_right = is_right; });
    });
    refreshers_.emplace_back([=] { right->setChecked(option().is_right); });
    const QString reply_name = "Reply to " + name.toLower();
    QWidget* reply = text_field(
        reply_name, 2, [=] { return option().reply; },
        [=, this](const std::string& typed) {
          edit(
              reply_name, [&](Task& changed) { changed.options[at].reply = typed; },
              current_typing());
        });
    reply->setProperty("placeholderText", "Your reply to it");
    QWidget* remove = small_button("✕", "Remove " + name.toLower(), [=, this] {
      edit(name, [=](Task& changed) {
        changed.options.erase(changed.options.begin() + static_cast<std::ptrdiff_t>(at));
      });
    });
    add_row(name, in_a_row({text, reply, right, remove}),
            [=, this] { return is_choice() && at < task().options.size(); });
  }
  QWidget* more = small_button("Add an option", "Add an option", [this] {
    edit("options", [](Task& changed) { changed.options.emplace_back(); });
  });
  auto* predict = new QCheckBox("A prediction: hide the feelings until it is made");
  connect(predict, &QCheckBox::clicked, this, [this](bool wanted) {
    edit("prediction", [=](Task& changed) { changed.is_prediction = wanted; });
  });
  refreshers_.emplace_back([=, this] {
    more->setEnabled(task().options.size() < Task::max_options);
    predict->setChecked(task().is_prediction);
  });
  add_row("", in_a_row({more, predict}), is_choice);
}

void TaskForm::add_scales() {
  auto* list = new QListWidget;
  list->setAccessibleName("Scales");
  for (const Scale& scale : scale_table()) {
    list->addItem(qt(scale.label()));
  }
  connect(list, &QListWidget::itemChanged, this, [this, list](const QListWidgetItem* item) {
    const std::string& name = scale_table()[static_cast<std::size_t>(list->row(item))].name();
    edit("scales", [&](Task& changed) {
      if (std::erase(changed.scales, name) == 0) {
        changed.scales.push_back(name);
      }
    });
  });
  refreshers_.emplace_back([this, list] {
    const QSignalBlocker only_showing(list);
    for (int row = 0; const Scale& scale : scale_table()) {
      list->item(row++)->setCheckState(
          std::ranges::count(task().scales, scale.name()) > 0 ? Qt::Checked : Qt::Unchecked);
    }
  });
  add_row("Scales", list, [this] { return task().kind == TaskKind::rating; });
}

void TaskForm::add_challenge() {
  const auto is_challenge = [this] { return task().kind == TaskKind::challenge; };
  auto* take = new QPushButton("Take my solution");
  take->setToolTip("What you have done in the main window since this moment becomes the solution");
  connect(take, &QPushButton::clicked, this, [this] {
    host_.attempt("There is no solution to take.",
                  [this] { draft_.take_solution(index_, player_.lab()); });
  });
  auto* show = new QPushButton("Show the solution");
  connect(show, &QPushButton::clicked, this, [this] { show_run(task().challenge->solution); });
  auto* suggest = new QPushButton("Add a goal that it meets");
  auto* menu = new QMenu(suggest);
  suggest->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    for (const std::string& goal : suggested_goals(task())) {
      menu->addAction(qt(goal), this, [this, goal] {
        edit("goals", [&](Task& changed) { changed.challenge->goals.push_back(goal); });
      });
    }
    if (menu->isEmpty()) {
      menu->addAction("None of the usual ones")->setEnabled(false);
    }
  });
  add_row("Solution", in_a_row({take, show, suggest}), is_challenge);
  add_conditions("Goals, in order", &Challenge::goals);
  add_conditions("Never", &Challenge::taboos);

  QWidget* means = in_a_row({});
  for (const MeansFacts& facts : means_table) {
    auto* box = new QCheckBox(qt(capitalized(facts.name)));
    connect(box, &QCheckBox::clicked, this, [this, &facts](bool allowed) {
      edit("means", [&](Task& changed) { changed.challenge->means.*facts.member = allowed; });
    });
    refreshers_.emplace_back([=, this, &facts] {
      box->setChecked(is_challenge() && task().challenge->means.*facts.member);
    });
    means->layout()->addWidget(box);
  }
  add_row("Students may change", means, is_challenge);

  auto* rounds = new NumberField("Rounds", 1, Challenge::max_steps, Numbers::whole);
  fault_->speak_for(rounds);
  connect(rounds, &NumberField::valueChanged, this, [this, rounds] {
    edit("rounds", [=](Task& changed) { changed.challenge->rounds = rounds->whole_value(); });
  });
  refreshers_.emplace_back(
      [=, this] { rounds->show_value(is_challenge() ? task().challenge->rounds : 1); });
  add_row("By the end of round", rounds, is_challenge);
}

void TaskForm::add_conditions(const QString& label,
                              std::vector<std::string> Challenge::*conditions) {
  const auto read = [=, this] {
    return task().challenge ? fmt::to_string(fmt::join(*task().challenge.*conditions, "\n")) : "";
  };
  const auto write = [=, this](const std::string& typed) {
    edit(
        label, [&](Task& changed) { *changed.challenge.*conditions = lines_with_text(typed); },
        current_typing());
  };
  QWidget* box = text_field(label, 2, read, write);
  box->setFont(code_font());
  box->setProperty("placeholderText", "One condition to a line, such as: despair > 0");
  add_row(label, box, [this] { return task().kind == TaskKind::challenge; });
}

}  // namespace waiter::ui

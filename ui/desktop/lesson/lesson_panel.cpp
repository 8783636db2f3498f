#include "ui/desktop/lesson/lesson_panel.hpp"

#include <utility>

#include <QInputDialog>
#include <QScrollBar>
#include <QVBoxLayout>

#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/notices.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/desktop/lesson/choice_form.hpp"
#include "ui/desktop/lesson/markup.hpp"
#include "ui/desktop/lesson/rating_form.hpp"
#include "ui/desktop/lesson/stored_work.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {
namespace {

QString introduction_to(const Lesson& lesson) {
  QString html;
  for (const auto& [heading, text] : {std::pair{"Aim", &lesson.aim},
                                      {"The idea", &lesson.theory},
                                      {"To read", &lesson.reading}}) {
    if (!text->empty()) {
      html += QString("<p style='margin: %1px 0 0 0'><b>%2</b></p>")
                  .arg(html.isEmpty() ? 0 : 8)
                  .arg(heading) +
              html_of(*text, lesson.has_plain_text);
    }
  }
  return html;
}

}  // namespace

LessonPanel::LessonPanel(Player& player, std::function<bool()> close_editor)
    : Course(player, Coursework(player.host(), notebook_folder(), last_student()), old_notes),
      player_(player),
      close_editor_(std::move(close_editor)),
      position_(give_role(plain_label(), "Task number")),
      text_(prose_label("Task")),
      status_label_(give_role(wrapping_label(), "Verdict")),
      feedback_label_(prose_label("Hint or answer")),
      options_(new ChoiceForm),
      ratings_(new RatingForm) {
  status_label_->setFont(scaled_font(font(), 1, QFont::Bold));
  mark_as_notice(*status_label_);
  own_answer_->setAccessibleName("Your answer");
  own_answer_->setPlaceholderText("Your answer");
  own_answer_->setTabChangesFocus(true);
  own_answer_->setFixedHeight(4 * fontMetrics().lineSpacing());
  connect(own_answer_, &QPlainTextEdit::textChanged, this, [this] {
    shown_answer_ = own_answer_->toPlainText().toStdString();
    answer(shown_answer_);
  });
  connect(options_, &ChoiceForm::chosen, this, [this](std::size_t option) { choose(option); });
  connect(ratings_, &RatingForm::rated, this, [this](const std::vector<double>& values) {
    next_->setFocus();
    rate(values);
  });
  sync_soon_.setSingleShot(true);
  sync_soon_.setInterval(std::chrono::milliseconds(500));
  connect(&sync_soon_, &QTimer::timeout, this, [this] { sync(); });
  failure_->setObjectName("Failure to save");
  scroller_ = scrolling_page(
      "The task", {text_, options_, ratings_, status_label_, feedback_label_, own_answer_});
  scroller_->widget()->layout()->setContentsMargins(4, 4, 4, 2);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  layout->addLayout(make_header());
  layout->addWidget(scroller_, 1);
  layout->addWidget(failure_);
  layout->addLayout(make_buttons());
  connect(&player, &Player::changed, this, [this] { examine(); });
}

QLayout* LessonPanel::make_header() {
  choice_->setAccessibleName("Lesson");
  choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  choice_->setFocusPolicy(Qt::TabFocus);
  choice_->setMaxVisibleItems(20);
  choice_->setPlaceholderText("A trial: no answer is kept");
  ignore_passing_wheel(choice_);
  connect(choice_, &QComboBox::activated, this, [this](int index) {
    enter(static_cast<std::size_t>(index));
    list_lessons();  // The student may have cancelled.
  });
  back_ = small_button("‹", "The task before (Alt+Left)", [this] { go_back(); });
  next_ = small_button("Next ›", "The next task (Alt+Right)", [this] { go_on(); });
  back_->setShortcut(Qt::ALT | Qt::Key_Left);
  next_->setShortcut(Qt::ALT | Qt::Key_Right);
  auto* header = new QHBoxLayout;
  header->addWidget(choice_, 1);
  header->addWidget(position_);
  header->addWidget(back_);
  header->addWidget(next_);
  header->addWidget(small_button("✕", "Close the lessons", [this] {
    Course::close();
    Q_EMIT closed();
  }));
  return header;
}

QLayout* LessonPanel::make_buttons() {
  student_ = small_button("Student…", "Give your name, or change the student",
                          [this] { ask_for_student(); });
  hint_ = small_button("Hint", "Show a hint", [this] { show_hint(); });
  answer_ =
      small_button("Answer", "Show the model answer. Your hand-in says whether yours came first",
                   [this] { show_answer(); });
  experiment_ = small_button("Experiment…", "Set up this task's experiment",
                             [this] { Q_EMIT experiment_wanted(*task()->experiment); });
  edit_room_ =
      small_button("Edit scenario…", "Change the room", [this] { Q_EMIT editor_wanted(); });
  hand_in_ =
      small_button("Hand in…", "Save all your work as one file", [this] { ask_to_hand_in(); });
  QAbstractButton* again = small_button("Restart", "Set up this task again", [this] { restart(); });
  auto* row = new QHBoxLayout;
  for (QAbstractButton* button : {experiment_, edit_room_, hint_, answer_, again}) {
    row->addWidget(button);
  }
  row->addStretch();
  for (QAbstractButton* button : {student_, hand_in_}) {
    row->addWidget(button);
  }
  return row;
}

bool LessonPanel::may_close() {
  return succeeds([this](const Then& then) { confirm_leaving(then); });
}

void LessonPanel::set_presenting(bool presenting) {
  presenting_ = presenting;
  show_parts();
}

int LessonPanel::wanted_height() const {
  QLayout& page = *scroller_->widget()->layout();
  page.activate();
  const int narrowest = width() - scroller_->verticalScrollBar()->sizeHint().width();
  return height() - scroller_->height() + page.totalHeightForWidth(narrowest) + 4;
}

// Another window may have the same notebook open.
bool LessonPanel::event(QEvent* event) {
  if (event->type() == QEvent::WindowActivate ||
      (event->type() == QEvent::WindowDeactivate && sync_soon_.isActive())) {
    sync();
  }
  return QWidget::event(event);
}

void LessonPanel::on_page_turned() {
  const Task* posed = task();
  position_->setText(qt(position()));
  text_->setText(posed != nullptr ? html_of(posed->text, lesson().has_plain_text)
                                  : introduction_to(lesson()));
  options_->pose(posed != nullptr ? posed->options : std::vector<Option>());
  ratings_->pose(posed != nullptr ? posed->scales : std::vector<std::string>());
  show_own_answer();
  back_->setEnabled(has_previous());
  next_->setEnabled(has_next());
  scroller_->verticalScrollBar()->setValue(0);
  on_updated();
  Q_EMIT page_turned();
}

void LessonPanel::on_updated() {
  if (notes().own_answer != shown_answer_) {
    show_own_answer();
  }
  options_->show_choice(notes().choice);
  if (!notes().ratings.empty()) {
    ratings_->compare(notes().ratings, model());
  }
  const auto [verdict, outlook] = status();
  QPalette colors;
  if (outlook != Status::Outlook::neutral) {
    colors.setColor(QPalette::WindowText, outlook == Status::Outlook::good ? good_color(palette())
                                                                           : bad_color(palette()));
  }
  status_label_->setPalette(colors);
  const bool has_new_verdict = status_label_->text() != qt(verdict);
  status_label_->setText(qt(verdict));
  const QString html = feedback().empty() ? "" : html_of(feedback(), lesson().has_plain_text);
  const bool has_new_feedback = feedback_label_->text() != html;
  feedback_label_->setText(html);
  list_lessons();
  const std::string& student = work().student();
  student_->setText(student.empty() ? "Student…" : abridged(student, 12).replace("&", "&&"));
  failure_->say(work().failure().empty()
                    ? ""
                    : "Your answers are not being saved, but Hand in can save them elsewhere. " +
                          abridged(work().failure(), 300));
  show_parts();
  if (has_new_verdict) {
    announce(*status_label_);
  }
  if (has_new_verdict || has_new_feedback) {
    Q_EMIT content_changed();
  }
}

void LessonPanel::on_unsaved() {
  if (!sync_soon_.isActive()) {
    sync_soon_.start();
  }
}

void LessonPanel::show_parts() {
  const Task* posed = task();
  const auto is = [&](TaskKind kind) { return posed != nullptr && posed->kind == kind; };
  options_->setVisible(is(TaskKind::choice));
  ratings_->setVisible(is(TaskKind::rating));
  own_answer_->setVisible(is(TaskKind::question) && !presenting_);
  status_label_->setVisible(!status().text.empty());
  feedback_label_->setVisible(!feedback().empty());
  hint_->setVisible(posed != nullptr && !posed->hint.empty());
  answer_->setVisible(posed != nullptr && !posed->answer.empty() && !awaits_prediction());
  experiment_->setVisible(posed != nullptr && posed->experiment && !awaits_prediction());
  edit_room_->setVisible(is(TaskKind::challenge) && posed->challenge->means.room);
  student_->setVisible(!presenting_ && !is_trying());
  hand_in_->setVisible(!presenting_ && !is_trying());
}

void LessonPanel::show_own_answer() {
  const QSignalBlocker only_showing(own_answer_);
  shown_answer_ = notes().own_answer;
  own_answer_->setPlainText(qt(shown_answer_));
  own_answer_->moveCursor(QTextCursor::End);
}

void LessonPanel::list_lessons() {
  for (int index = 0; const Lesson& one : lessons()) {
    if (index == choice_->count()) {
      choice_->addItem({});
    }
    choice_->setItemText(index++, (is_finished(one) ? "✓ " : "") + abridged(one.name, 60));
  }
  choice_->setCurrentIndex(is_trying() ? -1 : static_cast<int>(page().lesson));
}

std::optional<std::string> LessonPanel::ask_name(const QString& question) {
  player_.set_running(false);
  bool agreed = false;
  const QString name = QInputDialog::getText(this, "Student", question, QLineEdit::Normal,
                                             qt(work().student()), &agreed);
  return agreed ? std::optional(name.trimmed().toStdString()) : std::nullopt;
}

void LessonPanel::ask_for_student() {
  const auto name = ask_name(
      "Your full name, and your student number if your teacher asks for it.\n"
      "A new name starts afresh, and an earlier one brings its work back.");
  bool agreed = name.has_value();
  if (agreed) {
    player_.ask_to_drop_mistakes([&](bool may_drop) { agreed = may_drop; });
  }
  if (agreed && close_editor_()) {
    change_student(*name);
    set_last_student(work().student());
  }
}

void LessonPanel::ask_to_hand_in() {
  std::optional<std::string> name = work().student();
  while (name && name->empty()) {
    name = ask_name(
        "A hand-in needs your full name, and your student number if your teacher asks for it.");
  }
  if (name) {
    hand_in(*name);
    set_last_student(work().student());
  }
}

}  // namespace waiter::ui

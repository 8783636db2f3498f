#pragma once

#include <functional>

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTimer>

#include "sim/session/course.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/input/complaint.hpp"

namespace waiter::ui {

class ChoiceForm;
class RatingForm;

/// Shows the page of a Course, and passes the student's answers on.
class LessonPanel : public QWidget, public Course {
  Q_OBJECT

 public:
  /// `close_editor` is called before another student begins, and returns false if the user cancels.
  LessonPanel(Player& player, std::function<bool()> close_editor);

  /// Saves the student's work, or else offers to save a hand-in. False if the user cancels.
  bool may_close();

  /// An audience gets no box for an answer, and no buttons for a student's work.
  void set_presenting(bool presenting);

  /// At which nothing needs scrolling.
  int wanted_height() const;

 Q_SIGNALS:
  void page_turned();
  void content_changed();
  void experiment_wanted(const waiter::ProposedExperiment& experiment);
  void editor_wanted();
  void closed();

 protected:
  bool event(QEvent* event) override;

 private:
  void on_page_turned() override;
  void on_updated() override;
  void on_unsaved() override;

  QLayout* make_header();
  QLayout* make_buttons();
  void show_parts();
  void show_own_answer();
  void list_lessons();
  std::optional<std::string> ask_name(const QString& question);
  void ask_for_student();
  void ask_to_hand_in();

  Player& player_;
  std::function<bool()> close_editor_;
  bool presenting_ = false;
  QTimer sync_soon_;
  std::string shown_answer_;
  QComboBox* choice_ = new QComboBox;
  QLabel* position_;
  QLabel* text_;
  QLabel* status_label_;
  QLabel* feedback_label_;
  ChoiceForm* options_;
  RatingForm* ratings_;
  QPlainTextEdit* own_answer_ = new QPlainTextEdit;
  QScrollArea* scroller_ = nullptr;
  Complaint* failure_ = new Complaint;
  QAbstractButton* student_ = nullptr;
  QAbstractButton* back_ = nullptr;
  QAbstractButton* next_ = nullptr;
  QAbstractButton* hint_ = nullptr;
  QAbstractButton* answer_ = nullptr;
  QAbstractButton* experiment_ = nullptr;
  QAbstractButton* edit_room_ = nullptr;
  QAbstractButton* hand_in_ = nullptr;
};

}  // namespace waiter::ui

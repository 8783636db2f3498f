#pragma once

#include <optional>

#include <QMenu>
#include <QPointer>
#include <QSplitter>

#include "ui/desktop/window/document_windows.hpp"
#include "ui/desktop/window/side_tabs.hpp"

namespace waiter::ui {

class LessonEditor;
class LessonPanel;

/// The room for a lesson above the board, and all that the main window does for lessons: it brings
/// a task's subject into view, and opens the editor and the marks.
class LessonPlace : public QWidget {
  Q_OBJECT

 public:
  /// It must be put first in a vertical splitter.
  LessonPlace(Player& player, DocumentWindows& documents, SideTabs& tabs);
  ~LessonPlace() override;

  void fill_menu(QMenu& menu);

  /// Shows this lesson, or else the next to be done.
  void teach(const std::optional<Lesson>& lesson = {});

  /// Opens the editor, unless the user keeps the lesson that is in it. The path is empty for a
  /// draft that was recovered.
  bool resume_draft(const UnfinishedLesson& draft, const std::filesystem::path& path);
  std::optional<UnfinishedLesson> unsaved_draft() const;

  /// In a presentation it shows only if `with_task`.
  void set_presenting(bool presenting, bool with_task);

  /// Offers to save whatever is unsaved. False if the user cancels.
  bool may_close();

 Q_SIGNALS:
  void page_turned();
  void closing();
  void draft_edited();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  LessonPanel& panel();
  void open_editor(const Lesson& lesson);
  void edit_lesson();
  void mark_hand_ins();
  void update_visibility();
  void fit(bool may_shrink);

  Player& player_;
  DocumentWindows& documents_;
  SideTabs& tabs_;
  LessonPanel* panel_ = nullptr;  // Made when first needed, as it reads the student's notebook.
  QPointer<LessonEditor> editor_;
  bool presenting_ = false;
  bool presents_task_ = true;
};

}  // namespace waiter::ui

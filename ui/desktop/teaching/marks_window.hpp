#pragma once

#include <filesystem>

#include <QMainWindow>
#include <QTabWidget>

#include "sim/study/marks.hpp"
#include "ui/desktop/base/desktop_host.hpp"

namespace waiter::ui {

/// A class's marks: a row for each student, the files that need a look, and the ratings against the
/// model.
class MarksWindow : public QMainWindow {
 public:
  /// Of the lessons, it marks those that anyone worked on.
  MarksWindow(std::filesystem::path folder, std::vector<Lesson> lessons, QWidget* parent);

  /// Reads the folder anew. False if that fails, or is cancelled.
  bool mark();

 private:
  void add_lesson();
  void save();
  void show_marks();

  DesktopHost host_{this};
  std::filesystem::path folder_;
  std::vector<Lesson> lessons_;
  ClassMarks marks_;
  QTabWidget* tabs_ = new QTabWidget;
  QWidget* chart_ = nullptr;
};

}  // namespace waiter::ui

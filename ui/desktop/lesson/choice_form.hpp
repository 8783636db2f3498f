#pragma once

#include <vector>

#include <QAbstractButton>
#include <QWidget>

#include "sim/study/lesson.hpp"

namespace waiter::ui {

/// The options of a choice. The arrow keys only move among them, since the first choice counts.
class ChoiceForm : public QWidget {
  Q_OBJECT

 public:
  ChoiceForm();

  void pose(const std::vector<Option>& options);

  /// Marks the one that counts, by its text.
  void show_choice(const std::string& chosen);

 Q_SIGNALS:
  void chosen(std::size_t option);

 private:
  std::vector<Option> options_;
  std::vector<QAbstractButton*> buttons_;
  QWidget* rows_ = nullptr;
};

}  // namespace waiter::ui

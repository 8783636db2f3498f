#pragma once

#include <cstddef>

#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>

#include "sim/session/inspector.hpp"

namespace waiter::ui {

/// The controls for stepping through a story, and what its latest step did.
class StoryBar : public QWidget {
  Q_OBJECT

 public:
  StoryBar();

  void show_step(const Inspector& inspector);

 Q_SIGNALS:
  void step_wanted(std::size_t step);

 private:
  QSlider* slider_ = new QSlider(Qt::Horizontal);
  QLabel* place_;
  QPlainTextEdit* raised_ = new QPlainTextEdit;
};

}  // namespace waiter::ui

#pragma once

#include <vector>

#include <QWidget>

#include "ui/view/feelings.hpp"

namespace waiter::ui {

/// A bar for each emotion that a mind gives by its own formula. It hides while there is none.
class OwnEmotions : public QWidget {
 public:
  OwnEmotions();

  void show_record(const WaiterRecord& record);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<EmotionRow> bars_;
};

}  // namespace waiter::ui

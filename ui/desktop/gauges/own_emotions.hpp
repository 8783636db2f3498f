#pragma once

#include <vector>

#include <QWidget>

#include "sim/restaurant/mind/record.hpp"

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
  struct Bar {
    appraisal::Emotion emotion;
    double intensity;
    bool is_on_the_face;
  };

  std::vector<Bar> bars_;
};

}  // namespace waiter::ui

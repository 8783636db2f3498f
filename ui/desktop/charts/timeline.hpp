#pragma once

#include <cstddef>

#include <QComboBox>
#include <QSlider>
#include <QWidget>

#include "ui/desktop/base/player.hpp"

namespace waiter::ui {

class TimelineChart;

/// The chart of the run, with a slider over all of its steps.
class Timeline : public QWidget {
  Q_OBJECT

 public:
  explicit Timeline(Player& player);

  /// The chart alone.
  QWidget* chart() const;

  /// Where a step that is in view lies on the chart.
  QPoint position_of(std::size_t index) const;

 private:
  void offer_contents();
  void list_contents();
  void show_content();
  void refresh();

  Player& player_;
  TimelineChart* chart_;
  QSlider* slider_;
  QComboBox* content_ = new QComboBox;
  QString chosen_;  // Until the user chooses, the content suits the room and the mind.
  Mind mind_;       // Whose fields are on offer.
};

}  // namespace waiter::ui

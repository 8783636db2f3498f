#pragma once

#include <cstddef>

#include <QComboBox>
#include <QSlider>
#include <QWidget>

#include "ui/desktop/base/player.hpp"
#include "ui/view/timeline_contents.hpp"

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

  void show_content();
  void refresh();

  Player& player_;
  TimelineChart* chart_;
  QSlider* slider_;
  QComboBox* content_ = new QComboBox;
  TimelineContents contents_{player_};
  std::vector<std::string> listed_;
};

}  // namespace waiter::ui

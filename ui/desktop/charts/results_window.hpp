#pragma once

#include <filesystem>

#include <QComboBox>
#include <QLabel>
#include <QMainWindow>

#include "sim/restaurant/run/recording.hpp"
#include "sim/study/results.hpp"

namespace waiter::ui {

class ResultsChart;

/// An experiment as a chart: any measure against a varied setting, a line for each value of
/// another.
class ResultsWindow : public QMainWindow {
  Q_OBJECT

 public:
  ResultsWindow(Results results, std::filesystem::path csv, QWidget* parent = nullptr);

  /// By its column. Does nothing if there is none of that name.
  void show_measure(const QString& name);

 Q_SIGNALS:
  /// The user has picked a point. The recording holds a run behind it, to be shown from that step.
  void run_picked(const waiter::Recording& recording, std::size_t step);

 private:
  void add_choices();
  void refresh();
  void pick(std::size_t curve, const SettingValue& x);

  Results results_;
  std::filesystem::path csv_;
  std::vector<Curve> curves_;
  ResultsChart* chart_;
  QComboBox* measure_ = new QComboBox;
  QComboBox* across_ = new QComboBox;
  QComboBox* lines_ = new QComboBox;
  QLabel* note_;
};

}  // namespace waiter::ui

#pragma once

#include <QComboBox>
#include <QLabel>
#include <QMainWindow>

#include "sim/experiment/results.hpp"

namespace waiter::ui {

class ResultsChart;

/// An experiment as a chart: any measure against a varied setting, a line for each value of
/// another.
class ResultsWindow : public QMainWindow {
  Q_OBJECT

 public:
  ResultsWindow(Results results, const QString& name, QWidget* parent = nullptr);

 private:
  void add_choices();
  void refresh();

  Results results_;
  ResultsChart* chart_;
  QComboBox* measure_ = new QComboBox;
  QComboBox* across_ = new QComboBox;
  QComboBox* lines_ = new QComboBox;
  QLabel* note_;
};

}  // namespace waiter::ui

#pragma once

#include <filesystem>
#include <vector>

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "sim/formats/experiment_request.hpp"
#include "sim/study/lesson.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/input/complaint.hpp"

namespace waiter::ui {

/// Sets up an experiment on the scenario and settings on show, without the clicks, and conducts it.
class ExperimentDialog : public QDialog {
  Q_OBJECT

 public:
  ExperimentDialog(Player& player, QWidget* parent);

  void propose(const ProposedExperiment& experiment);

 Q_SIGNALS:
  /// `measure` is the one that was proposed, or empty.
  void conducted(const std::filesystem::path& csv, const QString& measure);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Axis {
    QComboBox* setting;
    QLineEdit* values;
  };

  void add_axis(QFormLayout& form, const QString& label);
  ExperimentRequest request() const;
  Experiment experiment() const;
  void follow_run();
  void refresh();
  void conduct();

  const Player& player_;
  Scenario scenario_;
  std::optional<BuiltInOrigin> origin_;
  std::filesystem::path csv_ = "experiment.csv";
  NumberField* runs_ = new NumberField("Runs", 1, 1e9, Numbers::whole);
  NumberField* rounds_ = new NumberField("Rounds", 1, max_step, Numbers::whole);
  NumberField* first_seed_ = new NumberField("First seed", 0, 1e9, Numbers::whole);
  std::vector<Axis> axes_;
  QString measure_;
  Complaint* complaint_ = new Complaint;
  QPlainTextEdit* command_ = new QPlainTextEdit;
  QPushButton* run_;
  QLabel* heading_;
  QLabel* about_file_;
};

}  // namespace waiter::ui

#include "ui/desktop/window/experiment_dialog.hpp"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>

#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/threads.hpp"
#include "sim/session/experiment_files.hpp"
#include "sim/session/storage.hpp"
#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/progress.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/view/experiments.hpp"

namespace waiter::ui {

ExperimentDialog::ExperimentDialog(Player& player, QWidget* parent)
    : QDialog(parent),
      player_(player),
      scenario_(player.lab().recording().scenario),
      run_(new QPushButton("&Run…")),
      heading_(wrapping_label()),
      about_file_(footnote("Run saves this scenario beside the CSV, for that command to read.")) {
  setWindowTitle("New experiment");
  auto* form = new QFormLayout(this);
  form->addRow(heading_);
  add_axis(*form, "Vary");
  add_axis(*form, "And also");
  for (const auto& [field, value] : {std::pair{runs_, 200}, {rounds_, 1}, {first_seed_, 1}}) {
    field->setValue(value);
    form->addRow(field->accessibleName(), field);
    complaint_->speak_for(field);
    connect(field, &NumberField::valueChanged, this, &ExperimentDialog::refresh);
  }
  complaint_->setObjectName("Fault");
  form->addRow(complaint_);
  command_->setAccessibleName("Command line");
  command_->setReadOnly(true);
  command_->setTabChangesFocus(true);
  command_->setFont(code_font());
  form->addRow(heading_label("The same from a terminal"));
  form->addRow(command_);
  form->addRow(about_file_);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  buttons->addButton(run_, QDialogButtonBox::ActionRole);
  connect(run_, &QPushButton::clicked, this, &ExperimentDialog::conduct);
  connect(buttons->addButton("Cop&y the command", QDialogButtonBox::ActionRole),
          &QPushButton::clicked, this,
          [this] { QGuiApplication::clipboard()->setText(command_->toPlainText()); });
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  form->addRow(buttons);
  for (QPushButton* button : findChildren<QPushButton*>()) {
    button->setAutoDefault(false);  // Enter only ends the typing of a value.
  }
  connect(&player, &Player::setup_changed, this, [this] {
    if (isVisible()) {
      follow_run();
    }
  });
  follow_run();
  axes_.front().setting->setCurrentText("personality");
  resize(40 * fontMetrics().height(), 28 * fontMetrics().height());
}

void ExperimentDialog::propose(const ProposedExperiment& experiment) {
  for (std::size_t index = 0; const auto& [setting, values] : axes_) {
    const QString axis =
        index < experiment.varied.size() ? qt(experiment.varied[index++]) : "nothing";
    const QString name = axis.section('=', 0, 0).trimmed();
    if (setting->findText(name) < 0) {
      setting->addItem(name);
    }
    setting->setCurrentText(name);
    values->setText(axis.section('=', 1));
  }
  runs_->setValue(static_cast<double>(experiment.runs));
  rounds_->setValue(1);
  first_seed_->setValue(1);
  measure_ = qt(experiment.measure);
  refresh();
}

void ExperimentDialog::showEvent(QShowEvent* event) {
  follow_run();
  QDialog::showEvent(event);
}

// A choice that the run no longer offers stays, so that refresh() can say what is wrong with it.
void ExperimentDialog::follow_run() {
  scenario_ = player_.lab().recording().scenario;
  origin_ = built_in_origin_of(scenario_);
  heading_->setText(
      "Runs “" + abridged(scenario_.name, 60) +
      "” with its present settings and minds, but not your clicks, from the "
      "same seeds for each value. A varied setting reaches every waiter, unless it names one.");
  about_file_->setVisible(!origin_);
  for (const auto& [box, values] : axes_) {
    const QSignalBlocker quiet(box);
    const QString chosen = box->count() > 0 ? box->currentText() : "nothing";
    QStringList choices = QStringList{"nothing"} << qt(variable_settings(scenario_)) << chosen;
    choices.removeDuplicates();
    box->clear();
    box->addItems(choices);
    box->setCurrentText(chosen);
  }
  refresh();
}

void ExperimentDialog::add_axis(QFormLayout& form, const QString& label) {
  const Axis axis = axes_.emplace_back(Axis{new QComboBox, new QLineEdit});
  axis.setting->setAccessibleName(label);
  axis.setting->setMaxVisibleItems(25);
  axis.values->setAccessibleName(label + ": values");
  axis.values->setToolTip("A list A,B,C or a range FIRST:LAST:STEP, with decimal points");
  axis.values->setEnabled(false);
  connect(axis.setting, &QComboBox::currentTextChanged, this, [this, axis](const QString& name) {
    const auto setting = setting_named(name.toStdString());
    axis.values->setEnabled(setting.has_value());
    axis.values->setText(setting ? qt(suggested_values(*setting, scenario_)) : "");
    refresh();
  });
  connect(axis.values, &QLineEdit::textEdited, this, &ExperimentDialog::refresh);
  auto* row = new QHBoxLayout;
  row->addWidget(axis.setting);
  row->addWidget(axis.values, 1);
  form.addRow(buddy_label(label, axis.setting), row);
}

ExperimentRequest ExperimentDialog::request() const {
  ExperimentRequest request{.settings = origin_ ? origin_->settings : std::vector<std::string>(),
                            .runs = static_cast<std::uint64_t>(runs_->value()),
                            .first_seed = static_cast<std::uint64_t>(first_seed_->value()),
                            .rounds = rounds_->whole_value(),
                            .max_steps = player_.lab().recording().options.max_steps};
  for (const auto& [setting, values] : axes_) {
    if (values->isEnabled()) {
      request.varied.push_back((setting->currentText() + '=' + values->text()).toStdString());
    }
  }
  return request;
}

Experiment ExperimentDialog::experiment() const {
  return request().on(origin_ ? built_in_scenario(origin_->name) : scenario_, minds_in(disk()));
}

void ExperimentDialog::refresh() {
  command_->setPlainText(qt(request().command_line(
      origin_ ? origin_->name : scenario_path(csv_).string(), csv_.string())));
  try {
    if (player_.has_mistake()) {
      throw InputError(
          "The mind has a mistake, so it is not the one that would run. Mend it, or press Undo.");
    }
    experiment();
    complaint_->say({});
    run_->setEnabled(true);
  } catch (const InputError& error) {
    complaint_->say(qt(error.what()));
    run_->setEnabled(false);
  }
}

void ExperimentDialog::conduct() {
  const auto path = ask_file_to_save(this, "Save the results", qt(scenario_.name) + "-experiment",
                                     {{"CSV", {"csv"}}});
  if (!path) {
    return;
  }
  csv_ = *path;
  refresh();
  DesktopHost(this).attempt("The experiment was not finished.", [this] {
    if (!origin_) {
      protect_scenario_beside(disk(), csv_, scenario_);
    }
    const Experiment planned = experiment();
    run_with_progress(this, "Running the experiment…",
                      [&, asked = request()](const OnProgress& on_progress) {
                        export_experiment(disk(), asked, planned, csv_, thread_pool(), on_progress);
                      });
    if (!origin_) {
      save_scenario(disk(), planned.scenario, scenario_path(csv_));
    }
    if (!measure_.isEmpty()) {
      hide();  // The student goes back to the task.
    }
    Q_EMIT conducted(csv_, std::exchange(measure_, {}));
  });
}

}  // namespace waiter::ui

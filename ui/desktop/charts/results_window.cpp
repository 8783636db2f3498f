#include "ui/desktop/charts/results_window.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <QStatusBar>
#include <QToolBar>

#include "sim/platform/disk.hpp"
#include "sim/session/experiment_files.hpp"
#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/fixed_lines.hpp"
#include "ui/desktop/base/progress.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/charts/export.hpp"
#include "ui/desktop/charts/results_chart.hpp"
#include "ui/view/experiments.hpp"

namespace waiter::ui {
namespace {

/// Each choice of a setting carries its position among those varied; "nothing" carries none.
std::optional<std::size_t> chosen_setting(const QComboBox& box) {
  return box.currentData().isValid() ? std::optional(box.currentData().toUInt()) : std::nullopt;
}

}  // namespace

ResultsWindow::ResultsWindow(Results results, std::filesystem::path csv, QWidget* parent)
    : QMainWindow(parent),
      results_(std::move(results)),
      csv_(std::move(csv)),
      chart_(new ResultsChart),
      note_(new FixedLines(2, Qt::AlignCenter)) {
  setWindowTitle(window_title(to_qt(csv_.filename()), "Experiment"));
  setCentralWidget(chart_);
  give_role(note_, "Note");
  statusBar()->addWidget(note_, 1);
  add_choices();

  QToolBar* bar = addToolBar("Chart");
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  for (const auto& [box, label] : {std::pair{measure_, "Measure"}, std::pair{across_, "Against"},
                                   std::pair{lines_, "A line for each"}}) {
    box->setAccessibleName(label);
    box->setMaxVisibleItems(25);
    bar->addWidget(buddy_label(QString("  %1 ").arg(label), box));
    bar->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &ResultsWindow::refresh);
  }
  bar->addAction("Export…", Qt::CTRL | Qt::Key_P, this,
                 [this] { export_chart(*chart_, measure_->currentData().toString()); });
  connect(chart_, &ResultsChart::picked, this, &ResultsWindow::pick);
  addAction("Close", Qt::CTRL | Qt::Key_W, this, &QWidget::close);
  refresh();
  resize(1000, 600);
}

void ResultsWindow::show_measure(const QString& name) {
  if (const int index = measure_->findData(name); index >= 0) {
    measure_->setCurrentIndex(index);
  }
}

void ResultsWindow::add_choices() {
  for (const std::string& measure : results_.measures()) {
    measure_->addItem(qt(measure_named(measure)->label()), qt(measure));
    measure_->setItemData(measure_->count() - 1, "The column " + qt(measure), Qt::ToolTipRole);
  }
  measure_->setCurrentIndex(std::max(0, measure_->findData("mean_pleasure")));

  const std::vector<std::size_t> order = axes_by_preference(results_);
  for (QComboBox* box : {across_, lines_}) {
    for (const std::size_t i : order) {
      box->addItem(abridged(results_.varied()[i].label(), 80), static_cast<uint>(i));
    }
    if (results_.has_rounds()) {
      box->addItem("Round", static_cast<uint>(results_.round_axis()));
    }
    box->addItem("Nothing");
  }
  lines_->setCurrentIndex(order.size() > 1 ? 1 : lines_->count() - 1);
}

void ResultsWindow::refresh() {
  const auto across = chosen_setting(*across_);
  if (across && chosen_setting(*lines_) == across) {
    const int other = across_->currentIndex() == 0 ? 1 : 0;
    const bool is_setting = std::cmp_less(other, results_.varied().size());
    lines_->setCurrentIndex(is_setting ? other : lines_->count() - 1);  // Which refreshes again.
    return;
  }
  const auto lines = chosen_setting(*lines_);
  const auto measure = static_cast<std::size_t>(measure_->currentIndex());
  curves_.clear();
  run_with_progress(this, "Working out the means…", [&](const OnProgress& on_progress) {
    curves_ = results_.curves(measure, {across, lines}, on_progress);
  });
  chart_->show_curves(
      curves_,
      {measure_->currentText(), across ? across_->currentText() : "", lines_->currentText()},
      across && across != results_.round_axis() ? results_.values_of(*across)
                                                : std::vector<SettingValue>());

  QStringList idle;
  for (std::size_t i = 0; i < results_.varied().size(); ++i) {
    if (results_.has_no_effect(i)) {
      idle << abridged(results_.varied()[i].label(), 80);
    }
  }
  chart_->set_caveat(idle.isEmpty() ? "" : "No effect in this experiment: " + idle.join(", "));
  note_->setText(qt(note_on(results_, {across, lines}, curves_)));
}

void ResultsWindow::pick(std::size_t curve, const SettingValue& x) {
  DesktopHost(this).attempt("The run was not opened.", [&] {
    const Results::Axes axes{chosen_setting(*across_), chosen_setting(*lines_)};
    const bool by_round =
        axes.across == results_.round_axis() || axes.lines == results_.round_axis();
    const auto measure = static_cast<std::size_t>(measure_->currentIndex());
    std::optional<RepeatedRun> run;
    std::size_t round_begins = 0;
    run_with_progress(this, "Repeating the run…", [&](const OnProgress& on_progress) {
      const ResultRow row = results_.typical_run(measure, axes, curves_[curve], x);
      run = repeat_row(disk(), csv_, results_, row, on_progress);
      round_begins = play_through(run->recording, by_round ? row.round : run->rounds, on_progress);
    });
    if (!run->notices.empty()) {
      note_->setText(qt(capitalized(printable(fmt::to_string(fmt::join(run->notices, "; "))))) +
                     ".");
    }
    Q_EMIT run_picked(run->recording, by_round ? round_begins : 0);
  });
}

}  // namespace waiter::ui

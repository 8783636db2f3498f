#include "ui/desktop/charts/results_window.hpp"

#include <algorithm>
#include <numeric>
#include <set>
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

namespace waiter::ui {
namespace {

/// Each choice of a setting carries its position among those varied; "nothing" carries none.
std::optional<std::size_t> chosen_setting(const QComboBox& box) {
  return box.currentData().isValid() ? std::optional(box.currentData().toUInt()) : std::nullopt;
}

/// Some point has several runs, and at no point do they differ.
bool runs_are_alike(const std::vector<Curve>& curves) {
  std::optional<double> widest;
  for (const Curve& curve : curves) {
    for (const auto& [x, estimate] : curve.points) {
      widest = std::max(widest, estimate.margin());
    }
  }
  return widest == 0;
}

bool run_counts_differ(const std::vector<Curve>& curves) {
  std::set<std::uint64_t> counts;
  for (const Curve& curve : curves) {
    for (const auto& [x, estimate] : curve.points) {
      counts.insert(estimate.count());
    }
  }
  return counts.size() > 1;
}

/// Counts the steps up to the end of that round, or as far as the window keeps. Returns the step at
/// which the last round of those begins.
std::size_t play_through(Recording& recording, int round, const OnProgress& on_progress) {
  Run run(recording.scenario, recording.options);
  const StepRecord& record = run.record();
  for (;
       (!record.ends_round || record.moment.round < round) && recording.steps < max_recorded_steps;
       ++recording.steps) {
    on_progress((record.moment.round - 1.0) / round);
    run.step();
  }
  return recording.steps - static_cast<std::size_t>(record.moment.step);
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

  // Numbers make the better axis, so they come first there.
  std::vector<uint> order(results_.varied().size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_partition(order,
                                [&](uint i) { return results_.varied()[i].range.has_value(); });
  for (QComboBox* box : {across_, lines_}) {
    for (const uint i : order) {
      box->addItem(abridged(results_.varied()[i].label(), 80), i);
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
  QString note = QString("%L1 runs.").arg(results_.run_count());
  for (std::size_t i = 0; i < results_.varied().size(); ++i) {
    const QString label = abridged(results_.varied()[i].label(), 80);
    if (results_.has_no_effect(i)) {
      note += " Every value of " + label + " gave the same rows.";
      idle << label;
    } else if (i != across && i != lines) {
      note += " Averaged over " + label + ".";
    }
  }
  chart_->set_caveat(idle.isEmpty() ? "" : "No effect in this experiment: " + idle.join(", "));
  if (runs_are_alike(curves_)) {
    note += " Every seed gave the same value, so the intervals have no width.";
  }
  if (run_counts_differ(curves_)) {
    note += " The points rest on different numbers of runs.";
  }
  if (curves_.size() > ResultsChart::most_lines) {
    note += QString(" Only the first %1 of %2 lines are drawn.")
                .arg(ResultsChart::most_lines)
                .arg(curves_.size());
  }
  note_->setText(note + " Click a point to see a typical run.");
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

#include "ui/charts/results_window.hpp"

#include <algorithm>
#include <numeric>

#include <QStatusBar>
#include <QToolBar>

#include "ui/charts/results_chart.hpp"
#include "ui/dialogs.hpp"
#include "ui/progress.hpp"
#include "ui/text.hpp"

namespace waiter::ui {
namespace {

/// Each choice of a setting carries its position among those varied; "nothing" carries none.
std::optional<std::size_t> chosen_setting(const QComboBox& box) {
  return box.currentData().isValid() ? std::optional(box.currentData().toUInt()) : std::nullopt;
}

}  // namespace

ResultsWindow::ResultsWindow(Results results, const QString& name, QWidget* parent)
    : QMainWindow(parent),
      results_(std::move(results)),
      chart_(new ResultsChart),
      note_(wrapping_label()) {
  setWindowTitle(window_title(name, "Experiment"));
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
                 [this] { export_chart(*chart_, measure_->currentText()); });
  addAction("Close", Qt::CTRL | Qt::Key_W, this, &QWidget::close);
  refresh();
  resize(1000, 600);
}

void ResultsWindow::add_choices() {
  for (const std::string& measure : results_.measures) {
    measure_->addItem(qt(measure));
  }
  measure_->setCurrentText("mean_pleasure");

  // Numbers make the better axis, so they come first there.
  std::vector<uint> order(results_.varied.size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_partition(order,
                                [&](uint i) { return results_.varied[i].range.has_value(); });
  for (QComboBox* box : {across_, lines_}) {
    for (const uint i : order) {
      box->addItem(qt(results_.varied[i].name), i);
    }
    box->addItem("nothing");
  }
  lines_->setCurrentIndex(std::min(1, lines_->count() - 1));
}

void ResultsWindow::refresh() {
  const auto across = chosen_setting(*across_);
  if (across && chosen_setting(*lines_) == across) {
    lines_->setCurrentIndex(across_->currentIndex() == 0 ? 1 : 0);  // Which refreshes again.
    return;
  }
  const auto lines = chosen_setting(*lines_);
  const auto measure = static_cast<std::size_t>(measure_->currentIndex());
  std::vector<Curve> curves;
  run_with_progress(this, "Working out the means…", [&](const OnProgress& on_progress) {
    curves = results_.curves(measure, across, lines, on_progress);
  });
  chart_->show_curves(curves, {measure_->currentText(), across ? across_->currentText() : "",
                               lines_->currentText()});

  QString note = QString("%L1 runs.").arg(results_.runs.size());
  for (std::size_t i = 0; i < results_.varied.size(); ++i) {
    if (i != across && i != lines) {
      note += " Averaged over " + qt(results_.varied[i].name) + ".";
    }
  }
  if (curves.size() > ResultsChart::most_lines) {
    note += QString(" Only the first %1 of %2 lines are drawn.")
                .arg(ResultsChart::most_lines)
                .arg(curves.size());
  }
  note_->setText(note);
}

}  // namespace waiter::ui

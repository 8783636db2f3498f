#include "ui/desktop/charts/chart_canvas.hpp"

#include <QAbstractAxis>
#include <QEvent>
#include <QGraphicsLayout>
#include <QLegendMarker>

#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

ChartCanvas::ChartCanvas() {
  setRenderHint(QPainter::Antialiasing);
  setFrameShape(QFrame::NoFrame);
  setAcceptDrops(false);  // A dropped file is for the window.
  setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->setBackgroundRoundness(0);
  chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
  chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
}

void ChartCanvas::restyle() {
  const QColor text = palette().color(QPalette::Text);
  chart()->setBackgroundBrush(palette().base());
  chart()->setTitleBrush(text);
  chart()->setTitleFont(font());
  chart()->legend()->setLabelColor(text);
  chart()->legend()->setFont(font());
  for (QAbstractAxis* axis : chart()->axes()) {
    axis->setLabelsFont(font());
    axis->setLabelsColor(muted_text(palette()));
    axis->setTitleFont(font());
    axis->setTitleBrush(text);
    axis->setLinePenColor(faint_line(palette()));
    axis->setGridLineColor(with_alpha(faint_line(palette()), 0.6));
    axis->setTruncateLabels(false);
  }
}

QLineSeries* ChartCanvas::add_line() {
  auto* line = new QLineSeries;
  chart()->addSeries(line);
  for (QAbstractAxis* axis : chart()->axes()) {
    line->attachAxis(axis);
  }
  return line;
}

void ChartCanvas::hide_from_legend(QAbstractSeries* series) {
  for (QLegendMarker* marker : chart()->legend()->markers(series)) {
    marker->setVisible(false);
  }
}

void ChartCanvas::changeEvent(QEvent* event) {
  QChartView::changeEvent(event);
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
    restyle();
  }
}

}  // namespace waiter::ui

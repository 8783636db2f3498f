#include "ui/desktop/panels/emotion_list.hpp"

#include <algorithm>

#include <QPainter>

#include "sim/restaurant/mind/shown_face.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

constexpr int padding = 4;

EmotionList::EmotionList(const QString& name, int most_rows) : most_rows_(most_rows) {
  setAccessibleName(name);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize EmotionList::sizeHint() const {
  return {0, most_rows_ * row_height() + 2 * padding};
}

void EmotionList::show_rows(std::vector<EmotionRow> rows) {
  QStringList parts;
  for (const EmotionRow& row : rows) {
    parts << qt(row.label) + " " + QString::number(row.intensity, 'f', 2) +
                 (row.is_on_the_face ? " (on its face)" : "");
  }
  setAccessibleDescription(parts.join(", "));

  if (std::ssize(rows) > most_rows_) {
    const auto end = rows.begin() + most_rows_;
    std::ranges::stable_partition(end - 1, rows.end(), &EmotionRow::is_on_the_face);
    rows.erase(end, rows.end());
  }
  rows_ = std::move(rows);
  update();
}

void EmotionList::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  QRectF line(2 * padding, padding, width() - 4 * padding, row_height());
  if (rows_.empty()) {
    painter.setPen(muted_text(palette()));
    painter.drawText(line, Qt::AlignVCenter, "At rest");
  }
  for (const EmotionRow& row : rows_) {
    paint_row(painter, line, row);
    line.translate(0, row_height());
  }
}

void EmotionList::paint_row(QPainter& painter, const QRectF& line, const EmotionRow& row) const {
  if (row.is_on_the_face) {
    painter.fillRect(line.adjusted(-padding, 0, padding, 0),
                     with_alpha(palette().color(QPalette::Highlight), 0.16));
  }
  painter.setFont(scaled_font(font(), 1, row.is_on_the_face ? QFont::Bold : QFont::Normal));
  painter.setPen(palette().color(QPalette::Text));
  const int label_width = fontMetrics().horizontalAdvance("Passing disappointment      ");
  painter.drawText(line, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(qt(row.label), Qt::ElideRight, label_width));
  painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, QString::number(row.intensity, 'f', 2));

  const int value_width = fontMetrics().horizontalAdvance("   0.00 ");
  QRectF bar = line.adjusted(label_width, 4, -value_width, -4);
  painter.fillRect(bar, with_alpha(faint_line(palette()), 0.5));
  bar.setWidth(std::max(1.0, bar.width() * row.intensity));
  painter.fillRect(bar, is_pleasant(row.emotion) ? good_color(palette()) : bad_color(palette()));
}

}  // namespace waiter::ui

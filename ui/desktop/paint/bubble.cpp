#include "ui/desktop/paint/bubble.hpp"

#include <algorithm>

#include <QPainterPath>

#include "ui/art/bubble.hpp"
#include "ui/art/livery.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {
namespace {

constexpr double padding = 6;

QFont font_of(const QFont& font, const Speech& speech) {
  return scaled_font(font, speech.livery ? 1 : 1.15, QFont::Bold);
}

QString lead_of(const Speech& speech, const QFontMetricsF& metrics) {
  return speech.speaker.isEmpty()
             ? ""
             : metrics.elidedText(speech.speaker, Qt::ElideMiddle, 6 * metrics.height()) + ": ";
}

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignVCenter;

/// The words are never cut. Long ones, as with a long name in them, take more lines.
QSizeF size_of_words(const Speech& speech, const QFontMetricsF& metrics) {
  const QRectF room(0, 0, 16 * metrics.height(), 0);
  return metrics.boundingRect(room, wrapped, qt(speech.remark.text)).size() + QSizeF(2, 0);
}

}  // namespace

QSizeF bubble_size(const QFont& font, const Speech& speech) {
  const QFontMetricsF metrics(font_of(font, speech));
  const double before_words =
      metrics.height() + metrics.horizontalAdvance(lead_of(speech, metrics));
  return size_of_words(speech, metrics) + QSizeF(before_words + 3 * padding, 1.5 * padding);
}

void draw_bubble(QPainter& painter, const QRectF& box, QPointF tip, const Speech& speech) {
  const QColor text_color = to_qt(art::tone_color(speech.remark.tone));
  const QPointF root = tail_root(box, tip);
  const QLineF across = QLineF(root, tip).normalVector().unitVector();
  const QPointF half_width = QPointF(across.dx(), across.dy()) * 7;
  QPainterPath tail;
  tail.addPolygon(QPolygonF({root - half_width, tip, root + half_width}));
  QPainterPath outline;
  outline.addRoundedRect(box, 10, 10);

  painter.save();
  const QColor edge = speech.livery ? to_qt(art::livery_color(*speech.livery)) : text_color;
  painter.setPen(round_pen(edge, 2));
  painter.setBrush(QColor(255, 255, 255, 235));
  painter.drawPath(outline.united(tail));
  painter.setFont(font_of(painter.font(), speech));
  const QFontMetricsF metrics(painter.font());
  const double icon = metrics.height();
  const QRectF line = box.adjusted(icon + 2 * padding, 0, 0, 0);
  const QString lead = lead_of(speech, metrics);
  painter.drawText(line, Qt::AlignVCenter, lead);
  painter.setPen(text_color);
  painter.drawText(line.adjusted(metrics.horizontalAdvance(lead), 0, -padding, 0), wrapped,
                   qt(speech.remark.text));
  {
    const Placement placement(painter, {box.left() + padding + icon / 2, box.center().y()}, icon);
    draw(painter, art::tone_sign(speech.remark.tone));
  }
  painter.restore();
}

QPointF tail_root(const QRectF& box, QPointF tip) {
  const double inset = std::min(box.height(), box.width()) / 2;
  return {std::clamp(tip.x(), box.left() + inset, box.right() - inset), box.center().y()};
}

}  // namespace waiter::ui

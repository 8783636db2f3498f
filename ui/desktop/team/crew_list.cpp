#include "ui/desktop/team/crew_list.hpp"

#include <algorithm>

#include <QMouseEvent>

#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {

CrewList::CrewList() {
  setAccessibleName("The waiters");
  setCursor(Qt::PointingHandCursor);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CrewList::show_step(const StepRecord& step, std::size_t followed) {
  followed_ = followed;
  rows_.clear();
  QStringList spoken;
  for (const WaiterRecord& waiter : step.waiters) {
    const QString feeling = waiter.shown.emotion ? ": " + qt(name_of_face(waiter)) : "";
    const Row& row = rows_.emplace_back(Row{
        art::face_of(waiter.shown), abridged(waiter.own_name(), 14) + feeling, qt(headline(waiter)),
        QString("%1 served, %2 lost").arg(waiter.tally.served).arg(waiter.tally.lost)});
    spoken << row.title + ", " + row.tally;
  }
  setAccessibleDescription(spoken.join(". "));
  update();
}

QSize CrewList::sizeHint() const {
  return {0, 10 * fontMetrics().height()};
}

QSize CrewList::minimumSizeHint() const {
  return {0, 4 * fontMetrics().height()};
}

double CrewList::row_height() const {
  return std::min(4.0 * fontMetrics().height(),
                  height() / static_cast<double>(std::max<std::size_t>(rows_.size(), 1)));
}

void CrewList::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  QRectF area(0, 0, width(), row_height());
  for (std::size_t waiter = 0; waiter < rows_.size(); ++waiter) {
    paint_row(painter, waiter, area);
    area.translate(0, area.height());
  }
}

void CrewList::paint_row(QPainter& painter, std::size_t waiter, QRectF area) const {
  const Row& row = rows_[waiter];
  if (waiter == followed_) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(with_alpha(palette().color(QPalette::Highlight), 0.16));
    painter.drawRoundedRect(area, 8, 8);
  }
  const double side = 0.8 * area.height();
  draw_sprite(painter, QString("head %1 %2").arg(waiter).arg(row.face.key()),
              {4 + side / 2, area.center().y() + 0.08 * side}, side,
              [&] { return art::robot_head(row.face, waiter); });

  const double line = fontMetrics().height();
  const bool has_caption = area.height() >= 2 * line;
  QRectF text(side + 10, area.center().y() - (has_caption ? line : line / 2), width() - side - 16,
              line);
  const auto write = [&](const QString& words, const QFont& font, const QColor& color,
                         Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(text, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, qRound(text.width())));
  };
  if (has_caption) {
    text.translate(0, line);
    write(row.caption, scaled_font(font(), 0.92), muted_text(palette()), Qt::AlignLeft);
    text.translate(0, -line);
  }
  write(row.tally, scaled_font(font(), 0.8), muted_text(palette()), Qt::AlignRight);
  text.setWidth(text.width() - painter.fontMetrics().horizontalAdvance(row.tally + ' '));
  write(row.title, scaled_font(font(), 0.95, QFont::Bold), palette().color(QPalette::Text),
        Qt::AlignLeft);
}

void CrewList::mousePressEvent(QMouseEvent* event) {
  if (const auto waiter = static_cast<std::size_t>(event->position().y() / row_height());
      waiter < rows_.size()) {
    Q_EMIT waiter_picked(waiter);
  }
}

}  // namespace waiter::ui

#include "ui/desktop/team/crew_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <QMouseEvent>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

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
    rows_.push_back({words_for_crew(waiter), art::face_of(waiter.shown)});
    spoken << qt(rows_.back().title + ", " + rows_.back().tally);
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
  QtCanvas(painter).draw_sprite(fmt::format("head {} {}", waiter, row.face.key()),
                                {4 + side / 2, area.center().y() + 0.08 * side}, side,
                                [&] { return art::robot_head(row.face, waiter); });

  paint_words(painter, row, area.adjusted(side + 10, 0, -6, 0));
}

// The title comes first. The caption takes what lines are left, and the tally what width is.
void CrewList::paint_words(QPainter& painter, const Row& row, QRectF area) const {
  const double line = fontMetrics().height();
  const int caption_lines = std::clamp(static_cast<int>(area.height() / line) - 1, 0, 2);
  const QRectF top(area.left(), area.center().y() - (1 + caption_lines) * line / 2, area.width(),
                   line);

  painter.setFont(scaled_font(font(), 0.95, QFont::Bold));
  painter.setPen(palette().color(QPalette::Text));
  const double spare = top.width() - painter.fontMetrics().horizontalAdvance(qt(row.title) + ' ');
  painter.drawText(
      top, Qt::AlignVCenter,
      painter.fontMetrics().elidedText(qt(row.title), Qt::ElideRight, qRound(top.width())));

  painter.setPen(muted_text(palette()));
  painter.setFont(scaled_font(font(), 0.8));
  if (painter.fontMetrics().horizontalAdvance(qt(row.tally)) <= spare) {
    painter.drawText(top, Qt::AlignVCenter | Qt::AlignRight, qt(row.tally));
  }

  // A wrapped line is seldom full.
  painter.setFont(scaled_font(font(), 0.92));
  const int room = qRound(top.width() * (caption_lines == 2 ? 1.75 : caption_lines));
  painter.drawText(QRectF(top.bottomLeft(), QSizeF(top.width(), caption_lines * line)),
                   Qt::TextWordWrap,
                   painter.fontMetrics().elidedText(qt(row.caption), Qt::ElideRight, room));
}

void CrewList::mousePressEvent(QMouseEvent* event) {
  if (const auto waiter = static_cast<std::size_t>(event->position().y() / row_height());
      waiter < rows_.size()) {
    Q_EMIT waiter_picked(waiter);
  }
}

}  // namespace waiter::ui

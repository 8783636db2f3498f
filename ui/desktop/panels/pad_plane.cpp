#include "ui/desktop/panels/pad_plane.hpp"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "sim/inspect/axes.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

using appraisal::Emotion;
using appraisal::Pad;

constexpr std::size_t longest_trail = 40;

/// The emotions that the waiter can feel, each with the side on which its label has room.
struct Landmark {
  Emotion emotion;
  Qt::Alignment side;
};

const auto& landmarks() {
  using enum Emotion;
  static const auto table = std::to_array<Landmark>({{joy, Qt::AlignLeft},
                                                     {hope, Qt::AlignLeft},
                                                     {relief, Qt::AlignRight},
                                                     {pride, Qt::AlignRight},
                                                     {frustration, Qt::AlignBottom},
                                                     {despair, Qt::AlignBottom},
                                                     {disappointment, Qt::AlignRight},
                                                     {embarrassment, Qt::AlignRight},
                                                     {fear, Qt::AlignLeft},
                                                     {anger, Qt::AlignTop},
                                                     {distress, Qt::AlignLeft},
                                                     {remorse, Qt::AlignRight},
                                                     {pity, Qt::AlignTop},
                                                     {gratitude, Qt::AlignBottom},
                                                     {happy_for, Qt::AlignLeft},
                                                     {gratification, Qt::AlignTop},
                                                     {satisfaction, Qt::AlignTop}});
  return table;
}

/// On a ground of the painter's brush.
void draw_label(QPainter& painter, QPointF point, Qt::Alignment side, const QString& text,
                const QRectF& bounds, double gap = 5) {
  QRectF box({}, QFontMetricsF(painter.font()).size(Qt::TextSingleLine, text));
  box.moveCenter(point);
  const auto toward = [&](Qt::AlignmentFlag low, Qt::AlignmentFlag high) {
    return static_cast<int>(side.testFlag(high)) - static_cast<int>(side.testFlag(low));
  };
  box.translate(toward(Qt::AlignLeft, Qt::AlignRight) * (box.width() / 2 + gap),
                toward(Qt::AlignTop, Qt::AlignBottom) * (box.height() / 2 + gap / 2));
  box.moveLeft(std::max(bounds.left() + 2, std::min(box.left(), bounds.right() - 2 - box.width())));
  painter.fillRect(box, painter.brush());
  painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

}  // namespace

PadPlane::PadPlane() {
  setAccessibleName("PAD plane");
  setMinimumHeight(360);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PadPlane::show_step(const Lab& lab) {
  const std::size_t steps =
      std::min(longest_trail, static_cast<std::size_t>(lab.record().moment.step));
  trail_.assign(steps + 1, {});
  QStringList values;
  for (const auto& [name, value] : pad_axes) {
    const auto samples = lab.track().samples.of(field(name)).subspan(lab.cursor() - steps);
    for (std::size_t i = 0; i <= steps; ++i) {
      trail_[i].*value = samples[i];
    }
    values << qt(name) + " " + signed_text(samples[steps]);
  }
  const Feelings& feelings = lab.waiter().feelings;
  mood_ = feelings.mood;
  if (mood_) {
    resting_mood_ = feelings.temperament->resting_mood;
    values << "mood " + qt(mood_name(*mood_));
  }
  setAccessibleDescription(values.join(", "));
  update();
}

QRectF PadPlane::plane() const {
  const double line = fontMetrics().height();
  return QRectF(rect()).adjusted(8, line + 6, -8, -line - 6);
}

QPointF PadPlane::position_of(const Pad& pad) const {
  return plane().center() +
         QPointF(pad.pleasure * plane().width(), -pad.arousal * plane().height()) / 2;
}

void PadPlane::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  paint_axes(painter);
  paint_trail(painter);
  paint_mood(painter);
  paint_waiter(painter);
  paint_landmarks(painter);
}

void PadPlane::paint_axes(QPainter& painter) const {
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(faint_line(palette()), 1));
  painter.drawRect(plane());
  painter.drawLine(position_of({-1, 0}), position_of({1, 0}));
  painter.drawLine(position_of({0, -1}), position_of({0, 1}));
  painter.setPen(muted_text(palette()));
  draw_label(painter, position_of({0, 1}), Qt::AlignTop, "arousal +1", rect());
  draw_label(painter, position_of({0, -1}), Qt::AlignBottom, "arousal −1", rect());
  draw_label(painter, position_of({-1, -1}), Qt::AlignTop | Qt::AlignRight, "← pleasure −1",
             rect());
  draw_label(painter, position_of({1, -1}), Qt::AlignTop | Qt::AlignLeft, "pleasure +1 →", rect());
}

void PadPlane::paint_landmarks(QPainter& painter) const {
  for (const auto& [emotion, side] : landmarks()) {
    const auto pair = pair_of(emotion);
    const QColor color = pair ? pair_pen(*pair, palette()).color() : muted_text(palette());
    const QPointF point = position_of(pad_point(emotion));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(point, 2.5, 2.5);
    painter.setPen(color);
    painter.setBrush(with_alpha(palette().color(QPalette::Base), 0.75));
    painter.setFont(scaled_font(font(), 0.9, pair ? QFont::Bold : QFont::Normal));
    draw_label(painter, point, side, qt(spaced(name(emotion))), rect());
  }
}

void PadPlane::paint_trail(QPainter& painter) const {
  for (std::size_t i = 1; i < trail_.size(); ++i) {
    const double freshness = static_cast<double>(i) / static_cast<double>(trail_.size());
    painter.setPen(round_pen(with_alpha(palette().color(QPalette::Text), 0.1 + 0.4 * freshness),
                             1 + 1.5 * freshness));
    painter.drawLine(position_of(trail_[i - 1]), position_of(trail_[i]));
  }
}

void PadPlane::paint_mood(QPainter& painter) const {
  if (!mood_) {
    return;
  }
  const QColor color = field_pen(field("pleasure"), palette()).color();
  const QPointF centre = position_of(*mood_);
  painter.setPen(QPen(color, 1.5, Qt::DotLine));
  painter.drawLine(position_of(resting_mood_), centre);
  painter.setPen(QPen(palette().base(), 1.5));
  painter.setBrush(color);
  painter.drawPolygon(QPolygonF({{0, -9}, {9, 0}, {0, 9}, {-9, 0}}).translated(centre));
  painter.setPen(color);
  painter.setBrush(Qt::NoBrush);
  painter.setFont(scaled_font(font(), 1, QFont::Bold));
  draw_label(painter, centre, Qt::AlignRight, "mood", rect(), 11);
}

void PadPlane::paint_waiter(QPainter& painter) const {
  const Pad& now = trail_.back();
  const QPointF centre = position_of(now);
  painter.setPen(round_pen(palette().color(QPalette::Text), 2));
  painter.setBrush(with_alpha(palette().color(QPalette::Base), 0.85));
  painter.drawEllipse(centre, 11, 11);

  // The root keeps a small dominance visible.
  const double size = std::copysign(11 * std::sqrt(std::abs(now.dominance)), now.dominance);
  painter.setPen(Qt::NoPen);
  painter.setBrush(palette().text());
  painter.drawPolygon(QPolygonF({centre + QPointF(0, -size), centre + QPointF(0.87, 0.5) * size,
                                 centre + QPointF(-0.87, 0.5) * size}));
}

}  // namespace waiter::ui

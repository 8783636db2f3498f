#include "ui/desktop/team/liking_diagram.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <QKeyEvent>
#include <QMouseEvent>

#include "sim/restaurant/explain/phrases.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/livery.hpp"
#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {
namespace {

/// A fainter liking has no arrow, unless it is the one that is picked.
constexpr float least_shown = 0.02F;

/// With more waiters than this, only the followed one's arrows stand out.
constexpr std::size_t few = 3;

}  // namespace

LikingDiagram::LikingDiagram() {
  setAccessibleName("Who likes whom");
  setFocusPolicy(Qt::TabFocus);
  setMouseTracking(true);
  setMinimumHeight(200);
}

void LikingDiagram::show_step(const StepRecord& step, std::size_t followed,
                              std::optional<Tie> picked) {
  followed_ = followed;
  picked_ = picked;
  nodes_.clear();
  arrows_.clear();
  QStringList spoken;
  for (const WaiterRecord& waiter : step.waiters) {
    nodes_.push_back({qt(printable(waiter.own_name())), art::face_of(waiter.shown)});
    for (std::size_t i = 0; i <= step.waiters.size(); ++i) {
      const Tie tie{waiter.index, i < step.waiters.size() ? Role::colleague(i) : Role::user};
      if (const float liking = waiter.feelings.toward(tie.to).liking;
          std::abs(liking) >= least_shown || tie == picked) {
        arrows_.push_back({tie, liking});
        spoken << nodes_.back().name + " for " + qt(call(tie.to, step.roster())) + " " +
                      signed_text(liking);
      }
    }
  }
  setAccessibleDescription(spoken.join(", "));
  update();
}

double LikingDiagram::node_radius() const {
  return (nodes_.size() > 5 ? 1.35 : 1.8) * fontMetrics().height();
}

// The user's node is at the bottom, nearest to the viewer.
QPointF LikingDiagram::position_of(Party party) const {
  const double place = party == Role::user ? 0 : static_cast<double>(*Role::number_of(party) + 1);
  const double angle = 2 * std::numbers::pi * place / static_cast<double>(nodes_.size() + 1);
  const double margin = node_radius() + 18;
  return QRectF(rect()).center() + QPointF(-std::sin(angle) * (width() / 2.0 - margin),
                                           std::cos(angle) * (height() / 2.0 - margin));
}

// It bends to its left, so that the two arrows of a pair lie apart.
QPainterPath LikingDiagram::curve_of(Tie tie) const {
  const QLineF line(position_of(Role::colleague(tie.from)), position_of(tie.to));
  const QLineF normal = line.normalVector().unitVector();
  const QPointF pull =
      line.center() + QPointF(normal.dx(), normal.dy()) * (nodes_.size() > 5 ? 16 : 34);
  const auto rim = [&](QPointF centre) {
    QLineF spoke(centre, pull);
    spoke.setLength(node_radius() + 8);
    return spoke.p2();
  };
  QPainterPath curve(rim(line.p1()));
  curve.quadTo(pull, rim(line.p2()));
  return curve;
}

bool LikingDiagram::stands_out(const Arrow& arrow) const {
  return nodes_.size() <= few || arrow.tie.from == followed_ ||
         (nodes_.size() <= few + 1 && arrow.tie.to == Role::colleague(followed_)) ||
         arrow.tie == picked_;
}

void LikingDiagram::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  if (hasFocus()) {
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
  }
  for (const bool in_front : {false, true}) {
    for (const Arrow& arrow : arrows_) {
      if (stands_out(arrow) == in_front) {
        paint_arrow(painter, arrow);
      }
    }
  }
  paint_nodes(painter);
  painter.setFont(font());
  std::size_t waiter = 0;
  for (const Label& label : labels()) {
    if (label.tie) {
      paint_value(painter, label);
    } else {
      draw_name_tag(painter, waiter, {font(), label.text, label.box.center(), 0},
                    waiter == followed_);
      ++waiter;
    }
  }
}

// A name with no room shrinks to a number. A liking slides along its arrow, or is left out.
std::vector<LikingDiagram::Label> LikingDiagram::labels() const {
  std::vector<Label> labels;
  const auto is_free = [&](const QRectF& box) {
    return std::ranges::none_of(labels, [&](const Label& other) {
      return other.box.adjusted(-1, -1, 1, 1).intersects(box);
    });
  };
  const auto tag_of = [&](std::size_t waiter, const QString& text) {
    return NameTag(font(), text,
                   position_of(Role::colleague(waiter)) + QPointF(0, 0.9 * node_radius()), 0);
  };
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const NameTag number = tag_of(i, QString::number(i + 1));
    labels.push_back({number.text, number.box});
  }
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Label number = std::exchange(labels[i], {});
    const NameTag name = tag_of(i, nodes_[i].name);
    labels[i] = is_free(name.box) ? Label{name.text, name.box} : number;
  }

  const auto hides_a_head = [&](const QRectF& box) {
    const double radius = 0.8 * node_radius();
    const QRectF reach = box.adjusted(-radius, -radius, radius, radius);
    bool hides = reach.contains(position_of(Role::user));
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      hides = hides || reach.contains(position_of(Role::colleague(i)));
    }
    return hides;
  };
  std::vector<Arrow> by_rank = arrows_;
  std::erase_if(by_rank, [&](const Arrow& arrow) { return !stands_out(arrow); });
  std::ranges::stable_sort(by_rank, {}, [&](const Arrow& arrow) {
    return std::pair(arrow.tie != picked_, arrow.tie.from != followed_);
  });
  for (const auto& [tie, liking] : by_rank) {
    const QString text = signed_text(liking);
    QRectF box({}, QFontMetricsF(font_of_value(tie)).size(0, text) + QSizeF(4, 0));
    const QPainterPath curve = curve_of(tie);
    for (const double share : {0.5, 0.38, 0.62, 0.26, 0.74, 0.15, 0.85}) {
      box.moveCenter(curve.pointAtPercent(share));
      if (is_free(box) && !hides_a_head(box)) {
        labels.push_back({text, box, tie});
        break;
      }
    }
  }
  return labels;
}

void LikingDiagram::paint_arrow(QPainter& painter, const Arrow& arrow) const {
  const QPainterPath curve = curve_of(arrow.tie);
  const double width = 1 + 4 * std::abs(arrow.liking);
  const QColor full = arrow.liking < 0 ? bad_color(palette()) : good_color(palette());
  const QColor color = stands_out(arrow) ? full : blend(full, palette().color(QPalette::Base), 0.5);
  if (arrow.tie == picked_) {
    painter.strokePath(
        curve, round_pen(with_alpha(palette().color(QPalette::Highlight), 0.35), width + 9));
  }
  QPen pen(color, width, Qt::SolidLine, Qt::FlatCap);
  if (arrow.liking < 0) {
    pen.setDashPattern({7 / width, 4 / width});
  }
  painter.strokePath(curve, pen);

  const Placement head(painter, curve.currentPosition(), 9 + 1.6 * width);
  painter.rotate(-curve.angleAtPercent(1));
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawPolygon(QPolygonF({{35, 0}, {-65, -45}, {-65, 45}}));
}

QFont LikingDiagram::font_of_value(Tie tie) const {
  return scaled_font(font(), 0.85, tie == picked_ ? QFont::Bold : QFont::Normal);
}

void LikingDiagram::paint_value(QPainter& painter, const Label& label) const {
  painter.setFont(font_of_value(*label.tie));
  painter.setPen(Qt::NoPen);
  painter.setBrush(palette().base());
  painter.drawRoundedRect(label.box, 4, 4);
  painter.setPen(palette().color(QPalette::Text));
  painter.drawText(label.box, Qt::AlignCenter, label.text);
}

void LikingDiagram::paint_nodes(QPainter& painter) const {
  const double radius = node_radius();
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const QPointF centre = position_of(Role::colleague(i));
    const art::FaceLook face = nodes_[i].face;
    draw_sprite(painter, QString("head %1 %2").arg(i).arg(face.key()), centre - QPointF(0, 3),
                1.7 * radius, [&] { return art::robot_head(face, i); });
  }
  const QPointF user = position_of(Role::user);
  painter.setPen(round_pen(palette().color(QPalette::Text), 2));
  painter.setBrush(palette().window());
  painter.drawEllipse(user, 0.9 * radius, 0.9 * radius);
  painter.setFont(scaled_font(font(), 1, QFont::Bold));
  painter.drawText(QRectF(user - QPointF(radius, radius), QSizeF(2, 2) * radius), Qt::AlignCenter,
                   "You");
}

std::optional<Tie> LikingDiagram::tie_at(QPointF point) const {
  constexpr int samples = 40;
  std::optional<Tie> nearest;
  double least = 11;  // Pixels.
  for (const Arrow& arrow : arrows_) {
    const QPainterPath curve = curve_of(arrow.tie);
    for (int i = 0; i <= samples; ++i) {
      const double distance = QLineF(point, curve.pointAtPercent(1.0 * i / samples)).length() -
                              (stands_out(arrow) ? 3 : 0);
      if (distance < least) {
        nearest = arrow.tie;
        least = distance;
      }
    }
  }
  return nearest;
}

std::optional<std::size_t> LikingDiagram::waiter_at(QPointF point) const {
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if (QLineF(point, position_of(Role::colleague(i))).length() <= node_radius() + 4) {
      return i;
    }
  }
  return std::nullopt;
}

void LikingDiagram::mousePressEvent(QMouseEvent* event) {
  if (const auto waiter = waiter_at(event->position())) {
    Q_EMIT waiter_picked(*waiter);
  } else if (const auto tie = tie_at(event->position())) {
    Q_EMIT tie_picked(*tie);
  }
}

void LikingDiagram::mouseMoveEvent(QMouseEvent* event) {
  const bool can_pick = waiter_at(event->position()) || tie_at(event->position());
  setCursor(can_pick ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LikingDiagram::keyPressEvent(QKeyEvent* event) {
  if (arrows_.empty() || (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)) {
    QWidget::keyPressEvent(event);
    return;
  }
  const std::size_t count = arrows_.size();
  const auto present =
      static_cast<std::size_t>(std::ranges::find(arrows_, picked_, &Arrow::tie) - arrows_.begin());
  const std::size_t next =
      event->key() == Qt::Key_Up ? present + count - 1 : (present == count ? 0 : present + 1);
  Q_EMIT tie_picked(arrows_[next % count].tie);
}

}  // namespace waiter::ui

#include "ui/board/figure_painter.hpp"

#include <algorithm>

#include "ui/art/bubble.hpp"
#include "ui/art/deeds.hpp"
#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

QPointF offset(Cell from, Cell to) {
  return {static_cast<double>(to.column - from.column), static_cast<double>(to.row - from.row)};
}

/// Art that points right then points this way.
void turn_to(QPainter& painter, QPointF direction) {
  painter.rotate(-QLineF({}, direction).angle());
}

QRectF square_round(QPointF centre, double side) {
  return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

void draw_no_entry(QPainter& painter, QPointF centre) {
  painter.setPen(round_pen(Qt::white, 3));
  painter.setBrush(QColor(0xD8261C));
  painter.drawEllipse(centre, 20, 20);
  painter.fillRect(QRectF(centre - QPointF(12, 4), QSizeF(24, 8)), Qt::white);
}

}  // namespace

FigurePainter::FigurePainter(QPainter& painter, const Grid& grid, const Scene& scene,
                             const Figures& figures, double arrival)
    : painter_(painter),
      grid_(grid),
      scene_(scene),
      figures_(figures),
      size_(std::max(least_figure_size, grid.cell * figure_scale)),
      waiter_(place_waiter(arrival)) {}

QPointF FigurePainter::place_waiter(double arrival) const {
  const QPointF here = grid_.centre(scene_.waiter);
  if (scene_.came_from == scene_.waiter) {
    return here;
  }
  // Two cells may lead round a corner.
  if (scene_.passed && arrival < 0.5) {
    return grid_.centre(scene_.came_from) +
           offset(scene_.came_from, *scene_.passed) * grid_.cell * 2 * arrival;
  }
  // On delivery it stops short, so as not to stand on the table.
  const double stop = figures_.outcome == Outcome::delivered ? 0.85 * size_ : 0;
  return here - heading() * std::lerp(grid_.cell, stop, scene_.passed ? 2 * arrival - 1 : arrival);
}

Pose FigurePainter::pose() const {
  if (figures_.outcome == Outcome::gave_up) {
    return Pose::shrugging;
  }
  if (figures_.outcome == Outcome::delivered || figures_.outcome == Outcome::spilled) {
    return Pose::empty_handed;
  }
  if (figures_.deed.pushed > 0) {
    return Pose::pushing;
  }
  return figures_.deed.action == Action::ask ? Pose::calling : Pose::carrying;
}

/// One cell long, or nothing if the waiter stands still.
QPointF FigurePainter::heading() const {
  return figures_.deed.pushed > 0 ? offset(scene_.waiter, *figures_.deed.crate)
                                  : offset(scene_.passed.value_or(scene_.came_from), scene_.waiter);
}

/// Toward the middle of the board, where there is room, unless the waiter is there.
QPointF FigurePainter::exit_direction() const {
  const Cell table = scene_.board.tables.front();
  const Floor& floor = scene_.board.floor;
  const QPointF across(2 * table.column < floor.columns() ? 1 : -1, 0);
  const QPointF along(0, 2 * table.row < floor.rows() ? 1 : -1);
  return offset(table, scene_.waiter) == across ? along : across;
}

void FigurePainter::paint() {
  paint_table();
  paint_waiter();
  paint_crates();
}

void FigurePainter::paint_crates() {
  const double side = std::max(grid_.cell, 24.0);
  if (const auto asked = figures_.asked_about) {
    const Placement placement(painter_, grid_.centre(*asked), side);
    draw_request(painter_);
  }
  if (const auto crate = figures_.deed.crate) {
    const Placement placement(painter_, grid_.centre(*crate), side);
    turn_to(painter_, offset(scene_.waiter, *crate));
    draw_pushing(painter_, figures_.deed.pushed);
  }
}

void FigurePainter::paint_table() {
  const QPointF table = grid_.centre(scene_.board.tables.front());
  const bool leaving = figures_.outcome == Outcome::walked_out;
  {
    const Placement placement(painter_, table, size_);
    draw_table(painter_, leaving ? std::nullopt : std::optional(figures_.customer),
               figures_.outcome == Outcome::delivered);
    if (scene_.blocked && !leaving) {
      draw_no_entry(painter_, {-38, 24});
    }
  }
  if (leaving) {
    const Placement placement(painter_, table + exit_direction() * size_, size_);
    painter_.scale(exit_direction().x() < 0 ? -1 : 1, 1);
    draw_leaving_customer(painter_, figures_.customer);
  }
}

void FigurePainter::paint_waiter() {
  const bool spilled = figures_.outcome == Outcome::spilled;
  const bool dashing = figures_.deed.action == Action::hurry && !spilled && !heading().isNull();
  const bool leaning = dashing || pose() == Pose::pushing;
  const Placement placement(painter_, waiter_, size_);
  if (dashing) {
    const Placement behind(painter_, {}, 100);
    turn_to(painter_, heading());
    draw_speed_lines(painter_);
  }
  // It spills toward the middle of the board.
  if (spilled ? 2 * scene_.waiter.column >= scene_.board.floor.columns()
              : leaning && heading().x() < 0) {
    painter_.scale(-1, 1);
  }
  if (leaning) {
    painter_.translate(0, 45);
    painter_.rotate(heading().x() != 0 ? 14 : 7);
    painter_.translate(0, -45);
  }
  draw_robot(painter_, figures_.waiter, pose());
  if (spilled) {
    draw_spill(painter_);
  } else if (figures_.deed.action == Action::wait) {
    draw_hourglass(painter_);
  }
}

void FigurePainter::paint_remarks(const QRectF& visible) {
  if (figures_.outcome == Outcome::walked_out) {
    const QPointF customer = grid_.centre(scene_.board.tables.front()) + exit_direction() * size_;
    draw_bubble(painter_, square_round(customer, size_), visible, {"I am leaving!", Tone::angry},
                customer.y() < waiter_.y());
  }
  if (figures_.remark) {
    // It keeps clear of the block that the waiter is busy with.
    const auto crate = figures_.deed.crate ? figures_.deed.crate : figures_.asked_about;
    draw_bubble(painter_, square_round(waiter_, size_), visible, *figures_.remark,
                !crate || crate->row >= scene_.waiter.row);
  }
}

}  // namespace waiter::ui

#include "ui/paint/figure_painter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/art/signs.hpp"
#include "ui/paint/bubble_layout.hpp"
#include "ui/paint/name_tag.hpp"

namespace waiter::ui {
namespace {

Point offset(Cell from, Cell to) {
  return {static_cast<double>(to.column - from.column), static_cast<double>(to.row - from.row)};
}

art::Pose pose_of(const WaiterFigure& figure) {
  if (figure.outcome == Outcome::gave_up) {
    return art::Pose::shrugging;
  }
  if (figure.activity.pushed > 0 && figure.outcome != Outcome::spilled) {
    return art::Pose::pushing;
  }
  return figure.activity.action == Action::ask ? art::Pose::calling : art::Pose::walking;
}

std::optional<art::Drawing> sign_over(const WaiterFigure& figure) {
  if (figure.outcome == Outcome::spilled) {
    return art::spill();
  }
  if (figure.activity.passage == Passage::was_barged) {
    return art::stars();
  }
  if (figure.activity.action == Action::wait || figure.activity.passage == Passage::held_up) {
    return art::hourglass();
  }
  return std::nullopt;
}

void draw_table_number(Canvas& canvas, std::size_t number, Point centre) {
  constexpr Font font{0.75, true};
  const std::string text = std::to_string(number);
  canvas.fill(Rect::around(centre, canvas.metrics().size_of(text, font).plus(5, -2)), art::ink);
  canvas.write_centred(text, centre, font, art::white);
}

}  // namespace

FigurePainter::FigurePainter(Canvas& canvas, const Grid& grid, const Scene& scene,
                             const Figures& figures, double arrival)
    : canvas_(canvas),
      grid_(grid),
      scene_(scene),
      figures_(figures),
      size_(figure_size(scene.board, grid.cell)) {
  for (std::size_t i = 0; i < scene.waiters.size(); ++i) {
    positions_.push_back(place_waiter(i, arrival));
    if (scene.waiters[i].on_floor) {
      on_floor_.push_back(i);
    }
  }
  std::ranges::sort(on_floor_, {}, [&](std::size_t i) { return std::pair(positions_[i].y, i); });
}

// A waiter stops short, so as not to stand on the table.
Point FigurePainter::beside_table(Cell table, Cell side) const {
  return grid_.centre(table) + offset(table, side) * 0.85 * size_;
}

Point FigurePainter::place_waiter(std::size_t waiter, double arrival) const {
  const Whereabouts& where = scene_.waiters[waiter];
  const Cell seen = scene_.seen_at(waiter);
  const Point here = seen == where.cell ? grid_.centre(seen) : beside_table(where.cell, seen);
  if (where.came_from == where.cell) {
    return here;
  }
  const Point from = scene_.board.is_table(where.came_from)
                         ? beside_table(where.came_from, where.passed.value_or(where.cell))
                         : grid_.centre(where.came_from);
  if (!where.passed) {
    return between(from, here, arrival);
  }
  // Two cells may lead round a corner.
  const Point passed = grid_.centre(*where.passed);
  return arrival < 0.5 ? between(from, passed, 2 * arrival)
                       : between(passed, here, 2 * arrival - 1);
}

/// One cell long, or nothing if the waiter stands still.
Point FigurePainter::heading(std::size_t waiter) const {
  const Whereabouts& where = scene_.waiters[waiter];
  const Activity& activity = figures_.waiters[waiter].activity;
  return activity.pushed > 0 ? offset(where.cell, *activity.crate)
                             : offset(where.passed.value_or(where.came_from), where.cell);
}

/// Toward the middle of the board, where there is room, unless a waiter is there.
Point FigurePainter::exit_direction(std::size_t table) const {
  const Cell cell = scene_.board.tables[table];
  const Floor& floor = scene_.board.floor;
  const Cell across{0, 2 * cell.column < floor.columns() ? 1 : -1};
  const Cell along{2 * cell.row < floor.rows() ? 1 : -1, 0};
  return offset({}, scene_.waiter_seen_at(cell + across) ? along : across);
}

Point FigurePainter::position_of_customer(std::size_t table) const {
  const Point seat = grid_.centre(scene_.board.tables[table]);
  return figures_.tables[table].left_on ? seat + exit_direction(table) * size_ : seat;
}

Rect FigurePainter::area(const Rect& part, Point centre) const {
  const double unit = size_ / 100;
  return Rect::at(centre + Point{part.left, part.top} * unit,
                  {part.width * unit, part.height * unit});
}

std::optional<std::size_t> FigurePainter::livery(std::size_t waiter) const {
  return rules_for(scene_.board).uses_names ? std::optional(waiter) : std::nullopt;
}

void FigurePainter::paint() {
  for (std::size_t table = 0; table < figures_.tables.size(); ++table) {
    paint_table(table);
  }
  for (const std::size_t waiter : on_floor_) {  // First, so that they cross no one's face.
    paint_speed_lines(waiter);
  }
  for (const std::size_t waiter : on_floor_) {
    paint_waiter(waiter);
  }
  for (const std::size_t waiter : on_floor_) {
    paint_signs(waiter);
  }
  if (rules_for(scene_.board).uses_names) {
    paint_names();
  }
}

void FigurePainter::paint_table(std::size_t table) {
  const Cell cell = scene_.board.tables[table];
  const TableFigure& figure = figures_.tables[table];
  const auto seated = figure.left_on ? std::nullopt : figure.customer;
  const bool cut_off = seated && std::ranges::any_of(scene_.waiters, [&](const Whereabouts& where) {
                         return where.blocked && where.goal == cell;
                       });
  const std::string key =
      fmt::format("table {} {} {}", seated ? seated->key() : -1, figure.served, cut_off);
  canvas_.draw_sprite(key, grid_.centre(cell), size_, [&] {
    art::Drawing drawing = art::table_figure(seated, figure.served);
    if (cut_off) {
      drawing.place(art::no_entry());
    }
    return drawing;
  });
  if (figures_.tables.size() > 1 && (size_ >= 36 || (seated && !figure.served))) {
    draw_table_number(canvas_, table + 1, grid_.centre(cell) + Point{0, 0.4 * size_});
  }
  if (figure.left_on) {
    const Placement placement(canvas_, position_of_customer(table), size_);
    canvas_.scale(exit_direction(table).x < 0 ? -1 : 1, 1);
    canvas_.draw(art::leaving_customer(*figure.customer));
  }
}

bool FigurePainter::is_dashing(std::size_t waiter) const {
  const WaiterFigure& figure = figures_.waiters[waiter];
  const Action action = figure.activity.action;
  return (action == Action::hurry || action == Action::barge) &&
         figure.outcome != Outcome::spilled && heading(waiter) != Point{};
}

void FigurePainter::paint_speed_lines(std::size_t waiter) {
  if (is_dashing(waiter)) {
    const Placement placement(canvas_, positions_[waiter], size_);
    canvas_.rotate(heading(waiter).degrees());
    canvas_.draw(art::speed_lines());
  }
}

void FigurePainter::paint_waiter(std::size_t waiter) {
  const WaiterFigure& figure = figures_.waiters[waiter];
  const Point way = heading(waiter);
  const bool spilled = figure.outcome == Outcome::spilled;
  const bool leaning = is_dashing(waiter) || pose_of(figure) == art::Pose::pushing;
  const bool reeling = figure.activity.passage == Passage::was_barged;
  const std::optional<art::Drawing> sign = sign_over(figure);
  const art::Robot robot{figure.face, pose_of(figure), figure.has_dish, livery(waiter)};
  const auto drawing = [&] { return art::robot_figure(robot); };
  if (!leaning && !sign) {
    canvas_.draw_sprite(
        fmt::format("robot {} {} {} {}", robot.face.key(), static_cast<int>(robot.pose),
                    robot.has_dish, robot.livery.value_or(Board::max_starts)),
        positions_[waiter], size_, drawing);
    return;
  }
  const Placement placement(canvas_, positions_[waiter], size_);
  // It spills toward the middle of the board.
  if (spilled ? 2 * scene_.waiters[waiter].cell.column >= scene_.board.floor.columns()
              : leaning && way.x < 0) {
    canvas_.scale(-1, 1);
  }
  if (leaning || reeling) {
    canvas_.translate({0, 45});
    canvas_.rotate(reeling ? -16 : (way.x != 0 ? 14 : 7));
    canvas_.translate({0, -45});
  }
  canvas_.draw(drawing());
  if (sign) {
    canvas_.draw(*sign);
  }
}

void FigurePainter::paint_signs(std::size_t waiter) {
  const WaiterFigure& figure = figures_.waiters[waiter];
  const double side = std::max(grid_.cell, 24.0);
  if (const auto asked = figure.asked_about) {
    const Placement placement(canvas_, grid_.centre(*asked), side);
    canvas_.draw(art::help_request());
  }
  if (const auto crate = figure.activity.crate) {
    const Placement placement(canvas_, grid_.centre(*crate), side);
    canvas_.rotate(offset(scene_.waiters[waiter].cell, *crate).degrees());
    canvas_.draw(art::push_progress(figure.activity.pushed));
  }
}

std::vector<Rect> FigurePainter::faces() const {
  std::vector<Rect> all;
  for (std::size_t table = 0; table < figures_.tables.size(); ++table) {
    if (figures_.tables[table].customer) {
      all.push_back(area(art::customer_face, position_of_customer(table)));
    }
  }
  for (const std::size_t waiter : on_floor_) {
    all.push_back(area(art::robot_face, positions_[waiter]));
  }
  return all;
}

// In a crowd, a name that would hide a face or another name gives way to the waiter's number.
void FigurePainter::paint_names() {
  std::vector<Rect> kept_clear = faces();
  for (Rect& face : kept_clear) {
    face = face.grown(-2, -face.height / 4);
  }
  for (const std::size_t waiter : on_floor_) {
    const Point feet = positions_[waiter] + Point{0, 0.44 * size_};
    NameTag tag(canvas_.metrics(), figures_.waiters[waiter].name, feet, 1.3 * size_);
    if (std::ranges::any_of(kept_clear,
                            [&](const Rect& area) { return area.intersects(tag.box); })) {
      tag = {canvas_.metrics(), std::to_string(waiter + 1), feet, 0};
    }
    kept_clear.push_back(tag.box);
    draw_name_tag(canvas_, waiter, tag, figures_.followed == waiter);
  }
}

void FigurePainter::paint_remarks(const Rect& visible) {
  std::vector<Rect> sights;
  struct Speaker {
    Rect face;
    Speech speech;
    const char* role;  // What to call one with no name, where its bubble alone would mislead.
  };
  std::vector<Speaker> speeches;
  for (std::size_t table = 0; table < figures_.tables.size(); ++table) {
    if (figures_.tables[table].left_on) {
      speeches.push_back({area(art::customer_face, position_of_customer(table)),
                          {{"I am leaving!", Tone::angry}},
                          "Customer"});
    }
  }
  for (const std::size_t waiter : on_floor_) {
    const WaiterFigure& figure = figures_.waiters[waiter];
    sights.push_back(area({-30, 25, 60, 30}, positions_[waiter]));
    if (livery(waiter)) {
      sights.push_back(area({-22, -56, 40, 16}, positions_[waiter]));  // Its hat.
    }
    if (const auto crate = figure.activity.crate ? figure.activity.crate : figure.asked_about) {
      sights.push_back(grid_.rect(*crate));
    }
    if (figure.remark) {
      // The one whom the gauges follow gets the best place.
      speeches.insert(figures_.followed == waiter ? speeches.begin() : speeches.end(),
                      {area(art::robot_face, positions_[waiter]),
                       {*figure.remark, figure.name, livery(waiter)},
                       "Waiter"});
    }
  }

  BubbleLayout layout(visible, faces(), std::move(sights));
  for (auto& [face, speech, role] : speeches) {
    auto place =
        layout.place(bubble_size(canvas_.metrics(), speech), face, !speech.speaker.empty());
    if (!place && speech.speaker.empty()) {
      speech.speaker = role;
      place = layout.place(bubble_size(canvas_.metrics(), speech), face, true);
    }
    if (place) {
      draw_bubble(canvas_, place->box, place->tip, speech);
    }
  }
}

}  // namespace waiter::ui

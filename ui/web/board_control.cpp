#include "ui/web/board_control.hpp"

namespace waiter::ui::web {

BoardControl::Touch BoardControl::handle(const Json& command) {
  const std::string act = command.at("act");
  if (act == "press") {
    return {.pressed = press(point_in(command))};
  }
  if (act == "drag") {
    return {.entered = drag_to(point_in(command))};
  }
  if (act == "enter") {
    return {.pressed = key_cursor()};
  }
  if (act == "move") {
    move_key_cursor({command.at("y"), command.at("x")});
  } else if (act == "pan") {
    pan_by(point_in(command));
  } else if (act == "zoom") {
    zoom_by(command.at("factor"),
            command.contains("x") ? point_in(command) : grid().centre(key_cursor()));
    if (command.contains("to_waiter")) {
      keep_waiter_in_view();
    }
  }
  return {};
}

Json BoardControl::view() const {
  const Floor& floor = scene().board.floor;
  return {{"cell", describe_key_cursor()},
          {"rows", floor.rows()},
          {"columns", floor.columns()},
          {"is_zoomed", zoom() > 1}};
}

void BoardControl::paint(Canvas& canvas, Size size, const Palette& palette, const Json& request) {
  resize(size);
  hover(request.contains("pointer") ? std::optional(point_in(request.at("pointer")))
                                    : std::nullopt);
  BoardPicture::paint(canvas, palette, request.at("motion"), request.at("has_keys"));
}

}  // namespace waiter::ui::web

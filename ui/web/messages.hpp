#pragma once

// The page sends commands and gets views, both as JSON. page/view.ts has their types.

#include <functional>
#include <map>
#include <string>

#include <nlohmann/json.hpp>

#include "sim/io/json_writer.hpp"
#include "sim/session/undo_stack.hpp"
#include "ui/art/drawing.hpp"
#include "ui/view/choices.hpp"
#include "ui/view/feelings.hpp"
#include "ui/view/number_range.hpp"

namespace waiter::ui::web {

/// By the command's "do". Each may throw, and then the user gets the message.
using Commands = std::map<std::string, std::function<void(const Json&)>>;

inline std::size_t index_in(const Json& command) {
  return command.at("index");
}
inline std::string text_in(const Json& command) {
  return command.at("text");
}
inline Gesture gesture_in(const Json& command) {
  return command.at("gesture").get<int>();
}
inline art::Point point_in(const Json& object) {
  return {object.at("x"), object.at("y")};
}

/// What the user typed into a field. Throws InputError.
double number_in(const Json& typed, NumberRange range);

/// "#rrggbbaa".
std::string css_color(art::Color color);

Json view_of(const art::Stroke& stroke);
Json view_of(const Choices& choices);
Json view_of(const std::vector<EmotionRow>& rows);

/// A value from -1 to 1. With no colour, it is red or green by its sign.
Json bar_view(const std::string& label, double value, std::optional<art::Color> color = {});

}  // namespace waiter::ui::web

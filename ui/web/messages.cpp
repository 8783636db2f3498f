#include "ui/web/messages.hpp"

#include <cmath>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui::web {

double number_in(const Json& typed, NumberRange range) {
  const auto text = typed.get<std::string>();
  const std::vector<double> meanings = range.meanings_of(text);
  if (meanings.size() != 1) {
    throw InputError(range.fault_in(text) + ".");
  }
  return meanings.front();
}

std::string css_color(art::Color color) {
  return fmt::format("#{:06x}{:02x}", color.rgb, std::lround(255 * color.alpha));
}

Json view_of(const art::Stroke& stroke) {
  return {{"color", css_color(stroke.color)}, {"width", stroke.width}, {"dashes", stroke.dashes}};
}

Json view_of(const Choices& choices) {
  return {{"labels", choices.labels}, {"current", choices.current}};
}

Json view_of(const std::vector<EmotionRow>& rows) {
  Json list = Json::array();
  for (const EmotionRow& row : rows) {
    list.push_back({{"label", row.label},
                    {"intensity", row.intensity},
                    {"is_pleasant", is_pleasant(row.emotion)},
                    {"is_on_the_face", row.is_on_the_face}});
  }
  return list;
}

Json bar_view(const std::string& label, double value, std::optional<art::Color> color) {
  return {{"label", label},
          {"value", value},
          {"number", gauge_number(value)},
          {"color", color ? css_color(*color) : ""}};
}

}  // namespace waiter::ui::web

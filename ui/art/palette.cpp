#include "ui/art/palette.hpp"

#include <algorithm>
#include <array>

#include "ui/art/livery.hpp"

namespace waiter::art {
namespace {

struct SeriesStyle {
  std::string_view field;
  Color on_light;
  Color on_dark;
  std::vector<double> dashes;  ///< Short, so that a legend's sample shows the whole pattern.
};

const auto& series_styles() {
  static const std::array<SeriesStyle, 7> styles{{
      {"relief_disappointment", 0x1670C0, 0x62B0F5, {1, 1}},
      {"hope_despair", 0x9147C2, 0xCB9AF0, {2.5, 1.5}},
      {"joy_frustration", 0xC96F00, 0xF7AE45, {}},
      {"pride_embarrassment", 0x00857A, 0x46D1C0, {3, 1, 1, 1}},
      {"pleasure", 0xC2377B, 0xF58AB9, {}},
      {"arousal", 0x7A7000, 0xD6CB55, {2.5, 1.5}},
      {"dominance", 0x475A78, 0xA9BBD9, {1, 1}},
  }};
  return styles;
}

}  // namespace

bool Palette::is_dark() const {
  const auto [low, high] =
      std::minmax({window.rgb >> 16U & 0xFFU, window.rgb >> 8U & 0xFFU, window.rgb & 0xFFU});
  return low + high < 256;
}

Stroke series_stroke(std::size_t series, const Palette& palette) {
  const SeriesStyle& style = series_styles()[series % series_styles().size()];
  return {palette.is_dark() ? style.on_dark : style.on_light, 2, true, style.dashes};
}

Stroke curve_stroke(std::size_t curve, const Palette& palette) {
  constexpr std::array<std::size_t, 7> order{2, 0, 1, 3, 4, 5, 6};
  Stroke stroke = series_stroke(order[curve % order.size()], palette);
  if (curve >= order.size()) {  // A second pass through the colours.
    stroke.dashes = {4, 2, 1, 2, 1, 2};
  }
  return stroke;
}

Stroke field_stroke(const Field& field, const Palette& palette) {
  const auto& styles = series_styles();
  if (const auto styled = std::ranges::find(styles, field.key, &SeriesStyle::field);
      styled != styles.end()) {
    return series_stroke(static_cast<std::size_t>(styled - styles.begin()), palette);
  }
  // Those that share a chart need strokes that differ.
  constexpr std::size_t first_for_others = 4;
  const auto& shared = feelings_about_others();
  const auto place = static_cast<std::size_t>(std::ranges::find(shared, &field) - shared.begin());
  return series_stroke(first_for_others + place % shared.size(), palette);
}

Stroke pair_stroke(appraisal::Pair pair, const Palette& palette) {
  return field_stroke(field(name(pair)), palette);
}

Stroke livery_stroke(std::size_t waiter, double width, const Palette& palette) {
  const auto dashes = route_dashes(waiter);
  return {route_color(waiter, palette.is_dark()), width, true, {dashes.begin(), dashes.end()}};
}

}  // namespace waiter::art

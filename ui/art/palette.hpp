#pragma once

#include <cstddef>

#include "sim/restaurant/mind/fields.hpp"
#include "ui/art/drawing.hpp"

namespace waiter::art {

struct Palette {
  Color window;
  Color base;  ///< The ground of gauges, charts and fields.
  Color text;
  Color highlight;

  bool is_dark() const;
  Color muted_text() const { return blend(text, window, 0.33); }
  Color faint_line() const { return blend(text, window, 0.85); }
  Color bad() const { return is_dark() ? 0xF27168 : 0xCF3B32; }
  Color good() const { return is_dark() ? 0x62C777 : 0x2B9348; }
};

inline constexpr Palette light_palette{0xF3F1ED, white, 0x22272E, 0x1670C0};
inline constexpr Palette dark_palette{0x363B44, 0x1E2126, 0xE8EAED, 0x62B0F5};

/// A colour and dashes for each line of a chart, so that no meaning rests on colour alone.
Stroke series_stroke(std::size_t series, const Palette& palette);

/// The same for lines that have no meaning elsewhere. The solid one comes first.
Stroke curve_stroke(std::size_t curve, const Palette& palette);

/// A pair or an axis of PAD has the same one everywhere.
Stroke field_stroke(const Field& field, const Palette& palette);
Stroke pair_stroke(appraisal::Pair pair, const Palette& palette);

/// For a waiter's route, and for a liking for that waiter.
Stroke livery_stroke(std::size_t waiter, double width, const Palette& palette);

}  // namespace waiter::art

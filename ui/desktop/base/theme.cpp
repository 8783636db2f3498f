#include "ui/desktop/base/theme.hpp"

#include <algorithm>
#include <array>

#include <QApplication>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace waiter::ui {
namespace {

struct SeriesStyle {
  std::string_view field;
  QRgb on_light;
  QRgb on_dark;
  Qt::PenStyle dashes;
};

constexpr std::array<SeriesStyle, 7> series_styles{{
    {"relief_disappointment", 0x1670C0, 0x62B0F5, Qt::DotLine},
    {"hope_despair", 0x9147C2, 0xCB9AF0, Qt::DashLine},
    {"joy_frustration", 0xC96F00, 0xF7AE45, Qt::SolidLine},
    {"pride_embarrassment", 0x00857A, 0x46D1C0, Qt::DashDotLine},
    {"pleasure", 0xC2377B, 0xF58AB9, Qt::SolidLine},
    {"arousal", 0x7A7000, 0xD6CB55, Qt::DashLine},
    {"dominance", 0x475A78, 0xA9BBD9, Qt::DotLine},
}};

QPalette make_palette(QColor window, QColor base, QColor text, QColor highlight) {
  QPalette palette(blend(window, base, 0.4), window);
  palette.setColor(QPalette::Base, base);
  palette.setColor(QPalette::AlternateBase, window);
  palette.setColor(QPalette::Highlight, highlight);
  palette.setColor(QPalette::HighlightedText, base);
  palette.setColor(QPalette::Link, highlight);
  palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.35));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, blend(text, window, 0.6));
  }
  return palette;
}

/// Qt outlines a check box in a darker shade of the window, which cannot be seen on a dark one.
class OutliningStyle : public QProxyStyle {
 public:
  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool is_box = element == PE_IndicatorCheckBox;
    if ((is_box || element == PE_IndicatorRadioButton) && is_dark(option->palette)) {
      const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
      const double radius = is_box ? 1 : outline.width() / 2;
      painter->save();
      painter->setRenderHint(QPainter::Antialiasing);
      painter->setPen(muted_text(option->palette));
      painter->setBrush(Qt::NoBrush);
      painter->drawRoundedRect(outline, radius, radius);
      painter->restore();
    }
  }
};

}  // namespace

void apply_theme(Theme theme) {
  if (dynamic_cast<OutliningStyle*>(QApplication::style()) == nullptr) {
    QApplication::setStyle(new OutliningStyle);
  }
  switch (theme) {
    case Theme::system: QApplication::setPalette(QPalette()); break;
    case Theme::light:
      QApplication::setPalette(make_palette(0xF3F1ED, Qt::white, 0x22272E, 0x1670C0));
      break;
    case Theme::dark:
      QApplication::setPalette(make_palette(0x363B44, 0x1E2126, 0xE8EAED, 0x62B0F5));
      break;
  }
}

Theme saved_theme() {
  return static_cast<Theme>(
      std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::dark)));
}

void save_theme(Theme theme) {
  QSettings().setValue("theme", static_cast<int>(theme));
}

bool is_dark(const QPalette& palette) {
  return palette.color(QPalette::Window).lightness() < 128;
}

QColor blend(const QColor& from, const QColor& to, double share) {
  const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
  return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor with_alpha(QColor color, double alpha) {
  color.setAlphaF(static_cast<float>(alpha));
  return color;
}

QColor muted_text(const QPalette& palette) {
  return blend(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.33);
}

QColor faint_line(const QPalette& palette) {
  return blend(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.85);
}

QColor bad_color(const QPalette& palette) {
  return is_dark(palette) ? 0xF27168 : 0xCF3B32;
}

QColor good_color(const QPalette& palette) {
  return is_dark(palette) ? 0x62C777 : 0x2B9348;
}

QPen series_pen(std::size_t series, const QPalette& palette) {
  const SeriesStyle& style = series_styles[series % series_styles.size()];
  QPen pen = round_pen(is_dark(palette) ? style.on_dark : style.on_light, 2);
  // Shorter than Qt's own patterns, so that a legend's sample shows the whole of one.
  if (style.dashes == Qt::DotLine) {
    pen.setDashPattern({1, 1});
  } else if (style.dashes == Qt::DashLine) {
    pen.setDashPattern({2.5, 1.5});
  } else if (style.dashes == Qt::DashDotLine) {
    pen.setDashPattern({3, 1, 1, 1});
  }
  pen.setCapStyle(Qt::FlatCap);
  return pen;
}

QPen field_pen(const Field& field, const QPalette& palette) {
  if (const auto styled = std::ranges::find(series_styles, field.key, &SeriesStyle::field);
      styled != series_styles.end()) {
    return series_pen(static_cast<std::size_t>(styled - series_styles.begin()), palette);
  }
  // Those that share a chart need pens that differ.
  constexpr std::size_t first_for_others = 4;
  const auto& shared = feelings_about_others();
  const auto place = static_cast<std::size_t>(std::ranges::find(shared, &field) - shared.begin());
  return series_pen(first_for_others + place % shared.size(), palette);
}

QPen pair_pen(appraisal::Pair pair, const QPalette& palette) {
  return field_pen(field(name(pair)), palette);
}

QPen round_pen(const QColor& color, double width) {
  return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void begin_card(QPainter& painter, const QWidget& widget) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(widget.palette().base());
  painter.drawRoundedRect(widget.rect(), 8, 8);
}

}  // namespace waiter::ui

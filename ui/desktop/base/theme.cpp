#include "ui/desktop/base/theme.hpp"

#include <algorithm>

#include <QApplication>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace waiter::ui {
namespace {

QPalette make_palette(const Palette& colors) {
  const QColor window = to_qt(colors.window);
  const QColor base = to_qt(colors.base);
  const QColor text = to_qt(colors.text);
  const QColor highlight = to_qt(colors.highlight);
  QPalette palette(to_qt(blend(colors.window, colors.base, 0.4)), window);
  palette.setColor(QPalette::Base, base);
  palette.setColor(QPalette::AlternateBase, window);
  palette.setColor(QPalette::Highlight, highlight);
  palette.setColor(QPalette::HighlightedText, base);
  palette.setColor(QPalette::Link, highlight);
  palette.setColor(QPalette::PlaceholderText, to_qt(blend(colors.text, colors.base, 0.35)));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, to_qt(blend(colors.text, colors.window, 0.6)));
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
    if ((is_box || element == PE_IndicatorRadioButton) && from_qt(option->palette).is_dark()) {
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
    case Theme::light: QApplication::setPalette(make_palette(art::light_palette)); break;
    case Theme::dark: QApplication::setPalette(make_palette(art::dark_palette)); break;
  }
}

Theme saved_theme() {
  return static_cast<Theme>(
      std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::dark)));
}

void save_theme(Theme theme) {
  QSettings().setValue("theme", static_cast<int>(theme));
}

QColor with_alpha(QColor color, double alpha) {
  color.setAlphaF(static_cast<float>(alpha));
  return color;
}

QColor muted_text(const QPalette& palette) {
  return to_qt(from_qt(palette).muted_text());
}

QColor faint_line(const QPalette& palette) {
  return to_qt(from_qt(palette).faint_line());
}

QColor bad_color(const QPalette& palette) {
  return to_qt(from_qt(palette).bad());
}

QColor good_color(const QPalette& palette) {
  return to_qt(from_qt(palette).good());
}

QColor color_of(const Field& field, const QPalette& palette) {
  return to_qt(field_stroke(field, from_qt(palette)).color);
}

QColor color_of(appraisal::Pair pair, const QPalette& palette) {
  return color_of(field(name(pair)), palette);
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

#include "ui/desktop/gauges/own_emotions.hpp"

#include <algorithm>
#include <functional>

#include <QPainter>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

/// A mind may give every emotion. The strongest of them are shown.
constexpr std::size_t most_bars = 6;
constexpr int bars_padding = 8;

}  // namespace

OwnEmotions::OwnEmotions() {
  setAccessibleName("Its own emotions");
  hide();
}

void OwnEmotions::show_record(const WaiterRecord& record) {
  const std::size_t before = bars_.size();
  bars_ = own_rows(record);
  QStringList in_words;
  for (const EmotionRow& bar : bars_) {
    in_words << qt(bar.label) + " " + QString::number(bar.intensity, 'f', 2);
  }
  if (bars_.size() > most_bars) {
    std::ranges::stable_sort(bars_, std::greater{}, &EmotionRow::intensity);
    bars_.erase(bars_.begin() + most_bars, bars_.end());
  }
  setAccessibleDescription(in_words.join(", "));
  if (bars_.size() != before) {
    setVisible(!bars_.empty());
    updateGeometry();
  }
  update();
}

QSize OwnEmotions::sizeHint() const {
  return {0, 2 * minimumSizeHint().height()};
}

QSize OwnEmotions::minimumSizeHint() const {
  return {0, static_cast<int>(bars_.size()) * (fontMetrics().height() + 2) + bars_padding};
}

void OwnEmotions::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  const double pitch = (height() - bars_padding) / static_cast<double>(bars_.size());
  QRectF line(bars_padding, bars_padding / 2.0, width() - 2 * bars_padding, pitch);
  int label_width = 0;
  for (const EmotionRow& bar : bars_) {
    label_width = std::max(label_width, fontMetrics().horizontalAdvance(qt(bar.label) + "MM"));
  }
  for (const EmotionRow& bar : bars_) {
    painter.setFont(scaled_font(font(), 1, bar.is_on_the_face ? QFont::Bold : QFont::Normal));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(line, Qt::AlignVCenter, qt(bar.label));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                     QString::number(bar.intensity, 'f', 2));

    const double margin = std::max(0.2 * pitch, pitch / 2 - fontMetrics().height());
    QRectF track =
        line.adjusted(label_width, margin, -fontMetrics().horizontalAdvance("M0.00"), -margin);
    painter.fillRect(track, with_alpha(faint_line(palette()), 0.5));
    track.setWidth(track.width() * bar.intensity);
    painter.fillRect(track,
                     is_pleasant(bar.emotion) ? good_color(palette()) : bad_color(palette()));
    line.translate(0, pitch);
  }
}

}  // namespace waiter::ui

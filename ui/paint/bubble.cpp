#include "ui/paint/bubble.hpp"

#include <algorithm>

#include "sim/text/names.hpp"
#include "ui/art/bubble.hpp"
#include "ui/art/livery.hpp"

namespace waiter::ui {
namespace {

constexpr double bubble_padding = 6;

/// The words are never cut. Long ones, as with a long name in them, take more lines.
struct Lettering {
  Lettering(const Metrics& metrics, const Speech& speech)
      : font{speech.livery ? 1 : 1.15, true},
        line_height(metrics.line_height(font)),
        lead(speech.speaker.empty() ? ""
                                    : metrics.elided(speech.speaker, font, 6 * line_height) + ": "),
        lines(metrics.wrapped(printable(speech.remark.text), font, 16 * line_height)),
        lead_start(line_height + 2 * bubble_padding),
        lines_start(lead_start + metrics.width_of(lead, font)) {}

  Font font;
  double line_height;
  std::string lead;
  std::vector<std::string> lines;
  double lead_start;  // From the box's left edge.
  double lines_start;
};

}  // namespace

Size bubble_size(const Metrics& metrics, const Speech& speech) {
  const Lettering words(metrics, speech);
  double widest = 0;
  for (const std::string& line : words.lines) {
    widest = std::max(widest, metrics.width_of(line, words.font));
  }
  return {words.lines_start + widest + bubble_padding + 2,
          static_cast<double>(words.lines.size()) * words.line_height + 1.5 * bubble_padding};
}

void draw_bubble(Canvas& canvas, const Rect& box, Point tip, const Speech& speech) {
  const Color text_color = art::tone_color(speech.remark.tone);
  const Color edge = speech.livery ? art::livery_color(*speech.livery) : text_color;
  const Point root = tail_root(box, tip);
  const Point half_width = (tip - root).normal().with_length(6);
  const art::Path tail = art::polygon({root - half_width, tip, root + half_width});
  canvas.stroke(tail, {edge, 4});
  canvas.fill(box.rounded(10), art::white, {edge, 2});
  canvas.fill(tail, art::white);

  const Lettering words(canvas.metrics(), speech);
  canvas.write(words.lead, {box.left + words.lead_start, box.centre().y}, words.font, edge);
  Point start{box.left + words.lines_start,
              box.top + 0.75 * bubble_padding + words.line_height / 2};
  for (const std::string& line : words.lines) {
    canvas.write(line, start, words.font, text_color);
    start.y += words.line_height;
  }
  const Placement sign(canvas, {box.left + bubble_padding + words.line_height / 2, box.centre().y},
                       words.line_height);
  canvas.draw(art::tone_sign(speech.remark.tone));
}

Point tail_root(const Rect& box, Point tip) {
  const double reach = std::max(0.0, box.width - box.height) / 2;
  return {std::clamp(tip.x, box.centre().x - reach, box.centre().x + reach), box.centre().y};
}

}  // namespace waiter::ui

#include "ui/paint/name_tag.hpp"

#include <algorithm>

#include "ui/art/livery.hpp"

namespace waiter::ui {

constexpr Font tag_font{0.85, true};

NameTag::NameTag(const Metrics& metrics, std::string_view name, Point centre, double most_width)
    : text(metrics.elided(name, tag_font,
                          std::max(most_width, 4.5 * metrics.line_height(tag_font)))),
      box(Rect::around(centre, metrics.size_of(text, tag_font).plus(8, 0))) {}

void draw_name_tag(Canvas& canvas, std::size_t waiter, const NameTag& tag, bool is_followed) {
  canvas.fill(tag.box.rounded(5), art::livery_color(waiter),
              is_followed ? art::Stroke{0xFFD23F, 2.5} : art::Stroke{art::white, 1});
  canvas.write_centred(tag.text, tag.box.centre(), tag_font, art::white);
}

}  // namespace waiter::ui

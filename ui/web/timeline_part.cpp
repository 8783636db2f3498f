#include "ui/web/timeline_part.hpp"

#include <algorithm>
#include <cmath>

#include "ui/paint/timeline_marks.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui::web {

void TimelinePart::add_commands(Commands& commands) {
  commands.merge(Commands{{"chart",
                           [this](const Json& command) {
                             contents_.choose(contents_.offered().at(index_in(command)));
                           }},
                          {"span", [this](const Json& command) { span_ = command.at("steps"); }},
                          {"point at", [this](const Json& command) {
                             pointed_at_ = describe_step(
                                 session_, contents_.lines(),
                                 std::min(index_in(command), session_.lab().history().last()));
                           }}});
}

Json TimelinePart::choices_view() const {
  Choices choices{contents_.offered()};
  choices.current = static_cast<std::size_t>(
      std::ranges::find(choices.labels, contents_.current()) - choices.labels.begin());
  return {{"contents", view_of(choices)}, {"span", span_}, {"key", captions::timeline}};
}

Json TimelinePart::view(const Palette& palette) {
  page_.follow_cursor(session_, span_);
  const std::vector<Plotted> content = contents_.lines();
  double peak = 0;
  Json lines = Json::array();
  const auto add_line = [&](const std::string& name, const art::Stroke& stroke,
                            const Samples& samples, const Field& field) {
    Json xs = Json::array();
    Json ys = Json::array();
    for (const auto [x, y] : page_.points(samples, field)) {
      xs.push_back(std::lround(x));
      ys.push_back(y);
      peak = std::max(peak, std::abs(y));
    }
    lines.push_back({{"name", name},
                     {"stroke", view_of(stroke)},
                     {"xs", std::move(xs)},
                     {"ys", std::move(ys)}});
  };
  const Samples& compared = session_.comparison();
  for (const Plotted& line : content) {
    art::Stroke stroke = line.stroke(palette);
    stroke.width = page_.is_crowded() ? 1 : stroke.width;
    add_line(line.name, stroke, session_.lab().track().samples, *line.field);
    if (compared.size() > 0) {
      add_line("", {stroke.color.with_alpha(TimelinePage::faint_opacity), stroke.width}, compared,
               *line.field);
    }
  }
  const auto [low, high, tick] = axis_for(content, peak);
  const char* faint_lines = session_.has_pin() ? "Faint: the pinned run" : "Faint: the run before";
  return {{"lines", std::move(lines)},
          {"steps", {{"low", page_.first}, {"high", page_.last}, {"tick", page_.tick}}},
          {"values", {{"low", low}, {"high", high}, {"tick", tick}}},
          {"compared", compared.size() > 0 ? faint_lines : ""},
          {"pointed_at", pointed_at_}};
}

void TimelinePart::paint_marks(Canvas& canvas, const Palette& palette, const Json& request) const {
  const Json& area = request.at("plot");
  const Rect plot{area.at("left"), area.at("top"), area.at("width"), area.at("height")};
  const double pitch =
      plot.width / static_cast<double>(std::max<std::size_t>(1, page_.last - page_.first));
  draw_marks(canvas, {page_.marks(session_.lab()), plot, pitch}, palette);
  const double x = plot.left + pitch * (static_cast<double>(session_.lab().cursor()) -
                                        static_cast<double>(page_.first));
  canvas.fill(Rect{x - 3, plot.top, 6, plot.height}, palette.highlight.with_alpha(0.15));
  canvas.stroke(LineSegment{{x, plot.top}, {x, plot.bottom()}}, {palette.highlight, 1});
}

}  // namespace waiter::ui::web

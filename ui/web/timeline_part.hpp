#pragma once

#include "ui/paint/canvas.hpp"
#include "ui/view/timeline_page.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

class TimelinePart {
 public:
  explicit TimelinePart(Session& session) : session_(session), contents_(session) {}

  void add_commands(Commands& commands);
  Json choices_view() const;
  Json view(const Palette& palette);

  /// Over the chart, whose "plot" the request has.
  void paint_marks(Canvas& canvas, const Palette& palette, const Json& request) const;

 private:
  Session& session_;
  TimelineContents contents_;
  TimelinePage page_;
  std::size_t span_ = 100;
  std::string pointed_at_;
};

}  // namespace waiter::ui::web

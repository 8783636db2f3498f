#include "ui/web/side_tabs.hpp"

#include <algorithm>
#include <utility>

#include "sim/study/lesson.hpp"
#include "ui/paint/pad_picture.hpp"
#include "ui/view/captions.hpp"
#include "ui/web/mind_form.hpp"
#include "ui/web/panels.hpp"

namespace waiter::ui::web {

void SideTabs::add_commands(Commands& commands) {
  commands.merge(Commands{
      {"tab", [this](const Json& command) { bring_to_front(text_in(command)); }},
      {"edit mind", [this](const Json& command) { patch_mind(session_, command); }},
      {"pick liking", [this](const Json& command) { pick(command); }},
      {"all likings", [this](const Json&) { events_.unpick(); }},
      {"liking event", [this](const Json& command) { events_.go_to(index_in(command)); }}});
}

// By a point, or else by a key.
void SideTabs::pick(const Json& command) {
  const bool is_by_key = command.contains("backward");
  if (const auto waiter = is_by_key ? std::nullopt : likings_.waiter_at(point_in(command))) {
    session_.follow(*waiter);
  } else if (const auto tie = is_by_key ? likings_.next_tie(command.at("backward"))
                                        : likings_.tie_at(point_in(command))) {
    events_.pick(*tie);
  }
}

void SideTabs::bring_to_front(const std::string& tab) {
  offer_team();
  if (std::ranges::count(tab_names, tab) > 0 && (has_team_ || tab != "Team")) {
    front_ = tab;
  }
}

// It comes to the front as it appears, unless the user is busy with another.
void SideTabs::offer_team() {
  const bool wanted = session_.lab().record().waiters.size() > 1;
  if (std::exchange(has_team_, wanted) != wanted && front_ == (wanted ? "Now" : "Team")) {
    front_ = wanted ? "Team" : "Now";
  }
}

Json SideTabs::content() {
  const Lab& lab = session_.lab();
  if (front_ == "PAD") {
    return {{"reading", PadPicture(lab).describe()}, {"key", captions::pad_plane}};
  }
  if (front_ == "Team") {
    events_.refresh();
    likings_.show(lab.record(), lab.followed(), events_.picked());
    return {{"reading", likings_.describe()},
            {"summary", events_.summary()},
            {"is_picked", events_.picked().has_value()},
            {"events", events_.lines()},
            {"current", events_.current() ? Json(*events_.current()) : Json()}};
  }
  if (front_ == "Now" || front_ == "Why") {
    return front_ == "Now" ? now_view(lab) : why_view(lab);
  }
  return front_ == "Mind" ? mind_view(session_) : settings_view(session_);
}

Json SideTabs::view() {
  offer_team();
  Json view = content();
  view["tab"] = front_;
  view["tabs"] = Names(tab_names.begin(), tab_names.end() - (has_team_ ? 0 : 1));
  return view;
}

void SideTabs::paint_likings(Canvas& canvas, Size size, const Palette& palette) {
  likings_.resize(size, canvas.metrics());
  likings_.paint(canvas, palette);
}

}  // namespace waiter::ui::web

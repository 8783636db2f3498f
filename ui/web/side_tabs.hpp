#pragma once

#include <string>

#include "ui/paint/liking_picture.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// Now, Why, PAD, Settings, Mind and Team. Only the one in front has a view.
class SideTabs {
 public:
  explicit SideTabs(Session& session) : session_(session), events_(session) {}

  void add_commands(Commands& commands);
  Json view();
  void paint_likings(Canvas& canvas, Size size, const Palette& palette);

  const std::string& front() const { return front_; }

  /// Does nothing if there is no such tab.
  void bring_to_front(const std::string& tab);

 private:
  void offer_team();
  void pick(const Json& command);
  Json content();

  Session& session_;
  std::string front_ = "Now";
  bool has_team_ = false;
  LikingEvents events_;
  LikingPicture likings_;
};

}  // namespace waiter::ui::web

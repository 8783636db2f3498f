#pragma once

#include <functional>
#include <vector>

#include "ui/paint/board_picture.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// A board that takes the page's pointer and keys.
class BoardControl : public BoardPicture {
 public:
  using BoardPicture::BoardPicture;

  struct Touch {
    std::optional<Cell> pressed{};  ///< A stroke begins.
    std::vector<Cell> entered{};    ///< It goes on.
  };

  /// Does what the command's "act" says.
  Touch handle(const Json& command);

  Json view() const;
  void paint(Canvas& canvas, Size size, const Palette& palette, const Json& request);
};

}  // namespace waiter::ui::web

#pragma once

#include <optional>
#include <vector>

#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// Finds room for speech bubbles, one after another. All in pixels.
class BubbleLayout {
 public:
  struct Place {
    Rect box;
    Point tip;  ///< Of the tail, at the edge of the speaker's face.
  };

  /// `faces` has all that can be seen. A bubble would rather not cover the `sights` either.
  BubbleLayout(const Rect& bounds, std::vector<Rect> faces, std::vector<Rect> sights);

  /// Neither the box nor the tail covers a face or an earlier bubble, and no other face is nearer
  /// to the box than the speaker's, unless the bubble `names` its speaker. Nothing if there is no
  /// such place.
  std::optional<Place> place(Size size, const Rect& speaker, bool names);

 private:
  std::optional<double> cost_of(const Place& place, const Rect& speaker, bool names) const;

  Rect bounds_;
  std::vector<Rect> faces_;
  std::vector<Rect> sights_;
  std::vector<Rect> bubbles_;
};

}  // namespace waiter::ui

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/art/faces.hpp"
#include "ui/paint/canvas.hpp"
#include "ui/view/team.hpp"

namespace waiter::ui {

/// Who likes whom: the waiters and the user in a ring, with an arrow for each liking.
class LikingPicture {
 public:
  struct Label {
    std::string text;
    Rect box;
    std::optional<Tie> tie{};  ///< Nothing for a waiter's name.
  };

  void show(const StepRecord& step, std::size_t followed, std::optional<Tie> picked);
  void resize(Size size, const Metrics& metrics);
  void paint(Canvas& canvas, const Palette& palette) const;

  /// For a screen reader.
  const std::string& describe() const { return description_; }

  /// The middle of its arrow.
  Point position_of(Tie tie) const { return curve_of(tie).at(0.5); }
  Point position_of(Party party) const;

  /// The waiters' names in order, and then the likings for which there is room. No two overlap.
  std::vector<Label> labels(const Metrics& metrics) const;

  std::optional<Tie> tie_at(Point point) const;
  std::optional<std::size_t> waiter_at(Point point) const;

  /// The arrow after the one that is picked, or before it.
  std::optional<Tie> next_tie(bool backward) const;

 private:
  struct Node {
    std::string name;
    art::FaceLook face;
  };

  struct Arrow {
    Tie tie;
    float liking;
  };

  struct Bow {
    Point from, control, to;

    Point at(double share) const {
      return between(between(from, control, share), between(control, to, share), share);
    }
  };

  double node_radius() const { return (nodes_.size() > 5 ? 1.35 : 1.8) * line_height_; }
  Font font_of_value(Tie tie) const { return {0.85, tie == picked_}; }
  Bow curve_of(Tie tie) const;
  bool stands_out(const Arrow& arrow) const;
  bool hides_a_head(const Rect& box) const;
  void paint_arrow(Canvas& canvas, const Arrow& arrow, const Palette& palette) const;
  void paint_nodes(Canvas& canvas, const Palette& palette) const;

  std::vector<Node> nodes_;  // The waiters'.
  std::vector<Arrow> arrows_;
  std::string description_;
  std::size_t followed_ = 0;
  std::optional<Tie> picked_;
  Size size_;
  double line_height_ = 0;
};

}  // namespace waiter::ui

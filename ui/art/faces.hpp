#pragma once

#include <cstdint>
#include <optional>

#include "sim/restaurant/mind/shown_face.hpp"
#include "ui/art/drawing.hpp"

namespace waiter::art {

enum class FacialExpression : std::uint8_t {
  neutral,
  happy,
  hopeful,
  relieved,
  proud,
  downcast,
  gritting,
  wailing,
  blushing,
  worried,
  scowling,
  smirking,
};

/// An expression, and how far it goes.
struct FaceLook {
  static constexpr int fullest = 10;

  FacialExpression expression = FacialExpression::neutral;
  int degree = fullest;  ///< From 1. It has steps, so that like faces can share a sprite.

  /// Differs for each look, and is never negative.
  int key() const { return static_cast<int>(expression) * fullest + degree; }
  bool operator==(const FaceLook&) const = default;
};

/// The expression of an emotion that has none of its own, from where it lies in PAD space.
FacialExpression expression_at(appraisal::Pad pad);

/// Each pole of a pair has an expression of its own. The four pleasant ones are one family, in
/// green.
FaceLook face_of(std::optional<appraisal::Emotion> emotion, double intensity);

FaceLook face_of(const ShownFace& waiters_face);

/// With a livery it wears that waiter's hat, in place of its aerial.
Drawing robot_head(FaceLook face, std::optional<std::size_t> livery = {});
Drawing customer_head(FaceLook face);

}  // namespace waiter::art

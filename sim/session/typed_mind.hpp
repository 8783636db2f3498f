#pragma once

#include <string>
#include <vector>

#include "sim/restaurant/mind/mind.hpp"

namespace waiter {

/// A mind as the user has typed it, and the mind that runs for it. They differ only where there is
/// a mistake: there the last good expression runs, with any removed name that it needs.
class TypedMind {
 public:
  explicit TypedMind(const Mind& mind) : text_(mind.text()), running_(mind) {}

  const MindText& text() const { return text_; }
  const Mind& running() const { return running_; }

  /// The first in each expression that has any.
  const std::vector<MindError>& mistakes() const { return mistakes_; }

  /// "the formula for joy and rule 2".
  std::string places_of_mistakes() const;

  /// After one edit.
  TypedMind changed_to(MindText text) const;

 private:
  std::string last_good_condition(const std::vector<Rule>& rules, std::size_t index) const;
  bool replace_with_last_good(const MindText& typed, const MindError::Place& place,
                              MindText& text) const;

  MindText text_;
  Mind running_;
  std::vector<MindError> mistakes_;
};

}  // namespace waiter

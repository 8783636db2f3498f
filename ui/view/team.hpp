#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/session/session.hpp"

namespace waiter::ui {

/// One waiter's relation to a colleague, or to the user.
struct Tie {
  std::size_t from;
  Party to;

  bool operator==(const Tie&) const = default;
};

/// The events behind the liking that is picked, or else the latest behind any.
class LikingEvents {
 public:
  explicit LikingEvents(Session& session) : session_(session) {}

  /// For the step on show. Says whether lines() has changed.
  bool refresh();

  std::optional<Tie> picked() const { return picked_; }
  std::string summary() const;

  /// The latest first. Each has two lines.
  const std::vector<std::string>& lines() const { return lines_; }

  /// The event of the step on show, if a liking is picked.
  std::optional<std::size_t> current() const;

  /// Goes to the latest event behind it.
  void pick(Tie tie);
  void unpick() { picked_.reset(); }
  void go_to(std::size_t event);

 private:
  Session& session_;
  std::optional<Tie> picked_;
  Roster roster_;
  std::vector<LikingChange> listed_;
  std::vector<std::string> lines_;
};

}  // namespace waiter::ui

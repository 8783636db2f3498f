#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sim/session/session.hpp"
#include "ui/art/palette.hpp"

namespace waiter::ui {

/// A line of the timeline.
struct Plotted {
  const Field* field;
  std::string name;
  std::function<art::Stroke(const art::Palette&)> stroke;
  Mind owner{};  ///< Keeps the field alive, if that is a mind's own.

  bool operator==(const Plotted& other) const { return field == other.field && name == other.name; }
};

/// What the timeline can show, and what it does. Until the user chooses, that suits the room and
/// the mind.
class TimelineContents {
 public:
  explicit TimelineContents(Session& session) : session_(session) {}

  std::vector<std::string> offered() const;
  std::string current() const;
  std::vector<Plotted> lines() const;

  /// It may replay the run, which the user may cancel.
  void choose(const std::string& content);

 private:
  Session& session_;
  std::string chosen_;
};

}  // namespace waiter::ui

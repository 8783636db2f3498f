#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/view/timeline_contents.hpp"

namespace waiter::ui {

/// 1, 2 or 5 times a power of ten, such that at most ten of them cover the span.
double round_interval(double span);

/// The steps that the timeline has in view. They move a page at a time, which is calmer to watch.
struct TimelinePage {
  static constexpr double faint_opacity = 0.3;  ///< Of the run that is compared.

  std::size_t first = 0;  ///< Both are included.
  std::size_t last = 0;
  std::size_t tick = 1;

  /// `span` is the most steps to show.
  void follow_cursor(const Session& session, std::size_t span);

  /// Whether points() thins the steps out.
  bool is_crowded() const;

  /// A step and a value each; none if the field is not sampled. No spike is lost.
  std::vector<art::Point> points(const Samples& samples, const Field& field) const;

  std::span<const Marks> marks(const Lab& lab) const;
};

struct ValueAxis {
  double low;
  double high;
  double tick;
};

/// A group of fields keeps its full range. A single one gets a round range that `peak`, its
/// greatest magnitude, fills.
ValueAxis axis_for(std::span<const Plotted> lines, double peak);

/// Some lines about a step that is pointed at.
std::string describe_step(const Session& session, std::span<const Plotted> lines,
                          std::size_t index);

}  // namespace waiter::ui

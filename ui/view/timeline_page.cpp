#include "ui/view/timeline_page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

/// More steps than this are thinned out, to the lowest and highest of each of this many buckets.
constexpr std::size_t most_buckets = 150;
constexpr std::size_t least_extent = 30;

}  // namespace

double round_interval(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 10)));
  for (const double factor : {1, 2, 5}) {
    if (span <= 10 * factor * power) {
      return factor * power;
    }
  }
  return 10 * power;
}

void TimelinePage::follow_cursor(const Session& session, std::size_t span) {
  const Lab& lab = session.lab();
  const std::size_t steps =
      std::max({least_extent, lab.history().last() + 1, session.comparison().size()});
  tick = static_cast<std::size_t>(round_interval(static_cast<double>(std::min(steps, span))));
  const std::size_t extent = (steps + tick - 1) / tick * tick;
  const std::size_t width = std::min(extent, span);
  if (lab.cursor() < first || lab.cursor() > first + width) {
    first = (lab.cursor() - std::min(lab.cursor(), width * 2 / 3)) / tick * tick;
  }
  if (first >= extent || width == extent) {
    first = 0;
  }
  last = first + width;
}

bool TimelinePage::is_crowded() const {
  return last - first >= most_buckets;
}

std::vector<art::Point> TimelinePage::points(const Samples& samples, const Field& field) const {
  const std::span<const float> values =
      samples.has(field) ? samples.of(field) : std::span<const float>();
  const std::size_t bucket = (last - first) / most_buckets + 1;
  const std::size_t end = std::min(last + 1, values.size());
  std::vector<art::Point> points;
  const auto add = [&](auto at) {
    points.push_back({static_cast<double>(at - values.begin()), *at});
  };
  for (std::size_t start = first; start < end; start += bucket) {
    const auto [low, high] =
        std::ranges::minmax_element(values.subspan(start, std::min(bucket, end - start)));
    add(std::min(low, high));
    if (low != high) {
      add(std::max(low, high));
    }
  }
  return points;
}

std::span<const Marks> TimelinePage::marks(const Lab& lab) const {
  const std::span all(lab.track().marks);
  const std::size_t end = std::min(last + 1, all.size());
  return all.first(end).subspan(std::min(first, end));
}

ValueAxis axis_for(std::span<const Plotted> lines, double peak) {
  const double top = lines.size() == 1 ? round_interval(10 * std::max(peak, 0.01)) : 1;
  const double bottom = lines.front().field->range.low >= 0 ? 0 : -top;
  // Room for a full line, and for marks above it.
  return {bottom - 0.04 * (top - bottom), top + 0.225 * (top - bottom), top};
}

std::string describe_step(const Session& session, std::span<const Plotted> lines,
                          std::size_t index) {
  const Lab& lab = session.lab();
  const StepRecord record = lab.history()[index];
  const WaiterRecord& waiter = record.waiters[lab.followed()];
  std::vector<std::string> words{moment_in_words(record.moment) + ": " + name_of_face(waiter)};
  for (const RaisedEmotion& raised : waiter.raised) {
    if (is_at_a_deed_to_it(raised)) {
      words.push_back(as_sentence(news_behind(raised, waiter, Person::third)));
    }
  }
  if (const auto& activity = waiter.activity; activity && activity->action != Action::go) {
    words.push_back("Action: " + spaced(name(activity->action)));
  }
  if (const auto outcome = waiter.outcome) {
    words.push_back("Outcome: " + spaced(name(*outcome)));
  }
  const Samples& compared = session.comparison();
  for (const Plotted& line : lines) {
    if (!lab.track().samples.has(*line.field)) {
      continue;
    }
    words.push_back(line.name + ": " + signed_number(lab.track().samples.of(*line.field)[index]));
    if (index < compared.size() && compared.has(*line.field)) {
      words.back() += fmt::format(" (was {})", signed_number(compared.of(*line.field)[index]));
    }
  }
  if (!record.changes.empty()) {
    words.push_back(cut_short(describe_changes(record), 80));
  }
  return fmt::to_string(fmt::join(words, "\n"));
}

}  // namespace waiter::ui

#include "ui/view/experiments.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/mind_file.hpp"
#include "sim/text/numbers.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

/// Those of all the waiters' minds.
std::map<std::string, double> parameters_of(const Scenario& scenario) {
  std::map<std::string, double> all;
  for (std::size_t waiter = 0; waiter < scenario.board.starts.size(); ++waiter) {
    all.merge(std::map(scenario.settings_of(waiter).mind.text().parameters));
  }
  return all;
}

/// Some point has several runs, and at no point do they differ.
bool runs_are_alike(std::span<const Curve> curves) {
  std::optional<double> widest;
  for (const Curve& curve : curves) {
    for (const auto& [x, estimate] : curve.points) {
      widest = std::max(widest, estimate.margin());
    }
  }
  return widest == 0;
}

bool run_counts_differ(std::span<const Curve> curves) {
  std::set<std::uint64_t> counts;
  for (const Curve& curve : curves) {
    for (const auto& [x, estimate] : curve.points) {
      counts.insert(estimate.count());
    }
  }
  return counts.size() > 1;
}

}  // namespace

std::vector<std::string> variable_settings(const Scenario& scenario) {
  std::vector<std::string> names{"mind"};
  for (const Setting& setting : setting_table()) {
    names.push_back(setting.name);
  }
  for (const auto& [name, value] : parameters_of(scenario)) {
    names.push_back("parameter." + name);
  }
  const std::size_t waiters = scenario.board.starts.size();
  for (std::size_t waiter = 0; waiters > 1 && waiter < waiters; ++waiter) {
    const std::string& name = scenario.profile_of(waiter).name;
    const bool is_usable =
        !name.empty() && !parse_whole(name) && name.find_first_of("=.") == std::string::npos;
    for (const char* setting : {"personality", "mind"}) {
      names.push_back(fmt::format(
          "waiter.{}.{}", is_usable ? printable(name) : std::to_string(waiter + 1), setting));
    }
  }
  return names;
}

std::string suggested_values(const Setting& setting, const Scenario& scenario) {
  if (setting.kind == Setting::Kind::mind) {
    return fmt::to_string(fmt::join(built_in_mind_names(), ","));
  }
  if (setting.kind == Setting::Kind::parameter) {
    const double now = parameters_of(scenario)[std::string(split(setting.name, '.').back())];
    return now == 0 ? "0,0.5,1" : fmt::format("{:g},{:g},{:g}", now / 2, now, 2 * now);
  }
  if (!setting.range) {
    return fmt::to_string(fmt::join(setting.words, ","));
  }
  const auto [low, high] = *setting.range;
  return high - low <= 2 ? fmt::format("{}:{}:{}", low, high, (high - low) / 5)
                         : (high > 100 ? "10:40:10" : "1:5:1");
}

std::vector<std::size_t> axes_by_preference(const Results& results) {
  std::vector<std::size_t> order(results.varied().size());
  std::iota(order.begin(), order.end(), 0U);
  std::ranges::stable_partition(
      order, [&](std::size_t i) { return results.varied()[i].range.has_value(); });
  return order;
}

std::string note_on(const Results& results, Results::Axes axes, std::span<const Curve> curves) {
  std::string note =
      fmt::format("{} runs.", fmt::group_digits(static_cast<int>(results.run_count())));
  for (std::size_t i = 0; i < results.varied().size(); ++i) {
    const std::string label = shortened(results.varied()[i].label(), 80);
    if (results.has_no_effect(i)) {
      note += fmt::format(" Every value of {} gave the same rows.", label);
    } else if (i != axes.across && i != axes.lines) {
      note += fmt::format(" Averaged over {}.", label);
    }
  }
  if (runs_are_alike(curves)) {
    note += " Every seed gave the same value, so the intervals have no width.";
  }
  if (run_counts_differ(curves)) {
    note += " The points rest on different numbers of runs.";
  }
  if (curves.size() > most_curves) {
    note += fmt::format(" Only the first {} of {} lines are drawn.", most_curves, curves.size());
  }
  return note + " Click a point to see a typical run.";
}

std::size_t play_through(Recording& recording, int round, const OnProgress& on_progress) {
  Run run(recording.scenario, recording.options);
  const StepRecord& record = run.record();
  for (;
       (!record.ends_round || record.moment.round < round) && recording.steps < max_recorded_steps;
       ++recording.steps) {
    on_progress((record.moment.round - 1.0) / round);
    run.step();
  }
  return recording.steps - static_cast<std::size_t>(record.moment.step);
}

}  // namespace waiter::ui

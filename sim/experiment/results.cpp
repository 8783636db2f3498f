#include "sim/experiment/results.hpp"

#include <tuple>

namespace waiter {

std::vector<Curve> Results::curves(std::size_t measure, std::optional<std::size_t> across,
                                   std::optional<std::size_t> lines,
                                   const OnProgress& on_progress) const {
  using Line = std::optional<SettingValue>;
  std::map<std::tuple<Line, SettingValue, std::uint64_t>, Estimate> by_seed;
  double done = 0;
  for (const auto& [key, means] : runs) {
    on_progress(++done / static_cast<double>(runs.size()));
    const Line line = lines ? Line(key.combination[*lines]) : std::nullopt;
    const SettingValue x = across ? key.combination[*across] : SettingValue("all runs");
    by_seed[{line, x, key.seed}].add(means[measure].value());
  }

  std::vector<Curve> result;
  for (const auto& [key, of_seed] : by_seed) {
    const auto& [line, x, seed] = key;
    if (of_seed.count() == 0) {
      continue;
    }
    if (result.empty() || result.back().line != line) {
      result.push_back({line, {}});
    }
    result.back().points[x].add(of_seed.mean());
  }
  return result;
}

}  // namespace waiter

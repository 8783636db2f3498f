#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/experiment/estimate.hpp"
#include "sim/files/on_progress.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

/// A measure along the values of one setting.
struct Curve {
  std::optional<SettingValue> line;  ///< The value of the setting that tells curves apart.
  std::map<SettingValue, Estimate> points;
};

/// The CSV of an experiment, read back run by run.
struct Results {
  struct RunKey {
    std::vector<SettingValue> combination;
    std::uint64_t seed;

    auto operator<=>(const RunKey&) const = default;
  };

  std::vector<Setting> varied;
  std::vector<std::string> measures;
  std::map<RunKey, std::vector<Mean>> runs;  ///< For each measure, over the run's rounds.

  /// `across` and `lines` are positions in `varied`. With no `across`, a curve has one point.
  /// Other varied settings are averaged within each seed, as runs with one seed share their luck.
  std::vector<Curve> curves(std::size_t measure, std::optional<std::size_t> across,
                            std::optional<std::size_t> lines,
                            const OnProgress& on_progress = ignore_progress) const;
};

}  // namespace waiter

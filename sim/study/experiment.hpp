#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/io/executor.hpp"
#include "sim/restaurant/mind/warnings.hpp"
#include "sim/study/design.hpp"
#include "sim/study/summary.hpp"

namespace waiter {

/// Which round a row describes.
struct RowKey {
  std::size_t combination = 0;
  std::uint64_t seed = 0;
  int round = 0;
};

/// Called on the caller's thread, in the order of the rows.
struct ExperimentListener {
  std::function<void(std::string_view csv)> on_rows;
  std::function<void(std::size_t combination, const Summary&)> on_summary;
  std::function<void(double share_done)> on_progress;
  std::function<void(RowKey, const Warning&)> on_warning{};
};

struct Ending {
  bool complete;
  std::optional<RowKey> last_row;
  std::vector<Setting> without_effect{};  ///< Varied, but every value gave the same rows.
};

/// The output is the same with any executor, and memory does not grow with the job.
/// Once `stop` is set, it ends after some whole round, with none missing before that one.
Ending run_experiment(const Experiment& experiment, const Executor& execute,
                      const std::atomic<bool>& stop, const ExperimentListener& listener);

}  // namespace waiter

#include "sim/experiment/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <thread>
#include <utility>

#include "sim/experiment/ordered_queue.hpp"
#include "sim/files/csv_line.hpp"

namespace waiter {
namespace {

/// Enough work to dwarf the cost of handing it over.
constexpr std::size_t rows_per_piece = 128;

/// A worker may be this far into a job that is not yet being read: 8,192 rounds of one run.
constexpr std::size_t pieces_ahead = 64;
constexpr std::size_t jobs_ahead_per_thread = 8;

struct Piece {
  std::string csv;
  std::size_t rows = 0;
  RowKey last_row;
  std::vector<RunResult> runs;  // Those that ended in this piece.
  std::vector<std::pair<RowKey, Warning>> warnings;
  bool stopped = false;
  std::exception_ptr failure;
};

std::string csv_line(CsvLine::Kind kind, std::span<const Assignment> combination,
                     std::uint64_t seed, int round, const WaiterRecord& last,
                     const Measures& measures) {
  CsvLine line(kind);
  for (const auto& [setting, value] : combination) {
    if (setting.takes_any_text()) {
      line.users_text(to_text(value), setting.name);
    } else {
      line.text(to_text(value), setting.name);
    }
  }
  line.text(std::to_string(seed), "seed");
  line.number(round, "round");
  const auto table = measure_table();
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (i == first_release_measures) {
      line.text(last.feelings.mood ? mood_name(*last.feelings.mood) : "", "mood");
      line.text(WAITER_VERSION, "version");
      line.text(last.outcome ? name(*last.outcome) : "", "outcome");
    }
    line.number(std::isnan(measures[i]) ? std::nullopt : std::optional(measures[i]), table[i].name);
  }
  return std::move(line).finish();
}

Settings settings_for(const Experiment& experiment, const std::vector<Assignment>& combination) {
  std::vector<Assignment> all = experiment.fixed;
  all.insert(all.end(), combination.begin(), combination.end());
  Settings settings = experiment.scenario.settings;
  assign(settings, std::move(all), StrayParameter::ignore);
  return settings;
}

/// Threads that turn jobs, each some consecutive seeds of one combination, into pieces.
class WorkerPool {
 public:
  WorkerPool(const Experiment& experiment, const std::atomic<bool>& stop, unsigned threads)
      : experiment_(experiment),
        stop_(stop),
        runs_per_job_(
            std::max<std::size_t>(1, rows_per_piece / static_cast<std::size_t>(experiment.rounds))),
        jobs_per_combination_((experiment.runs - 1) / runs_per_job_ + 1),
        queue_(jobs_per_combination_ * experiment.grid.size(), jobs_ahead_per_thread * threads,
               pieces_ahead) {}

  ~WorkerPool() {
    closing_ = true;
    queue_.close();
  }
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  void add_worker() {
    workers_.emplace_back([this] {
      while (const auto job = queue_.claim()) {
        Piece piece;
        try {
          piece.stopped = !work(*job, piece);
        } catch (...) {
          piece.failure = std::current_exception();
        }
        queue_.put(*job, std::move(piece), true);
      }
    });
  }

  std::optional<Piece> next_piece() { return queue_.take(); }

 private:
  /// False if it was stopped.
  bool work(std::uint64_t job, Piece& piece) {
    const std::size_t index = job / jobs_per_combination_;
    const std::vector<Assignment> combination = experiment_.grid[index];
    const auto scenario = std::make_shared<Scenario>(experiment_.scenario);
    scenario->settings = settings_for(experiment_, combination);
    WarningFilter filter;
    const std::uint64_t first = job % jobs_per_combination_ * runs_per_job_;
    for (auto i = first; i < std::min(first + runs_per_job_, experiment_.runs); ++i) {
      const std::uint64_t seed = experiment_.first_seed + i;
      Run run(scenario, {seed, experiment_.max_steps});
      RunResult result;
      for (int round = 1; round <= experiment_.rounds; ++round) {
        if (piece.rows == rows_per_piece && !queue_.put(job, std::exchange(piece, {}), false)) {
          return false;
        }
        const auto measures = play_round(run, [&](const StepRecord& record) {
          for (Warning& warning : filter.new_in(record)) {
            piece.warnings.emplace_back(RowKey{index, seed, round}, std::move(warning));
          }
        });
        if (!measures) {
          return false;
        }
        piece.csv += csv_line(CsvLine::Kind::row, combination, seed, round,
                              run.record().first_waiter(), *measures);
        piece.last_row = {index, seed, round};
        ++piece.rows;
        result.add(*measures, run.record().first_waiter().outcome == Outcome::cut_off);
      }
      piece.runs.push_back(std::move(result));
    }
    return true;
  }

  std::optional<Measures> play_round(Run& run, const auto& watch) const {
    if (run.record().ends_round) {
      run.step();
    }
    RoundTally tally;
    while (!run.record().ends_round) {
      if (stop_ || closing_) {
        return std::nullopt;
      }
      watch(run.step());
      tally.add(run.record().first_waiter());
    }
    return tally.measures(run.record().first_waiter());
  }

  const Experiment& experiment_;
  const std::atomic<bool>& stop_;
  std::atomic<bool> closing_ = false;
  std::uint64_t runs_per_job_;
  std::uint64_t jobs_per_combination_;
  OrderedQueue<Piece> queue_;
  std::vector<std::jthread> workers_;  // Last, so that they are joined before the rest goes.
};

}  // namespace

void check_minds(const Experiment& experiment) {
  const Grid grid = experiment.grid.over_minds();
  std::vector<Assignment> strays = experiment.fixed;
  std::ranges::copy(grid[0], std::back_inserter(strays));
  std::erase_if(strays,
                [](const Assignment& one) { return one.setting.kind != Setting::Kind::parameter; });
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const Mind mind = settings_for(experiment, grid[i]).mind;
    std::erase_if(strays, [&](const Assignment& one) { return has_parameter(mind, one.setting); });
  }
  if (!strays.empty()) {
    Settings last = settings_for(experiment, grid[grid.size() - 1]);
    assign(last, strays, StrayParameter::refuse);
  }
}

Ending run_experiment(const Experiment& experiment, unsigned threads, const std::atomic<bool>& stop,
                      const ExperimentListener& listener) {
  listener.on_rows(csv_line(CsvLine::Kind::header, experiment.grid[0], 0, 0, {},
                            Measures(measure_table().size())));
  WorkerPool pool(experiment, stop, threads);
  for (unsigned thread = 0; thread < threads; ++thread) {
    pool.add_worker();
  }

  const double all_rows = static_cast<double>(experiment.grid.size()) *
                          static_cast<double>(experiment.runs) * experiment.rounds;
  double rows = 0;
  std::optional<RowKey> last_row;
  Summary summary;
  WarningFilter filter;
  while (const auto piece = pool.next_piece()) {
    if (piece->failure) {
      std::rethrow_exception(piece->failure);
    }
    for (const auto& [row, warning] : piece->warnings) {
      if (filter.is_new(warning.expression) && listener.on_warning) {
        listener.on_warning(row, warning);
      }
    }
    if (piece->rows > 0) {
      listener.on_rows(piece->csv);
      last_row = piece->last_row;
      rows += static_cast<double>(piece->rows);
      listener.on_progress(rows / all_rows);
    }
    for (const RunResult& run : piece->runs) {
      summary.add(run);
    }
    if (summary.runs == experiment.runs) {
      listener.on_summary(last_row->combination, std::exchange(summary, {}));
    }
    if (piece->stopped) {
      return {false, last_row};
    }
  }
  return {true, last_row};
}

}  // namespace waiter

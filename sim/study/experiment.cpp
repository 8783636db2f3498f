#include "sim/study/experiment.hpp"

#include <algorithm>
#include <utility>

#include "sim/io/csv_line.hpp"
#include "sim/study/axis_effects.hpp"
#include "sim/study/order_result.hpp"

namespace waiter {
namespace {

/// Enough work to dwarf the cost of handing it over.
constexpr std::size_t rows_per_piece = 128;

/// Some consecutive rounds of one combination.
struct Piece {
  std::string csv;
  std::uint64_t hash = 0;  // For AxisEffects.
  std::size_t rounds = 0;
  RowKey last_row;
  std::vector<RunResult> runs;  // Those that ended in this piece.
  std::vector<std::pair<RowKey, Warning>> warnings;
  bool stopped = false;
};

/// The start of a line, with its last comma.
std::string varied_cells(CsvLine::Kind kind, std::span<const Assignment> combination) {
  CsvLine line(kind);
  for (const auto& [setting, value] : combination) {
    if (setting.takes_any_text()) {
      line.users_text(to_text(value), setting.name);
    } else {
      line.text(to_text(value), setting.name);
    }
  }
  line.text("", "");
  std::string cells = std::move(line).finish();
  cells.pop_back();
  return cells;
}

/// The rest of the line.
std::string result_cells(CsvLine::Kind kind, const MeasureList& list, std::uint64_t seed,
                         const StepRecord& ending, const OrderResult& order) {
  CsvLine line(kind);
  line.whole(seed, "seed");
  add_order_cells(line, list, ending, order);
  return std::move(line).finish();
}

/// Hands pieces to the listener, on the caller's thread and in order.
class Reporter {
 public:
  Reporter(const Experiment& experiment, const ExperimentListener& listener)
      : listener_(listener),
        grid_(experiment.grid),
        effects_(grid_[0].size()),
        runs_(experiment.runs),
        all_rounds_(static_cast<double>(experiment.grid.size()) *
                    static_cast<double>(experiment.runs) * experiment.rounds) {}

  /// False if the experiment was stopped within this piece.
  bool report(const Piece& piece) {
    for (const auto& [row, warning] : piece.warnings) {
      if (filter_.is_new(warning.fault) && listener_.on_warning) {
        listener_.on_warning(row, warning);
      }
    }
    if (piece.rounds > 0) {
      listener_.on_rows(piece.csv);
      effects_.add(grid_.positions_of(piece.last_row.combination), piece.hash);
      ending_.last_row = piece.last_row;
      rounds_ += static_cast<double>(piece.rounds);
      listener_.on_progress(rounds_ / all_rounds_);
    }
    for (const RunResult& run : piece.runs) {
      summary_.add(run);
    }
    if (summary_.runs == runs_) {
      listener_.on_summary(ending_.last_row->combination, std::exchange(summary_, {}));
    }
    ending_.complete = !piece.stopped;
    return ending_.complete;
  }

  Ending ending() const {
    Ending ending = ending_;
    for (std::size_t axis = 0; const Assignment& varied : grid_[0]) {
      if (effects_.has_no_effect(axis++) && ending.complete) {
        ending.without_effect.push_back(varied.setting);
      }
    }
    return ending;
  }

 private:
  const ExperimentListener& listener_;
  const SettingGrid& grid_;
  AxisEffects effects_;
  std::uint64_t runs_;
  double all_rounds_;
  double rounds_ = 0;
  Ending ending_{};
  Summary summary_;
  WarningFilter filter_;
};

/// An experiment cut into jobs, each some consecutive seeds of one combination.
class Jobs {
 public:
  Jobs(const Experiment& experiment, const MeasureList& measures, const std::atomic<bool>& stop,
       Reporter& reporter)
      : experiment_(experiment),
        measures_(measures),
        stop_(stop),
        reporter_(reporter),
        rounds_per_piece_(rows_per_piece / experiment.scenario.board.tables.size()),
        runs_per_job_(std::max<std::size_t>(
            1, rounds_per_piece_ / static_cast<std::size_t>(experiment.rounds))),
        jobs_per_combination_((experiment.runs - 1) / runs_per_job_ + 1) {}

  std::uint64_t count() const { return jobs_per_combination_ * experiment_.grid.size(); }

  void operator()(std::uint64_t job, Outbox& outbox) const {
    Piece piece;
    piece.stopped = !work(job, piece, outbox);
    send(std::move(piece), outbox);
  }

 private:
  void send(Piece piece, Outbox& outbox) const {
    outbox.send([&reporter = reporter_, sent = std::move(piece)] { return reporter.report(sent); });
  }

  /// Sends each full piece, and leaves the rest in `piece`. False if it was stopped.
  bool work(std::uint64_t job, Piece& piece, Outbox& outbox) const {
    const auto index = static_cast<std::size_t>(job / jobs_per_combination_);
    const std::vector<Assignment> combination = experiment_.grid[index];
    const auto setup = std::make_shared<const Setup>(experiment_.scenario_for(combination));
    const std::string varied = varied_cells(CsvLine::Kind::row, combination);
    WarningFilter filter;
    const std::uint64_t first = job % jobs_per_combination_ * runs_per_job_;
    for (auto i = first; i < std::min(first + runs_per_job_, experiment_.runs); ++i) {
      const std::uint64_t seed = experiment_.first_seed + i;
      Run run(setup, {seed, experiment_.max_steps});
      RunResult result;
      for (int round = 1; round <= experiment_.rounds; ++round) {
        if (piece.rounds == rounds_per_piece_) {
          send(std::exchange(piece, {}), outbox);
        }
        const auto orders = play_round(run, measures_, [&](const StepRecord& record) {
          for (Warning& warning : filter.new_in(record)) {
            piece.warnings.emplace_back(RowKey{index, seed, round}, std::move(warning));
          }
          return !stop_ && !outbox.is_closed();
        });
        if (!orders) {
          return false;
        }
        piece.last_row = {index, seed, round};
        for (const OrderResult& order : *orders) {
          const std::string cells =
              result_cells(CsvLine::Kind::row, measures_, seed, run.record(), order);
          piece.csv.append(varied).append(cells);
          piece.hash += std::hash<std::string>()(cells);
          result.add(order.measures, order.outcome == Outcome::cut_off);
        }
        ++piece.rounds;
      }
      piece.runs.push_back(std::move(result));
    }
    return true;
  }

  const Experiment& experiment_;
  const MeasureList& measures_;
  const std::atomic<bool>& stop_;
  Reporter& reporter_;
  std::size_t rounds_per_piece_;
  std::uint64_t runs_per_job_;
  std::uint64_t jobs_per_combination_;
};

}  // namespace

Ending run_experiment(const Experiment& experiment, const Executor& execute,
                      const std::atomic<bool>& stop, const ExperimentListener& listener) {
  const MeasureList measures = experiment.measures();
  listener.on_rows(varied_cells(CsvLine::Kind::header, experiment.grid[0]) +
                   result_cells(CsvLine::Kind::header, measures, 0, blank_step(experiment.scenario),
                                {measures.of_untaken_order()}));
  Reporter reporter(experiment, listener);
  const Jobs jobs(experiment, measures, stop, reporter);
  execute(jobs.count(), jobs);
  return reporter.ending();
}

}  // namespace waiter

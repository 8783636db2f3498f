
#include <memory>

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/non_blocking_writer.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/rows.hpp"
#include "app/run_arguments.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/system.hpp"
#include "sim/platform/threads.hpp"
#include "sim/session/experiment_files.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/experiment.hpp"

namespace waiter {
namespace {

struct ExperimentArguments {
  RunArguments run;
  ExperimentRequest request;
  unsigned threads = core_count();
  std::string output;
};

std::string title_of(const Experiment& experiment, std::size_t combination) {
  const auto varied = experiment.grid[combination];
  return varied.empty() ? printable(experiment.scenario.name) : to_text(varied);
}

std::string where_it_stopped(const Experiment& experiment, const std::optional<RowKey>& row) {
  if (!row) {
    return "before the first row";
  }
  return fmt::format("after round {} of seed {}, in combination {} of {} ({})", row->round,
                     row->seed, row->combination + 1, experiment.grid.size(),
                     title_of(experiment, row->combination));
}

int conduct(const ExperimentArguments& arguments) {
  arguments.run.protect_scenario_from(arguments.output);
  ExperimentRequest request = arguments.request;
  request.settings = arguments.run.settings;
  request.max_steps = arguments.run.max_steps.value_or(request.max_steps);
  const Experiment experiment =
      request.on(load_scenario(disk(), arguments.run.scenario), minds_in(disk()));
  const std::string beside = provenance_path(arguments.output).string();
  arguments.run.protect_scenario_from(beside);
  for (const std::string& output : {arguments.output, beside}) {
    const SettingGrid minds = experiment.grid.over_minds();
    for (std::size_t i = 0; i < minds.size(); ++i) {
      protect_minds_from(output, minds[i]);
    }
    protect_minds_from(output, experiment.fixed);
  }

  RecordBesideRows record(disk(), arguments.output, provenance_text(request, experiment));
  std::optional<NonBlockingWriter> summary;
  const int status = write_rows(arguments.output, [&](Output& rows) {
    record.begin(rows);
    // Rows that go to a pipe have standard output to themselves. A terminal is spared them.
    const bool rows_wanted = !arguments.output.empty() || !is_terminal(Stream::output);
    summary.emplace(rows_wanted && rows.is_standard_output() ? Stream::error : Stream::output);
    summary->offer(
        "Means over runs, ± half their 95% confidence interval. Measures that are always 0 are "
        "left out.\n");
    summary->offer(rows_wanted ? "" : "Add --output FILE.csv to keep a row for each order.\n");

    Progress progress;
    const MeasureList measures = experiment.measures();
    const Ending ending = run_experiment(
        experiment, thread_pool(arguments.threads), catch_interrupts(),
        {.on_rows = [&](std::string_view csv) { rows.write(rows_wanted ? csv : ""); },
         .on_summary =
             [&](std::size_t combination, const Summary& result) {
               progress.clear();
               summary->offer(to_lines(result, title_of(experiment, combination), measures));
             },
         .on_progress = [&](double share) { progress.show(share); },
         .on_warning =
             [&](RowKey row, const Warning& warning) {
               progress.clear();
               tell_user(fmt::format("{}, seed {}, {}", title_of(experiment, row.combination),
                                     row.seed, warning.text()));
             }});
    progress.clear();
    for (const Setting& setting : ending.without_effect) {
      summary->offer(fmt::format(
          "\nEvery value of {} gave the same rows: it had no effect in this experiment.\n",
          setting.name));
    }
    return ending.complete ? std::nullopt
                           : std::optional(where_it_stopped(experiment, ending.last_row));
  });
  if (status == success) {
    record.commit();
    summary->finish();
  }
  return status;
}

}  // namespace

void add_experiment_command(Command program) {
  const auto arguments = std::make_shared<ExperimentArguments>();
  Command command =
      program.subcommand("experiment", "Run many seeds and settings, a CSV row to an order");
  arguments->run.add_to(command, Need::required);
  command.whole("--runs", arguments->request.runs, {1, 1'000'000'000'000},
                "Seeds for each combination", Need::required);
  command.whole("--first-seed", arguments->request.first_seed, {},
                "The seeds count up from this (default 1)");
  command.whole("--rounds", arguments->request.rounds, {1, max_step},
                "Rounds in each run (default 1)");
  command.repeated("--vary", "NAME=VALUES", arguments->request.varied,
                   "A list A,B,C or a range FIRST:LAST:STEP");
  command.whole("--threads", arguments->threads, {1, 1024}, "Threads to use (default: all cores)");
  command.file("--output", arguments->output,
               "Write the CSV here, and beside it FILE.json to repeat it by");
  command.epilogue(settings_help() + R"(
Examples:
  robot-waiter-cli experiment random --runs 1000 --vary personality=optimist,worrier
  robot-waiter-cli experiment random --runs 1000 --rounds 5 --vary chance.add=0.2:0.3:0.025 --output crowd.csv
  robot-waiter crowd.csv)");
  command.action([arguments] { return conduct(*arguments); });
}

}  // namespace waiter

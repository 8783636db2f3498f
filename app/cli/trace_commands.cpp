#include <memory>

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/interrupt.hpp"
#include "app/run_arguments.hpp"
#include "sim/lab/recording.hpp"
#include "sim/trace/trace.hpp"

namespace waiter {
namespace {

struct TraceArguments {
  TraceStyle style;
  std::string output;

  void add_to(Command& command) {
    command.choice("--format", style.format, trace_format_names(), "How to print (default table)");
    command.file("--output", output, "Write here instead of to standard output");
  }
};

/// Streams the run up to the first record for which `is_last` holds.
int write_trace(const Recording& recording, const TraceArguments& arguments,
                const std::function<bool(const StepRecord&)>& is_last) {
  Output output(arguments.output);
  const std::atomic<bool>& interrupt = catch_interrupts();
  Run run(std::make_shared<const Scenario>(recording.scenario), recording.options);
  output.write(trace_header(arguments.style, recording.scenario, recording.options));
  output.write(trace_entry(arguments.style, run.record()));
  while (!is_last(run.record())) {
    if (interrupt) {
      const Moment at = run.record().moment;
      return stop_early(output, fmt::format("after round {}, step {}", at.round, at.step));
    }
    output.write(trace_entry(arguments.style, run.step(recording.clicks)));
  }
  output.commit();
  return success;
}

}  // namespace

void add_run_command(Command program) {
  struct Arguments {
    RunArguments run;
    TraceArguments trace;
    int rounds = 1;
  };
  const auto arguments = std::make_shared<Arguments>();

  Command command = program.subcommand("run", "Run a scenario, and print every step");
  arguments->run.add_to(command, Need::required);
  command.whole("--seed", arguments->run.options.seed, {}, "Seed of all chance (default 1)");
  command.whole("--rounds", arguments->rounds, {1, max_step}, "Rounds to run (default 1)");
  arguments->trace.add_to(command);
  command.epilogue(settings_help() + R"(
Examples:
  robot-waiter-cli run frustration
  robot-waiter-cli run random --seed 7 --rounds 20 --format csv --output trace.csv
  robot-waiter-cli run my-room.json --set formulas=summary --set chance.add=0.3)");
  command.action([arguments] {
    return write_trace({arguments->run.load(), arguments->run.options}, arguments->trace,
                       [&](const StepRecord& record) {
                         return record.ends_round() && record.moment.round == arguments->rounds;
                       });
  });
}

}  // namespace waiter

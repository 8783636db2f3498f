#include <memory>

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/rows.hpp"
#include "app/interrupt.hpp"
#include "app/run_arguments.hpp"
#include "sim/lab/recording_file.hpp"
#include "sim/report/warnings.hpp"
#include "sim/scenario/built_in.hpp"
#include "sim/trace/trace.hpp"

namespace waiter {
namespace {

struct TraceArguments {
  TraceStyle style;
  std::string output;

  void add_to(Command& command) {
    command.choice("--format", style.format, trace_format_names(), "How to print (default table)");
    command.flag("--explain", style.explain, "Say why, at every step");
    command.file("--output", output, "Write here instead of to standard output");
  }
};

/// Streams the run up to the first record for which `is_last` holds.
int write_trace(const Recording& recording, const TraceArguments& arguments,
                const std::function<bool(const StepRecord&)>& is_last) {
  return write_rows(arguments.output, [&](Output& output) -> std::optional<std::string> {
    const std::atomic<bool>& interrupt = catch_interrupts();
    Run run(recording.scenario, recording.options);
    output.write(trace_header(arguments.style, recording.scenario, recording.options));
    output.write(trace_entry(arguments.style, run.record()));
    WarningFilter filter;
    while (!is_last(run.record())) {
      if (interrupt) {
        const Moment at = run.record().moment;
        return fmt::format("after round {}, step {}", at.round, at.step);
      }
      output.write(trace_entry(arguments.style, run.step(recording.clicks)));
      for (const Warning& warning : filter.new_in(run.record())) {
        tell_user(warning.text());
      }
    }
    return std::nullopt;
  });
}

}  // namespace

void add_run_command(Command program) {
  struct Arguments {
    RunArguments run;
    TraceArguments trace;
    std::uint64_t seed = 1;
    int rounds = 1;
  };
  const auto arguments = std::make_shared<Arguments>();

  Command command = program.subcommand("run", "Run a scenario, and print every step");
  arguments->run.add_to(command, Need::required);
  command.whole("--seed", arguments->seed, {}, "Seed of all chance (default 1)");
  command.whole("--rounds", arguments->rounds, {1, max_step}, "Rounds to run (default 1)");
  arguments->trace.add_to(command);
  command.epilogue(settings_help() + R"(
Examples:
  robot-waiter-cli run frustration --explain
  robot-waiter-cli run random --seed 7 --rounds 20 --format csv --output trace.csv
  robot-waiter-cli run rush-hour --set mind=coper --set personality=hothead
  robot-waiter-cli run my-room.json --set formulas=summary --set chance.add=0.3)");
  command.action([arguments] {
    arguments->run.protect_scenario_from(arguments->trace.output);
    Recording recording{load_scenario(arguments->run.scenario), {arguments->seed}};
    arguments->run.apply_to(recording, arguments->trace.output);
    return write_trace(recording, arguments->trace, [&](const StepRecord& record) {
      return record.ends_round && record.moment.round == arguments->rounds;
    });
  });
}

void add_replay_command(Command program) {
  struct Arguments {
    std::string file;
    TraceArguments trace;
  };
  const auto arguments = std::make_shared<Arguments>();

  Command command = program.subcommand("replay", "Print the trace of a recording");
  command.positional("FILE", arguments->file, Need::required, "A recording saved in the window");
  arguments->trace.add_to(command);
  command.epilogue(
      "Example:\n  robot-waiter-cli replay lesson.json --format csv --output lesson.csv");
  command.action([arguments] {
    refuse_to_overwrite(arguments->file, arguments->trace.output);
    const Recording recording = read_recording(JsonNode::load(arguments->file));
    std::size_t steps = 0;
    return write_trace(recording, arguments->trace,
                       [&](const StepRecord&) { return steps++ == recording.steps; });
  });
}

}  // namespace waiter

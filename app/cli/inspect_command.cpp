#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "sim/formats/inspection.hpp"
#include "sim/formats/story_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/output.hpp"
#include "sim/session/inspector.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

struct InspectArguments {
  std::string file;
  std::vector<std::string> agents;
  std::string search;
  AgentOrder order = AgentOrder::creation;
  std::optional<std::size_t> step;
  StoryFormat format = StoryFormat::table;
};

void go_to(std::size_t step, Inspector& inspector) {
  if (!inspector.is_story()) {
    throw InputError(
        fmt::format("--step is for a story, but {} is a saved game", input_name(inspector.path())));
  }
  if (step > inspector.step_count()) {
    throw InputError(fmt::format("--step must be from 0 to {} for {}, not {}",
                                 inspector.step_count(), input_name(inspector.path()), step));
  }
  inspector.go_to(step);
}

std::vector<AgentRow> chosen_agents(const InspectArguments& arguments, const Inspector& inspector) {
  std::vector<Party> named;
  for (const std::string& name : arguments.agents) {
    const std::vector<Party> found = inspector.agents_named(name);
    if (found.empty()) {
      const std::vector<AgentRow> near = inspector.agents(name);
      throw InputError(fmt::format(
          "{}: no agent is called {}; {}", input_name(inspector.path()), in_quotes(name),
          near.empty() ? "leave out --agent to list them all"
                       : fmt::format("did you mean {}?", in_quotes(near.front().name))));
    }
    named.insert(named.end(), found.begin(), found.end());
  }
  std::vector<AgentRow> rows = inspector.agents(arguments.search, arguments.order);
  if (!named.empty()) {
    std::ranges::sort(named);
    std::erase_if(rows,
                  [&](const AgentRow& row) { return !std::ranges::binary_search(named, row.who); });
  }
  return rows;
}

std::string heading_of(const Inspector& inspector) {
  const appraisal::Engine& engine = inspector.world()->engine;
  return fmt::format(
      "{}{}: {}, after {}\n", inspector.title(),
      inspector.is_story()
          ? fmt::format(", step {} of {}", inspector.step().number, inspector.step_count())
          : "",
      count_of(static_cast<double>(engine.agents().size()), "agent"), duration_text(engine.time()));
}

void inspect(const InspectArguments& arguments) {
  if (const auto file = file_named(built_in_story_names(), arguments.file)) {
    refuse_to_overwrite(*file, "-");
  }
  Inspector inspector(disk(), arguments.file);
  if (arguments.step) {
    go_to(*arguments.step, inspector);
  }
  const std::vector<AgentRow> rows = chosen_agents(arguments, inspector);

  Output output("-");
  const Write write = [&](std::string_view text) { output.write(text); };
  if (arguments.format == StoryFormat::json) {
    write_sheets_json(rows, inspector.world(), write);
  } else if (arguments.agents.empty()) {
    write(heading_of(inspector) + '\n');
    write_rows(rows, write);
  } else {
    write(heading_of(inspector));
    for (const AgentRow& row : rows) {
      write("\n");
      write(to_lines(inspector.sheet_of(row.who)));
    }
  }
  output.commit();
}

}  // namespace

void add_inspect_command(Command program) {
  const auto arguments = std::make_shared<InspectArguments>();

  Command command =
      program.subcommand("inspect", "Show who feels what, and why, in a saved game or a story");
  command.positional(
      "FILE", arguments->file, Need::required,
      "A saved game or a story, - for standard input, or " + alternatives(built_in_story_names()));
  command.repeated("--agent", "NAME", arguments->agents, "Show all about this agent");
  command.text("--find", "TEXT", arguments->search, "Only those whose names hold this");
  command.choice("--sort", arguments->order, {"creation", "name", "morale"},
                 "The order (default creation); the lowest morale comes first");
  command.whole("--step", arguments->step, {}, "Stop a story after this step");
  command.choice("--format", arguments->format, {"table", "json"}, "How to print (default table)");
  command.epilogue(R"(Examples:
  robot-waiter-cli inspect colony --sort morale
  robot-waiter-cli inspect town.save --agent "John Smith" --format json)");
  command.action([arguments] {
    inspect(*arguments);
    return success;
  });
}

}  // namespace waiter

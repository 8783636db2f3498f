#include "app/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace waiter;
  const auto define = [](Command program) {
    add_run_command(program);
    add_replay_command(program);
    add_story_command(program);
    add_inspect_command(program);
    add_experiment_command(program);
    add_mark_command(program);
    program.epilogue(R"(Examples:
  robot-waiter-cli run frustration
  robot-waiter-cli story blacksmith --explain
  robot-waiter-cli inspect colony --agent ann
  robot-waiter-cli experiment random --runs 1000 --vary personality=optimist,worrier
  robot-waiter-cli mark hand-ins --output marks.csv
  robot-waiter-cli run --help

Exit status: 0 success, 2 bad usage or input, 130 interrupted, 1 any other failure.)");
  };
  return run_program("robot-waiter-cli", "A robot waiter's emotions, without the window.", argc,
                     argv, define);
}

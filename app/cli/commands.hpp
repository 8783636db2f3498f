#pragma once

#include "app/command_line.hpp"

namespace waiter {

void add_run_command(Command program);
void add_replay_command(Command program);
void add_story_command(Command program);
void add_inspect_command(Command program);
void add_experiment_command(Command program);
void add_mark_command(Command program);

}  // namespace waiter

#pragma once

// The rules that both programs' options share, over CLI11: names in any letter case, numbers that
// ignore the locale, one message for each fault, and the exit status.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "sim/text/names.hpp"

namespace CLI {
class App;
}

namespace waiter {

enum ExitStatus : std::uint8_t { success = 0, failure = 1, bad_input = 2, interrupted = 130 };

enum class Need : std::uint8_t { optional, required };

struct WholeRange {
  std::uint64_t low = 0;
  std::uint64_t high = std::numeric_limits<std::uint64_t>::max();
};

/// A program or one of its subcommands. Targets of options must live until the action has run.
class Command {
 public:
  Command(CLI::App& app, std::function<int()>& chosen_action)
      : app_(&app), chosen_action_(&chosen_action) {}

  Command subcommand(const std::string& name, const std::string& summary);

  /// Text for the end of --help.
  void epilogue(const std::string& text);

  void positional(const std::string& name, std::string& target, Need need, const std::string& help);
  void flag(const std::string& name, bool& target, const std::string& help);
  void file(const std::string& name, std::string& target, const std::string& help);
  void text(const std::string& name, const std::string& shape, std::string& target,
            const std::string& help);
  void repeated(const std::string& name, const std::string& shape, std::vector<std::string>& target,
                const std::string& help);

  template <typename Integer>
  void whole(const std::string& name, std::optional<Integer>& target, WholeRange range,
             const std::string& help) {
    on_whole(name, range, help, Need::optional,
             [&target](std::uint64_t value) { target = static_cast<Integer>(value); });
  }

  template <typename Integer>
  void whole(const std::string& name, Integer& target, WholeRange range, const std::string& help,
             Need need = Need::optional) {
    on_whole(name, range, help, need,
             [&target](std::uint64_t value) { target = static_cast<Integer>(value); });
  }

  /// The words are in the order of the enum.
  template <typename Enum>
  void choice(const std::string& name, Enum& target, const Names& words, const std::string& help) {
    on_choice(name, words, help, [&target](std::size_t at) { target = static_cast<Enum>(at); });
  }

  /// What to do if this command is chosen, once all options are read. It returns the exit status.
  void action(std::function<int()> action);

 private:
  void on_whole(const std::string& name, WholeRange range, const std::string& help, Need need,
                std::function<void(std::uint64_t)> take);
  void on_choice(const std::string& name, const Names& words, const std::string& help,
                 std::function<void(std::size_t)> take);

  CLI::App* app_;
  std::function<int()>* chosen_action_;
};

/// Reads the arguments, runs the chosen action, and turns any exception into a message and a
/// status.
int run_program(const std::string& name, const std::string& summary, int argc, char** argv,
                const std::function<void(Command)>& define);

}  // namespace waiter

#include <optional>
#include <stdexcept>

#include <QApplication>

#include "app/run_arguments.hpp"
#include "ui/charts/export.hpp"
#include "ui/window/main_window.hpp"

namespace waiter {
namespace {

struct Arguments {
  RunArguments run{.scenario = "random", .settings = {}, .options = {}};
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> steps;
  std::string screenshot;
};

/// Qt aborts when it finds no display, so that is settled first.
void choose_platform(const Arguments& arguments) {
  const bool has_display = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
  if (has_display) {
    return;
  }
  if (arguments.screenshot.empty()) {
    throw std::runtime_error(
        "there is no display to open the window on; use --screenshot, or robot-waiter-cli");
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
}

int open_window(const Arguments& arguments, char** argv) {
  Recording recording{arguments.run.load(), arguments.run.options};
  recording.options.seed = arguments.seed.value_or(ui::fresh_seed());
  recording.steps = arguments.steps.value_or(0);

  choose_platform(arguments);
  int program_name_only = 1;
  const QApplication application(program_name_only, argv);
  QApplication::setOrganizationName("robot-waiter");
  QApplication::setApplicationName("robot-waiter");
  QApplication::setDesktopFileName("robot-waiter");

  ui::MainWindow window(std::move(recording), arguments.seed.has_value());
  window.show();
  if (!arguments.screenshot.empty()) {
    ui::save_png(window.picture(), arguments.screenshot);
    return success;
  }
  window.player().set_running(!arguments.steps);
  return QApplication::exec();
}

}  // namespace
}  // namespace waiter

int main(int argc, char** argv) {
  using namespace waiter;
  Arguments arguments;
  const auto define = [&](Command program) {
    arguments.run.add_to(program, Need::optional);
    program.whole("--seed", arguments.seed, {}, "Fix the seed (default: a new one on each Reset)");
    program.whole("--steps", arguments.steps, {0, max_recorded_steps},
                  "Advance this far first, and wait there");
    program.file("--screenshot", arguments.screenshot, "Save the window as a PNG, and exit");
    program.epilogue(settings_help() + R"(
Examples:
  robot-waiter
  robot-waiter rush-hour --seed 7 --set learning_rate=0.5
  robot-waiter frustration --steps 19 --screenshot despair.png)");
    program.action([&] { return open_window(arguments, argv); });
  };
  return run_program("robot-waiter", "Watch a robot waiter's emotions, meddle, and ask why.", argc,
                     argv, define);
}

#include <optional>
#include <stdexcept>

#include <QApplication>

#include "app/run_arguments.hpp"
#include "sim/lab/recording_file.hpp"
#include "sim/scenario/built_in.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "sim/text/input_error.hpp"
#include "ui/charts/export.hpp"
#include "ui/charts/results_window.hpp"
#include "ui/dialogs.hpp"
#include "ui/theme.hpp"
#include "ui/window/main_window.hpp"

namespace waiter {
namespace {

struct Arguments {
  RunArguments run{.scenario = "random"};
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> steps;
  std::string screenshot;
};

/// Qt aborts when it finds no display, so that is settled first.
QApplication start_qt(const Arguments& arguments, char** argv) {
  const bool has_display = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
  if (!has_display && arguments.screenshot.empty()) {
    throw std::runtime_error(
        "there is no display to open the window on; use --screenshot, or robot-waiter-cli");
  }
  if (!has_display) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
  }
  QApplication::setOrganizationName("robot-waiter");
  QApplication::setApplicationName("robot-waiter");
  QApplication::setDesktopFileName("robot-waiter");
  static int program_name_only = 1;
  return QApplication(program_name_only, argv);
}

int show(QWidget& window, const Arguments& arguments) {
  window.show();
  if (arguments.screenshot.empty()) {
    return QApplication::exec();
  }
  ui::save_png(ui::picture_of(window), arguments.screenshot);
  return success;
}

int open_results(const Arguments& arguments, char** argv) {
  if (arguments.seed || arguments.steps || arguments.run.max_steps ||
      !arguments.run.settings.empty()) {
    throw InputError("an experiment's CSV takes no option but --screenshot");
  }
  const std::filesystem::path path = arguments.run.scenario;
  Results results = load_results(path);
  const QApplication application = start_qt(arguments, argv);
  ui::apply_theme(arguments.screenshot.empty() ? ui::saved_theme() : ui::Theme::system);
  ui::ResultsWindow window(std::move(results), ui::to_qt(path.filename()));
  return show(window, arguments);
}

int open_run(const Arguments& arguments, char** argv) {
  const std::string& source = arguments.run.scenario;
  const JsonNode root = load_scenario_json(source);
  const bool recorded = is_recording(root);
  const Recording loaded = recorded
                               ? read_recording(root)
                               : Recording{read_scenario_file(root, source), {ui::fresh_seed()}};
  Recording recording = loaded;
  arguments.run.apply_to(recording);
  recording.options.seed = arguments.seed.value_or(recording.options.seed);
  const bool as_saved = recorded && source != "-" && recording == loaded;
  recording.steps = std::max(recording.steps, arguments.steps.value_or(0));

  const QApplication application = start_qt(arguments, argv);
  ui::MainWindow window(std::move(recording), recorded || arguments.seed);
  if (as_saved) {
    window.documents().adopt(source);
  }
  if (arguments.steps) {
    window.player().seek(*arguments.steps);
  }
  if (arguments.screenshot.empty()) {
    window.keep_preferences();
    window.player().set_running(!recorded && !arguments.steps);
  }
  return show(window, arguments);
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
  robot-waiter frustration --steps 19 --screenshot despair.png
  robot-waiter my-recording.json
  robot-waiter my-experiment.csv)");
    program.action([&] {
      if (!arguments.screenshot.empty()) {
        arguments.run.protect_inputs_from(arguments.screenshot);
      }
      return is_results_file(arguments.run.scenario) ? open_results(arguments, argv)
                                                     : open_run(arguments, argv);
    });
  };
  return run_program("robot-waiter", "Watch a robot waiter's emotions, meddle, and ask why.", argc,
                     argv, define);
}

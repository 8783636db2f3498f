#include <cstdlib>
#include <iostream>
#include <optional>
#include <stdexcept>

#include <QLoggingCategory>
#include <QTimer>

#include "app/run_arguments.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/system.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"
#include "ui/desktop/base/application.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/progress.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/export.hpp"
#include "ui/desktop/charts/results_window.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/desktop/inspector/inspector_window.hpp"
#include "ui/desktop/window/autosave.hpp"
#include "ui/desktop/window/lesson_place.hpp"
#include "ui/desktop/window/main_window.hpp"

namespace waiter {
namespace {

struct Arguments {
  RunArguments run{.scenario = "random"};
  std::optional<std::uint64_t> seed;
  std::optional<std::size_t> steps;
  std::string screenshot;
  std::string size;
  bool present = false;

  bool shape_the_run() const {
    return seed || steps || present || run.max_steps || !run.settings.empty();
  }
};

std::optional<QSize> size_in(const Arguments& arguments) {
  if (arguments.size.empty()) {
    return std::nullopt;
  }
  const auto sides =
      split(arguments.size, arguments.size.find('X') == std::string::npos ? 'x' : 'X');
  const auto side = [&](std::size_t i) {
    return static_cast<int>(std::min<std::uint64_t>(parse_whole(sides[i]).value_or(0), 10'000));
  };
  if (sides.size() != 2 || side(0) < 800 || side(0) > 7680 || side(1) < 480 || side(1) > 4320) {
    throw InputError("--size must be WxH, from 800x480 to 7680x4320, not " +
                     in_quotes(arguments.size));
  }
  return QSize(side(0), side(1));
}

/// Qt aborts when it cannot reach a display.
void exit_in_place_of_abort(QtMsgType type, const QMessageLogContext&, const QString& text) {
  if (type == QtFatalMsg) {
    std::cerr << "robot-waiter: there is no display to open the window on; use --screenshot, or "
                 "robot-waiter-cli\n";
    std::_Exit(failure);
  }
  std::cerr << text.toStdString() << '\n';
}

ui::Application start_qt(const Arguments& arguments, char** argv) {
  if (!arguments.screenshot.empty()) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false");  // Of what offscreen lacks.
    qunsetenv("QT_QPA_PLATFORMTHEME");  // GTK's would open the display for itself.
  }
  const auto usual = qInstallMessageHandler(exit_in_place_of_abort);
  const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
  static int program_name_only = 1;
  return {program_name_only, argv};
}

int take_screenshot(QWidget& window, const Arguments& arguments) {
  window.resize(size_in(arguments).value_or(window.size()));
  window.show();
  ui::save_png(ui::picture_of(window), arguments.screenshot);
  return success;
}

int open(Results results, const Arguments& arguments, char** argv) {
  if (arguments.shape_the_run()) {
    throw InputError("an experiment's CSV takes no option but --screenshot and --size");
  }
  const ui::Application application = start_qt(arguments, argv);
  ui::apply_theme(arguments.screenshot.empty() ? ui::saved_theme() : ui::Theme::system);
  ui::ResultsWindow window(std::move(results), arguments.run.scenario);
  if (!arguments.screenshot.empty()) {
    return take_screenshot(window, arguments);
  }
  std::optional<ui::MainWindow> board;
  QObject::connect(&window, &ui::ResultsWindow::run_picked,
                   [&](const Recording& recording, std::size_t step) {
                     if (!board) {
                       board.emplace(Lab({recording.scenario, recording.options}), true);
                     }
                     board->show();
                     board->documents().show_run(recording, step);
                   });
  window.resize(size_in(arguments).value_or(window.size()));
  window.show();
  return QApplication::exec();
}

int open(Inspector inspector, const Arguments& arguments, char** argv) {
  Arguments others = arguments;
  others.steps.reset();
  if (others.shape_the_run()) {
    throw InputError(
        "a story or a saved game takes no option but --steps, --screenshot and --size");
  }
  inspector.go_to(arguments.steps.value_or(inspector.step_count()));
  const ui::Application application = start_qt(arguments, argv);
  ui::apply_theme(arguments.screenshot.empty() ? ui::saved_theme() : ui::Theme::system);
  ui::InspectorWindow window(std::move(inspector));
  if (!arguments.screenshot.empty()) {
    return take_screenshot(window, arguments);
  }
  window.resize(size_in(arguments).value_or(window.size()));
  window.show();
  return QApplication::exec();
}

/// `on_ready` comes after the offer to recover work, so that no other window covers that.
int serve_user(ui::MainWindow& window, bool play, const Arguments& arguments,
               const Then& on_ready = do_nothing) {
  using namespace std::chrono_literals;
  ui::Autosave autosave(window);
  QTimer watch;
  QObject::connect(&watch, &QTimer::timeout, [&autosave, &interrupted = catch_interrupts()] {
    if (interrupted) {
      autosave.keep_now();  // First, as a value that was being typed may take long to replay.
      ui::finish_typing();
      autosave.keep_now();
      die_if_interrupted();
    }
  });
  watch.start(100ms);

  window.keep_preferences();
  window.resize(size_in(arguments).value_or(window.size()));
  if (arguments.present && arguments.size.empty()) {
    window.showFullScreen();
  } else {
    window.show();
  }
  if (play) {
    window.welcome();
  }
  const bool restored = autosave.offer_recovery();
  window.player().set_running(play && !restored);
  on_ready();
  return QApplication::exec();
}

int open_run(const Recording& loaded, bool recorded, const Arguments& arguments, char** argv) {
  Recording recording = loaded;
  arguments.run.apply_to(
      recording, arguments.screenshot.empty() ? std::nullopt : std::optional(arguments.screenshot));
  recording.options.seed = arguments.seed.value_or(recording.options.seed);
  const bool as_saved = recorded && arguments.run.scenario != "-" && recording == loaded;
  recording.steps = std::max(recording.steps, arguments.steps.value_or(0));
  const HomeFile home = as_saved ? HomeFile(disk(), arguments.run.scenario) : HomeFile();

  const ui::Application application = start_qt(arguments, argv);
  std::optional<Lab> lab;
  const auto replay = [&](const OnProgress& on_progress) {
    lab.emplace(std::move(recording), on_progress);
    lab->seek(arguments.steps.value_or(lab->cursor()));
  };
  try {
    ui::run_with_progress(nullptr, "Replaying the run…", replay);
  } catch (const Cancelled&) {
    return success;
  }
  ui::MainWindow window(*std::move(lab), recorded || arguments.seed);
  window.documents().warn_if_replay_differs(loaded);
  window.player().work()->file = home;
  if (arguments.present) {
    window.set_presenting(true);
  }
  const bool play = !recorded && !arguments.steps;
  if (arguments.screenshot.empty()) {
    return serve_user(window, play, arguments);
  }
  if (play) {
    window.welcome();
  }
  return take_screenshot(window, arguments);
}

int open(const Recording& recording, const Arguments& arguments, char** argv) {
  return open_run(recording, true, arguments, argv);
}

int open(Scenario scenario, const Arguments& arguments, char** argv) {
  return open_run({std::move(scenario), {ui::random_seed()}}, false, arguments, argv);
}

int open(const Lesson& lesson, const Arguments& arguments, char** argv) {
  if (arguments.shape_the_run()) {
    throw InputError(
        "a lesson sets up its own room, and takes no option but --screenshot and --size");
  }
  const ui::Application application = start_qt(arguments, argv);
  ui::MainWindow window(Lab(lesson.tasks.front().start), true);
  window.teach(lesson);
  return arguments.screenshot.empty() ? serve_user(window, false, arguments)
                                      : take_screenshot(window, arguments);
}

int open(const UnfinishedLesson& draft, const Arguments& arguments, char** argv) {
  if (arguments.shape_the_run() || !arguments.screenshot.empty()) {
    throw InputError("a draft of a lesson opens in the editor, and takes no option but --size");
  }
  const ui::Application application = start_qt(arguments, argv);
  ui::MainWindow window(Lab({built_in_scenario("manual"), {ui::random_seed()}}), false);
  return serve_user(window, false, arguments,
                    [&] { window.lessons().resume_draft(draft, arguments.run.scenario); });
}

int open(const Mind& mind, const Arguments& arguments, char** argv) {
  Scenario scenario = built_in_scenario("random");
  scenario.settings.mind = mind;
  return open(std::move(scenario), arguments, argv);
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
    program.text("--size", "WxH", arguments.size, "The window's, in pixels (default 1280x720)");
    program.flag("--present", arguments.present, "Show only the board, face and dials, large");
    program.epilogue(settings_help() + R"(
Examples:
  robot-waiter
  robot-waiter rush-hour --seed 7 --set learning_rate=0.5
  robot-waiter frustration --steps 19 --screenshot despair.png
  robot-waiter my-recording.json
  robot-waiter my-experiment.csv
  robot-waiter my-game.save)");
    program.action([&] {
      size_in(arguments);
      if (!arguments.screenshot.empty()) {
        arguments.run.protect_scenario_from(arguments.screenshot);
      }
      return std::visit(
          [&]<typename Content>(Content&& content) {
            return open(std::forward<Content>(content), arguments, argv);
          },
          load_document(disk(), arguments.run.scenario));
    });
  };
  return run_program("robot-waiter", "Watch a robot waiter's emotions, meddle, and ask why.", argc,
                     argv, define);
}

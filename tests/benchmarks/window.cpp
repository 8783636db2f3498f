#include <benchmark/benchmark.h>
#include <QApplication>

#include "sim/scenario/built_in.hpp"
#include "ui/window/main_window.hpp"

namespace waiter {
namespace {

/// A window on the offscreen platform, which paints in software as a real one does.
class Bench {
 public:
  explicit Bench(Recording recording) : window_(std::move(recording), true) {
    window_.show();
    repaint();
  }

  ui::MainWindow& window() { return window_; }
  ui::Player& player() { return window_.player(); }

  void repaint() {
    ui::finish_animations(window_);
    QApplication::processEvents();
  }

 private:
  static QApplication start_qt() {
    static int count = 1;
    static std::string name = "benchmarks";
    static char* argument = name.data();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    return QApplication(count, &argument);
  }

  QApplication application_ = start_qt();
  ui::MainWindow window_;
};

/// A step with its repaint, in a window that has taken this many steps one by one.
void step_after(benchmark::State& state) {
  Bench bench({load_scenario("random")});
  for (std::int64_t step = 0; step < state.range(0); ++step) {
    bench.player().step();
    if (step % 100 == 0) {
      bench.repaint();
    }
  }
  for ([[maybe_unused]] auto iteration : state) {
    bench.player().step();
    bench.repaint();
  }
}
BENCHMARK(step_after)
    ->Name("window/step_after")
    ->Arg(100)
    ->Arg(10'000)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace waiter

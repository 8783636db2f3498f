// Small inputs that are much work, each beside an easy one of the same size.

#include <benchmark/benchmark.h>
#include <QMouseEvent>

#include "sim/formats/scenario_file.hpp"
#include "tests/benchmarks/bench_window.hpp"
#include "tests/support/heap.hpp"
#include "ui/desktop/charts/results_window.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

namespace waiter {
namespace {

/// The largest board. If it is shut, two blocks cut its table off.
Scenario hall(bool shut) {
  Scenario scenario{.board = Board(256, 256, {{0, 0}}, {{255, 255}})};
  if (shut) {
    scenario.board.floor.set({254, 255}, Tile::block);
    scenario.board.floor.set({255, 254}, Tile::block);
  }
  return scenario;
}

void replay(benchmark::State& state, const Recording& recording) {
  for ([[maybe_unused]] auto iteration : state) {
    const double before = heap_bytes();
    const History history(recording);
    state.counters["megabytes"] = (heap_bytes() - before) / 1e6;
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(recording.steps));
}

/// 100,000 steps, of which every second has this many changes.
void many_changes(benchmark::State& state) {
  Recording recording{.scenario = {.board = Board::from_rows({"WT", ".."})}, .steps = 100'000};
  for (int i = 0; i < state.range(0); ++i) {
    recording.scenario.events.push_back(
        {1, {{i % 2 == 0 ? Operation::add : Operation::remove, {1, 0}}}});
  }
  replay(state, recording);
}
BENCHMARK(many_changes)
    ->Name("awkward/many_changes")
    ->Arg(10)
    ->Arg(10'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// Rounds of one step, each of which starts with a search.
void short_rounds(benchmark::State& state) {
  Recording recording{hall(state.range(0) != 0), {.max_steps = 1}, {}, 1000};
  recording.scenario.settings.chance_add = 1;
  replay(state, recording);
}
BENCHMARK(short_rounds)
    ->Name("awkward/short_rounds")
    ->ArgName("shut")
    ->DenseRange(0, 1)
    ->Unit(benchmark::kMillisecond);

/// One drag across the whole board, in twenty moves of the mouse, each drawn.
void drag(benchmark::State& state) {
  Bench bench({hall(state.range(0) != 0)});
  auto& board = *bench.window().findChild<ui::BoardView*>();
  const auto send = [&](QEvent::Type type, int column) {
    const QPointF point = ui::to_qt(board.grid().centre({100, column}));
    QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&board, &event);
    bench.repaint();
  };
  for ([[maybe_unused]] auto iteration : state) {
    send(QEvent::MouseButtonPress, 0);
    for (int column = 12; column <= 240; column += 12) {
      send(QEvent::MouseMove, column);
    }
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(drag)
    ->Name("awkward/drag")
    ->ArgName("shut")
    ->DenseRange(0, 1)
    ->Unit(benchmark::kMillisecond);

/// A chart of 10,000 numbers, with or without the word "auto" among them.
void chart(benchmark::State& state) {
  const Bench bench({built_in_scenario("joy")});
  Results results({find_setting("expected_time")}, {"steps"});
  for (int time = 1; time <= 10'000; ++time) {
    const bool word = time == 1 && state.range(0) != 0;
    results.add({{word ? SettingValue(automatic) : SettingValue(1.0 * time)}, 1, 1, {14}});
  }
  results.finish();
  for ([[maybe_unused]] auto iteration : state) {
    ui::ResultsWindow window(results, "");
    window.show();
    benchmark::DoNotOptimize(ui::picture_of(window));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(chart)
    ->Name("awkward/chart")
    ->ArgName("auto")
    ->DenseRange(0, 1)
    ->Unit(benchmark::kMillisecond);

/// Laying out the dropdown's tooltip, for a description of this many bytes.
void tooltip(benchmark::State& state) {
  Scenario wordy = built_in_scenario("joy");
  wordy.description.assign(static_cast<std::size_t>(state.range(0)), 'x');
  Bench bench({wordy});
  for ([[maybe_unused]] auto iteration : state) {
    QLabel tip(bench.window().findChild<QComboBox*>()->toolTip());
    tip.setWordWrap(true);
    benchmark::DoNotOptimize(tip.sizeHint());
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(tooltip)
    ->Name("awkward/tooltip")
    ->Arg(500)
    ->Arg(5'000'000)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace waiter

// Draws the manual's pictures of states that `robot-waiter --screenshot` cannot reach.

#include <iostream>

#include <QApplication>
#include <QComboBox>
#include <QTabWidget>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/results_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/restaurant/scenario/assignment.hpp"
#include "sim/session/storage.hpp"
#include "tests/support/students.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/export.hpp"
#include "ui/desktop/charts/results_window.hpp"
#include "ui/desktop/lesson/lesson_panel.hpp"
#include "ui/desktop/teaching/marks_window.hpp"
#include "ui/desktop/window/main_window.hpp"

namespace waiter::ui {
namespace {

class Studio {
 public:
  explicit Studio(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void shoot(QWidget& window, const std::string& name) const {
    window.show();
    save_png(picture_of(window), folder_ / (name + ".png"));
  }

  void shoot(MainWindow& window, int tab, const std::string& name) const {
    window.findChild<QTabWidget*>()->setCurrentIndex(tab);
    shoot(window, name);
  }

 private:
  std::filesystem::path folder_;
};

/// The frames of one round, for draw.sh to join.
void film_coping(const Studio& studio) {
  Scenario scenario{.board =
                        Board::from_rows({"...#...", "...#..T", "W..o...", "...#...", "...#..."})};
  assign_strictly(
      scenario,
      parse_assignments(std::vector<std::string>{"mind=coper", "help_chance=0", "spill_chance=0",
                                                 "expected_time=20", "blocked_guess=1"},
                        minds_in(disk())));
  MainWindow window(Lab({scenario}), true);
  window.set_presenting(true);
  window.resize(1100, 600);
  for (int frame = 100; window.player().lab().record().moment.round == 1; ++frame) {
    studio.shoot(window, "frame-" + std::to_string(frame));
    window.player().step();
  }
}

void draw_all(const Studio& studio, const std::filesystem::path& experiment) {
  ResultsWindow results(read_results(disk().open(experiment)), "crowd.csv");
  for (QComboBox* box : results.findChildren<QComboBox*>()) {
    box->setCurrentText("Share of orders ending embarrassed");
  }
  studio.shoot(results, "experiment");

  MainWindow window(Lab({.scenario = built_in_scenario("frustration"), .steps = 29}), true);
  Player& player = window.player();
  player.seek(8);
  player.click(Operation::remove, {{1, 2}});
  while (!player.lab().record().ends_round) {
    player.step();
  }
  studio.shoot(window, 3, "what-if");

  player.start(built_in_scenario("manual"));
  for (int step = 0; step < 5; ++step) {
    player.step();
  }
  player.click(Operation::add, {{0, 6}, {1, 7}});
  player.step();
  studio.shoot(window, 0, "anger");

  MainWindow coping(
      Lab({.scenario = built_in_scenario("storeroom"), .options = {.seed = 2}, .steps = 60}), true);
  const auto& marks = coping.player().lab().history().tracks()[0].marks;
  coping.player().seek(static_cast<std::size_t>(
                           std::ranges::find(marks, Action::push, &Marks::action) - marks.begin()) +
                       2);
  studio.shoot(coping, 4, "mind");
  coping.player().seek(coping.player().lab().cursor() - 2);
  studio.shoot(coping, 1, "why-action");

  MainWindow restaurant(Lab({.scenario = built_in_scenario("full-house"), .steps = 98}), true);
  restaurant.player().follow(3);
  studio.shoot(restaurant, "restaurant");

  MainWindow learning(Lab({.scenario = built_in_scenario("wet-floor"), .steps = 108}), true);
  studio.shoot(learning, 1, "learner");

  film_coping(studio);
  MainWindow taught(Lab({built_in_scenario("joy")}), true);
  taught.show();
  taught.teach();
  auto& course = *taught.findChild<LessonPanel*>();
  while (course.task() == nullptr || course.task()->kind != TaskKind::rating) {
    course.go_on();
  }
  course.rate(std::array{-0.7, -0.3, -0.55});
  studio.shoot(taught, "lesson");

  const std::filesystem::path hand_ins = experiment.parent_path() / "hand-ins";
  std::filesystem::create_directories(hand_ins);
  const std::vector<Lesson> lessons = built_in_lessons();
  for (unsigned number = 1; number <= 60; ++number) {
    const std::string name = "Student " + std::to_string(number);
    disk().replace(
        hand_ins / (name + ".txt"),
        hand_in_text(test::MadeUpStudent(name, lessons, number, 0.7).notebook, lessons, 0));
  }
  MarksWindow marked(hand_ins, lessons, nullptr);
  marked.mark();
  marked.findChild<QTabWidget*>()->setCurrentIndex(1);
  studio.shoot(marked, "ratings");

  ScenarioEditor editor(built_in_scenario("dining-room"), nullptr);
  studio.shoot(editor, "editor");

  apply_theme(Theme::dark);
  Recording rush{.scenario = built_in_scenario("rush-hour"), .options = {.seed = 3}, .steps = 24};
  find_setting("personality").set(rush.scenario.settings, "stoic");
  MainWindow dark(Lab{rush}, true);
  studio.shoot(dark, 2, "pad");
}

}  // namespace
}  // namespace waiter::ui

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: pictures FOLDER EXPERIMENT.csv\n";
    return 2;
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  try {
    waiter::ui::draw_all(waiter::ui::Studio(argv[1]), argv[2]);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

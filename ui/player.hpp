#pragma once

#include <cstdint>

#include <QObject>
#include <QTimer>

#include "sim/lab/lab.hpp"
#include "ui/eased.hpp"

namespace waiter::ui {

/// A seed that is short enough to read out.
std::uint64_t fresh_seed();

/// Plays a Lab in real time. Widgets change the run through it, and redraw when it says so.
class Player : public QObject {
  Q_OBJECT

 public:
  static constexpr int default_speed = 3;

  Player(Recording recording, bool seed_is_fixed);

  const Lab& lab() const { return lab_; }

  bool is_running() const { return timer_.isActive(); }
  void set_running(bool running);
  void set_speed(int steps_per_second);

  void step();
  void seek(std::size_t index);
  ClickResult click(Edit edit);

  /// Waits at the start of a scenario, with a new seed unless that is fixed.
  void start(Scenario scenario);
  void reset();
  void open(Recording recording);

  void retune(const Settings& settings, RunOptions options, bool continues = false);
  void undo();

  bool seed_is_fixed() const { return seed_is_fixed_; }
  void fix_seed(bool fixed);

  /// Whether clicks or changed settings would be lost with this run.
  bool is_modified() const {
    return modified_ || lab_.recording().scenario.settings != kept_settings_;
  }
  void mark_saved();

 Q_SIGNALS:
  /// The step on show is another, or looks otherwise.
  void changed(waiter::ui::Glide glide);
  /// The scenario, settings or options are others. `changed` follows.
  void setup_changed();
  /// Other work has taken the place of the run.
  void replaced();
  void running_changed(bool running);
  void notice(const QString& text);

 private:
  void tick();
  void restart(Scenario scenario);
  void replace(Recording recording);
  void announce_setup();

  Lab lab_;
  QTimer timer_;
  std::chrono::milliseconds interval_{};
  bool seed_is_fixed_;
  bool modified_ = false;
  Settings kept_settings_;  // As opened or saved. Changed ones outlast a Reset.
};

}  // namespace waiter::ui

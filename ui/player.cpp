#include "ui/player.hpp"

#include <algorithm>
#include <utility>

#include <QRandomGenerator>

namespace waiter::ui {
namespace {

using namespace std::chrono_literals;

constexpr Glide longest_glide = 400ms;
constexpr Glide rest_after_round = 1800ms;

}  // namespace

std::uint64_t fresh_seed() {
  return QRandomGenerator::global()->bounded(1U, 1'000'000U);
}

Player::Player(Recording recording, bool seed_is_fixed)
    : lab_(std::move(recording)),
      seed_is_fixed_(seed_is_fixed),
      kept_settings_(lab_.recording().scenario.settings) {
  set_speed(default_speed);
  connect(&timer_, &QTimer::timeout, this, &Player::tick);
}

void Player::set_running(bool running) {
  if (running == is_running()) {
    return;
  }
  if (running) {
    timer_.start(interval_);
  } else {
    timer_.stop();
  }
  Q_EMIT running_changed(running);
}

void Player::set_speed(int steps_per_second) {
  interval_ = 1000ms / steps_per_second;
  timer_.setInterval(interval_);
}

void Player::step() {
  if (!lab_.step()) {
    set_running(false);
    Q_EMIT notice(QString("The window keeps %L1 steps, and this is the last. Reset to start anew.")
                      .arg(max_recorded_steps));
    return;
  }
  Q_EMIT changed(std::min(interval_, longest_glide));
}

void Player::tick() {
  step();
  const bool round_over = lab_.record().ends_round();
  if (round_over && lab_.history().scenario().is_scripted()) {
    set_running(false);
  }
  if (const Glide wait = round_over ? rest_after_round : interval_;
      wait != timer_.intervalAsDuration()) {
    timer_.setInterval(wait);
  }
}

void Player::seek(std::size_t index) {
  set_running(false);
  lab_.seek(index);
  Q_EMIT changed({});
}

ClickResult Player::click(Edit edit) {
  const ClickResult result = lab_.click(edit);
  if (result == ClickResult::queued || result == ClickResult::queued_for_next_round ||
      result == ClickResult::branched) {
    modified_ = true;
    Q_EMIT changed({});
  }
  return result;
}

void Player::start(Scenario scenario) {
  kept_settings_ = scenario.settings;
  restart(std::move(scenario));
}

void Player::restart(Scenario scenario) {
  RunOptions options = lab_.recording().options;
  while (!seed_is_fixed_ && options.seed == lab_.recording().options.seed) {
    options.seed = fresh_seed();
  }
  const bool had_work = modified_;
  replace({std::move(scenario), options});
  Q_EMIT notice(had_work ? "Undo brings back the run that you left." : "");
}

void Player::reset() {
  restart(lab_.recording().scenario);
}

void Player::open(Recording recording) {
  kept_settings_ = recording.scenario.settings;
  seed_is_fixed_ = true;
  replace(std::move(recording));
}

void Player::replace(Recording recording) {
  set_running(false);
  lab_.replace(std::move(recording));
  modified_ = false;
  Q_EMIT replaced();
  announce_setup();
}

void Player::retune(const Settings& settings, RunOptions options, bool continues) {
  const bool seed_typed = options.seed != lab_.recording().options.seed;
  if (!lab_.retune(settings, options, continues)) {
    return;
  }
  seed_is_fixed_ = seed_is_fixed_ || seed_typed;
  modified_ = true;
  announce_setup();
}

void Player::undo() {
  if (!lab_.can_undo()) {
    return;
  }
  set_running(false);
  const bool other_work = lab_.undo_replaces();
  lab_.undo();
  modified_ = true;
  if (other_work) {
    Q_EMIT replaced();
  }
  announce_setup();
  Q_EMIT notice({});
}

void Player::fix_seed(bool fixed) {
  seed_is_fixed_ = fixed;
  announce_setup();
}

void Player::mark_saved() {
  kept_settings_ = lab_.recording().scenario.settings;
  modified_ = false;
  Q_EMIT changed({});
}

void Player::announce_setup() {
  Q_EMIT setup_changed();
  Q_EMIT changed({});
}

}  // namespace waiter::ui

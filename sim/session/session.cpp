#include "sim/session/session.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

namespace waiter {
namespace {

constexpr std::size_t run_undo_limit = 50;

/// Sorted, as a recording keeps the clicks of one step in the order in which they were made.
auto in_order(const std::vector<Click>& clicks) {
  std::multiset<std::tuple<Moment, Operation, int, int>> sorted;
  for (const auto& [moment, edit] : clicks) {
    sorted.emplace(moment, edit.operation, edit.cell.row, edit.cell.column);
  }
  return sorted;
}

std::vector<Samples> samples_of(const Lab& lab) {
  std::vector<Samples> samples;
  for (const Track& track : lab.history().tracks()) {
    samples.push_back(track.samples);
  }
  return samples;
}

}  // namespace

Session::Session(Lab lab, bool seed_is_fixed, Host& host)
    : host_(host),
      lab_(std::move(lab)),
      typed_(mind()),
      versions_({std::make_shared<Work>(Work{lab_.recording()})}, run_undo_limit),
      seed_is_fixed_(seed_is_fixed) {}

void Session::set_running(bool running) {
  if (std::exchange(running_, running) != running) {
    on_running_changed();
  }
}

void Session::tick() {
  if (replaying_) {
    return;
  }
  host_.attempt("The run cannot go on.", [this] {
    try {
      step();
    } catch (...) {
      set_running(false);  // Before the message, or each tick would add another.
      throw;
    }
  });
  if (lab_.record().ends_round && lab_.history().scenario().is_scripted()) {
    set_running(false);
  }
}

void Session::step() {
  if (!lab_.step()) {
    set_running(false);
    show_notice(fmt::format("The window keeps {} steps, and this is the last. Reset to start anew.",
                            fmt::group_digits(static_cast<int>(max_recorded_steps))));
    return;
  }
  on_stepped();
  announce_warning();
}

void Session::seek(std::size_t index) {
  set_running(false);
  lab_.seek(index);
  on_changed();
}

ClickResult Session::click(Operation operation, const std::vector<Cell>& cells) {
  auto result = ClickResult::no_change;
  bool any_accepted = false;
  bool branched = false;
  for (const Cell cell : cells) {
    if (lab_.in_the_past() && is_accepted(lab_.judge({operation, cell}))) {
      leave_version_for(*work(), lab_.recording());
      versions_.change("branch", {work()}, no_gesture);
      branched = true;
    }
    result = lab_.click({operation, cell});
    any_accepted = any_accepted || is_accepted(result);
  }
  const auto announce = [this] {
    on_edited();
    on_changed();
  };
  if (branched) {
    update_comparison(announce);
  } else if (any_accepted) {
    announce();
  }
  return result;
}

void Session::start(Scenario scenario, const Then& then) {
  Scenario as_given = scenario;
  restart("change of sequence", std::move(scenario), std::move(as_given), then);
}

// Changed settings outlast a reset, and stay unsaved.
void Session::reset() {
  const auto& kept = work()->kept;
  restart("reset", lab_.recording().scenario, kept ? std::optional(kept->scenario) : std::nullopt,
          do_nothing);
}

void Session::restart(const std::string& description, Scenario scenario,
                      std::optional<Scenario> kept, const Then& then) {
  Recording recording{std::move(scenario), lab_.recording().options};
  while (!seed_is_fixed_ && recording.options.seed == lab_.recording().options.seed) {
    recording.options.seed = host_.fresh_seed();
  }
  Work fresh;
  if (kept) {
    fresh.kept = recording;
    fresh.kept->scenario = *std::move(kept);
  }
  replace(description, std::move(recording), std::move(fresh),
          [this, then, had_work = is_modified()] {
            show_notice(had_work ? "Undo brings back the run that you left." : "");
            then();
          });
}

void Session::open(Recording recording, Work work, const Then& then) {
  replace("opening", std::move(recording), std::move(work), [this, then] {
    fix_seed(true);
    then();
  });
}

void Session::replace(const std::string& description, Recording recording, Work work,
                      const Then& then) {
  set_running(false);
  const auto fresh = std::make_shared<Work>(std::move(work));
  replay_to_show(std::move(recording), max_recorded_steps, [=, this](std::optional<Lab> next) {
    if (!next) {
      announce_setup();  // The fields go back to what is in force.
      return;
    }
    leave_version_for(*fresh, next->recording());
    versions_.change(description, {fresh}, no_gesture);
    show(*std::move(next), then);
  });
}

void Session::retune(const ScenarioSettings& settings, RunOptions options, Gesture gesture) {
  Recording changed = lab_.recording();
  changed.scenario.settings = settings;
  changed.options = options;
  revise(std::move(changed), gesture);
}

void Session::revise(Recording changed, Gesture gesture, const std::function<void()>& on_end) {
  if (changed == lab_.recording()) {
    on_end();
    return;
  }
  replay_to_show(std::move(changed), lab_.cursor(), [=, this](std::optional<Lab> next) {
    if (!next) {
      on_end();
      announce_setup();
      return;
    }
    seed_is_fixed_ =
        seed_is_fixed_ || next->recording().options.seed != lab_.recording().options.seed;
    leave_version_for(*work(), next->recording());
    versions_.change(next->waiter().mind == mind() ? "change of settings" : "change of mind",
                     {work()}, gesture);
    show(*std::move(next), on_end);
  });
}

void Session::choose_mind(const Mind& mind) {
  if (mind == this->mind()) {
    drop_mistakes();
  } else {
    revise(with_mind(mind), no_gesture);
  }
}

void Session::edit_mind(MindText text, Gesture gesture) {
  TypedMind edited = typed_.changed_to(std::move(text));
  const TypedMind before = std::exchange(typed_, std::move(edited));
  revise(with_mind(typed_.running()), gesture, [this, before] {
    if (mind() != typed_.running()) {  // The replay failed or was cancelled.
      typed_ = before;
    } else if (mind() == before.running()) {  // There was no replay to announce it.
      on_edited();
      announce_setup();
    }
  });
}

void Session::drop_mistakes() {
  typed_ = TypedMind(mind());
  on_edited();
  announce_setup();
}

Recording Session::with_mind(const Mind& mind) const {
  Recording changed = lab_.recording();
  Scenario& scenario = changed.scenario;
  (has_own_mind() ? *scenario.waiters[lab_.followed()].mind : scenario.settings.mind) = mind;
  return changed;
}

bool Session::has_own_mind() const {
  return lab_.recording().scenario.profile_of(lab_.followed()).mind.has_value();
}

void Session::set_has_own_mind(bool own) {
  Recording changed = lab_.recording();
  WaiterProfile profile = changed.scenario.profile_of(lab_.followed());
  profile.mind = own ? std::optional(mind()) : std::nullopt;
  changed.scenario.set_profile(lab_.followed(), std::move(profile));
  revise(std::move(changed), no_gesture);
}

void Session::follow(std::size_t waiter) {
  const Scenario& scenario = lab_.recording().scenario;
  if (waiter == lab_.followed() || waiter >= scenario.board.starts.size() ||
      (!has_own_mind() && !scenario.profile_of(waiter).mind)) {  // The same mind stays on show.
    lab_.follow(waiter);
    announce_setup();
    return;
  }
  ask_to_drop_mistakes([this, waiter](bool agreed) {
    if (agreed) {
      lab_.follow(waiter);
      drop_mistakes();
    } else {
      announce_setup();
    }
  });
}

// A mistake has not reached the run, and is the first thing to undo.
void Session::undo() {
  if (has_mistake()) {
    drop_mistakes();
    return;
  }
  turn_to(versions_.earlier(), &UndoStack<Version>::undo);
}

void Session::forget_history() {
  versions_ = {{work()}, run_undo_limit};
  pinned_.reset();
  compared_.clear();
  on_history_forgotten();
  drop_mistakes();
}

void Session::redo() {
  turn_to(versions_.later(), &UndoStack<Version>::redo);
}

void Session::turn_to(const Version* version, void (UndoStack<Version>::*move)()) {
  if (version == nullptr) {
    return;
  }
  set_running(false);
  replay_to_show(*version->recording, version->cursor,
                 [this, move, its_work = version->work](std::optional<Lab> next) {
                   if (!next) {
                     return;
                   }
                   if (its_work == work()) {
                     set_aside_clicks_missing_from(next->recording());
                   }
                   leave_version_for(*its_work, next->recording());
                   (versions_.*move)();
                   show(*std::move(next), [this] { show_notice({}); });
                 });
}

void Session::ask_to_drop_mistakes(const std::function<void(bool agreed)>& on_answer) {
  if (!has_mistake()) {
    on_answer(true);
    return;
  }
  set_running(false);
  host_.ask("What you typed in " + typed_.places_of_mistakes() +
                " has a mistake, and would be lost. Discard it?",
            {"Discard", "Cancel"},
            [on_answer](std::string_view answer) { on_answer(answer == "Discard"); });
}

void Session::replay_to_show(Recording recording, std::size_t cursor,
                             const OnReplayed& on_replayed) {
  const Scenario& next = recording.scenario;
  const std::size_t followed = lab_.followed() < next.board.starts.size() ? lab_.followed() : 0;
  if (!has_mistake() || next.settings_of(followed).mind == typed_.running()) {
    replay(std::move(recording), cursor, charted_, on_replayed);
    return;
  }
  ask_to_drop_mistakes([=, this, asked_for = std::move(recording)](bool agreed) {
    if (agreed) {
      replay(asked_for, cursor, charted_, on_replayed);
    } else {
      on_replayed(std::nullopt);
    }
  });
}

void Session::replay(Recording recording, std::size_t cursor, const Field* charted,
                     const OnReplayed& on_replayed) {
  if (std::exchange(replaying_, true)) {
    on_replayed(std::nullopt);
    return;
  }
  const auto lab = std::make_shared<std::optional<Lab>>();
  auto task = [=, followed = lab_.followed(),
               recording = std::move(recording)](const OnProgress& on_progress) mutable {
    Lab replayed(std::move(recording), on_progress, charted);
    replayed.seek(cursor);
    replayed.follow(followed);
    *lab = std::move(replayed);
  };
  host_.attempt_task("Replaying the run…", "The run was left as it was.", std::move(task),
                     [=, this](bool) {
                       replaying_ = false;
                       on_replayed(std::move(*lab));
                     });
}

void Session::leave_version_for(const Work& next, const Recording& recording) {
  const Recording& now = lab_.recording();
  const bool carried_over = now.clicks.empty() && now.scenario == recording.scenario;
  if (&next != work().get() && is_modified() && !carried_over) {
    left_unsaved_.push_back({work(), now});
  }
  versions_.amend(present_version());
}

Session::Version Session::present_version() const {
  return {work(), lab_.recording(), lab_.cursor(), samples_of(lab_)};
}

// Undo takes with it all clicks since the change that it undoes. They are set aside as other work,
// so that saving them never replaces the file of the run that stays.
void Session::set_aside_clicks_missing_from(const Recording& next) {
  const Recording& now = lab_.recording();
  if (is_modified() && !std::ranges::includes(in_order(next.clicks), in_order(now.clicks))) {
    left_unsaved_.push_back({std::make_shared<Work>(), now});
  }
}

void Session::show(Lab lab, const Then& then) {
  lab_ = std::move(lab);
  if (mind() != typed_.running()) {
    typed_ = TypedMind(mind());
  }
  update_comparison([this, then] {
    forget_left_runs_like(lab_.recording());
    announce_setup();
    warnings_told_ = 0;
    announce_warning();
    then();
  });
}

void Session::forget_left_runs_like(const Recording& recording) {
  const Work same{recording};
  std::erase_if(left_unsaved_,
                [&](const LeftRun& left) { return !same.is_unsaved(left.recording); });
  on_edited();
}

const Samples& Session::comparison() const {
  static const Samples none;
  return compared_.empty() ? none : compared_[std::min(lab_.followed(), compared_.size() - 1)];
}

void Session::update_comparison(const Then& then) {
  const Version* earlier = versions_.earlier();
  const Version* other = earlier != nullptr && earlier->work == work() ? earlier : nullptr;
  other = pinned_ ? &*pinned_ : other;
  compared_.clear();
  if (other == nullptr || other->samples.empty() || other->samples.front().size() < 2) {
    then();
  } else if (charted_ == nullptr || other->samples.front().has(*charted_)) {
    compared_ = other->samples;
    then();
  } else {
    replay(*other->recording, 0, charted_, [this, then](const std::optional<Lab>& replayed) {
      if (replayed) {
        compared_ = samples_of(*replayed);
        if (pinned_) {
          pinned_->samples = compared_;
        }
      }
      then();
    });
  }
}

void Session::set_pin(bool pinned) {
  pinned_ = pinned ? std::optional(present_version()) : std::nullopt;
  update_comparison([this] { on_changed(); });
}

void Session::chart(const Field* field, const Then& then) {
  const auto use_field = [=, this] {
    charted_ = field;
    update_comparison(then);
  };
  if (field == nullptr || lab_.track().samples.has(*field)) {
    use_field();
    return;
  }
  replay(lab_.recording(), lab_.cursor(), field, [this, use_field](std::optional<Lab> replayed) {
    if (replayed) {
      lab_ = *std::move(replayed);
      use_field();
    }
  });
}

void Session::hide_feelings(bool hidden) {
  if (std::exchange(hides_feelings_, hidden) != hidden) {
    announce_setup();
  }
}

void Session::fix_seed(bool fixed) {
  seed_is_fixed_ = fixed;
  announce_setup();
}

void Session::mark_saved(Work& work, const Recording& recording) {
  work.kept = recording;
  forget_left_runs_like(recording);
}

void Session::abandon(const Work& work) {
  std::erase_if(left_unsaved_, [&](const LeftRun& left) { return left.work.get() == &work; });
  on_edited();
}

void Session::announce_warning() {
  const std::vector<Warning>& warnings = lab_.history().warnings();
  if (std::exchange(warnings_told_, warnings.size()) < warnings.size()) {
    show_notice("In " + printable(cut_short(warnings.back().text(), 110)));
  }
}

void Session::announce_setup() {
  on_setup_changed();
  on_changed();
}

}  // namespace waiter

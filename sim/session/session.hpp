#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/session/home_file.hpp"
#include "sim/session/lab.hpp"
#include "sim/session/typed_mind.hpp"
#include "sim/session/undo_stack.hpp"

namespace waiter {

/// What all versions of a run share, from its start or opening until another replaces it.
struct Work {
  std::optional<Recording> kept;  ///< As it began or was last saved. Recovered work has none.
  HomeFile file{};

  /// Whether clicks or settings would be lost with this version. Steps can be taken again.
  bool is_unsaved(const Recording& now) const {
    return !kept || now.clicks != kept->clicks || now.options != kept->options ||
           now.scenario != kept->scenario;
  }
};

/// The run that a user is working on: a Lab, with undo, a run to compare, and what is unsaved.
/// A view gives it commands, and overrides the `on_` functions to learn when to redraw.
/// A command that replays the run may fail or be cancelled, and then changes nothing.
class Session {
 public:
  /// A run with unsaved changes that another has replaced.
  struct LeftRun {
    std::shared_ptr<Work> work;
    Recording recording;
  };

  /// The present version is brought up to date only as it is left.
  struct Version {
    std::shared_ptr<Work> work;
    std::optional<Recording> recording{};
    std::size_t cursor = 0;
    std::vector<Samples> samples{};  ///< By waiter.
  };

  Session(Lab lab, bool seed_is_fixed, Host& host);
  virtual ~Session() = default;
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Lab& lab() const { return lab_; }
  Host& host() const { return host_; }

  /// While it runs, the view calls tick() at its own pace.
  bool is_running() const { return running_; }
  void set_running(bool running);
  void tick();

  void step();
  void seek(std::size_t index);

  /// Tries the operation on each cell, and returns the result for the last.
  ClickResult click(Operation operation, const std::vector<Cell>& cells);

  /// Waits at the start of a scenario, with a new seed unless that is fixed.
  void start(Scenario scenario, const Then& then = do_nothing);
  void reset();
  void open(Recording recording, Work work, const Then& then = do_nothing);

  /// Replays the run so far under other settings.
  void retune(const ScenarioSettings& settings, RunOptions options, Gesture gesture);

  /// Turns the gauges, the panels and the timeline to that waiter, if there is one.
  void follow(std::size_t waiter);

  /// That of the waiter that is followed. An edit goes to all who share it.
  const Mind& mind() const { return lab_.waiter().mind; }
  bool has_own_mind() const;
  void set_has_own_mind(bool own);
  void choose_mind(const Mind& mind);

  /// An edit runs at once, but for any expression that has a mistake. While one has, a command that
  /// would bring another mind on show asks first.
  void edit_mind(MindText text, Gesture gesture);
  const TypedMind& typed_mind() const { return typed_; }
  bool has_mistake() const { return !typed_.mistakes().empty(); }
  void drop_mistakes();

  /// Only asks, and only if there are any.
  void ask_to_drop_mistakes(const std::function<void(bool agreed)>& on_answer);

  const UndoStack<Version>& undo_stack() const { return versions_; }
  void undo();
  void redo();

  /// For the next user: Undo and the pin forget all but the run on show.
  void forget_history();

  /// The pinned run, or else that which a branch or a change of settings left; empty if there is
  /// none.
  const Samples& comparison() const;
  bool has_pin() const { return pinned_.has_value(); }
  void set_pin(bool pinned);

  /// Samples this field too, here and in the comparison.
  void chart(const Field* field, const Then& then);

  /// While a student predicts them, a view shows neither the feelings nor the scenario's name.
  bool hides_feelings() const { return hides_feelings_; }
  void hide_feelings(bool hidden);

  bool seed_is_fixed() const { return seed_is_fixed_; }
  void fix_seed(bool fixed);

  const std::shared_ptr<Work>& work() const { return versions_.state().work; }
  bool is_modified() const { return work()->is_unsaved(lab_.recording()); }
  const std::vector<LeftRun>& left_unsaved() const { return left_unsaved_; }

  void mark_saved(Work& work, const Recording& recording);

  /// Takes a run off the list of those left unsaved.
  void abandon(const Work& work);

  /// Shows a passing message, or clears it if the text is empty.
  virtual void show_notice(const std::string&) {}

 protected:
  /// The run went on by one step.
  virtual void on_stepped() {}
  /// The step on show is another, or looks different, for any other reason.
  virtual void on_changed() {}
  /// The scenario, the settings, the options, the typed mind or the followed waiter changed.
  /// on_changed() follows.
  virtual void on_setup_changed() {}
  /// What is unsaved, or what can be undone, may have changed.
  virtual void on_edited() {}
  virtual void on_running_changed() {}
  /// on_setup_changed() follows.
  virtual void on_history_forgotten() {}

 private:
  /// Gets nothing if the replay failed or was cancelled.
  using OnReplayed = std::function<void(std::optional<Lab>)>;

  void replay(Recording recording, std::size_t cursor, const Field* charted,
              const OnReplayed& on_replayed);
  /// The same for a run that is to replace the one on show.
  void replay_to_show(Recording recording, std::size_t cursor, const OnReplayed& on_replayed);

  void restart(const std::string& description, Scenario scenario, std::optional<Scenario> kept,
               const Then& then);
  void replace(const std::string& description, Recording recording, Work work, const Then& then);
  /// Calls `on_end` however it ends.
  void revise(Recording changed, Gesture gesture, const std::function<void()>& on_end = do_nothing);
  Recording with_mind(const Mind& mind) const;
  void turn_to(const Version* version, void (UndoStack<Version>::*move)());
  void show(Lab lab, const Then& then);
  void update_comparison(const Then& then);
  Version present_version() const;
  void leave_version_for(const Work& next, const Recording& recording);
  void set_aside_clicks_missing_from(const Recording& next);
  void forget_left_runs_like(const Recording& recording);
  void announce_setup();
  void announce_warning();

  Host& host_;
  Lab lab_;
  TypedMind typed_;
  UndoStack<Version> versions_;
  std::optional<Version> pinned_;
  std::vector<Samples> compared_;  // By waiter.
  const Field* charted_ = nullptr;
  std::vector<LeftRun> left_unsaved_;
  bool seed_is_fixed_;
  std::size_t warnings_told_ = 0;
  bool hides_feelings_ = false;
  bool running_ = false;
  bool replaying_ = false;
};

}  // namespace waiter

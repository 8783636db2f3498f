#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sim/session/inspector.hpp"
#include "sim/session/session.hpp"
#include "sim/study/lesson.hpp"
#include "sim/study/results.hpp"

namespace waiter {

/// Opens, saves and exports the work of a session, and asks before any is lost.
class Documents {
 public:
  explicit Documents(Session& session) : session_(session), host_(session.host()) {}
  virtual ~Documents() = default;

  /// Opens a scenario, a recording, a mind, a lesson, an experiment, a story or a saved game. A
  /// failure leaves the open work as it was.
  void open(const std::filesystem::path& path);
  void ask_to_open();

  /// Shows a run of an experiment, from that step.
  void open_run(const Recording& recording, std::size_t step, const Then& then);

  /// Says so if the run on show, which was opened from a file, may not be the one that was saved.
  void warn_if_replay_differs(const Recording& opened);

  void save(Ask ask, const Then& then = do_nothing);
  void ask_to_export_trace();

  /// Goes on once every run is saved, or may be lost.
  void confirm_close(const Then& then);

  /// The name to offer for a file about this run: "Joy-trace".
  std::string suggest_name(const std::string& kind) const;

 protected:
  // A session shows none of these itself.
  virtual void on_results_opened(Results&&, const std::filesystem::path&) {}
  virtual void on_lesson_opened(const Lesson&) {}
  virtual void on_unfinished_lesson_opened(const UnfinishedLesson&, const std::filesystem::path&) {}
  virtual void on_inspector_opened(const Inspector&) {}

  /// A file was opened or saved.
  virtual void on_file_used(const std::filesystem::path&) {}

 private:
  void show(Results results, const std::filesystem::path& path, const Then& then);
  void show(Scenario scenario, const std::filesystem::path& path, const Then& then);
  void show(Recording recording, const std::filesystem::path& path, const Then& then);
  void show(const Mind& mind, const std::filesystem::path& path, const Then& then);
  void show(const Lesson& lesson, const std::filesystem::path& path, const Then& then);
  void show(const UnfinishedLesson& draft, const std::filesystem::path& path, const Then& then);
  void show(const Inspector& inspector, const std::filesystem::path& path, const Then& then);
  Then abandoning_this_run(const Then& then);
  void confirm_saving_without_mistakes(const Then& then);
  void confirm_leaving_run(const Then& then);
  void confirm_losing_runs(const Then& then);
  void save(const Session::LeftRun& run, Ask ask, const Then& then);
  void save_each(std::vector<Session::LeftRun> runs, const Then& then);

  Session& session_;
  Host& host_;
};

// For the mind of the waiter that is followed.
void ask_to_open_mind(Session& session);
void ask_to_save_mind(Session& session);

}  // namespace waiter

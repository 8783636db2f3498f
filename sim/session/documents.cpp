#include "sim/session/documents.hpp"

#include <memory>
#include <utility>

#include <fmt/format.h>

#include "sim/formats/recording_file.hpp"
#include "sim/session/storage.hpp"

namespace waiter {

namespace fs = std::filesystem;

namespace {

std::string mistakes_of(const Session& session) {
  return "The mind has a mistake in " + session.typed_mind().places_of_mistakes();
}

}  // namespace

void Documents::ask_to_open() {
  host_.ask_file_to_open({"Scenarios, recordings, minds, lessons, experiments, stories and saves",
                          {"json", "csv", "tsv", "txt", "partial", "save", "sav"}},
                         [this](const fs::path& path) { open(path); });
}

void Documents::open(const fs::path& path) {
  constexpr auto failed = "The file was not opened.";
  const auto document = std::make_shared<std::optional<Document>>();
  const auto read = [=, &files = host_.files()](const OnProgress& on_progress) {
    *document = load_document(files, files.absolute(path), on_progress);
  };
  host_.attempt_task("Reading the file…", failed, read, [=, this](bool was_read) {
    const auto show_content = [&](auto& content) {
      show(std::move(content), path, [this, path] { on_file_used(path); });
    };
    if (was_read) {
      host_.attempt(failed, [&] { std::visit(show_content, **document); });
    }
  });
}

void Documents::show(Results results, const fs::path& path, const Then& then) {
  on_results_opened(std::move(results), path);
  then();
}

void Documents::show(Scenario scenario, const fs::path&, const Then& then) {
  confirm_leaving_run([this, then, opened = std::move(scenario)] {
    session_.start(opened, abandoning_this_run(then));
  });
}

void Documents::show(Recording recording, const fs::path& path, const Then& then) {
  confirm_leaving_run([=, this, work = Work{std::move(recording), HomeFile(host_.files(), path)}] {
    if (work.file.has_changed(host_.files())) {  // The user saved over the very file that was read.
      open(path);
      return;
    }
    session_.open(*work.kept, work, abandoning_this_run([this, then] {
      warn_if_replay_differs(*session_.work()->kept);
      then();
    }));
  });
}

void Documents::show(const Mind& mind, const fs::path&, const Then& then) {
  session_.choose_mind(mind);
  then();
}

void Documents::show(const Lesson& lesson, const fs::path&, const Then& then) {
  on_lesson_opened(lesson);
  then();
}

void Documents::show(const UnfinishedLesson& draft, const fs::path& path, const Then& then) {
  on_unfinished_lesson_opened(draft, path);
  then();
}

void Documents::show(const Inspector& inspector, const fs::path&, const Then& then) {
  on_inspector_opened(inspector);
  then();
}

void Documents::open_run(const Recording& recording, std::size_t step, const Then& then) {
  confirm_leaving_run([=, this] {
    session_.open(recording, {recording}, abandoning_this_run([=, this] {
                    session_.seek(step);
                    then();
                  }));
  });
}

// The user has been asked about the run that is now on show, and is not to be asked again.
Then Documents::abandoning_this_run(const Then& then) {
  return [this, then, left = session_.work()] {
    session_.abandon(*left);
    then();
  };
}

void Documents::warn_if_replay_differs(const Recording& opened) {
  const Lab& lab = session_.lab();
  if (const auto warning = replay_warning(opened, lab.history().latest().moves_checksum());
      warning && lab.recording() == opened) {
    session_.show_notice(*warning);
  }
}

void Documents::confirm_leaving_run(const Then& then) {
  if (!session_.is_modified()) {
    then();
    return;
  }
  session_.set_running(false);
  host_.offer_to_save(
      "This run has changes that are not saved. Save them?",
      [this](const Then& saved) { save(Ask::if_needed, saved); }, then);
}

void Documents::confirm_close(const Then& then) {
  if (!session_.has_mistake()) {
    confirm_losing_runs(then);
    return;
  }
  session_.set_running(false);
  host_.ask(mistakes_of(session_) + ", which cannot be saved. Quit anyway?", {"Quit", "Cancel"},
            [this, then](std::string_view answer) {
              if (answer == "Quit") {
                confirm_losing_runs(then);
              }
            });
}

void Documents::confirm_losing_runs(const Then& then) {
  confirm_leaving_run([this, then] {
    const std::vector<Session::LeftRun>& runs = session_.left_unsaved();
    if (runs.empty()) {
      then();
      return;
    }
    session_.set_running(false);
    const std::string question =
        runs.size() == 1
            ? fmt::format("An earlier run, of “{}”, has changes that are not saved. Save it?",
                          printable(cut_short(runs.back().recording.scenario.name, 60)))
            : fmt::format("{} earlier runs have changes that are not saved. Save each of them?",
                          runs.size());
    host_.offer_to_save(
        question, [this, runs](const Then& saved) { save_each(runs, saved); }, then);
  });
}

void Documents::save(Ask ask, const Then& then) {
  confirm_saving_without_mistakes([=, this] {
    save({session_.work(), session_.lab().recording()}, ask, then);
  });
}

void Documents::confirm_saving_without_mistakes(const Then& then) {
  if (!session_.has_mistake()) {
    then();
    return;
  }
  host_.ask(mistakes_of(session_) +
                ". The recording would hold the last good version there, and not what you typed.",
            {"Save anyway", "Cancel"}, [then](std::string_view answer) {
              if (answer != "Cancel") {
                then();
              }
            });
}

void Documents::save(const Session::LeftRun& run, Ask ask, const Then& then) {
  const auto write = [this, run](const fs::path& path) {
    save_recording(host_.files(), run.recording, path);
  };
  HomeFile& file = run.work->file;
  file.save(host_, ask, "recording", run.recording.scenario.name + "-recording", write,
            [=, this, &file] {
              on_file_used(file.path());
              session_.mark_saved(*run.work, run.recording);
              session_.show_notice("Saved " + file.path().filename().string());
              then();
            });
}

// The latest first.
void Documents::save_each(std::vector<Session::LeftRun> runs, const Then& then) {
  if (runs.empty()) {
    then();
    return;
  }
  const Session::LeftRun latest = std::move(runs.back());
  runs.pop_back();
  save(latest, Ask::if_needed,
       [this, then, rest = std::move(runs)]() mutable { save_each(std::move(rest), then); });
}

void Documents::ask_to_export_trace() {
  const auto export_to = [this](const fs::path& path) {
    const auto format =
        same_name(path.extension().string(), ".csv") ? TraceFormat::csv : TraceFormat::jsonl;
    const auto write = [=, &files = host_.files(),
                        recording = session_.lab().recording()](const OnProgress& on_progress) {
      export_trace(files, recording, format, path, on_progress);
    };
    host_.attempt_task("Exporting the trace…", "The trace was not exported.", write,
                       [this, path](bool exported) {
                         if (exported) {
                           session_.show_notice("Exported " + path.filename().string());
                         }
                       });
  };
  host_.ask_file_to_save("Export trace", suggest_name("trace"),
                         {{"CSV", {"csv"}}, {"JSON Lines", {"jsonl", "json"}}}, export_to);
}

std::string Documents::suggest_name(const std::string& kind) const {
  return session_.lab().recording().scenario.name + "-" + kind;
}

void ask_to_open_mind(Session& session) {
  Host& host = session.host();
  session.set_running(false);
  host.ask_file_to_open({"Minds", {"json"}}, [&](const fs::path& path) {
    host.attempt("The mind was not opened.",
                 [&] { session.choose_mind(load_mind(host.files(), path)); });
  });
}

void ask_to_save_mind(Session& session) {
  Host& host = session.host();
  session.set_running(false);
  if (session.has_mistake()) {
    host.ask(mistakes_of(session) + ", so it could not be opened again. Mend that first.", {"OK"},
             [](std::string_view) {});
    return;
  }
  host.ask_file_to_save("Save mind", session.mind().text().name + "-mind", {{"JSON", {"json"}}},
                        [&](const fs::path& path) {
                          if (host.attempt("The mind was not saved.", [&] {
                                save_mind(host.files(), session.mind(), path);
                              })) {
                            session.show_notice("Saved " + path.filename().string());
                          }
                        });
}

}  // namespace waiter

#pragma once

#include <deque>
#include <map>
#include <optional>
#include <random>
#include <string>

#include "sim/session/host.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// Users' text, as a name that any system takes for a download.
std::string file_name_for(std::string_view text);

/// Files in the kept folder mirror the browser's storage. Any other that is written is a download.
class PageFiles final : public Files {
 public:
  using Path = std::filesystem::path;

  static constexpr auto kept_folder = "notebooks";

  /// For what the browser brings; nothing takes the file away.
  void put(const Path& path, std::optional<std::string> content);

  /// Adds "stored" and "downloads", with what has been written since the last call.
  void report(Json& reply);

  Kind kind_of(const Path& path) const override;
  Path absolute(const Path& path) const override { return path; }
  Input open(const Path& path) const override;
  std::unique_ptr<NewFile> create(const Path& path, Unfinished unfinished) override;
  void remove(const Path& path) override;
  std::vector<Path> files_beside(const Path&) const override { return {}; }

 private:
  class Growing;

  std::map<Path, std::string> contents_;
  Json stored_ = Json::object();
  Json downloads_ = Json::array();
};

/// It runs in a worker, so a task may take its time. A question waits for a later command.
class PageHost final : public Host {
 public:
  using OnTaskProgress = std::function<void(const std::string& label, double share_done)>;

  PageHost(std::uint32_t entropy, OnTaskProgress on_progress)
      : seeds_(entropy), on_progress_(std::move(on_progress)) {}

  /// Null if there is none.
  Json question() const;

  /// Does nothing unless that is the text of the question, as a second click may come late.
  void answer(const std::string& text, std::size_t index);
  void tell(const std::string& text) {
    ask(text, {"OK"}, [](std::string_view) {});
  }

  PageFiles& files() override { return files_; }
  std::uint64_t fresh_seed() override { return 1 + seeds_() % 999'999; }
  void ask(const std::string& text, const Names& answers, OnAnswer on_answer) override;

  /// A browser picks a file only at a click, so the page does that before it sends a command.
  void ask_file_to_open(const FileKind&, OnPath) override {}
  void ask_file_to_save(const std::string& title, const std::string& suggestion,
                        const std::vector<FileKind>& kinds, OnPath on_path) override;
  void run_task(const std::string& label, Task task,
                std::function<void(std::exception_ptr)> on_end) override;

 private:
  struct Question {
    std::string text;
    std::vector<std::string> answers;
    OnAnswer on_answer;
  };

  PageFiles files_;
  std::minstd_rand seeds_;
  OnTaskProgress on_progress_;
  std::deque<Question> questions_;
};

}  // namespace waiter::ui::web

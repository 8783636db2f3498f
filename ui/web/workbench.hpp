#pragma once

#include <map>
#include <optional>
#include <string>

#include "sim/session/documents.hpp"
#include "ui/web/course_part.hpp"
#include "ui/web/editor_part.hpp"
#include "ui/web/experiment_part.hpp"
#include "ui/web/page_host.hpp"
#include "ui/web/run_part.hpp"
#include "ui/web/side_tabs.hpp"
#include "ui/web/timeline_part.hpp"

namespace waiter::ui::web {

/// All that the page shows and does. It knows no browser.
class Workbench {
 public:
  Workbench(std::uint32_t entropy, PageHost::OnTaskProgress on_progress);

  /// Carries out a command, which may bring a file. The reply has those views that have changed,
  /// and what the browser is to store or download.
  std::string obey(const std::string& command, std::string file);

  /// The picture that the request names as "what".
  void paint(Canvas& canvas, Size size, const Json& request);

 private:
  class Opener final : public Documents {
   public:
    explicit Opener(Workbench& workbench) : Documents(workbench.run_), workbench_(workbench) {}

   private:
    void on_lesson_opened(const Lesson& lesson) override { workbench_.course().open_own(lesson); }
    void on_unfinished_lesson_opened(const UnfinishedLesson&,
                                     const std::filesystem::path&) override;
    void on_inspector_opened(const Inspector&) override;

    Workbench& workbench_;
  };

  const Palette& palette() const { return is_dark_ ? art::dark_palette : art::light_palette; }

  /// Reading the lessons takes a while, so it is made when it is first needed.
  CoursePart& course();
  bool is_teaching() const { return course_ && course_->is_open(); }

  void add_file_commands();
  void add_course_commands();
  void open(const std::string& name);
  void share(const Json& command);
  void report(bool is_passing);

  // The desk is what a reload brings back, beside the notebooks.
  Json desk() const;
  void restore(const JsonNode& desk);

  PageHost host_;
  RunPart run_;
  Opener documents_{*this};
  SideTabs tabs_{run_};
  TimelinePart timeline_{run_};
  EditorPart editor_{run_};
  ExperimentPart experiment_{run_, documents_};
  std::optional<CoursePart> course_;
  Commands commands_;
  bool is_dark_ = false;

  std::string file_;  // That came with the command in hand.
  Json reply_;
  std::map<std::string, Json> views_sent_;
};

}  // namespace waiter::ui::web

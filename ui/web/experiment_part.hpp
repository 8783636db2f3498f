#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/session/documents.hpp"
#include "sim/study/design.hpp"
#include "ui/paint/canvas.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// A small experiment on the run on show, with its chart. Its rows stay in memory.
class ExperimentPart {
 public:
  static constexpr double max_rows = 100'000;

  ExperimentPart(Session& session, Documents& documents)
      : session_(session), documents_(documents) {}

  void add_commands(Commands& commands);

  /// Shows the form, with the last chart if there is no new proposal.
  void open(const std::optional<ProposedExperiment>& proposal);

  /// Null while it is closed.
  Json view(const Palette& palette) const;

 private:
  struct Conducted {
    Experiment experiment;
    Results results;
    Results::Axes axes{};
    std::size_t measure = 0;
    std::vector<Curve> curves{};
  };

  void conduct(const Json& command);
  void chart(const std::string& measure);
  void show_typical_run(const Json& command);
  Json chart_view(const Palette& palette) const;

  Session& session_;
  Documents& documents_;
  bool is_open_ = false;
  ProposedExperiment form_{.varied = {"mind=classic,coper,clockwork"}};
  std::optional<Conducted> conducted_;
};

}  // namespace waiter::ui::web

#include "ui/web/experiment_part.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "sim/formats/experiment_request.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/order_result.hpp"
#include "sim/text/numbers.hpp"
#include "ui/view/experiments.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui::web {
namespace {

Results results_of(const Experiment& experiment, const OnProgress& on_progress) {
  const MeasureList measures = experiment.measures();
  std::vector<std::string> names;
  for (const Measure& measure : measures.items()) {
    names.push_back(measure.name);
  }
  std::vector<Setting> varied;
  for (const Assignment& assignment : experiment.grid[0]) {
    varied.push_back(assignment.setting);
  }
  Results results(varied, names);
  const auto runs = static_cast<double>(experiment.grid.size() * experiment.runs);
  double done = 0;
  for (std::size_t index = 0; index < experiment.grid.size(); ++index) {
    const std::vector<Assignment> combination = experiment.grid[index];
    const auto setup = std::make_shared<const Setup>(experiment.scenario_for(combination));
    ResultRow row{.combination = {}, .round = 1};
    for (const Assignment& assignment : combination) {
      row.combination.push_back(assignment.value);
    }
    for (row.seed = 1; row.seed <= experiment.runs; ++row.seed, ++done) {
      Run run(setup, {row.seed, experiment.max_steps});
      const auto orders = play_round(run, measures, [&](const StepRecord&) {
        on_progress(done / runs);
        return true;
      });
      for (const OrderResult& order : *orders) {
        row.measures = order.measures;
        results.add(row);
      }
    }
  }
  results.finish();
  return results;
}

}  // namespace

void ExperimentPart::add_commands(Commands& commands) {
  commands.merge(
      Commands{{"experiment", [this](const Json&) { open(std::nullopt); }},
               {"close experiment", [this](const Json&) { is_open_ = false; }},
               {"conduct", [this](const Json& command) { conduct(command); }},
               {"measure",
                [this](const Json& command) {
                  chart(conducted_.value().results.measures().at(index_in(command)));
                }},
               {"typical run", [this](const Json& command) { show_typical_run(command); }}});
}

void ExperimentPart::open(const std::optional<ProposedExperiment>& proposal) {
  session_.set_running(false);
  is_open_ = true;
  if (proposal && std::exchange(form_, *proposal) != *proposal) {
    conducted_.reset();
  }
}

void ExperimentPart::conduct(const Json& command) {
  if (session_.has_mistake()) {
    throw InputError(
        "The mind has a mistake, so it is not the one that would run. Mend it, or press Undo.");
  }
  const Recording& shown = session_.lab().recording();
  const ExperimentRequest request{
      .varied = command.at("varied"),
      .runs = static_cast<std::uint64_t>(number_in(command.at("runs"), {1, max_rows, true})),
      .max_steps = shown.options.max_steps};
  const Experiment experiment = request.on(shown.scenario, minds_in(session_.host().files()));
  const std::uint64_t rows =
      request.runs * experiment.grid.size() * shown.scenario.board.tables.size();
  if (static_cast<double>(rows) > max_rows) {
    throw InputError(
        fmt::format("That is {} orders, and the page takes up to {}. The window has no such limit.",
                    rows, max_rows));
  }
  const auto task = [=, this](const OnProgress& on_progress) {
    conducted_.emplace(Conducted{experiment, results_of(experiment, on_progress)});
  };
  session_.host().attempt_task("Running the experiment…", "The experiment was not finished.", task,
                               [=, this](bool succeeded) {
                                 if (succeeded) {
                                   form_.varied = request.varied;
                                   form_.runs = request.runs;
                                   chart(form_.measure);
                                 }
                               });
}

void ExperimentPart::chart(const std::string& measure) {
  Conducted& done = *conducted_;
  const std::vector<std::string>& measures = done.results.measures();
  done.measure = static_cast<std::size_t>(std::ranges::find(measures, measure) - measures.begin()) %
                 measures.size();
  form_.measure = measures[done.measure];
  const std::vector<std::size_t> order = axes_by_preference(done.results);
  const auto axis = [&](std::size_t rank) {
    return rank < order.size() ? std::optional(order[rank]) : std::nullopt;
  };
  done.axes = {axis(0), axis(1)};
  done.curves = done.results.curves(done.measure, done.axes);
}

void ExperimentPart::show_typical_run(const Json& command) {
  const Conducted& done = conducted_.value();
  const Curve& curve = done.curves.at(command.at("curve"));
  const auto point = std::ranges::next(curve.points.begin(), command.at("point").get<int>(),
                                       std::prev(curve.points.end()));
  const ResultRow row = done.results.typical_run(done.measure, done.axes, curve, point->first);
  std::vector<Assignment> combination;
  combination.reserve(row.combination.size());
  for (std::size_t axis = 0; axis < row.combination.size(); ++axis) {
    combination.push_back({done.results.varied()[axis], row.combination[axis]});
  }
  Recording run{done.experiment.scenario_for(combination), {row.seed, done.experiment.max_steps}};
  play_through(run, 1, ignore_progress);
  documents_.open_run(run, 0, [this] { is_open_ = false; });
}

Json ExperimentPart::chart_view(const Palette& palette) const {
  const auto& [experiment, results, axes, measure, curves] = *conducted_;
  Choices measures{.labels = {}, .current = measure};
  for (const std::string& name : results.measures()) {
    measures.labels.push_back(measure_named(name)->label());
  }
  Json lines = Json::array();
  for (const Curve& curve : std::span(curves).first(std::min(curves.size(), most_curves))) {
    Json points = Json::array();
    for (const auto& [x, estimate] : curve.points) {
      const auto margin = estimate.margin();
      points.push_back({{"x", std::holds_alternative<double>(x) ? Json(std::get<double>(x))
                                                                : Json(shortened(to_text(x), 40))},
                        {"mean", estimate.mean()},
                        {"margin", margin.value_or(0)},
                        {"reading", typeset(decimal(estimate.mean(), 3)) +
                                        (margin ? " ± " + decimal(*margin, 3) : "")}});
    }
    lines.push_back({{"name", curve.line ? results.varied()[*axes.lines].label() + " " +
                                               shortened(to_text(*curve.line), 40)
                                         : measures.labels[measure]},
                     {"stroke", view_of(curve_stroke(lines.size(), palette))},
                     {"points", points}});
  }
  return {{"scenario", shortened(experiment.scenario.name, 60)},
          {"measures", view_of(measures)},
          {"across", axes.across ? results.varied()[*axes.across].label() : ""},
          {"lines", lines},
          {"note", note_on(results, axes, curves)}};
}

Json ExperimentPart::view(const Palette& palette) const {
  if (!is_open_) {
    return nullptr;
  }
  const Scenario& scenario = session_.lab().recording().scenario;
  Json suggestions = Json::object();
  for (const std::string& name : variable_settings(scenario)) {
    if (const auto setting = setting_named(name)) {
      suggestions[name] = suggested_values(*setting, scenario);
    }
  }
  return {{"scenario", shortened(scenario.name, 60)},
          {"suggestions", suggestions},
          {"varied", form_.varied},
          {"runs", form_.runs},
          {"chart", conducted_ ? chart_view(palette) : Json()}};
}

}  // namespace waiter::ui::web

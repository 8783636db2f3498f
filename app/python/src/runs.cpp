// A run that Python steps. No Python code is called within a step, so none can leave one half done:
// to learn what a waiter may choose, a copy of the run takes the step first.

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/python/src/bindings.hpp"
#include "app/python/src/columns.hpp"
#include "app/python/src/documents.hpp"
#include "sim/formats/mind_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/trace_formats.hpp"
#include "sim/restaurant/mind/warnings.hpp"

namespace waiter::python {
namespace {

using Texts = std::vector<std::string>;

using Cells = std::vector<std::pair<int, int>>;

/// By waiter: an action or a move, and any way to take in place of its own.
using Forced = std::map<std::size_t, std::pair<std::string, Cells>>;

/// In the order of `directions`.
constexpr std::array<std::string_view, 4> move_names{"up", "right", "down", "left"};

/// The actions, and then the moves.
const Names& choice_names() {
  static const Names names = [] {
    Names all(action_names.begin(), action_names.end());
    all.insert(all.end(), move_names.begin(), move_names.end());
    return all;
  }();
  return names;
}

/// Nothing if it is impossible now.
std::optional<Choice> choice_at(std::size_t position, const Turn& turn) {
  if (position < action_names.size()) {
    const auto action = static_cast<Action>(position);
    return turn.obstacle_to(action).empty() ? std::optional(Choice{action}) : std::nullopt;
  }
  Route way = turn.way_by(directions.at(position - action_names.size()));
  return way.is_open() ? std::optional(Choice{.way = std::move(way)}) : std::nullopt;
}

/// None unless the cells lead over open floor from the waiter to its goal.
Route way_along(const Cells& cells, const Turn& turn) {
  const Plan& plan = turn.waiters[turn.index].plan();
  std::vector<Cell> way;
  for (const auto& [row, column] : cells) {
    const Cell cell{row, column};
    const Cell last = way.empty() ? plan.cell() : way.back();
    const bool is_its_table = cell == plan.distances().goal() && turn.floor.at(cell) == Tile::table;
    if (!(turn.floor.is_open(cell) || is_its_table) || manhattan(last, cell) != 1 ||
        (!way.empty() && last == plan.distances().goal())) {
      return {};
    }
    way.push_back(cell);
  }
  return !way.empty() && way.back() == plan.distances().goal() ? Route(std::move(way)) : Route();
}

Policy forcing(const std::string& word, const Cells& way) {
  const auto position = find_name(choice_names(), word);
  if (!position) {
    throw InputError(fmt::format("unknown action {}; expected {}", in_quotes(word),
                                 alternatives(choice_names())));
  }
  return [at = *position, way](WaiterRecord& record, const Turn& turn) {
    if (auto choice = choice_at(at, turn)) {
      if (!way.empty()) {
        choice->way = way_along(way, turn);
      }
      return *std::move(choice);
    }
    throw InputError(fmt::format(
        "in round {}, {} cannot do {} from {}, as {}", record.round, printable(record.own_name()),
        in_quotes(choice_names()[at]), to_text(record.position),
        at < action_names.size() ? turn.obstacle_to(static_cast<Action>(at))
                                 : "no way is open by that cell"));
  };
}

Json choice_json(const Choice& choice, const Turn& turn) {
  const Route& way = choice.way.is_open() ? choice.way : turn.waiters[turn.index].plan().way();
  Json cells = Json::array();
  for (const Cell cell : way.cells()) {
    cells.push_back({cell.row, cell.column});
  }
  return {{"action", name(choice.action)}, {"way", std::move(cells)}};
}

/// Reading an expression takes far longer than working it out.
class ExpressionCache {
 public:
  double evaluate(const std::string& source, const WaiterRecord& record) {
    constexpr std::size_t most_kept = 1000;
    if (bound_.size() > most_kept) {
      bound_.clear();
    }
    auto found = bound_.find({record.index, source});
    if (found == bound_.end()) {
      found = bound_.emplace(std::pair(record.index, source), record.mind.bind(source)).first;
    }
    std::vector<double> readings;
    return found->second.evaluate(record, readings);
  }

 private:
  std::map<std::pair<std::size_t, std::string>, BoundExpression> bound_;
};

/// One waiter and the room as it sees it, at its turn or after a step.
struct View {
  WaiterRecord record;
  Floor floor;
  std::optional<Cell> goal;
  std::shared_ptr<ExpressionCache> expressions;
  Texts possible{};
};

nb::object by_cell(const Floor& floor, auto value_at) {
  std::vector<decltype(value_at(std::size_t{}))> values(floor.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = value_at(i);
  }
  return to_array(std::move(values), {static_cast<std::size_t>(floor.rows()),
                                      static_cast<std::size_t>(floor.columns())});
}

std::pair<int, int> as_pair(Cell cell) {
  return {cell.row, cell.column};
}

class SteppedRun {
 public:
  SteppedRun(const Document& scenario, const MindDocuments& minds, const Texts& settings,
             std::uint64_t seed, int max_steps)
      : setup_(std::make_shared<const Setup>(assigned(scenario, minds, settings))),
        options_{seed, max_steps},
        run_(setup_, options_),
        choices_(run_.waiters().size()) {}

  const Run& run() const { return run_; }

  /// Returns any warnings that are new. A refused action leaves the run as it was.
  Texts step(const Forced& forced) {
    std::vector<Json> choices(choices_.size());
    std::vector<Policy> policies = policies_for(forced);
    for (Policy& policy : policies) {
      policy = [&choices, choose = policy](WaiterRecord& record, const Turn& turn) {
        Choice choice = choose(record, turn);
        choices[turn.index] = choice_json(choice, turn);
        return choice;
      };
    }
    run_ = stepped_copy(policies);
    choices_ = std::move(choices);
    ++steps_;
    Texts warnings;
    for (const Warning& warning : filter_.new_in(run_.record())) {
      warnings.push_back(warning.text());
    }
    return warnings;
  }

  /// The first turn of one of the `asked`, if these others act so; nothing if none of them has a
  /// choice at the next step.
  std::optional<View> next_turn(const Forced& forced, const std::vector<std::size_t>& asked) const {
    std::optional<View> first;
    std::vector<Policy> policies = policies_for(forced);
    for (const std::size_t waiter : asked) {
      policies.at(waiter) = [&](WaiterRecord& record, const Turn& turn) {
        if (!first) {
          first = view_of(record, turn.floor, turn.waiters[turn.index]);
          for (std::size_t i = 0; i < choice_names().size(); ++i) {
            if (choice_at(i, turn)) {
              first->possible.emplace_back(choice_names()[i]);
            }
          }
        }
        return Choice{};
      };
    }
    stepped_copy(policies);
    return first;
  }

  View view(std::size_t waiter) const {
    return view_of(run_.record().waiters.at(waiter), run_.board().floor, run_.waiters()[waiter]);
  }

  void click(const std::string& operation, int row, int column) {
    const auto known = find_name(operation_names, operation);
    if (!known) {
      throw InputError(fmt::format("unknown click {}; expected {}", in_quotes(operation),
                                   alternatives(operation_names)));
    }
    const Floor& floor = run_.board().floor;
    if (!floor.contains({row, column})) {
      throw InputError(fmt::format("{} is off the board, which runs from [0, 0] to {}",
                                   to_text(Cell{row, column}),
                                   to_text(Cell{floor.rows() - 1, floor.columns() - 1})));
    }
    clicks_.push_back(
        {run_.record().next_click_moment(), {static_cast<Operation>(*known), {row, column}}});
  }

  nb::object map_of(std::size_t waiter, const std::string& name) const {
    const Mind& mind = run_.record().waiters.at(waiter).mind;
    const auto variable = mind.find_variable(folded(name));
    if (!variable || mind.text().variables[*variable].kind != Variable::Kind::per_cell) {
      throw InputError(fmt::format("the mind {} has no variable per cell called {}", title_of(mind),
                                   in_quotes(name)));
    }
    const std::span<const double> values = run_.values_of(waiter, *variable);
    return by_cell(run_.board().floor, [&](std::size_t i) { return values[i]; });
  }

  /// A line of a trace, with what each waiter chose.
  nb::object record(bool explained) const {
    Json entry = step_json(run_.record(), explained);
    entry["choice"] = choices_.front();
    for (std::size_t i = 0; entry.contains("waiters") && i < choices_.size(); ++i) {
      entry["waiters"][i]["choice"] = choices_[i];
    }
    return to_python(entry);
  }

  nb::object recording() const {
    if (steps_ > max_recorded_steps) {
      throw InputError(fmt::format("a recording may have up to {} steps", max_recorded_steps));
    }
    return to_python(
        to_json(Recording{setup_->scenario, options_, clicks_, steps_, run_.moves_checksum()}));
  }

 private:
  static Scenario assigned(const Document& document, const MindDocuments& minds,
                           const Texts& settings) {
    Scenario scenario = scenario_from(document);
    assign_strictly(scenario, parse_assignments(settings, minds_among(minds)));
    return scenario;
  }

  View view_of(const WaiterRecord& record, const Floor& floor, const Waiter& waiter) const {
    return {record, floor,
            waiter.is_on_floor() ? std::optional(waiter.plan().distances().goal()) : std::nullopt,
            expressions_};
  }

  /// One for each waiter.
  std::vector<Policy> policies_for(const Forced& forced) const {
    std::vector<Policy> policies(choices_.size(), follow_rules);
    for (const auto& [waiter, action] : forced) {
      policies.at(waiter) = forcing(action.first, action.second);
    }
    return policies;
  }

  Run stepped_copy(const std::vector<Policy>& policies) const {
    Run copy = run_;
    for (std::size_t waiter = 0; waiter < policies.size(); ++waiter) {
      copy.set_policy(waiter, policies[waiter]);
    }
    copy.step(clicks_);
    for (std::size_t waiter = 0; waiter < policies.size(); ++waiter) {
      copy.set_policy(waiter, {});
    }
    return copy;
  }

  std::shared_ptr<const Setup> setup_;
  RunOptions options_;
  Run run_;
  std::vector<Json> choices_;  // By waiter, at the latest step. Null for one that had none.
  std::vector<Click> clicks_;
  std::size_t steps_ = 0;
  WarningFilter filter_;
  std::shared_ptr<ExpressionCache> expressions_ = std::make_shared<ExpressionCache>();
};

void bind_view(nb::module_& module) {
  nb::class_<View>(module, "View")
      .def("waiter", [](const View& view) { return view.record.index; })
      .def("possible", [](const View& view) { return view.possible; })
      .def("position", [](const View& view) { return as_pair(view.record.position); })
      .def("goal",
           [](const View& view) {
             return view.goal ? std::optional(as_pair(*view.goal)) : std::nullopt;
           })
      .def("floor",
           [](const View& view) {
             return by_cell(view.floor, [&](std::size_t i) {
               return static_cast<std::int8_t>(view.floor.at(view.floor.cell_at(i)));
             });
           })
      .def("evaluate", [](const View& view, const std::string& source) {
        return view.expressions->evaluate(source, view.record);
      });
}

}  // namespace

void bind_runs(nb::module_& module) {
  module.def("choice_names", [] { return Texts(choice_names().begin(), choice_names().end()); });
  bind_view(module);
  using Self = const SteppedRun&;
  nb::class_<SteppedRun>(module, "SteppedRun")
      .def(nb::init<const Document&, const MindDocuments&, const Texts&, std::uint64_t, int>())
      .def("copy", [](Self self) { return self; })
      .def("step", &SteppedRun::step)
      .def("next_turn", &SteppedRun::next_turn)
      .def("view", &SteppedRun::view)
      .def("click", &SteppedRun::click)
      .def("map_of", &SteppedRun::map_of)
      .def("recording", &SteppedRun::recording)
      .def("waiter_count", [](Self self) { return self.run().waiters().size(); })
      .def("round", [](Self self) { return self.run().record().moment.round; })
      .def("ends_round", [](Self self) { return self.run().record().ends_round; })
      .def("record", &SteppedRun::record)
      .def("slippery", [](Self self) {
        const Board& board = self.run().board();
        return by_cell(board.floor,
                       [&](std::size_t i) { return static_cast<std::uint8_t>(board.slippery[i]); });
      });
}

}  // namespace waiter::python

#include "sim/restaurant/actors/mind_state.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waiter {
namespace {

/// Calls `visit(cell, distance)` for each, but for walls.
void for_cells_within(int radius, Cell centre, const Floor& floor, const auto& visit) {
  const int last_row = std::min(centre.row + radius, floor.rows() - 1);
  for (int row = std::max(centre.row - radius, 0); row <= last_row; ++row) {
    const int reach = radius - std::abs(row - centre.row);
    const int last_column = std::min(centre.column + reach, floor.columns() - 1);
    for (int column = std::max(centre.column - reach, 0); column <= last_column; ++column) {
      if (const Cell cell{row, column}; floor.at(cell) != Tile::wall) {
        visit(cell, manhattan(cell, centre));
      }
    }
  }
}

double within_limits(double result, const BoundExpression& update, WaiterRecord& record) {
  if (std::abs(result) <= MindText::max_value) {
    return result;
  }
  if (std::isfinite(result)) {
    update.note_fault("is beyond a billion, and is held there", record);
  }
  return std::clamp(update.if_finite(result, record), -MindText::max_value, MindText::max_value);
}

}  // namespace

MindState::MindState(const Mind& mind, const Floor& floor) {
  for (const Variable& variable : mind.text().variables) {
    const bool per_cell = variable.kind == Variable::Kind::per_cell;
    variables_.emplace_back(per_cell ? floor.size() : 1, variable.start);
    widest_radius_ = std::max(widest_radius_, variable.radius);
  }
}

void MindState::report_variables(WaiterRecord& record, const Floor& floor) const {
  record.variables.clear();
  for (const std::vector<double>& values : variables_) {
    record.variables.push_back(values[values.size() > 1 ? floor.index(record.position) : 0]);
  }
}

void MindState::report_emotions(WaiterRecord& record) const {
  const MindText& mind = record.mind.text();
  Feelings& feelings = record.feelings;
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    if (!mind.built_in_beliefs || mind.emotions.contains(emotion)) {
      feelings.emotions[emotion] = emotions_[emotion];
      for (RelationState& relation : feelings.relations) {
        relation.emotions[emotion] = 0;
      }
    }
  }
  std::erase_if(record.raised, [&](const RaisedEmotion& raised) {
    return raised.who == Role::waiter &&
           (!mind.built_in_beliefs || mind.emotions.contains(raised.emotion));
  });
  if (!mind.built_in_beliefs) {
    feelings.goals.clear();
  }
}

void MindState::update_variables(WaiterRecord& record, const Floor& floor, const Route& route) {
  std::vector<double>& noted = record.thought.variable_readings;
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const Variable& variable = record.mind.text().variables[i];
    const BoundExpression& update = record.mind.updates()[i];
    std::vector<double>& values = variables_[i];
    double result = update.evaluate(record, noted);

    if (variable.kind != Variable::Kind::single) {
      readings_.assign(noted.end() - std::ssize(update.inputs()), noted.end());
    }
    const auto result_for = [&](Cell cell, int distance) {
      return update.evaluate_for(view_of(cell, distance, floor), record, readings_);
    };
    if (variable.kind == Variable::Kind::per_cell) {
      for_cells_within(variable.radius, record.position, floor, [&](Cell cell, int distance) {
        values[floor.index(cell)] = within_limits(result_for(cell, distance), update, record);
      });
      record.variables[i] = values[floor.index(record.position)];
      continue;
    }
    if (variable.kind == Variable::Kind::along_way) {
      result = 0;
      for (int distance = 0; const Cell cell : route.cells()) {
        result += result_for(cell, ++distance);
      }
    }
    record.variables[i] = values.front() = within_limits(result, update, record);
  }
}

// The record keeps the old emotions until all are worked out, so their order does not matter.
void MindState::update_emotions(WaiterRecord& record) {
  auto formula = record.mind.emotion_formulas().begin();
  for (const auto& [emotion, own] : record.mind.text().emotions) {
    const double result = formula->evaluate(record, record.thought.emotion_readings);
    emotions_[emotion] = static_cast<float>(
        std::max(0.0, appraisal::clamp_pair(formula->if_finite(result, record))));
    ++formula;
  }
  for (const auto& [emotion, own] : record.mind.text().emotions) {
    record.feelings.emotions[emotion] = emotions_[emotion];
  }
}

bool MindState::update_costs(WaiterRecord& record, const Floor& floor, std::vector<double>& costs) {
  const BoundExpression* cost = record.mind.cost();
  if (cost == nullptr) {
    return false;
  }
  readings_.clear();
  cost->evaluate(record, readings_);
  cost->evaluate_for(view_of({}, 0, floor), record, readings_);

  // While all else is as it was, only cells whose variables were updated can have a new cost.
  const bool is_local =
      !costs.empty() && readings_ == cost_readings_ && !cost->shifts_among_cells();
  cost_readings_ = readings_;
  costs.resize(floor.size());
  bool changed = false;
  for_cells_within(
      is_local ? widest_radius_ : 2 * Floor::max_side, record.position, floor,
      [&](Cell cell, int distance) {
        const double result = cost->evaluate_for(view_of(cell, distance, floor), record, readings_);
        const double steps = std::clamp(cost->if_finite(result, record), 0.0, MindText::max_cost);
        changed = std::exchange(costs[floor.index(cell)], steps) != steps || changed;
      });
  return changed;
}

}  // namespace waiter

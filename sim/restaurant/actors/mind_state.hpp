#pragma once

#include <span>
#include <vector>

#include "sim/restaurant/mind/record.hpp"
#include "sim/restaurant/room/route.hpp"

namespace waiter {

/// What a mind's own model keeps between steps: its variables and its emotions. Each function reads
/// the mind, and all that its expressions use, from the record.
class MindState {
 public:
  MindState(const Mind& mind, const Floor& floor);

  /// One value, or for a variable per cell one for each Floor::index.
  std::span<const double> values_of(std::size_t variable) const { return variables_[variable]; }

  /// Writes the variables, as they are on the waiter's cell.
  void report_variables(WaiterRecord& record, const Floor& floor) const;

  /// Writes its own emotions over the engine's, and with the built-in beliefs off, clears the rest.
  void report_emotions(WaiterRecord& record) const;

  // After a step, in this order. The first two write their results to the record too.
  void update_variables(WaiterRecord& record, const Floor& floor, const Route& route);
  void update_emotions(WaiterRecord& record);

  /// Brings the cost of each cell up to date, and says whether any changed.
  bool update_costs(WaiterRecord& record, const Floor& floor, std::vector<double>& costs);

  /// Its own emotions become 0. Its variables last.
  void calm() { emotions_ = {}; }

 private:
  CellInView view_of(Cell cell, int distance, const Floor& floor) const {
    return {cell, floor.index(cell), distance, variables_};
  }

  std::vector<std::vector<double>> variables_;
  appraisal::Emotions emotions_;
  int widest_radius_ = 0;
  std::vector<double> cost_readings_;  // For cell [0, 0], when the costs were last worked out.
  std::vector<double> readings_;       // Kept only for its capacity.
};

}  // namespace waiter

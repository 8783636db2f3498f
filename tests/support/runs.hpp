#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/restaurant/run/recording.hpp"
#include "sim/restaurant/scenario/assignment.hpp"

namespace test {

/// A step of a run with one waiter.
struct Step : waiter::WaiterRecord {
  waiter::Moment moment;
  std::vector<waiter::Change> changes;

  Step(const waiter::StepRecord& record)
      : WaiterRecord(record.first_waiter()), moment(record.moment), changes(record.changes) {}

  bool operator==(const Step&) const = default;
};

using Records = std::vector<Step>;

/// A built-in scenario, with settings written as for --set.
waiter::Scenario scenario(std::string_view name, const std::vector<std::string>& settings = {});
waiter::Scenario room(const std::vector<std::string>& rows,
                      const std::vector<std::string>& settings = {});
waiter::Scenario parse_scenario(std::string_view json);

Records play(const waiter::Scenario& scenario, int rounds = 1, waiter::RunOptions options = {},
             const std::vector<waiter::Click>& clicks = {});

/// The same, with every waiter.
std::vector<waiter::StepRecord> play_all(const waiter::Scenario& scenario, int rounds = 1,
                                         waiter::RunOptions options = {},
                                         const std::vector<waiter::Click>& clicks = {});

/// The run as each step of a recording left it: a History that keeps all, and so is quick to scan.
class EveryStep {
 public:
  explicit EveryStep(const waiter::Recording& recording);

  std::size_t last() const { return runs_.size() - 1; }
  const waiter::Run& at(std::size_t index) const { return runs_.at(index); }
  const waiter::StepRecord& operator[](std::size_t index) const { return at(index).record(); }

 private:
  std::vector<waiter::Run> runs_;
};

/// Whether every number in the table of fields is finite, and within its range.
bool is_in_range(const waiter::WaiterRecord& record);

waiter::Click add_at(int step, waiter::Cell cell, int round = 1);
waiter::Click remove_at(int step, waiter::Cell cell, int round = 1);

/// A scenario whose mind has these rules, each as "ACTION if CONDITION".
waiter::Scenario coping(waiter::Scenario scenario, const std::vector<std::string>& rules);

// These draw from RapidCheck, and so work only inside a property.
waiter::Board any_board();
waiter::Board any_restaurant();  ///< With no blocks.
waiter::Edit any_edit(const waiter::Board& board);
waiter::Recording any_recording(waiter::Board board = any_board());  ///< With the classic mind.
std::string any_expression(const waiter::Names& names, int depth);
waiter::Mind any_mind();
waiter::Recording any_recording_with_a_mind();
waiter::Recording any_restaurant_recording();

/// Alone or in company, with variables, own emotions, costs, slippery cells and regimes.
waiter::Recording any_learning_recording();

}  // namespace test

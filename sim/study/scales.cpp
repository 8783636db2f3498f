#include "sim/study/scales.hpp"

#include <algorithm>
#include <stdexcept>

#include "sim/text/names.hpp"

namespace waiter {
namespace {

std::vector<Scale> make_table() {
  std::vector<Scale> scales;
  for (const Field* pair : fields_in(Group::pairs)) {
    scales.push_back({pair, titled(pair->motive_below), titled(pair->motive_above)});
  }
  scales.push_back({&field("pleasure"), "Unpleasant", "Pleasant"});
  scales.push_back({&field("arousal"), "Calm", "Stirred up"});
  scales.push_back({&field("dominance"), "Helpless", "In control"});
  for (const Field* feeling : fields_in(Group::feelings)) {
    if (feeling->name.starts_with("occ_")) {
      const std::string emotion = spaced(feeling->motive_above);
      scales.push_back({feeling, "No " + emotion, "Utmost " + emotion});
    }
  }
  return scales;
}

}  // namespace

std::span<const Scale> scale_table() {
  static const std::vector<Scale> table = make_table();
  return table;
}

const Scale& scale_named(std::string_view name) {
  const auto found = std::ranges::find(scale_table(), name, &Scale::name);
  if (found == scale_table().end()) {
    throw std::logic_error("no scale is called " + std::string(name));
  }
  return *found;
}

std::vector<double> model_ratings(const Task& task) {
  Run run(task.start.scenario, task.start.options);
  for (std::size_t step = 0; step < task.start.steps; ++step) {
    run.step(task.start.clicks);
  }
  std::vector<double> values;
  values.reserve(task.scales.size());
  for (const std::string& name : task.scales) {
    values.push_back(scale_named(name).field->reading(run.record().waiters[task.waiter]));
  }
  return values;
}

}  // namespace waiter

#include "sim/restaurant/mind/own_fields.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace waiter {

Field field_of_variable(const std::string& name) {
  return {.key = "variable_" + name,
          .label = "Variable " + cut_short(name, 60),
          .range = {-MindText::max_value, MindText::max_value},
          .group = Group::variables,
          .get = [wanted = folded(name)](const WaiterRecord& record) {
            const auto variable = record.mind.find_variable(wanted);
            return variable ? FieldValue(record.variables[*variable]) : FieldValue();
          }};
}

Field field_of_own_emotion(appraisal::Emotion emotion) {
  return {
      .key = fmt::format("waiter_feels_{}", name(emotion)),
      .name = std::string(name(emotion)),
      .label = titled(name(emotion)),
      .group = Group::own_emotions,
      .get = [=](const WaiterRecord& record) { return double{record.feelings.emotions[emotion]}; },
      .motive_above = name(emotion)};
}

std::vector<const Field*> own_columns_of(std::span<const Mind> minds) {
  std::vector<const Field*> columns;
  std::set<std::string> keys;
  for (const Mind& mind : minds) {
    for (const Field& own : mind.own_fields()) {
      if (std::ranges::count(field_table(), own.key, &Field::key) == 0 &&
          keys.insert(folded(own.key)).second) {
        columns.push_back(&own);
      }
    }
  }
  return columns;
}

}  // namespace waiter

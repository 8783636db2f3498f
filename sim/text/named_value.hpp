#pragma once

#include <array>
#include <string_view>

#include "appraisal/pad.hpp"

namespace waiter {

struct NamedValue {
  std::string_view name;
  double value;
};

inline std::array<NamedValue, 3> named_axes(const appraisal::Pad& pad) {
  return {{{"pleasure", pad.pleasure}, {"arousal", pad.arousal}, {"dominance", pad.dominance}}};
}

}  // namespace waiter

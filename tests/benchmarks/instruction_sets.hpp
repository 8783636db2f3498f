#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/src/pad_batch.hpp"

namespace town {

/// One that this machine has.
struct InstructionSet {
  std::string name;
  std::function<void()> choose;
};

/// The engine's own choice comes first.
inline std::vector<InstructionSet> instruction_sets() {
#ifdef WITH_HIGHWAY
  using namespace appraisal;
  std::vector<InstructionSet> sets;
  for (const detail::InstructionSet& set : detail::instruction_sets()) {
    if (set.kernels != nullptr) {
      sets.push_back({std::string(set.name), [set] { detail::chosen_instruction_set() = set; }});
    }
  }
  return sets;
#else
  return {{"none", [] {}}};
#endif
}

}  // namespace town

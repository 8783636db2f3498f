#pragma once

#include <functional>

#include <gtest/gtest.h>

#include "engine/src/pad_batch.hpp"

namespace test {

/// Runs the test once for each instruction set that this machine has.
inline void for_each_instruction_set(const std::function<void()>& test) {
#ifdef WITH_HIGHWAY
  using namespace appraisal::detail;
  const InstructionSet best = chosen_instruction_set();
  for (const InstructionSet& set : instruction_sets()) {
    if (set.kernels != nullptr) {
      SCOPED_TRACE(set.name);
      chosen_instruction_set() = set;
      test();
    }
  }
  chosen_instruction_set() = best;
#else
  test();
#endif
}

}  // namespace test

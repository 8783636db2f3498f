#pragma once

#include <functional>

#include <gtest/gtest.h>

#ifdef WITH_HIGHWAY
#include <hwy/targets.h>
#endif

namespace test {

/// Runs the test once for each instruction set that this machine has.
inline void for_each_instruction_set(const std::function<void()>& test) {
#ifdef WITH_HIGHWAY
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
#else
  test();
#endif
}

}  // namespace test

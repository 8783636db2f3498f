#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace test {

/// Fails the test if RapidCheck finds a case, which it shrinks and prints. RC_ASSERT evaluates
/// both sides of `&&` and `||`, unless they stand in parentheses of their own.
template <typename Property>
void check(const Property& property) {
  EXPECT_TRUE(rc::check(property));
}

/// From low to high, both included, at any size of test case.
inline int pick(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline bool toss() {
  return pick(0, 1) == 1;
}

}  // namespace test

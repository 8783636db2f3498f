#include <cstdlib>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
  // Properties are seeded. Set RC_PARAMS to try other seeds, or more cases.
  setenv("RC_PARAMS", "seed=1", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}

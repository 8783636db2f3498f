#include "sim/restaurant/explain/remark.hpp"
#include "tests/ui/driver.hpp"

namespace test {
namespace {

using testing::HasSubstr;

TEST_F(Window, TheWaiterGetsAngryWithYouAndIsPartlyWonBack) {
  open("manual", 3);
  drag_cells(board(), {1, 6}, {1, 7});
  click_cell(board(), {0, 6});
  step();
  EXPECT_THAT(reading("Its passing reactions"), HasSubstr("Anger → you 0.36"));
  EXPECT_THAT(reading("Its customer's reactions"), HasSubstr("Fear"));
  EXPECT_EQ(reading("Liking for you"), "−0.36");
  EXPECT_EQ(remark_of(lab().record(), 0)->text, "Hey! That was my way!");

  click_cell(board(), {0, 6});
  step();
  EXPECT_THAT(reading("Its passing reactions"), HasSubstr("Gratitude → you 0.36"));
  EXPECT_EQ(reading("Liking for you"), "−0.22");
  EXPECT_EQ(remark_of(lab().record(), 0)->text, "Hm. That is a start.");
}

}  // namespace
}  // namespace test

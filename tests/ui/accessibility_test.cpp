#include <QAccessible>

#include "tests/ui/driver.hpp"

namespace test {
namespace {

void expect_audible(QWidget& root) {
  for (QLabel* label : root.findChildren<QLabel*>()) {
    EXPECT_EQ(QAccessible::queryAccessibleInterface(label)->text(QAccessible::Name), label->text());
  }
  // On Linux, Qt gives a dropdown's present choice as its name.
  for (QComboBox* box : root.findChildren<QComboBox*>()) {
    EXPECT_THAT(QAccessible::queryAccessibleInterface(box)->relations(QAccessible::Label),
                testing::SizeIs(1))
        << box->accessibleName().toStdString();
  }
}

TEST_F(Window, AScreenReaderHearsEveryLabelAndWhatEachDropdownIsFor) {
  open("frustration", 19);
  show_tab("Why");
  window->documents().edit(scenario("joy"));
  window->documents().open(folder.write("a.csv", "seed,steps\n1,14\n"));
  expect_audible(*window);
}

}  // namespace
}  // namespace test

#include <QAccessible>

#include "tests/ui/driver.hpp"
#include "ui/desktop/gauges/dial.hpp"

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

TEST_F(Window, AScreenReaderGetsEachDialsValue) {
  open("frustration", 19);
  std::vector<double> values;
  for (waiter::ui::Dial* dial : window->findChildren<waiter::ui::Dial*>()) {
    values.push_back(
        QAccessible::queryAccessibleInterface(dial)->valueInterface()->currentValue().toDouble());
  }
  EXPECT_THAT(values, testing::UnorderedElementsAreArray(lab().waiter().pairs.items));
}

TEST_F(Window, ANoticeIsANotificationToAScreenReader) {
  open("manual");
  click_cell(board(), {0, 7});
  const auto* notice = QAccessible::queryAccessibleInterface(&named<QLabel>(*window, "Notice"));
  EXPECT_EQ(notice->role(), QAccessible::Notification);
  EXPECT_EQ(notice->text(QAccessible::Name), "A block cannot land on the table.");
}

}  // namespace
}  // namespace test

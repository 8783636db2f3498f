#include <gtest/gtest.h>
#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
  const QTemporaryDir preferences;
  qputenv("XDG_CONFIG_HOME", preferences.path().toUtf8());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("robot-waiter");
  return RUN_ALL_TESTS();
}

#include "tests/ui/dialogs.hpp"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

#include "tests/ui/driver.hpp"

namespace test {

Answer file(const std::filesystem::path& path) {
  return [path](QWidget& dialog) {
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    ASSERT_NE(name, nullptr);
    name->setText(path.c_str());
    QTest::keyClick(name, Qt::Key_Return);
  };
}

Answer button(const QString& text) {
  return [text](QWidget& dialog) { press_button(dialog, text); };
}

Answer message(std::string& into) {
  return [&into](QWidget& dialog) {
    const auto& box = dynamic_cast<QMessageBox&>(dialog);
    EXPECT_EQ(box.textFormat(), Qt::PlainText);
    into = box.text().toStdString();
    press_button(dialog, "OK");
  };
}

void answering(const std::vector<Answer>& answers, const std::function<void()>& action) {
  std::size_t given = 0;
  QTimer watch;
  QObject::connect(&watch, &QTimer::timeout, [&] {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // On a busy machine, any work may take long enough to show its progress.
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
      return;
    }
    if (given < answers.size()) {
      answers[given++](*dialog);
    } else {
      ADD_FAILURE() << "an unexpected dialog: " << dialog->windowTitle().toStdString();
      dialog->reject();
    }
  });
  watch.start(5);
  action();
  QApplication::processEvents();
  EXPECT_EQ(given, answers.size());
}

}  // namespace test

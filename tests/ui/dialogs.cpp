#include "tests/ui/dialogs.hpp"

#include <utility>

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QProgressDialog>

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

Answerer::Answerer(std::vector<Answer> answers)
    : older_(std::exchange(newest, this)), answers_(std::move(answers)) {
  watch_.callOnTimeout([this] { answer(); });
  watch_.start(5);
}

Answerer::~Answerer() {
  EXPECT_EQ(given_, answers_.size());
  newest = older_;
}

void Answerer::answer() {
  auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
  // On a busy machine, any work may take long enough to show its progress.
  if (this != newest || dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
    return;
  }
  if (given_ < answers_.size()) {
    answers_[given_++](*dialog);
    return;
  }
  const auto* box = qobject_cast<QMessageBox*>(dialog);
  ADD_FAILURE() << "an unexpected dialog: "
                << (box != nullptr ? box->text() : dialog->windowTitle()).toStdString();
  dialog->reject();
}

void answering(const std::vector<Answer>& answers, const std::function<void()>& action) {
  const Answerer answerer(answers);
  action();
  QApplication::processEvents();
}

}  // namespace test

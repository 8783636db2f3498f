#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <QTimer>
#include <QWidget>

namespace test {

/// What the user does with one modal dialog.
using Answer = std::function<void(QWidget& dialog)>;

Answer file(const std::filesystem::path& path);
Answer button(const QString& text);

/// Reads a message, and dismisses it.
Answer message(std::string& into);

/// While it lives, gives these answers to modal dialogs. A further dialog fails the test, which it
/// would otherwise hang. Only the newest one answers.
class Answerer {
 public:
  explicit Answerer(std::vector<Answer> answers = {});
  ~Answerer();

 private:
  void answer();

  static inline Answerer* newest = nullptr;
  Answerer* older_;
  std::vector<Answer> answers_;
  std::size_t given_ = 0;
  QTimer watch_;
};

/// Does something that brings up exactly these dialogs, in this order.
void answering(const std::vector<Answer>& answers, const std::function<void()>& action);

}  // namespace test

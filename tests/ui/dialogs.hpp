#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <QWidget>

namespace test {

/// What the user does with one modal dialog.
using Answer = std::function<void(QWidget& dialog)>;

Answer file(const std::filesystem::path& path);
Answer button(const QString& text);

/// Reads a message, and dismisses it.
Answer message(std::string& into);

/// Does something that brings up exactly these dialogs, in this order.
void answering(const std::vector<Answer>& answers, const std::function<void()>& action);

}  // namespace test

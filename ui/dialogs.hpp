#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <QString>
#include <QWidget>

namespace waiter::ui {

std::filesystem::path to_path(const QString& name);
QString to_qt(const std::filesystem::path& path);

/// Shows plain text, and returns the answer that was chosen. Enter gives the first, and Escape the
/// last.
QString ask(QWidget* parent, const QString& text, const QStringList& answers);

/// Returns "Replace", "Choose another name" or "Cancel".
QString ask_to_replace(QWidget* parent, const QString& warning);

struct FileKind {
  QString name;
  QStringList suffixes;  ///< Without the dot, the usual one first.
};

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent, const FileKind& kind);

/// A name that ends in no suffix of these kinds gets that of the chosen one.
std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, const QString& title,
                                                      const QString& suggestion,
                                                      const std::vector<FileKind>& kinds);

/// Runs the work, and shows any exception's message under the heading. Says whether it succeeded.
bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& work);

/// Offers to save. True if the work was saved or may be dropped.
bool may_discard(QWidget* parent, const QString& question, const std::function<bool()>& save);

/// Asks where, and saves a chart as PNG or SVG.
void export_chart(QWidget& chart, const QString& suggestion);

/// Users' text as the start of a window's title, followed by Qt's mark of unsaved changes.
QString window_title(const QString& name, const QString& program);

}  // namespace waiter::ui

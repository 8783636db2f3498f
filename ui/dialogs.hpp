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

struct FileKind {
  QString name;
  QString suffix;  ///< Without the dot.
};

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent);

/// A name typed without a suffix gets that of the chosen kind.
std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, const QString& title,
                                                      const QString& suggestion,
                                                      const std::vector<FileKind>& kinds);

/// Runs the work, and shows any exception's message under the heading. Says whether it succeeded.
bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& work);

/// Offers to save. True if the work was saved or may be dropped.
bool may_discard(QWidget* parent, const QString& what, const std::function<bool()>& save);

/// Asks where, and saves a chart as PNG or SVG.
void export_chart(QWidget& chart, const QString& suggestion);

/// Users' text as the start of a window's title, followed by Qt's mark of unsaved changes.
QString window_title(const QString& name, const QString& program);

}  // namespace waiter::ui

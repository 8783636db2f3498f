#include "ui/dialogs.hpp"

#include <QFile>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScopeGuard>

#include "ui/charts/export.hpp"

namespace waiter::ui {
namespace {

std::optional<std::filesystem::path> chosen_file(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) {
    return std::nullopt;
  }
  return to_path(dialog.selectedFiles().front());
}

int show_message(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
  QMessageBox box(QMessageBox::Warning, "Robot Waiter", {}, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(text);
  return box.exec();
}

}  // namespace

std::filesystem::path to_path(const QString& name) {
  return QFile::encodeName(name).toStdString();
}

QString to_qt(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent) {
  QFileDialog dialog(parent, "Open");
  dialog.setFileMode(QFileDialog::ExistingFile);
  dialog.setNameFilters({"Scenarios, recordings and experiments (*.json *.csv)", "All files (*)"});
  return chosen_file(dialog);
}

std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, const QString& title,
                                                      const QString& suggestion,
                                                      const std::vector<FileKind>& kinds) {
  QStringList filters;
  for (const FileKind& kind : kinds) {
    filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
  }
  QFileDialog dialog(parent, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.setDefaultSuffix(kinds.front().suffix);
  QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
    dialog.setDefaultSuffix(kinds.at(static_cast<std::size_t>(filters.indexOf(filter))).suffix);
  });
  static const QRegularExpression unfit(R"([^\w-]+)",
                                        QRegularExpression::UseUnicodePropertiesOption);
  dialog.selectFile(suggestion.right(60).toLower().replace(unfit, "-") + "." +
                    kinds.front().suffix);
  return chosen_file(dialog);
}

bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& work) {
  try {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
    work();
    return true;
  } catch (const std::exception& error) {
    show_message(parent, heading + "\n\n" + error.what(), QMessageBox::Ok);
    return false;
  }
}

bool may_discard(QWidget* parent, const QString& what, const std::function<bool()>& save) {
  const int answer = show_message(parent, what + " has changes that are not saved. Save them?",
                                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void export_chart(QWidget& chart, const QString& suggestion) {
  if (const auto path = ask_file_to_save(chart.window(), "Export chart", suggestion,
                                         {{"PNG image", "png"}, {"SVG drawing", "svg"}})) {
    attempt(chart.window(), "The chart was not exported.", [&] { save_chart(chart, *path); });
  }
}

QString window_title(const QString& name, const QString& program) {
  return name.left(60).simplified().replace("[*]", "[*][*]") + "[*] — " + program;
}

}  // namespace waiter::ui

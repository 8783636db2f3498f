#include "ui/dialogs.hpp"

#include <algorithm>

#include <QFile>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

#include "sim/text/input_error.hpp"
#include "ui/charts/export.hpp"
#include "ui/text.hpp"

namespace waiter::ui {
namespace {

QString filter_for(const FileKind& kind) {
  return QString("%1 (*.%2)").arg(kind.name, kind.suffixes.join(" *."));
}

bool is_of_kind(const QString& name, const FileKind& kind) {
  return kind.suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

/// Desktops' dialogs differ in whether they add a suffix, and confirm the name without it. So the
/// dialog is asked for nothing but a name and a kind.
std::optional<QString> ask_name(QWidget* parent, const QString& title, const QString& suggestion,
                                const std::vector<FileKind>& kinds) {
  QStringList filters;
  for (const FileKind& kind : kinds) {
    filters << filter_for(kind);
  }
  QFileDialog dialog(parent, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  dialog.setNameFilters(filters);
  dialog.selectFile(suggestion);
  const FileKind* chosen = &kinds.front();
  const auto choose = [&](const QString& filter) {
    if (const qsizetype index = filters.indexOf(filter); index >= 0) {  // GTK also reports "".
      chosen = &kinds[static_cast<std::size_t>(index)];
    }
  };
  QObject::connect(&dialog, &QFileDialog::filterSelected, choose);
  if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
    return std::nullopt;
  }
  choose(dialog.selectedNameFilter());
  const QString name = dialog.selectedFiles().front();
  const bool has_suffix =
      std::ranges::any_of(kinds, [&](const FileKind& kind) { return is_of_kind(name, kind); });
  return has_suffix ? name : name + "." + chosen->suffixes.front();
}

}  // namespace

std::filesystem::path to_path(const QString& name) {
  return QFile::encodeName(name).toStdString();
}

QString to_qt(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

QString ask(QWidget* parent, const QString& text, const QStringList& answers) {
  QMessageBox box(QMessageBox::Warning, "Robot Waiter", {}, QMessageBox::NoButton, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(text);
  for (const QString& answer : answers) {
    QPushButton* button = box.addButton(answer, QMessageBox::ActionRole);
    button->setObjectName(answer);
    box.setEscapeButton(button);
    if (answer == answers.front()) {
      box.setDefaultButton(button);
    }
  }
  box.exec();
  return box.clickedButton() != nullptr ? box.clickedButton()->objectName() : answers.back();
}

QString ask_to_replace(QWidget* parent, const QString& warning) {
  return ask(parent, warning + " Replace it?", {"Choose another name", "Replace", "Cancel"});
}

std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent, const FileKind& kind) {
  const QString name =
      QFileDialog::getOpenFileName(parent, "Open", {}, filter_for(kind) + ";;All files (*)");
  return name.isEmpty() ? std::nullopt : std::optional(to_path(name));
}

std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent, const QString& title,
                                                      const QString& suggestion,
                                                      const std::vector<FileKind>& kinds) {
  static const QRegularExpression unfit(R"([^\w-]+)",
                                        QRegularExpression::UseUnicodePropertiesOption);
  QString offered = suggestion.right(60).toLower().replace(unfit, "-");
  if (kinds.size() == 1) {  // Else a suffix would outlast the choice of another kind.
    offered += "." + kinds.front().suffixes.front();
  }
  while (const auto name = ask_name(parent, title, offered, kinds)) {
    const QFileInfo file(*name);
    const QString answer =
        file.exists() ? ask_to_replace(parent, file.fileName() + " already exists.") : "Replace";
    if (answer != "Choose another name") {
      return answer == "Replace" ? std::optional(to_path(*name)) : std::nullopt;
    }
    offered = *name;
  }
  return std::nullopt;
}

bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    ask(parent, heading + "\n\n" + qt(message_of(error)), {"OK"});
    return false;
  }
}

bool may_discard(QWidget* parent, const QString& question, const std::function<bool()>& save) {
  const QString answer = ask(parent, question, {"Save", "Discard", "Cancel"});
  return answer == "Discard" || (answer == "Save" && save());
}

void export_chart(QWidget& chart, const QString& suggestion) {
  if (const auto path = ask_file_to_save(chart.window(), "Export chart", suggestion,
                                         {{"PNG image", {"png"}}, {"SVG drawing", {"svg"}}})) {
    attempt(chart.window(), "The chart was not exported.", [&] { save_chart(chart, *path); });
  }
}

QString window_title(const QString& name, const QString& program) {
  return name.left(60).simplified().replace("[*]", "[*][*]") + "[*] — " + program;
}

}  // namespace waiter::ui

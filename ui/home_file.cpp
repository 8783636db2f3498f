#include "ui/home_file.hpp"

#include <QCryptographicHash>
#include <QFile>

#include "ui/dialogs.hpp"

namespace waiter::ui {
namespace {

namespace fs = std::filesystem;

/// Empty if there is no such file. Times are no guide: a copy may keep them, and a touch changes
/// nothing else.
QByteArray digest_of(const fs::path& path) {
  QFile file(to_qt(path));
  QCryptographicHash hash(QCryptographicHash::Sha1);
  std::error_code absent;
  return fs::is_regular_file(path, absent) && file.open(QIODevice::ReadOnly) && hash.addData(&file)
             ? hash.result()
             : QByteArray();
}

}  // namespace

HomeFile::HomeFile(const fs::path& path) : digest_(digest_of(path)) {
  if (!digest_.isEmpty()) {  // A pipe is no place to save to.
    path_ = fs::absolute(path);
  }
}

bool HomeFile::has_changed() const {
  const QByteArray now = digest_of(path_);
  return !now.isEmpty() && now != digest_;
}

bool HomeFile::save(QWidget* parent, Ask ask, const QString& noun, const QString& suggestion,
                    const Write& write) {
  const auto path = destination(parent, ask, noun, suggestion);
  return path && attempt(parent, "The " + noun + " was not saved.", [&] {
           write(*path);
           *this = HomeFile(*path);
         });
}

std::optional<fs::path> HomeFile::destination(QWidget* parent, Ask ask, const QString& noun,
                                              const QString& suggestion) const {
  if (ask == Ask::if_needed && !path_.empty()) {
    if (!has_changed()) {
      return path_;
    }
    const QString answer =
        ask_to_replace(parent, to_qt(path_.filename()) +
                                   " has changed on disk since it was opened or saved here.");
    if (answer != "Choose another name") {
      return answer == "Replace" ? std::optional(path_) : std::nullopt;
    }
  }
  return ask_file_to_save(parent, "Save " + noun, suggestion, {{"JSON", {"json"}}});
}

}  // namespace waiter::ui

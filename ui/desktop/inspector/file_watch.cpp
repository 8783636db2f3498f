#include "ui/desktop/inspector/file_watch.hpp"

#include <chrono>
#include <utility>

#include <QFileInfo>

namespace waiter::ui {

FileWatch::FileWatch(const QString& path, QObject* parent) : QObject(parent), path_(path) {
  watcher_.addPaths({path, QFileInfo(path).absolutePath()});
  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(200));
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { pause_.start(); });
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!pause_.isActive()) {  // Else a busy folder would put the look off for ever.
      pause_.start();
    }
  });
  connect(&pause_, &QTimer::timeout, this, &FileWatch::look);
}

FileWatch::Stamp FileWatch::stamp() const {
  const QFileInfo file(path_);
  return {file.lastModified(), file.size()};
}

void FileWatch::look() {
  watcher_.addPath(path_);  // Qt stops watching a file that is replaced.
  if (const Stamp now = stamp(); std::exchange(seen_, now) != now) {
    Q_EMIT changed();
  }
}

}  // namespace waiter::ui

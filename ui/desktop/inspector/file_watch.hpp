#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace waiter::ui {

/// Tells when a file has been written, also where a new one is renamed into its place.
class FileWatch : public QObject {
  Q_OBJECT

 public:
  FileWatch(const QString& path, QObject* parent);

 Q_SIGNALS:
  /// Once the writing has paused.
  void changed();

 private:
  using Stamp = std::pair<QDateTime, qint64>;  // When it was written, and its size.

  Stamp stamp() const;
  void look();

  QString path_;
  Stamp seen_ = stamp();
  QFileSystemWatcher watcher_;
  QTimer pause_;
};

}  // namespace waiter::ui

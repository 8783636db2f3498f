#pragma once

#include <QTimer>

#include "ui/desktop/window/main_window.hpp"
#include "ui/desktop/window/recovery.hpp"

namespace waiter::ui {

/// Keeps a copy of unsaved work on disk, and offers the copy that an earlier program left.
class Autosave : public QObject {
 public:
  explicit Autosave(MainWindow& window);

  /// Says whether anything was restored.
  bool offer_recovery();

  /// Without the usual short delay.
  void keep_now();

 private:
  Unsaved unsaved() const;
  bool restore(const Unsaved& unsaved);

  QWidget& window_;
  Player& player_;
  DocumentWindows& documents_;
  LessonPlace& lessons_;
  RecoveryFolder folder_;
  QTimer delay_;
};

}  // namespace waiter::ui

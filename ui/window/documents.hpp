#pragma once

#include <filesystem>
#include <optional>

#include <QMenu>
#include <QPointer>

#include "ui/editor/scenario_editor.hpp"
#include "ui/player.hpp"

namespace waiter::ui {

/// The File menu: opening, saving and exporting, and the windows that go with them.
class Documents : public QObject {
 public:
  Documents(QWidget& window, Player& player, QWidget& chart);

  void fill_menu(QMenu& menu);

  /// Opens a scenario, a recording or an experiment. A failure leaves the open work as it was.
  void open(const std::filesystem::path& path);

  /// Save now goes to this file, until other work replaces the run.
  void adopt(const std::filesystem::path& recording_path);

  void edit_scenario();

  /// Offers to save whatever is unsaved. False if the user cancels.
  bool may_close();

 private:
  void open_results(const std::filesystem::path& path);
  void open_run(const std::filesystem::path& path);
  bool may_leave_run();
  bool save();
  bool save_as();
  bool save_to(const std::filesystem::path& path);
  void export_trace();
  void fill_recent_menu(QMenu& menu);
  QString suggest(const QString& kind) const;

  QWidget& window_;
  Player& player_;
  QWidget& chart_;
  std::optional<std::filesystem::path> recording_path_;
  QPointer<ScenarioEditor> editor_;
};

}  // namespace waiter::ui

#pragma once

#include <map>

#include <QActionGroup>
#include <QMainWindow>
#include <QSplitter>

#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/board/stage.hpp"
#include "ui/desktop/charts/timeline.hpp"
#include "ui/desktop/window/document_windows.hpp"
#include "ui/desktop/window/run_controls.hpp"
#include "ui/desktop/window/side_tabs.hpp"

namespace waiter::ui {

class Instruments;
class LessonPlace;

class MainWindow : public QMainWindow {
 public:
  MainWindow(Lab lab, bool seed_is_fixed);
  ~MainWindow() override;

  Player& player() { return player_; }
  DocumentWindows& documents() { return documents_; }
  LessonPlace& lessons() { return *lessons_; }

  /// Restores the size, layout, speed and colours that the user last had, and saves them on
  /// closing.
  void keep_preferences();

  /// Shows a line for newcomers, unless the preferences are kept and tell of an earlier start.
  void welcome();

  /// Shows the panel of lessons, with this one or else the next to be done.
  void teach(const std::optional<Lesson>& lesson = {});

  /// Only the board, the face and the dials, and large; and if wanted, the task and the timeline.
  void set_presenting(bool presenting);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void lay_out();
  QWidget* make_tabs();
  QWidget* make_veil();
  void add_presentation_actions(QMenu& menu);
  void show_presented_parts();
  void hide_part(QWidget* part);
  void add_menus();
  void add_undo_actions(QMenu& menu);
  void fill_view_menu(QMenu& menu);
  void show_tab(int tab);
  void add_size_actions(QMenu& menu);
  void scale_text();
  void wrap_toolbars();
  void keep_settings_in_view(bool wanted);
  void show_title();
  std::map<QString, QSplitter*> kept_splitters() const;
  void save_preferences() const;

  DesktopHost host_{this};
  Player player_;
  RunControls* controls_;
  Stage* stage_;
  Instruments* instruments_;
  Timeline* timeline_;
  SideTabs* tabs_;
  DocumentWindows documents_;
  LessonPlace* lessons_;
  bool keeps_preferences_ = false;
  int zoom_ = 0;  // Notches of larger text.
  QAction* presenting_ = nullptr;
  QAction* presents_task_ = nullptr;
  QAction* presents_timeline_ = nullptr;
  QWidget* lasting_settings_ = nullptr;
  QWidget* welcome_ = nullptr;

  // The board has the left column, at full height. The rest shares the right one.
  QSplitter* columns_ = new QSplitter(Qt::Horizontal);
  QSplitter* left_ = new QSplitter(Qt::Vertical);      // A lesson, over the board.
  QSplitter* right_ = new QSplitter(Qt::Vertical);     // The panels, over the timeline.
  QSplitter* panels_ = new QSplitter(Qt::Horizontal);  // The instruments, and the side.
  QSplitter* side_ =
      new QSplitter(Qt::Vertical);  // The tabs, over the settings if they are kept in view.
  QList<int> columns_before_presenting_;
  QActionGroup* themes_ = new QActionGroup(this);
};

}  // namespace waiter::ui

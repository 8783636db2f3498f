#include "ui/window/main_window.hpp"

#include <utility>

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

#include "ui/dialogs.hpp"
#include "ui/gauges/instruments.hpp"
#include "ui/text.hpp"
#include "ui/theme.hpp"
#include "ui/window/help.hpp"

namespace waiter::ui {

MainWindow::MainWindow(Lab lab, bool seed_is_fixed)
    : player_(std::move(lab), seed_is_fixed, this),
      controls_(new RunControls(player_)),
      stage_(new Stage(player_)),
      timeline_(new Timeline(player_)),
      tabs_(new SideTabs(player_)),
      documents_(*this, player_, *timeline_->chart()) {
  setAcceptDrops(true);
  setWindowIcon(program_icon());
  addToolBar(controls_);
  lay_out();
  add_menus();
  connect(&player_, &Player::setup_changed, this, &MainWindow::show_title);
  connect(&player_, &Player::edited, this, [this] { setWindowModified(player_.is_modified()); });
  show_title();
  resize(1280, 720);
  timeline_->chart()->setFocus();
}

// The widgets refer to the player, which as a member would otherwise go before them.
MainWindow::~MainWindow() {
  delete controls_;
  delete centralWidget();
}

void MainWindow::lay_out() {
  auto* instruments = new Instruments;
  const auto show_record = [this, instruments](Glide glide) {
    instruments->show_record(player_.lab().waiter(), glide);
  };
  connect(&player_, &Player::changed, instruments, show_record);
  show_record({});

  auto* top = new QWidget;
  auto* beside = new QHBoxLayout(top);
  beside->setContentsMargins({});
  beside->setSpacing(10);
  beside->addWidget(stage_, 1);
  beside->addWidget(instruments, 1);
  rows_->addWidget(top);
  rows_->addWidget(timeline_);
  rows_->setChildrenCollapsible(false);
  rows_->setSizes({4400, 2000});

  columns_->addWidget(rows_);
  columns_->addWidget(tabs_);
  columns_->setCollapsible(0, false);
  columns_->setSizes({9200, 3400});
  columns_->setContentsMargins(8, 6, 8, 6);
  for (QSplitter* splitter : {rows_, columns_}) {
    splitter->setHandleWidth(8);
  }
  setCentralWidget(columns_);
}

void MainWindow::add_menus() {
  QMenu* file = menuBar()->addMenu("&File");
  documents_.fill_menu(*file);
  file->addSeparator();
  file->addAction("&Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

  QMenu* edit = menuBar()->addMenu("&Edit");
  add_undo_actions(*edit);
  edit->addSeparator();
  edit->addAction("Edit &scenario…",
                  [this] { documents_.edit(player_.lab().recording().scenario); })
      ->setShortcuts({Qt::CTRL | Qt::Key_E, Qt::Key_F4});

  controls_->fill_menu(*menuBar()->addMenu("&Run"));
  fill_view_menu(*menuBar()->addMenu("&View"));

  QMenu* help = menuBar()->addMenu("&Help");
  help->addAction("&How the waiter feels", Qt::Key_F1, [this] { show_help(this); });
  help->addAction("&About", [this] { show_about(this); });
}

void MainWindow::add_undo_actions(QMenu& menu) {
  // An edit that left a mistake has not reached the run, and is the first thing to undo.
  MindPanel& mind = tabs_->mind_panel();
  QAction* undo = menu.addAction("&Undo", QKeySequence::Undo, this, [this, &mind] {
    mind.has_mistake() ? mind.show_mind() : player_.undo();
  });
  QAction* redo = menu.addAction("&Redo", &player_, &Player::redo);
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  undo->setIconText("Undo");
  undo->setToolTip("Go back to the run before the last branch, setting or reset (Ctrl+Z)");
  redo->setIconText("Redo");
  redo->setToolTip("Return to the run that Undo left (Ctrl+Shift+Z)");
  controls_->add_button(undo);
  controls_->add_button(redo);
  const auto refresh = [&stack = player_.undo_stack(), &mind, undo, redo] {
    undo->setEnabled(stack.canUndo() || mind.has_mistake());
    undo->setText("&Undo " + (mind.has_mistake() ? "mistake" : stack.undoText()));
    redo->setEnabled(stack.canRedo());
    redo->setText("&Redo " + stack.redoText());
  };
  connect(&player_, &Player::edited, undo, refresh);
  connect(&mind, &MindPanel::draft_changed, undo, refresh);
  refresh();
}

void MainWindow::fill_view_menu(QMenu& menu) {
  menu.addAction("Keys to the &board, or back", Qt::Key_F6,
                 [this] { (stage_->hasFocus() ? timeline_->chart() : stage_)->setFocus(); });
  menu.addSeparator();
  for (int tab = 0; tab < tabs_->count(); ++tab) {
    QAction* action =
        menu.addAction(tabs_->tabText(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)),
                       [this, tab] { tabs_->setCurrentIndex(tab); });
    const auto offer = [this, tab, action] { action->setEnabled(tabs_->isTabVisible(tab)); };
    connect(&player_, &Player::setup_changed, action, offer);
    offer();
  }
  menu.addSeparator();
  for (const auto& [text, theme] :
       {std::pair{"&System colours", Theme::system}, std::pair{"&Light", Theme::light},
        std::pair{"&Dark", Theme::dark}}) {
    QAction* action = menu.addAction(text, [chosen = theme] { apply_theme(chosen); });
    action->setCheckable(true);
    action->setChecked(theme == Theme::system);
    themes_->addAction(action);
  }
}

void MainWindow::show_title() {
  setWindowTitle(window_title(qt(player_.lab().recording().scenario.name), "Robot Waiter"));
}

void MainWindow::keep_preferences() {
  keeps_preferences_ = true;
  const QSettings preferences;
  restoreGeometry(preferences.value("geometry").toByteArray());
  rows_->restoreState(preferences.value("rows").toByteArray());
  columns_->restoreState(preferences.value("columns").toByteArray());
  if (const int tab = preferences.value("tab").toInt(); tab > 0 && tabs_->isTabVisible(tab)) {
    tabs_->setCurrentIndex(tab);
  }
  controls_->set_speed(preferences.value("speed").toInt());
  themes_->actions().at(static_cast<int>(saved_theme()))->trigger();
}

void MainWindow::save_preferences() const {
  QSettings preferences;
  preferences.setValue("geometry", saveGeometry());
  preferences.setValue("rows", rows_->saveState());
  preferences.setValue("columns", columns_->saveState());
  preferences.setValue("tab", tabs_->currentIndex());
  preferences.setValue("speed", controls_->speed());
  save_theme(static_cast<Theme>(themes_->actions().indexOf(themes_->checkedAction())));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  const bool may_lose_typing =
      !tabs_->mind_panel().has_mistake() ||
      ask(this, "The mind that you typed has a mistake, so it cannot be saved. Quit anyway?",
          {"Quit", "Cancel"}) == "Quit";
  event->setAccepted(may_lose_typing && documents_.may_close());
  if (event->isAccepted() && keeps_preferences_) {
    save_preferences();
  }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (const QList<QUrl> urls = event->mimeData()->urls();
      urls.size() == 1 && urls[0].isLocalFile()) {
    event->acceptProposedAction();
  }
}

// Opening may ask a question, and the program that the file came from should not wait for it.
void MainWindow::dropEvent(QDropEvent* event) {
  QTimer::singleShot(0, this, [this, name = event->mimeData()->urls().value(0).toLocalFile()] {
    documents_.open(to_path(name));
  });
  event->acceptProposedAction();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (!controls_->handle_key(event->key())) {
    QMainWindow::keyPressEvent(event);
  }
}

}  // namespace waiter::ui

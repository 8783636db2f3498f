#include "ui/window/main_window.hpp"

#include <utility>

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenuBar>

#include "ui/board/stage.hpp"
#include "ui/gauges/instruments.hpp"
#include "ui/text.hpp"
#include "ui/theme.hpp"
#include "ui/window/help.hpp"
#include "ui/window/side_tabs.hpp"

namespace waiter::ui {

MainWindow::MainWindow(Recording recording, bool seed_is_fixed)
    : player_(std::move(recording), seed_is_fixed),
      controls_(new RunControls(player_)),
      timeline_(new Timeline(player_)) {
  setWindowIcon(program_icon());
  addToolBar(controls_);
  lay_out();
  add_menus();
  connect(&player_, &Player::setup_changed, this, &MainWindow::show_title);
  connect(&player_, &Player::changed, this, [this] { setWindowModified(player_.is_modified()); });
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
    instruments->show_record(player_.lab().record(), glide);
  };
  connect(&player_, &Player::changed, instruments, show_record);
  show_record({});

  auto* top = new QWidget;
  auto* beside = new QHBoxLayout(top);
  beside->setContentsMargins({});
  beside->setSpacing(10);
  beside->addWidget(new Stage(player_), 1);
  beside->addWidget(instruments, 1);
  rows_->addWidget(top);
  rows_->addWidget(timeline_);
  rows_->setChildrenCollapsible(false);
  rows_->setSizes({4400, 2000});

  columns_->addWidget(rows_);
  columns_->addWidget(new SideTabs(player_));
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
  file->addAction("&Quit", Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

  controls_->fill_menu(*menuBar()->addMenu("&Run"));
  add_theme_menu(*menuBar()->addMenu("&View"));

  QMenu* help = menuBar()->addMenu("&Help");
  help->addAction("&How the waiter feels", Qt::Key_F1, [this] { show_help(this); });
  help->addAction("&About", [this] { show_about(this); });
}

void MainWindow::add_theme_menu(QMenu& menu) {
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
  // Qt takes [*] for its mark of unsaved changes, unless it is doubled.
  const QString name = qt(printable(player_.lab().recording().scenario.name)).left(60);
  setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] — Robot Waiter");
}

QImage MainWindow::picture() {
  QApplication::processEvents();
  finish_animations(*this);
  QApplication::processEvents();
  return grab().toImage();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (!controls_->handle_key(event->key())) {
    QMainWindow::keyPressEvent(event);
  }
}

}  // namespace waiter::ui

#include "ui/desktop/window/main_window.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/input/complaint.hpp"
#include "ui/desktop/panels/settings_panel.hpp"
#include "ui/desktop/window/help.hpp"
#include "ui/desktop/window/instruments.hpp"
#include "ui/desktop/window/lesson_place.hpp"
#include "ui/desktop/window/text_scale.hpp"
#include "ui/desktop/window/welcome.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/stage.hpp"

namespace waiter::ui {
namespace {

constexpr int least_zoom = -3;
constexpr int most_zoom = 6;

}  // namespace

MainWindow::MainWindow(Lab lab, bool seed_is_fixed)
    : player_(std::move(lab), seed_is_fixed, host_),
      controls_(new RunControls(player_)),
      stage_(new Stage(player_)),
      instruments_(new Instruments(player_)),
      timeline_(new Timeline(player_)),
      tabs_(new SideTabs(player_)),
      documents_(*this, player_, *timeline_->chart()),
      lessons_(new LessonPlace(player_, documents_, *tabs_)) {
  setAcceptDrops(true);
  setWindowIcon(program_icon());
  addToolBar(controls_);
  addToolBar(controls_->second_bar());
  lay_out();
  add_menus();
  connect(&player_, &Player::setup_changed, this, &MainWindow::show_title);
  connect(&player_, &Player::edited, this,
          [this] { setWindowModified(player_.is_modified() || player_.has_mistake()); });
  connect(&documents_, &DocumentWindows::lesson_opened, this, &MainWindow::teach);
  connect(lessons_, &LessonPlace::closing, this, [this] {
    hide_part(lessons_);
    stage_->set_has_task(false);
  });
  connect(lessons_, &LessonPlace::page_turned, this, [this] {
    welcome_->hide();
    stage_->set_has_task(true);
    if (panels_->sizes().back() == 0 && !presenting_->isChecked()) {
      panels_->setSizes({4800, 5200});
    }
    setFocus();  // The answer box would keep the arrow keys.
  });
  connect(&player_, &Player::setup_changed, this, &MainWindow::wrap_toolbars);  // A seed can grow.
  show_title();
  setMinimumSize(800, 480);  // Else larger text would keep the window from shrinking again.
  resize(1280, 720);
  timeline_->chart()->setFocus();
}

// The widgets refer to the player, which as a member would be destroyed before them.
MainWindow::~MainWindow() {
  delete controls_->second_bar();
  delete controls_;
  delete centralWidget();
  set_text_scale(1);
}

void MainWindow::lay_out() {
  side_->addWidget(make_tabs());
  panels_->addWidget(instruments_);
  panels_->addWidget(side_);
  right_->addWidget(panels_);
  right_->addWidget(timeline_);
  left_->addWidget(lessons_);
  left_->addWidget(stage_);
  columns_->addWidget(left_);
  columns_->addWidget(make_veil());
  for (QSplitter* splitter : {columns_, left_, right_, panels_, side_}) {
    splitter->setHandleWidth(6);
    splitter->setChildrenCollapsible(false);
  }
  panels_->setCollapsible(1, true);
  columns_->setSizes({4900, 5100});
  right_->setSizes({7400, 2600});
  panels_->setSizes({4800, 5200});

  welcome_ = make_welcome([this] { teach(); });
  welcome_->hide();
  auto* all = new QWidget;
  auto* layout = new QVBoxLayout(all);
  layout->setContentsMargins(6, 4, 6, 4);
  layout->setSpacing(4);
  layout->addWidget(welcome_);
  layout->addWidget(columns_, 1);
  setCentralWidget(all);
}

void MainWindow::welcome() {
  welcome_->setVisible(!presenting_->isChecked() &&
                       !(keeps_preferences_ && QSettings().value("welcomed").toBool()));
}

// A mistake may be scrolled out of view, or on another tab, so a line under the tabs names it.
QWidget* MainWindow::make_tabs() {
  auto* mistakes = new Complaint;
  mistakes->setObjectName("Mistakes in the mind");
  connect(&player_, &Player::setup_changed, mistakes,
          [this, mistakes] { mistakes->say(qt(about_mistakes(player_))); });
  auto* both = new QWidget;
  auto* layout = new QVBoxLayout(both);
  layout->setContentsMargins({});
  layout->addWidget(tabs_, 1);
  layout->addWidget(mistakes);
  return both;
}

// It keeps the place of the panels, so that the board does not jump when they come back.
QWidget* MainWindow::make_veil() {
  QLabel* cover = give_role(wrapping_label(captions::veil), "Hidden feelings");
  cover->setAlignment(Qt::AlignCenter);
  cover->setFont(scaled_font(font(), 1.3));
  cover->setFrameShape(QFrame::StyledPanel);
  cover->setMargin(24);
  auto* either = new QStackedWidget;
  either->addWidget(right_);
  either->addWidget(cover);
  connect(&player_, &Player::changed, either,
          [this, either] { either->setCurrentIndex(player_.hides_feelings() ? 1 : 0); });
  return either;
}

// Qt would pass the focus on to a dropdown, where Home and the arrows choose another scenario.
void MainWindow::hide_part(QWidget* part) {
  if (part->isAncestorOf(focusWidget())) {
    timeline_->chart()->setFocus();
  }
  part->hide();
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

  lessons_->fill_menu(*menuBar()->addMenu("&Lessons"));

  QMenu* help = menuBar()->addMenu("&Help");
  help->addAction("&How the waiter feels", Qt::Key_F1, [this] { show_help(this); });
  help->addAction("&About", [this] { show_about(this); });

  // Their keys must work while the menus are hidden.
  for (const QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
    addActions(menu->actions());
  }
}

void MainWindow::add_undo_actions(QMenu& menu) {
  QAction* undo = menu.addAction("&Undo", QKeySequence::Undo, this, [this] { player_.undo(); });
  QAction* redo = menu.addAction("&Redo", this, [this] { player_.redo(); });
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  undo->setIconText("Undo");
  undo->setToolTip("Go back to the run before the last branch, setting or reset (Ctrl+Z)");
  redo->setIconText("Redo");
  redo->setToolTip("Return to the run that Undo left (Ctrl+Shift+Z)");
  controls_->second_bar()->addActions({undo, redo});
  const auto refresh = [this, &stack = player_.undo_stack(), undo, redo] {
    undo->setEnabled(stack.can_undo() || player_.has_mistake());
    undo->setText("&Undo " + (player_.has_mistake() ? "mistake" : qt(stack.undo_text())));
    redo->setEnabled(stack.can_redo());
    redo->setText("&Redo " + qt(stack.redo_text()));
  };
  connect(&player_, &Player::edited, undo, refresh);
  refresh();
}

void MainWindow::fill_view_menu(QMenu& menu) {
  menu.addAction("Keys to the &board, or back", Qt::Key_F6,
                 [this] { (stage_->hasFocus() ? timeline_->chart() : stage_)->setFocus(); });
  menu.addSeparator();
  for (int tab = 0; tab < tabs_->count(); ++tab) {
    QAction* action =
        menu.addAction(tabs_->tabText(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)),
                       [this, tab] { show_tab(tab); });
    const auto offer = [this, tab, action] { action->setEnabled(tabs_->isTabVisible(tab)); };
    connect(&player_, &Player::setup_changed, action, offer);
    offer();
  }
  QAction* lasting = menu.addAction("Keep S&ettings in view", Qt::Key_F8, this,
                                    &MainWindow::keep_settings_in_view);
  lasting->setCheckable(true);
  menu.addSeparator();
  add_size_actions(menu);
  add_presentation_actions(menu);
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

// A presentation has no room for the tabs beside the dials, so the two take turns.
void MainWindow::show_tab(int tab) {
  if (presenting_->isChecked()) {
    const bool wanted = side_->isHidden() || tab != tabs_->currentIndex();
    side_->setVisible(wanted);
    instruments_->setVisible(!wanted);
  }
  tabs_->setCurrentIndex(tab);
}

void MainWindow::add_size_actions(QMenu& menu) {
  const auto zoom_to = [this](int notches) {
    zoom_ = std::clamp(notches, least_zoom, most_zoom);
    scale_text();
  };
  menu.addAction("Larger text", [=, this] { zoom_to(zoom_ + 1); })
      ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
  menu.addAction("Smaller text", Qt::CTRL | Qt::Key_Minus, [=, this] { zoom_to(zoom_ - 1); });
  menu.addAction("Usual text", Qt::CTRL | Qt::Key_0, [=] { zoom_to(0); });
}

void MainWindow::add_presentation_actions(QMenu& menu) {
  menu.addSeparator();
  presenting_ = menu.addAction("&Presentation", Qt::Key_F11, this, [this](bool presenting) {
    set_presenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
  });
  presents_task_ = menu.addAction("Present the tas&k too", Qt::SHIFT | Qt::Key_F2, this,
                                  &MainWindow::show_presented_parts);
  presents_timeline_ = menu.addAction("Present the t&imeline too", Qt::SHIFT | Qt::Key_F11, this,
                                      &MainWindow::show_presented_parts);
  for (QAction* action : {presenting_, presents_task_, presents_timeline_}) {
    action->setCheckable(true);
  }
  presents_task_->setChecked(true);
}

void MainWindow::teach(const std::optional<Lesson>& lesson) {
  lessons_->teach(lesson);
}

void MainWindow::show_presented_parts() {
  const bool presenting = presenting_->isChecked();
  for (QWidget* part :
       std::initializer_list<QWidget*>{menuBar(), controls_, controls_->second_bar(), side_}) {
    part->setVisible(!presenting);
  }
  instruments_->show();
  timeline_->setVisible(!presenting || presents_timeline_->isChecked());
  lessons_->set_presenting(presenting, presents_task_->isChecked());
  if (presenting) {
    columns_->setSizes(timeline_->isHidden() ? QList{6200, 3800} : QList{5000, 5000});
  }
  scale_text();
}

void MainWindow::set_presenting(bool presenting) {
  presenting_->setChecked(presenting);
  welcome_->hide();
  if (presenting) {
    columns_before_presenting_ = columns_->sizes();
  } else {
    columns_->setSizes(columns_before_presenting_);
  }
  show_presented_parts();
  (presenting ? this : timeline_->chart())->setFocus();
  stage_->set_presenting(presenting);
  instruments_->set_presenting(presenting);
}

void MainWindow::scale_text() {
  const double for_a_hall = presents_timeline_->isChecked() ? 1.25 : 1.6;
  set_text_scale(text_scale_for(size()) * std::pow(1.125, zoom_) *
                 (presenting_->isChecked() ? for_a_hall : 1));
  wrap_toolbars();
}

// Qt would hide what does not fit behind a small arrow.
void MainWindow::wrap_toolbars() {
  QToolBar* second = controls_->second_bar();
  const bool fits = controls_->sizeHint().width() + second->sizeHint().width() <= width();
  if (fits == toolBarBreak(second)) {
    fits ? removeToolBarBreak(second) : insertToolBarBreak(second);
  }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
  QMainWindow::resizeEvent(event);
  scale_text();
}

void MainWindow::keep_settings_in_view(bool wanted) {
  if (lasting_settings_ == nullptr) {
    lasting_settings_ = scrolling_page("Settings in view", {new SettingsPanel(player_)});
    side_->addWidget(lasting_settings_);
    side_->setSizes({5700, 4300});
  }
  wanted ? lasting_settings_->show() : hide_part(lasting_settings_);
}

void MainWindow::show_title() {
  const std::string& name = player_.lab().recording().scenario.name;
  setWindowTitle(window_title(player_.hides_feelings() ? "Lesson" : qt(name), "Robot Waiter"));
}

std::map<QString, QSplitter*> MainWindow::kept_splitters() const {
  return {{"board_width", columns_}, {"timeline_height", right_}, {"tabs_width", panels_}};
}

void MainWindow::keep_preferences() {
  keeps_preferences_ = true;
  const QSettings preferences;
  restoreGeometry(preferences.value("geometry").toByteArray());
  for (const auto& [key, splitter] : kept_splitters()) {
    splitter->restoreState(preferences.value(key).toByteArray());
  }
  if (const int tab = preferences.value("tab").toInt(); tab > 0 && tabs_->isTabVisible(tab)) {
    tabs_->setCurrentIndex(tab);
  }
  zoom_ = std::clamp(preferences.value("zoom").toInt(), least_zoom, most_zoom);
  controls_->set_speed(preferences.value("speed").toInt());
  themes_->actions().at(static_cast<int>(saved_theme()))->trigger();
}

void MainWindow::save_preferences() const {
  QSettings preferences;
  if (!presenting_->isChecked()) {
    preferences.setValue("geometry", saveGeometry());
    for (const auto& [key, splitter] : kept_splitters()) {
      preferences.setValue(key, splitter->saveState());
    }
  }
  preferences.setValue("welcomed", true);
  preferences.setValue("zoom", zoom_);
  preferences.setValue("tab", tabs_->currentIndex());
  preferences.setValue("speed", controls_->speed());
  save_theme(static_cast<Theme>(themes_->actions().indexOf(themes_->checkedAction())));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(lessons_->may_close() && documents_.may_close());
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
  if (event->key() == Qt::Key_Escape && presenting_->isChecked()) {
    presenting_->trigger();
  } else if (!controls_->handle_key(event->key())) {
    QMainWindow::keyPressEvent(event);
  }
}

}  // namespace waiter::ui

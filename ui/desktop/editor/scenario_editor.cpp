#include "ui/desktop/editor/scenario_editor.hpp"

#include <utility>

#include <QCloseEvent>
#include <QGridLayout>
#include <QTabWidget>
#include <QToolBar>

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/gesture.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/editor/room_form.hpp"
#include "ui/desktop/editor/waiters_form.hpp"
#include "ui/view/room_editing.hpp"

namespace waiter::ui {

ScenarioEditor::ScenarioEditor(Scenario scenario, QWidget* parent)
    : QMainWindow(parent),
      draft_(new DraftModel(std::move(scenario), host_)),
      board_(new BoardView(scene_of(draft_->scenario()), figures_of(draft_->scenario()))),
      verdict_(wrapping_label()) {
  add_actions();
  lay_out();
  // As the last child, it is destroyed after the widgets that refer to it.
  draft_->setParent(this);
  connect(draft_, &DraftModel::changed, board_, [this] {
    refresh();
    show_modified();
  });
  connect(draft_, &DraftModel::saved, board_, [this] {
    show_modified();
    Q_EMIT saved(draft_->path());
  });
  refresh();
  resize(960, 620);
}

void ScenarioEditor::add_actions() {
  QToolBar* bar = addToolBar("Scenario");
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  const auto add = [&](const QString& text, const QKeySequence& keys, auto work) {
    QAction* action = bar->addAction(text, keys, this, work);
    action->setToolTip(text + " (" + keys.toString(QKeySequence::NativeText) + ")");
    return action;
  };
  run_ = add("Run it", Qt::Key_F5, [this] { Q_EMIT run_requested(scenario()); });
  bar->addSeparator();
  add("New", QKeySequence::New, [this] { draft_->start_anew(); });
  add("Clear", Qt::CTRL | Qt::Key_L, [this] { draft_->edit("Clear", clear_room, no_gesture); });
  add("Save", QKeySequence::Save, [this] { draft_->save(Ask::if_needed); });
  add("Save as…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { draft_->save(Ask::always); });
  bar->addSeparator();
  QAction* undo = add("Undo", QKeySequence::Undo, [this] { draft_->undo(); });
  QAction* redo = add("Redo", QKeySequence::Redo, [this] { draft_->redo(); });
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  undo->setEnabled(false);
  redo->setEnabled(false);
  connect(draft_, &DraftModel::changed, undo, [=, &stack = draft_->undo_stack()] {
    undo->setEnabled(stack.can_undo());
    redo->setEnabled(stack.can_redo());
  });
  bar->addSeparator();
  add("Close", Qt::CTRL | Qt::Key_W, [this] { close(); });
}

void ScenarioEditor::lay_out() {
  auto* room = new RoomForm(*draft_);
  auto* waiters = new WaitersForm(*draft_);
  auto* tabs = new QTabWidget;
  connect(board_, &BoardView::pressed, this, [this, room, waiters, tabs](Cell cell) {
    if (!board_->hasFocus()) {
      tabs->setFocus();  // Keeps Undo from going to a text field.
    }
    if (!waiters->isVisible()) {
      room->touch({cell});
    } else if (const auto waiter = board_->scene().waiter_seen_at(cell)) {
      waiters->choose(*waiter);
    }
  });
  connect(board_, &BoardView::dragged, this, [room, waiters](const std::vector<Cell>& cells) {
    if (!waiters->isVisible()) {
      room->touch(cells);
    }
  });
  connect(settings_, &SettingsForm::edited, this, [this](const ScenarioSettings& settings) {
    draft_->edit(
        "Settings", [&](Scenario& scenario) { scenario.settings = settings; }, current_gesture());
  });

  tabs->addTab(room, "Room");
  tabs->addTab(scrolling_page("Settings", {settings_}), "Settings");
  tabs->addTab(scrolling_page("Waiters", {waiters}), "Waiters");
  give_role(verdict_, "Verdict");
  verdict_->setAlignment(Qt::AlignCenter);
  verdict_->setFont(scaled_font(font(), 1, QFont::Bold));
  verdict_->setFixedHeight(2 * fontMetrics().lineSpacing());

  setCentralWidget(new QWidget);
  auto* layout = new QGridLayout(centralWidget());
  layout->addWidget(board_, 0, 0);
  layout->addWidget(verdict_, 1, 0);
  layout->addWidget(tabs, 0, 1, 2, 1);
  layout->setColumnStretch(0, 1);
  tabs->setFocus();
}

void ScenarioEditor::refresh() {
  board_->show_scene(scene_of(scenario()), figures_of(scenario()));
  settings_->show_settings(scenario().settings);
  setWindowTitle(window_title(qt(scenario().name), "Scenario editor"));

  const auto fault = unreachable_table(scenario().board);
  QPalette colors;
  if (fault) {
    colors.setColor(QPalette::WindowText, bad_color(palette()));
  }
  verdict_->setText(qt(verdict_on_room(board_->scene())));
  const std::size_t events = scenario().events.size();
  if (const std::size_t before = std::exchange(events_shown_, events);
      events < before && !draft_->undo_stack().can_redo()) {
    verdict_->setText(verdict_->text() + " Dropped " +
                      qt(count_of(static_cast<double>(before - events), "event")) +
                      ", which Undo brings back.");
  }
  verdict_->setPalette(colors);
  run_->setEnabled(!fault);
}

void ScenarioEditor::show_modified() {
  setWindowModified(is_modified());
  Q_EMIT edited();
}

void ScenarioEditor::closeEvent(QCloseEvent* event) {
  event->setAccepted(succeeds([this](const Then& then) { draft_->confirm_close(then); }));
}

}  // namespace waiter::ui

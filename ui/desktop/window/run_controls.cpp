#include "ui/desktop/window/run_controls.hpp"

#include <algorithm>

#include <QEvent>
#include <QLayout>
#include <QPainter>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/desktop/mind/mind_choice.hpp"
#include "ui/desktop/panels/seed_field.hpp"

namespace waiter::ui {
namespace {

/// Shapes in a square of 64, in the colour of the text beside them.
QIcon glyph(std::initializer_list<QPolygonF> shapes, const QPalette& palette) {
  QPixmap picture(64, 64);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(palette.buttonText());
  for (const QPolygonF& shape : shapes) {
    painter.drawPolygon(shape);
  }
  painter.end();
  return picture;
}

QPolygonF bar(double left) {
  return QRectF(left, 10, 12, 44);
}

QPolygonF arrow(double base, double tip) {
  return QPolygonF({{base, 8}, {tip, 32}, {base, 56}});
}

}  // namespace

RunControls::RunControls(Player& player)
    : QToolBar("Run"),
      player_(player),
      play_(addAction("Start", [this] { player_.set_running(!player_.is_running()); })),
      step_(addAction("Step", [this] { step(); })),
      reset_(addAction("Reset", [this] { player_.reset(); })) {
  for (QToolBar* bar : {static_cast<QToolBar*>(this), second_bar_}) {
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->layout()->setSpacing(3);
    bar->layout()->setContentsMargins(4, 3, 4, 3);
  }

  play_->setShortcut(Qt::Key_F5);
  play_->setToolTip("Start or pause (Space)");
  step_->setShortcut(Qt::Key_F10);
  step_->setToolTip("Take one step (Right)");
  reset_->setShortcut(Qt::CTRL | Qt::Key_R);
  reset_->setToolTip("Forget everything and start again (Ctrl+R)");
  // Start and Pause differ in width, and nothing should move under the pointer.
  widgetForAction(play_)->setMinimumWidth(fontMetrics().horizontalAdvance("Pause") + 40);

  add_sequences();
  add_choice(new MindChoice(player), " Mind");
  add_speeds();
  add_seed();
  connect(&player, &Player::running_changed, this, &RunControls::show_running);
  connect(&player, &Player::setup_changed, this, &RunControls::show_setup);

  show_running();
  show_setup();
}

// Where what a dropdown shows says what it is for, only a screen reader needs its label.
void RunControls::add_choice(QComboBox* choice, const QString& label) {
  choice->setFocusPolicy(Qt::TabFocus);
  ignore_passing_wheel(choice);
  addWidget(buddy_label(label.isEmpty() ? choice->accessibleName() : label, choice))
      ->setVisible(!label.isEmpty());
  addWidget(choice);
}

void RunControls::add_sequences() {
  sequence_->setAccessibleName("Sequence");
  sequence_->setPlaceholderText("Hidden");
  sequence_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  sequence_->setMinimumContentsLength(8);
  connect(sequence_, &QComboBox::activated, this,
          [this](int index) { scenarios_.choose(player_, static_cast<std::size_t>(index)); });
  connect(&player_, &Player::history_forgotten, this, [this] { scenarios_ = {}; });
  add_choice(sequence_);
}

void RunControls::add_speeds() {
  for (const int speed : {1, 2, 3, 5, 10, 20, 60}) {
    speed_->addItem(QString(speed == 1 ? "%1 step/s" : "%1 steps/s").arg(speed), speed);
  }
  speed_->setAccessibleName("Speed");
  connect(speed_, &QComboBox::currentIndexChanged, this, [this] { player_.set_speed(speed()); });
  set_speed(Player::default_speed);
  add_choice(speed_);
}

void RunControls::set_speed(int steps_per_second) {
  if (const int index = speed_->findData(steps_per_second); index >= 0) {
    speed_->setCurrentIndex(index);
  }
}

void RunControls::add_seed() {
  fixed_->setAccessibleName("Fixed seed");
  fixed_->setToolTip("Keep this seed on Reset");
  fixed_->setFocusPolicy(Qt::TabFocus);
  connect(fixed_, &QCheckBox::clicked, this, [this](bool fixed) { player_.fix_seed(fixed); });
  auto* seed = new SeedField(player_);
  second_bar_->addWidget(buddy_label("Seed", seed));
  seed->setMaximumWidth(seed->fontMetrics().horizontalAdvance("0") * 13);
  second_bar_->addWidget(seed);
  second_bar_->addWidget(fixed_);
}

void RunControls::fill_menu(QMenu& menu) {
  menu.addActions({play_, step_, reset_});
  menu.addSeparator();
  menu.addAction("Step &back\tLeft", [this] { handle_key(Qt::Key_Left); });
  menu.addAction("Go to the &first step\tHome", [this] { handle_key(Qt::Key_Home); });
  menu.addAction("Go to the &latest step\tEnd", [this] { handle_key(Qt::Key_End); });
  menu.addSeparator();
  QAction* follow = menu.addAction("Follow the next &waiter", Qt::Key_F7, [this] {
    player_.follow((player_.lab().followed() + 1) % player_.lab().record().waiters.size());
  });
  const auto offer_following = [this, follow] {
    follow->setEnabled(player_.lab().record().waiters.size() > 1);
  };
  connect(&player_, &Player::setup_changed, follow, offer_following);
  offer_following();
  menu.addSeparator();
  const auto add_speed_change = [&](const QString& text, Qt::Key key, int change) {
    menu.addAction(text, Qt::CTRL | key, [this, change] {
      speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + change, 0, speed_->count() - 1));
    });
  };
  add_speed_change("F&aster", Qt::Key_Up, 1);
  add_speed_change("Sl&ower", Qt::Key_Down, -1);
}

bool RunControls::handle_key(int key) {
  const Lab& lab = player_.lab();
  switch (key) {
    case Qt::Key_Space: play_->trigger(); return true;
    case Qt::Key_Right: step(); return true;
    case Qt::Key_Left: player_.seek(std::max<std::size_t>(lab.cursor(), 1) - 1); return true;
    case Qt::Key_Home: player_.seek(0); return true;
    case Qt::Key_End: player_.seek(lab.history().last()); return true;
    default: break;
  }
  const bool picks_a_waiter = key >= Qt::Key_1 && key <= Qt::Key_8;
  if (picks_a_waiter) {
    player_.follow(static_cast<std::size_t>(key - Qt::Key_1));
  }
  return picks_a_waiter;
}

void RunControls::step() {
  player_.set_running(false);
  player_.step();
}

void RunControls::changeEvent(QEvent* event) {
  QToolBar::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) {
    show_running();
  }
}

void RunControls::show_running() {
  play_->setText(player_.is_running() ? "Pause" : "Start");
  play_->setIcon(player_.is_running() ? glyph({bar(14), bar(38)}, palette())
                                      : glyph({arrow(14, 56)}, palette()));
  step_->setIcon(glyph({arrow(8, 44), bar(44)}, palette()));
  reset_->setIcon(glyph({bar(8), arrow(56, 20)}, palette()));
}

void RunControls::show_setup() {
  scenarios_.follow_run(player_);
  show_choices(*sequence_, scenarios_);
  const bool is_hidden = player_.hides_feelings();  // A name such as Frustration tells too much.
  sequence_->setCurrentIndex(is_hidden ? -1 : sequence_->currentIndex());
  sequence_->setToolTip(is_hidden ? ""
                                  : plain_tooltip(player_.lab().recording().scenario.description));
  fixed_->setChecked(player_.seed_is_fixed());
}

}  // namespace waiter::ui

#include "ui/desktop/board/stage.hpp"

#include <QGridLayout>
#include <QGuiApplication>

#include "ui/desktop/base/fixed_lines.hpp"
#include "ui/desktop/base/notices.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/view/stage.hpp"

namespace waiter::ui {

using namespace std::chrono_literals;

Stage::Stage(Player& player)
    : player_(player),
      board_(new BoardView(player.lab().scene(), figures_of(player.lab()))),
      description_(footnote()),
      notice_(new FixedLines(2, Qt::AlignRight | Qt::AlignVCenter)),
      moment_(give_role(heading_label(""), "Round and step")),
      tally_(give_role(plain_label(), "Tally")) {
  mark_as_notice(*notice_);
  setFocusProxy(board_);
  give_role(notice_, "Notice");
  give_role(description_, "Description");
  description_->setAlignment(Qt::AlignCenter);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(0);
  layout->addWidget(description_, 0, 0, 1, 3);
  layout->addWidget(board_, 1, 0, 1, 3);
  layout->addWidget(moment_, 2, 0);
  layout->addWidget(tally_, 3, 0);
  layout->addWidget(notice_, 2, 1, 2, 1);
  layout->addWidget(heat_, 2, 2, 2, 1);
  QLabel* heat_label = buddy_label(heat_->accessibleName(), heat_);
  heat_label->hide();
  layout->addWidget(heat_label, 2, 2);
  layout->setRowStretch(1, 1);
  layout->setColumnStretch(1, 1);

  notice_timer_.setSingleShot(true);
  notice_timer_.setInterval(5s);
  connect(&notice_timer_, &QTimer::timeout, this, &Stage::show_hint);
  connect(&player, &Player::changed, this, &Stage::refresh);
  connect(heat_, &QComboBox::activated, this, [this] { refresh({}); });
  connect(&player, &Player::notice, this, &Stage::show_notice);
  connect(board_, &BoardView::pressed, this, &Stage::begin_stroke);
  connect(board_, &BoardView::dragged, this, [this](const std::vector<Cell>& cells) {
    if (stroke_) {
      player_.click(*stroke_, cells);
    }
  });
  connect(&player, &Player::setup_changed, this, &Stage::show_description);
  show_description();
  refresh({});
}

void Stage::set_presenting(bool presenting) {
  presenting_ = presenting;
  show_description();
  show_hint();
}

void Stage::set_has_task(bool has_task) {
  has_task_ = has_task;
  show_description();
}

void Stage::show_description() {
  const std::string& description = player_.lab().recording().scenario.description;
  description_->setText(abridged(description, 200));
  description_->setVisible(!description.empty() && !presenting_ && !has_task_);
}

void Stage::refresh(Glide glide) {
  heat_->offer(player_.mind());
  const Figures figures = figures_of(player_.lab());
  board_->show_scene(player_.lab().scene(heat_->variable()),
                     player_.hides_feelings() ? without_feelings(figures) : figures, glide);

  moment_->setText(qt(moment_on_show(player_.lab())));
  tally_->setText(qt(tally_of_orders(player_.lab())));

  if (!notice_timer_.isActive()) {
    show_hint();
  }
}

void Stage::begin_stroke(Cell cell) {
  stroke_ = ui::begin_stroke(player_, board_->scene(), cell,
                             QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
}

void Stage::show_notice(const QString& text) {
  if (text.isEmpty()) {
    notice_timer_.stop();
    show_hint();
    return;
  }
  notice_->setFont(scaled_font(font(), 1, QFont::Bold));
  notice_->setText(text);
  announce(*notice_);
  notice_timer_.start();
}

void Stage::show_hint() {
  notice_->setFont(font());
  notice_->setText(presenting_ ? "" : qt(hint_for_board(player_.lab(), heat_->count() > 1)));
}

}  // namespace waiter::ui

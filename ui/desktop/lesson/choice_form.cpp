#include "ui/desktop/lesson/choice_form.hpp"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPushButton>

#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

/// A button's own text cannot wrap, so its words are a label that passes clicks on.
class OptionLabel : public QLabel {
 public:
  OptionLabel(const QString& words, QAbstractButton* button) : button_(button) {
    setTextFormat(Qt::PlainText);
    setText(words);
    setWordWrap(true);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
      button_->click();
    }
  }

 private:
  QAbstractButton* button_;
};

}  // namespace

ChoiceForm::ChoiceForm() {
  (new QVBoxLayout(this))->setContentsMargins({});
}

void ChoiceForm::pose(const std::vector<Option>& options) {
  options_ = options;
  delete std::exchange(rows_, new QWidget);
  buttons_.clear();
  auto* grid = new QGridLayout(rows_);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  grid->setColumnStretch(1, 1);
  for (int row = 0; const Option& option : options) {
    const QString words = abridged(option.text, Lesson::longest_text);
    auto* button = new QPushButton(QChar('A' + row));
    button->setAccessibleName(words);
    button->setCheckable(true);
    button->setFixedWidth(2 * fontMetrics().height());
    connect(button, &QPushButton::clicked, this,
            [this, row] { Q_EMIT chosen(static_cast<std::size_t>(row)); });
    buttons_.push_back(button);
    grid->addWidget(button, row, 0);
    grid->addWidget(new OptionLabel(words, button), row++, 1);
  }
  layout()->addWidget(rows_);
  rows_->show();
}

void ChoiceForm::show_choice(const std::string& chosen) {
  for (std::size_t option = 0; option < options_.size(); ++option) {
    buttons_[option]->setChecked(options_[option].text == chosen);
  }
}

}  // namespace waiter::ui

#include "ui/desktop/mind/parameter_section.hpp"

#include <cmath>
#include <utility>

#include <QInputDialog>
#include <QSlider>

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {
namespace {

/// A mind gives no ranges, so a slider reaches the power of ten that holds its value.
class ParameterSlider : public QSlider {
 public:
  ParameterSlider() : QSlider(Qt::Horizontal) { setPageStep(notches / 10); }

  double number() const { return *parse_number(decimal(value() * reach_ / notches, 2)); }

  void show_number(double number) {
    const QSignalBlocker only_showing(this);
    reach_ = std::pow(10, std::max(0.0, std::ceil(std::log10(std::abs(number)))));
    setRange(number < 0 ? -notches : 0, notches);
    setValue(qRound(number / reach_ * notches));
  }

 private:
  static constexpr int notches = 100;

  double reach_ = 1;
};

}  // namespace

ParameterSection::ParameterSection(MindText& draft, const Player& player)
    : Section("Parameters", draft), player_(player) {
  heading_row().addWidget(small_button("Add", "Add a parameter", [this] { add(); }));
  layout()->addWidget(complaint_);
}

void ParameterSection::show_draft() {
  complaint_->say({});
  QVBoxLayout& layout = start_rows();
  for (const auto& [name, value] : draft().parameters) {
    layout.addLayout(make_row(name, value));
  }
}

QLayout* ParameterSection::make_row(const std::string& name, double value) {
  const QString shown = abridged(name, 40);
  auto* slider = new ParameterSlider;
  slider->setAccessibleName("Slider for " + shown);
  slider->setObjectName("parameter." + qt(name));
  slider->show_number(value);
  ignore_passing_wheel(slider);
  player_.pace_slider(slider);
  auto* field = new NumberField(shown, -MindText::max_value, MindText::max_value);
  field->setFixedWidth(field->minimumWidth());
  field->setSingleStep(std::abs(value) <= 1 ? 0.05 : 1);
  field->show_value(value);
  complaint_->speak_for(field);

  const auto take = [this, name](double number) {
    draft().parameters[name] = number;
    Q_EMIT edited(current_gesture());
  };
  connect(slider, &QSlider::valueChanged, this, [=] {
    field->show_value(slider->number());
    take(slider->number());
  });
  connect(field, &NumberField::valueChanged, this, [=](double number) {
    slider->show_number(number);
    take(number);
  });

  QLabel* label = buddy_label(shown, slider);
  label->setFont(code_font());
  label->setToolTip(shown);
  label->setFixedWidth(label->fontMetrics().horizontalAdvance("0123456789"));
  auto* row = new QHBoxLayout;
  row->addWidget(label);
  row->addWidget(slider, 1);
  row->addWidget(field);
  row->addWidget(small_button("✕", "Remove " + shown, [this, name] {
    draft().parameters.erase(name);
    show_draft();
    Q_EMIT edited(no_gesture);
  }));
  return row;
}

void ParameterSection::add() {
  const std::string name =
      QInputDialog::getText(this, "Add a parameter", "Its name, for use in formulas and rules:")
          .trimmed()
          .toStdString();
  if (name.empty()) {
    return;
  }
  try {
    MindText changed = draft();
    changed.parameters.emplace(name, 0.5);
    check_names(changed);
    draft() = std::move(changed);
  } catch (const MindError& error) {
    complaint_->say(qt(capitalized(error.what())) + ".");
    return;
  }
  show_draft();
  Q_EMIT edited(no_gesture);
}

}  // namespace waiter::ui

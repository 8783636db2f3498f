#include "ui/gauges/instruments.hpp"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "ui/text.hpp"

namespace waiter::ui {

using appraisal::all_pairs;
using appraisal::Pair;

Instruments::Instruments() : face_(new FacePanel) {
  auto* dials = new QGridLayout;
  int place = 0;
  for (const Pair pair : {Pair::hope_despair, Pair::joy_frustration, Pair::relief_disappointment,
                          Pair::pride_embarrassment}) {
    dials_[pair] = new Dial(pair);
    dials->addWidget(dials_[pair], place / 2, place % 2);
    ++place;
  }

  auto* axes = new QHBoxLayout;
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    axes_[axis] = new SignedBar(qt(titled(named_axes({})[axis].name)), all_pairs.size() + axis);
    axes->addWidget(axes_[axis], 1);
  }

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(face_, 6);
  layout->addLayout(dials, 11);
  layout->addLayout(axes);
}

void Instruments::show_record(const StepRecord& record, Glide glide) {
  face_->show_record(record, glide);
  for (const Pair pair : all_pairs) {
    dials_[pair]->set_value(record.pairs[pair], glide);
  }
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    axes_[axis]->set_value(named_axes(record.pad)[axis].value, glide);
  }
}

}  // namespace waiter::ui

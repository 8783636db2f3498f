#pragma once

#include <map>

#include <QCheckBox>

#include "ui/desktop/mind/expression_field.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {

/// The emotions that a mind gives by its own formulas, and whether it has the built-in ones too.
class EmotionSection : public Section {
 public:
  explicit EmotionSection(MindText& text);

  void show_draft();

  ExpressionField& formula(appraisal::Emotion emotion) { return *formulas_.at(emotion); }

 private:
  QLayout* make_title(appraisal::Emotion emotion);

  /// Adds it, or else removes it.
  void toggle(appraisal::Emotion emotion);

  QCheckBox* built_in_ = new QCheckBox("Built-in beliefs and pairs");
  std::map<appraisal::Emotion, ExpressionField*> formulas_;
};

}  // namespace waiter::ui

#pragma once

#include <QWidget>

#include "sim/restaurant/mind/record.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/gauges/signed_bar.hpp"
#include "ui/desktop/panels/emotion_list.hpp"

namespace waiter::ui {

/// All that a waiter feels, by kind, with the one on its face marked; and what its customer feels.
class FeelingsPanel : public QWidget {
 public:
  FeelingsPanel();

  void show_record(const WaiterRecord& record, Glide glide);

 private:
  QLabel* own_model_ = wrapping_label();
  EmotionList* errand_ = new EmotionList("How its errand stands", 3);
  EmotionList* reactions_ = new EmotionList("Its passing reactions", 6);
  SignedBar* liking_ = new SignedBar("Liking for you");
  EmotionList* customer_ = new EmotionList("Its customer's reactions", 3);
};

}  // namespace waiter::ui

#pragma once

#include <utility>
#include <vector>

#include <QGridLayout>
#include <QVBoxLayout>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/gauges/dial.hpp"
#include "ui/desktop/gauges/face_panel.hpp"
#include "ui/desktop/gauges/own_emotions.hpp"
#include "ui/desktop/gauges/signed_bar.hpp"
#include "ui/desktop/team/crew_list.hpp"

namespace waiter::ui {

/// The face, the four dials and the three PAD gauges. In a restaurant the dials are flat, and their
/// room goes to a list of the waiters. A mind's own emotions stand beside the dials, or in their
/// place.
class Instruments : public QWidget {
 public:
  explicit Instruments(Player& player);

  /// An audience gets no PAD.
  void set_presenting(bool presenting) { pad_->setVisible(!presenting); }

 private:
  QWidget* make_pad();
  void arrange(bool has_crew);
  void show_step(const Lab& lab, Glide glide);

  QVBoxLayout* column_ = new QVBoxLayout(this);
  FacePanel* face_ = new FacePanel;
  QLabel* about_dials_;
  QGridLayout* grid_ = new QGridLayout;
  appraisal::PerPair<Dial*> dials_;
  std::vector<std::pair<const Field*, SignedBar*>> axes_;
  OwnEmotions* own_ = new OwnEmotions;
  QWidget* pad_;
  CrewList* crew_ = new CrewList;
};

}  // namespace waiter::ui

#pragma once

#include <cstddef>
#include <optional>

#include <QWidget>

#include "ui/art/faces.hpp"
#include "ui/desktop/base/eased.hpp"

namespace waiter::ui {

/// A head, as large as fits. It gives a small start at each new expression.
class Portrait : public QWidget {
 public:
  Portrait();

  void set_livery(std::optional<std::size_t> livery);
  void set_face(art::FaceLook face, Glide glide);

  QSize sizeHint() const override { return QSize(7, 7) * fontMetrics().height(); }
  QSize minimumSizeHint() const override { return QSize(4, 4) * fontMetrics().height(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  art::FaceLook face_;
  std::optional<std::size_t> livery_;
  Eased size_{this, 1};
};

}  // namespace waiter::ui

#pragma once

#include <optional>
#include <vector>

#include <QPainterPath>
#include <QWidget>

#include "sim/restaurant/mind/record.hpp"
#include "ui/art/faces.hpp"

namespace waiter::ui {

/// One waiter's relation to a colleague, or to the user.
struct Tie {
  std::size_t from;
  Party to;

  bool operator==(const Tie&) const = default;
};

/// Who likes whom: the waiters and the user in a ring, with an arrow for each liking.
class LikingDiagram : public QWidget {
  Q_OBJECT

 public:
  LikingDiagram();

  void show_step(const StepRecord& step, std::size_t followed, std::optional<Tie> picked);

  /// The middle of its arrow, in pixels.
  QPointF position_of(Tie tie) const { return curve_of(tie).pointAtPercent(0.5); }
  QPointF position_of(Party party) const;

  struct Label {
    QString text;
    QRectF box;
    std::optional<Tie> tie{};  ///< Nothing for a waiter's name.
  };

  /// The waiters' names in order, and then the likings for which there is room. No two overlap.
  std::vector<Label> labels() const;

 Q_SIGNALS:
  void tie_picked(waiter::ui::Tie tie);
  void waiter_picked(std::size_t waiter);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Node {
    QString name;
    art::FaceLook face;
  };

  struct Arrow {
    Tie tie;
    float liking;
  };

  double node_radius() const;
  QPainterPath curve_of(Tie tie) const;
  bool stands_out(const Arrow& arrow) const;
  std::optional<Tie> tie_at(QPointF point) const;
  std::optional<std::size_t> waiter_at(QPointF point) const;
  void paint_arrow(QPainter& painter, const Arrow& arrow) const;
  QFont font_of_value(Tie tie) const;
  void paint_value(QPainter& painter, const Label& label) const;
  void paint_nodes(QPainter& painter) const;

  std::vector<Node> nodes_;  // The waiters'.
  std::vector<Arrow> arrows_;
  std::size_t followed_ = 0;
  std::optional<Tie> picked_;
};

}  // namespace waiter::ui

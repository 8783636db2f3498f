#pragma once

#include <QPainter>
#include <QString>

namespace waiter::ui {

/// A speech bubble with a heart or a lightning bolt. It goes above the speaker, or below where
/// there is no room, and stays within `bounds`. All in pixels.
void draw_bubble(QPainter& painter, const QRectF& speaker, const QRectF& bounds,
                 const QString& text, bool angry);

}  // namespace waiter::ui

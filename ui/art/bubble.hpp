#pragma once

#include <QPainter>
#include <QString>

#include "sim/explain/headline.hpp"

namespace waiter::ui {

/// A speech bubble with a sign for its tone. It goes above the speaker if that is wanted and there
/// is room, and else below, and stays within `bounds`. All in pixels.
void draw_bubble(QPainter& painter, const QRectF& speaker, const QRectF& bounds,
                 const Remark& remark, bool rather_above);

}  // namespace waiter::ui

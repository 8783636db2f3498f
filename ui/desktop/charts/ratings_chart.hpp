#pragma once

#include <QWidget>

#include "sim/study/marks.hpp"

namespace waiter::ui {

/// The class's ratings against the model's values. Each mean has its moment as a tooltip.
QWidget* make_ratings_chart(const ClassMarks& marks, const Agreement& agreement);

}  // namespace waiter::ui

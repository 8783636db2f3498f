#pragma once

#include <functional>

#include <QWidget>

namespace waiter::ui {

/// A line for the first start: what this is, what to try, and where the lessons are.
QWidget* make_welcome(const std::function<void()>& open_lessons);

}  // namespace waiter::ui

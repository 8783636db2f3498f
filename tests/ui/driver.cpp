#include "tests/ui/driver.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QTabBar>

#include "ui/desktop/paint/qt_canvas.hpp"

namespace test {

using waiter::Cell;
using waiter::ui::BoardView;

void press_button(QWidget& root, const QString& text) {
  QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
  for (QAbstractButton* button : root.findChildren<QAbstractButton*>()) {
    if (button->isVisible() && button->text().remove('&') == text) {
      QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
      return;
    }
  }
  throw std::logic_error("no button says " + text.toStdString());
}

void choose(QComboBox& box, const QString& item) {
  ASSERT_GE(box.findText(item), 0);
  QWidget* focus = box.window()->focusWidget();
  QTest::mouseClick(&box, Qt::LeftButton);
  QTest::keyClick(box.view(), Qt::Key_Home);
  for (int row = 0; row < box.findText(item); ++row) {
    QTest::keyClick(box.view(), Qt::Key_Down);
  }
  QTest::keyClick(box.view(), Qt::Key_Return);
  if (focus != nullptr) {
    focus->setFocus();
  }
}

void type_into(QWidget& field, const QString& text) {
  field.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(field.window()));
  field.setFocus();
  QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(&field, text);
  QTest::keyClick(&field, Qt::Key_Return);
}

void press_key(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
  // With no window manager, nothing else hands the focus back after a dialog.
  window.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
  QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
}

void click_cell(BoardView& board, Cell cell) {
  QTest::mouseClick(&board, Qt::LeftButton, {},
                    waiter::ui::to_qt(board.grid().centre(cell)).toPoint());
}

void drag(QWidget& widget, QPoint from, QPoint to) {
  QTest::mousePress(&widget, Qt::LeftButton, {}, from);
  QTest::mouseMove(&widget, to);
  QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void drag_cells(BoardView& board, Cell from, Cell to) {
  drag(board, waiter::ui::to_qt(board.grid().centre(from)).toPoint(),
       waiter::ui::to_qt(board.grid().centre(to)).toPoint());
}

void Window::open(waiter::Recording recording, bool seed_is_fixed) {
  window =
      std::make_unique<waiter::ui::MainWindow>(waiter::Lab(std::move(recording)), seed_is_fixed);
  window->show();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void Window::open(std::string_view scenario_name, std::size_t steps) {
  open({.scenario = scenario(scenario_name), .steps = steps});
}

void Window::step(int count) {
  for (int i = 0; i < count; ++i) {
    press_button(*window, "Step");
  }
}

void Window::show_tab(const QString& title) {
  QTabBar* bar = named<QTabWidget>(*window, "Panels").tabBar();
  for (int tab = 0; tab < bar->count(); ++tab) {
    if (bar->tabText(tab) == title) {
      QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    }
  }
  QApplication::processEvents();
}

QWidget& Window::timeline_canvas() {
  return *dynamic_cast<QAbstractScrollArea&>(*timeline().chart()).viewport();
}

void Window::click_timeline(std::size_t index) {
  QApplication::processEvents();
  QTest::mouseClick(&timeline_canvas(), Qt::LeftButton, {}, timeline().position_of(index));
}

}  // namespace test

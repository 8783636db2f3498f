#pragma once

#include <functional>
#include <vector>

#include <QTabWidget>

#include "ui/desktop/base/player.hpp"

namespace waiter::ui {

/// The panels beside the board. Only the one on show is kept up to date.
class SideTabs : public QTabWidget {
 public:
  explicit SideTabs(Player& player);

  /// Brings a tab to the front, and scrolls it to the part of that name, or else to the top. Does
  /// nothing if there is no such tab.
  void bring_into_view(const std::string& title, const std::string& part);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void add_page(const QString& title, std::initializer_list<QWidget*> panels,
                std::function<void(Glide)> refresher);
  void refresh(Glide glide);

  std::vector<std::function<void(Glide)>> refreshers_;
};

}  // namespace waiter::ui

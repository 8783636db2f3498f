#include "ui/desktop/window/side_tabs.hpp"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QEvent>
#include <QScrollBar>
#include <QTabBar>
#include <QTimer>

#include "sim/restaurant/explain/snapshot_of.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/mind/mind_panel.hpp"
#include "ui/desktop/panels/feelings_panel.hpp"
#include "ui/desktop/panels/knowledge_panel.hpp"
#include "ui/desktop/panels/pad_plane.hpp"
#include "ui/desktop/panels/settings_panel.hpp"
#include "ui/desktop/panels/why_panel.hpp"
#include "ui/desktop/team/team_panel.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

SideTabs::SideTabs(Player& player) {
  setAccessibleName("Panels");
  setUsesScrollButtons(false);  // Every tab stays in view.
  tabBar()->setFocusPolicy(Qt::TabFocus);
  const Lab& lab = player.lab();

  auto* feelings = new FeelingsPanel;
  auto* knowledge = new KnowledgePanel;
  add_page("Now", {feelings, knowledge}, [=, &lab](Glide glide) {
    feelings->show_record(lab.waiter(), glide);
    knowledge->show_record(lab.waiter());
  });

  auto* why = new WhyPanel;
  add_page("Why", {why}, [=, &lab](Glide) {
    why->show_record(lab.waiter(), snapshot_of(lab.shown(), lab.followed()));
  });

  auto* plane = new PadPlane;
  QLabel* key = wrapping_label(captions::pad_plane);
  add_page("PAD", {plane, key}, [=, &lab](Glide) { plane->show_step(lab); });

  add_page("Settings", {new SettingsPanel(player)}, [](Glide) {});

  auto* mind = new MindPanel(player);
  add_page("Mind", {mind}, [=](Glide) { mind->show_step(); });

  auto* team = new TeamPanel(player);
  refreshers_.emplace_back([=](Glide) { team->show_step(); });
  const int team_tab = addTab(team, "Team");
  // It comes to the front as it appears, unless the user is busy with another.
  const auto offer_team = [this, team_tab, &lab] {
    const bool wanted = lab.record().waiters.size() > 1;
    if (wanted != isTabVisible(team_tab)) {
      const bool swaps = currentIndex() == (wanted ? 0 : team_tab);
      setTabVisible(team_tab, wanted);
      if (swaps) {
        setCurrentIndex(wanted ? team_tab : 0);
      }
    }
  };
  setTabVisible(team_tab, false);
  offer_team();

  connect(&player, &Player::setup_changed, this, offer_team);
  connect(&player, &Player::changed, this, &SideTabs::refresh);
  connect(this, &QTabWidget::currentChanged, this, [this] { refresh({}); });
  refresh({});
}

void SideTabs::add_page(const QString& title, std::initializer_list<QWidget*> panels,
                        std::function<void(Glide)> refresher) {
  refreshers_.push_back(std::move(refresher));
  addTab(scrolling_page(title, panels), title);
}

void SideTabs::bring_into_view(const std::string& title, const std::string& part) {
  int tab = 0;
  while (tab < count() && (tabText(tab) != qt(title) || !isTabVisible(tab))) {
    ++tab;
  }
  auto* page = qobject_cast<QScrollArea*>(widget(tab));
  setCurrentIndex(tab);
  if (page == nullptr) {
    return;
  }
  if (auto* more = page->findChild<QAbstractButton*>("working")) {
    more->setChecked(part == "working");
  }
  // The page is laid out only once the events in hand are done.
  QTimer::singleShot(0, page, [page, name = qt(part)] {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QWidget* wanted = name.isEmpty() ? nullptr : page->findChildren<QWidget*>(name).value(0);
    const int room_for_its_label = 2 * page->fontMetrics().height();
    page->verticalScrollBar()->setValue(
        wanted != nullptr ? wanted->mapTo(page->widget(), QPoint()).y() - room_for_its_label : 0);
  });
}

void SideTabs::refresh(Glide glide) {
  if (currentIndex() >= 0) {
    refreshers_.at(static_cast<std::size_t>(currentIndex()))(glide);
  }
}

void SideTabs::changeEvent(QEvent* event) {
  QTabWidget::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) {
    refresh({});
  }
}

}  // namespace waiter::ui

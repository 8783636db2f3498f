#include "ui/window/side_tabs.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "ui/panels/feelings_panel.hpp"
#include "ui/panels/knowledge_panel.hpp"

namespace waiter::ui {

SideTabs::SideTabs(Player& player) {
  setAccessibleName("Panels");
  setMinimumWidth(fontMetrics().averageCharWidth() * 46);

  auto* feelings = new FeelingsPanel;
  auto* knowledge = new KnowledgePanel;
  add_page("Now", {feelings, knowledge});

  const auto refresh = [=, &player](Glide glide) {
    const Lab& lab = player.lab();
    feelings->show_record(lab.record(), glide);
    knowledge->show_record(lab.record());
  };
  connect(&player, &Player::changed, this, refresh);
  refresh({});
}

void SideTabs::add_page(const QString& title, const QList<QWidget*>& panels) {
  auto* page = new QWidget;
  auto* layout = new QVBoxLayout(page);
  for (QWidget* panel : panels) {
    layout->addWidget(panel);
  }
  layout->addStretch();

  auto* scroller = new QScrollArea;
  scroller->setAccessibleName(title);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::TabFocus);
  scroller->setWidgetResizable(true);
  scroller->setWidget(page);
  addTab(scroller, title);
}

}  // namespace waiter::ui

#include "ui/panels/knowledge_panel.hpp"

#include <array>

#include <QGridLayout>

#include "sim/explain/headline.hpp"
#include "sim/text/numbers.hpp"
#include "ui/text.hpp"

namespace waiter::ui {
namespace {

struct Fact {
  const char* name;
  const char* meaning;
  QString value;
};

QString congruence_text(int sign) {
  if (sign == 0) {
    return "0, no news";
  }
  return sign > 0 ? "+1, helps" : "−1, hinders";
}

auto facts_of(const StepRecord& record) {
  const appraisal::Situation& s = record.situation;
  const Knowledge& k = record.knowledge;
  const auto steps = [](double amount) {
    return qt(decimal(amount, 1)) + (amount == 1 ? " step" : " steps");
  };
  const auto cells = [](double amount) { return qt(count_of(amount, "cell")); };
  const auto fixed = [](double value) { return QString::number(value, 'f', 2); };
  const QString guess = s.blocked ? "guesses " : "";
  return std::to_array<Fact>({
      {"Expected time", "Pace times the clear way", steps(s.expected)},
      {"Elapsed time", "Steps so far in this round", steps(s.elapsed)},
      {"Estimated time", "Pace times the way remaining", steps(s.estimated)},
      {"Pace", "Steps per cell, learned from past deliveries", fixed(k.pace) + " a cell"},
      {"Clear way", "From kitchen to table, if there were no blocks", cells(k.clear)},
      {"Way before", "What was left before this step's news", cells(s.before)},
      {"Way planned", "What was left after the news, before moving", guess + cells(s.planned)},
      {"Way remaining", "What is left now", guess + cells(k.remaining)},
      {"Progress", "The share of the way that is walked",
       QString("%1%").arg(qRound(100 * k.progress))},
      {"Customer friendliness", "From 0.5, demanding, to 1.5, friendly", fixed(s.friendliness)},
      {"Customer satisfaction", "The waiter's estimate, from 0 to 1",
       fixed(k.customer_satisfaction)},
      {"Goal relevance", "How much this step's news matters", fixed(record.goal_relevance())},
      {"Goal congruence", "Whether this step's news helps",
       congruence_text(record.goal_congruence())},
  });
}

}  // namespace

KnowledgePanel::KnowledgePanel() {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(2);
  layout->setColumnStretch(1, 1);
  layout->addWidget(heading_label("What the waiter knows"), 0, 0, 1, 2);
  for (const Fact& fact : facts_of({})) {
    QLabel* name = plain_label(fact.name);
    name->setToolTip(fact.meaning);
    QLabel* value = plain_label();
    give_role(value, fact.name);
    value->setAlignment(Qt::AlignRight);
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = layout->rowCount();
    layout->addWidget(name, row, 0);
    layout->addWidget(value, row, 1);
    values_.push_back(value);
  }
}

void KnowledgePanel::show_record(const StepRecord& record) {
  const auto facts = facts_of(record);
  for (std::size_t i = 0; i < facts.size(); ++i) {
    values_[i]->setText(facts[i].value);
  }
}

}  // namespace waiter::ui

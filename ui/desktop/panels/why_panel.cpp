#include "ui/desktop/panels/why_panel.hpp"

#include <algorithm>

#include <QGridLayout>
#include <QPushButton>
#include <QVBoxLayout>

#include "sim/restaurant/explain/explanation.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/view/feelings.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

using appraisal::all_pairs;
using appraisal::Pair;

QLabel* paragraph(const QString& role) {
  QLabel* label = wrapping_label();
  give_role(label, role);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setFocusPolicy(Qt::NoFocus);
  return label;
}

QString with_signs(const std::string& text) {
  return qt(typeset(text));
}

QString markup_for(const DecisionExplanation& decision, const QPalette& palette) {
  QString markup = qt(decision.sentence).toHtmlEscaped();
  for (const RuleExplanation& rule : decision.rules) {
    const bool won = rule.verdict == RuleExplanation::Verdict::won;
    markup += QString(
                  "<p style='margin: 4px 0 0 0; font-weight: %1'>%2</p>"
                  "<p style='margin: 0; background: %3; color: %4'>%5<br>that is, %6</p>")
                  .arg(won ? "bold" : "normal", qt(rule.title).toHtmlEscaped(),
                       palette.color(QPalette::Base).name(),
                       (won ? palette.color(QPalette::Text) : muted_text(palette)).name(),
                       with_signs(rule.condition).toHtmlEscaped(),
                       with_signs(rule.working).toHtmlEscaped());
  }
  return markup;
}

QString markup_for(std::span<const ValueExplanation> values, const QPalette& palette) {
  QString markup;
  for (const auto& [title, sentence, formula, working] : values) {
    markup += QString("<p style='margin: 4px 0 0 0'><b>%1</b> %2</p>")
                  .arg(with_signs(title).toHtmlEscaped(), with_signs(sentence).toHtmlEscaped());
    if (!formula.empty()) {
      markup += QString("<p style='margin: 0; background: %1'>%2<br>= %3</p>")
                    .arg(palette.color(QPalette::Base).name(), with_signs(formula).toHtmlEscaped(),
                         with_signs(working).toHtmlEscaped());
    }
  }
  return markup;
}

QString list_of(const std::vector<std::string>& sentences, const QString& if_none) {
  return sentences.empty() ? if_none : "• " + qt(sentences).join("\n• ");
}

}  // namespace

WhyPanel::WhyPanel()
    : brief_(paragraph("Why, in brief")),
      winner_(paragraph("The rule that won")),
      decision_heading_(heading_label("Why this action")),
      decision_(paragraph("Why this action")),
      face_(paragraph("Why this face")),
      mood_(paragraph("Why this strong")),
      own_heading_(heading_label("Its variables and own emotions")),
      own_model_(paragraph("Its variables and own emotions")),
      pairs_heading_(heading_label("The four pairs, on the dials")),
      raised_(paragraph("Reactions raised")),
      memories_heading_(heading_label("What it remembers most")),
      memories_(paragraph("What it remembers most")) {
  brief_->setFont(scaled_font(font(), 1.12));
  winner_->setBackgroundRole(QPalette::Base);
  winner_->setAutoFillBackground(true);
  winner_->setMargin(4);
  memories_heading_->setContentsMargins(0, 7, 0, 0);
  appraisal_ = make_appraisal();

  QWidget* working = make_working();
  working->hide();
  auto* more = new QPushButton("Show the working");
  more->setObjectName("working");
  more->setCheckable(true);
  more->setFocusPolicy(Qt::TabFocus);
  connect(more, &QPushButton::toggled, working, [more, working](bool shown) {
    working->setVisible(shown);
    more->setText(shown ? "Hide the working" : "Show the working");
  });

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(4);
  for (QWidget* part : std::initializer_list<QWidget*>{brief_, winner_, appraisal_, more, working,
                                                       memories_heading_, memories_}) {
    layout->addWidget(part);
  }
}

QWidget* WhyPanel::make_appraisal() {
  auto* appraisal = new QWidget;
  auto* layout = new QGridLayout(appraisal);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->setVerticalSpacing(0);
  layout->setColumnStretch(0, 2);
  layout->setColumnStretch(1, 3);
  layout->addWidget(heading_label("How it appraises that"), 0, 0, 1, 2);
  int row = 1;
  for (Dimension& dimension : dimensions_) {
    dimension = {wrapping_label(), aside({}), wrapping_label()};
    dimension.answer->setAlignment(Qt::AlignTop);
    layout->addWidget(dimension.question, row + 1, 0);
    layout->addWidget(dimension.name, row, 0);
    layout->addWidget(dimension.answer, row, 1, 2, 1);
    row += 2;
  }
  return appraisal;
}

QWidget* WhyPanel::make_working() {
  auto* working = new QWidget;
  auto* layout = new QVBoxLayout(working);
  layout->setContentsMargins({});
  layout->setSpacing(3);
  decision_->setTextFormat(Qt::RichText);
  decision_->setContentsMargins(0, 0, 0, 7);
  for (QLabel* label :
       {decision_heading_, decision_, heading_label("Why this face"), face_, mood_}) {
    layout->addWidget(label);
  }

  own_model_->setTextFormat(Qt::RichText);
  for (QLabel* heading : {own_heading_, pairs_heading_}) {
    heading->setContentsMargins(0, 7, 0, 0);
  }
  for (QLabel* label : {own_heading_, own_model_, pairs_heading_}) {
    layout->addWidget(label);
  }
  for (const Pair pair : all_pairs) {
    const QString pair_name = qt(name(pole(pair, 1)));
    Section& section = pairs_[pair];
    section = {heading_label(""), paragraph("Why " + pair_name),
               paragraph("Formula of " + pair_name)};
    section.title->setFont(scaled_font(font(), 1, QFont::Bold));
    section.formula->setBackgroundRole(QPalette::Base);
    section.formula->setAutoFillBackground(true);
    section.formula->setMargin(4);
    section.title->setContentsMargins(0, 7, 0, 0);
    for (QLabel* label : {section.title, section.sentence, section.formula}) {
      layout->addWidget(label);
    }
  }
  layout->addSpacing(7);
  layout->addWidget(heading_label("Passing reactions raised"));
  layout->addWidget(raised_);
  return working;
}

void WhyPanel::show_record(const WaiterRecord& record, const Snapshot& snapshot) {
  const Explanation explanation = explain(record);
  brief_->setText(qt(explanation.brief));
  winner_->setText(with_signs(explanation.decision.winner));
  winner_->setVisible(!winner_->text().isEmpty());
  show_appraisal(explanation);
  show_working(explanation);

  const auto memories = strongest_memories(snapshot);
  memories_->setText(memories ? list_of(*memories, "Nothing yet.") : "");
  for (QLabel* label : {memories_heading_, memories_}) {
    label->setVisible(memories.has_value());
  }
}

void WhyPanel::show_appraisal(const Explanation& explanation) {
  appraisal_->setVisible(!explanation.appraisal.empty());
  for (std::size_t i = 0; i < explanation.appraisal.size(); ++i) {
    const auto& [dimension, question, answer] = explanation.appraisal[i];
    dimensions_.at(i).name->setText(qt(dimension));
    dimensions_.at(i).question->setText(qt(question));
    give_role(dimensions_.at(i).answer, qt(dimension))->setText(qt(answer));
  }
}

void WhyPanel::show_working(const Explanation& explanation) {
  decision_->setText(markup_for(explanation.decision, palette()));
  for (QLabel* label : {decision_heading_, decision_}) {
    label->setVisible(!explanation.decision.sentence.empty());
  }
  face_->setText(qt(explanation.face));
  mood_->setText(qt(explanation.mood));
  mood_->setVisible(!explanation.mood.empty());
  own_model_->setText(markup_for(explanation.own_model, palette()));
  for (QLabel* label : {own_heading_, own_model_}) {
    label->setVisible(!explanation.own_model.empty());
  }
  const auto is_on = [](const ValueExplanation& pair) { return !pair.title.empty(); };
  pairs_heading_->setVisible(std::ranges::any_of(explanation.pairs.items, is_on));
  for (const Pair pair : all_pairs) {
    const ValueExplanation& why = explanation.pairs[pair];
    const Section& section = pairs_[pair];
    QPalette colors;
    colors.setColor(QPalette::WindowText, color_of(pair, palette()));
    section.title->setPalette(colors);
    section.title->setText(with_signs(why.title));
    section.sentence->setText(qt(why.sentence));
    section.formula->setText(with_signs(why.formula + "\n= " + why.working));
    section.title->setVisible(is_on(why));
    section.sentence->setVisible(is_on(why));
    section.formula->setVisible(!why.formula.empty());
  }
  raised_->setText(list_of(explanation.raised, "None at this step."));
}

}  // namespace waiter::ui

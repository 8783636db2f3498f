#include "ui/paint/figures_of.hpp"

namespace waiter::ui {
namespace {

std::string tag_of(const Roster& roster, std::size_t waiter) {
  return roster.has_names() ? printable(roster[waiter]) : "";
}

art::FaceLook customers_face(const Feelings& feelings) {
  const auto emotion = face_of_customer(feelings);
  return art::face_of(emotion, emotion ? feelings.emotions[*emotion] : 0);
}

}  // namespace

Figures figures_of(const Lab& lab) {
  const StepRecord& step = lab.record();
  const Run& run = lab.shown();
  Figures figures{{}, std::vector<TableFigure>(run.board().tables.size())};
  for (std::size_t table = 0; table < run.sittings().size(); ++table) {
    if (const Sitting& sitting = run.sittings()[table]; sitting.is_seated()) {
      figures.tables[table] = {customers_face(run.feelings_at_table(table)),
                               sitting.outcome == Outcome::delivered};
    }
  }
  for (const WaiterRecord& record : step.waiters) {
    figures.waiters.push_back(
        {.name = tag_of(record.roster, record.index),
         .face = art::face_of(record.shown),
         .has_dish = record.table && !record.delivered() && record.outcome != Outcome::spilled,
         .activity = record.activity.value_or(Activity{}),
         .asked_about = record.asked_about,
         .outcome = record.outcome,
         .remark = remark_of(step, record.index)});
    if (record.outcome == Outcome::walked_out) {
      figures.tables[*record.table] = {customers_face(record.customer.feelings), false,
                                       record.index};
    }
  }
  if (step.waiters.size() > 1) {
    figures.followed = lab.followed();
  }
  return figures;
}

Figures without_feelings(Figures figures) {
  for (WaiterFigure& waiter : figures.waiters) {
    waiter.face = {};
    waiter.remark.reset();
  }
  for (TableFigure& table : figures.tables) {
    table.customer = table.customer ? std::optional(art::FaceLook()) : std::nullopt;
  }
  figures.waiters[figures.followed.value_or(0)].remark = {"What do you think?", Tone::musing};
  return figures;
}

Figures figures_of(const Scenario& scenario) {
  const Roster roster = roster_of(scenario);
  Figures figures{{}, std::vector<TableFigure>(scenario.board.tables.size(), {art::FaceLook{}})};
  for (std::size_t waiter = 0; waiter < roster.size(); ++waiter) {
    figures.waiters.push_back({tag_of(roster, waiter)});
  }
  return figures;
}

}  // namespace waiter::ui

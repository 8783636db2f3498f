#include "ui/web/panels.hpp"

#include <algorithm>

#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/remark.hpp"
#include "sim/restaurant/explain/snapshot_of.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/stage.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui::web {
namespace {

struct Blocks {
  Json list = Json::array();

  /// An empty text makes no block.
  void add(const char* kind, const std::string& text) {
    if (!text.empty()) {
      list.push_back({{"kind", kind}, {"text", text}});
    }
  }

  void add_rows(const std::string& heading, const std::string& about,
                const std::vector<EmotionRow>& rows) {
    add("heading", heading);
    add("aside", about);
    list.push_back({{"kind", "rows"}, {"rows", view_of(rows)}});
  }

  void add_fact(std::string_view label, std::string_view help, const std::string& value) {
    list.push_back({{"kind", "fact"}, {"label", label}, {"help", help}, {"text", value}});
  }

  void add_list(const std::string& heading, const std::vector<std::string>& sentences,
                const std::string& if_none) {
    add("heading", heading);
    add("text", sentences.empty() ? if_none : "");
    for (const std::string& sentence : sentences) {
      add("item", sentence);
    }
  }

  void add_value(const ValueExplanation& value) {
    add("title", typeset(value.title));
    add("text", value.sentence);
    add("formula", value.formula.empty() ? "" : typeset(value.formula + "\n= " + value.working));
  }
};

Json working_of(const Explanation& why) {
  Blocks blocks;
  blocks.add("heading", why.decision.sentence.empty() ? "" : "Why this action");
  blocks.add("text", why.decision.sentence);
  for (const RuleExplanation& rule : why.decision.rules) {
    blocks.add(rule.verdict == RuleExplanation::Verdict::won ? "title" : "text", rule.title);
    blocks.add("formula", typeset(rule.condition + "\nthat is, " + rule.working));
  }
  blocks.add("heading", "Why this face");
  blocks.add("text", why.face);
  blocks.add("text", why.mood);
  blocks.add("heading", why.own_model.empty() ? "" : "Its variables and own emotions");
  for (const ValueExplanation& value : why.own_model) {
    blocks.add_value(value);
  }
  const auto is_on = [](const ValueExplanation& pair) { return !pair.title.empty(); };
  blocks.add("heading",
             std::ranges::any_of(why.pairs.items, is_on) ? "The four pairs, on the dials" : "");
  for (const ValueExplanation& pair : why.pairs.items) {
    blocks.add_value(pair);
  }
  blocks.add_list("Passing reactions raised", why.raised, "None at this step.");
  return blocks.list;
}

Json setting_view(const Setting& setting, const ScenarioSettings& settings) {
  return {{"name", setting.name},
          {"label", setting.label()},
          {"help", setting.help},
          {"allowed", setting.allowed()},
          {"value", to_text(setting.get(settings))},
          {"words", setting.words},
          {"range", setting.range ? Json{setting.range->low, setting.range->high} : Json()}};
}

}  // namespace

Json now_view(const Lab& lab) {
  const WaiterRecord& record = lab.waiter();
  const Snapshot snapshot = snapshot_of(record);
  Blocks blocks;
  blocks.add("text", about_own_model(record.mind));
  if (has_pairs(record.mind)) {
    blocks.add_rows("How its errand stands", captions::errand, errand_rows(record));
  }
  if (record.mind.text().built_in_beliefs) {
    blocks.add_rows("Its passing reactions", captions::reactions,
                    reaction_rows(record, *snapshot.legend));
  }
  const float liking = record.feelings.toward(Role::user).liking;
  blocks.list.push_back(
      {{"kind", "bar"},
       {"bar", bar_view(std::string("It ").append(opinion_of_user(liking)), liking)}});
  blocks.add_rows("Its customer's reactions", "",
                  rows_of(record.customer.feelings, *snapshot.legend));
  blocks.add("heading", "What the waiter knows");
  for (const Field* field : fields_in(Group::knowledge)) {
    blocks.add_fact(field->label, field->help, field->in_words(record));
  }
  return {{"blocks", blocks.list}};
}

Json why_view(const Lab& lab) {
  const Explanation why = explain(lab.waiter());
  Blocks brief;
  brief.add("lead", why.brief);
  brief.add("formula", typeset(why.decision.winner));
  brief.add("heading", why.appraisal.empty() ? "" : "How it appraises that");
  for (const auto& [dimension, question, answer] : why.appraisal) {
    brief.add_fact(dimension, question, answer);
  }
  Blocks memories;
  if (const auto sentences = strongest_memories(snapshot_of(lab.shown(), lab.followed()))) {
    memories.add_list("What it remembers most", *sentences, "Nothing yet.");
  }
  return {{"brief", brief.list}, {"working", working_of(why)}, {"memories", memories.list}};
}

Json settings_view(const Session& session) {
  const Recording& recording = session.lab().recording();
  Json settings = Json::array();
  for (const Setting& setting : setting_table()) {
    settings.push_back(setting_view(setting, recording.scenario.settings));
  }
  const bool has_exceptions =
      std::ranges::any_of(recording.scenario.waiters,
                          [](const auto& waiter) { return waiter.second.personality.has_value(); });
  Blocks notes;
  notes.add("text", about_regimes(recording.scenario));
  notes.add("aside",
            "A change replays the run so far. The run from before stays on the timeline as faint "
            "lines, and Undo brings it back.");
  notes.add("aside", has_exceptions ? "A waiter with a personality of its own keeps it." : "");
  return {{"settings", settings},
          {"seed", std::to_string(recording.options.seed)},
          {"is_seed_fixed", session.seed_is_fixed()},
          {"max_steps", std::to_string(recording.options.max_steps)},
          {"notes", notes.list}};
}

}  // namespace waiter::ui::web

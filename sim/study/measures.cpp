#include "sim/study/measures.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/mind/own_fields.hpp"

namespace waiter {
namespace {

using enum Measure::Kind;

void add_coping(std::vector<Measure>& table) {
  for (const std::string_view outcome : std::span(outcome_names).subspan(1)) {
    table.push_back({std::string(outcome), ended, field("outcome"), outcome});
  }
  table.push_back(
      {"final_satisfaction",
       last,
       field("customer_satisfaction"),
       {},
       [](double value, const WaiterRecord& ending) { return ending.delivered() ? value : 0; }});
  const auto add_actions = [&](bool toward_colleagues) {
    for (const ActionFacts& facts : action_table) {
      if (const std::string_view word = name(facts.action);
          (facts.toward != nullptr) == toward_colleagues) {
        table.push_back({fmt::format("action_{}", word), share, field("action"), word});
      }
    }
  };
  add_actions(false);
  const auto if_delivered = [](double value, const WaiterRecord& ending) {
    return ending.delivered() ? value : std::numeric_limits<double>::quiet_NaN();
  };
  table.push_back({"delivered_steps", last, field("elapsed_time"), {}, if_delivered, true});

  const std::size_t first_about_company = table.size();
  add_actions(true);
  table.push_back({"final_likes_user", last, field("waiter_likes_user")});
  table.push_back({"final_likes_colleagues", last, liking_for_colleagues(), {}, nullptr, true});
  for (Measure& measure : std::span(table).subspan(first_about_company)) {
    measure.is_about_company = true;
  }
}

std::vector<Measure> make_measures() {
  const Field& pride = field("pride_embarrassment");
  std::vector<Measure> table{
      {"delivered", last, field("delivered")},
      {"steps", last, field("elapsed_time")},
      {"proud",
       last,
       pride,
       {},
       [](double value, const WaiterRecord&) { return value > 0 ? 1.0 : 0.0; }},
      {"embarrassed", last, pride, {}, [](double value, const WaiterRecord&) {
         return value < 0 ? 1.0 : 0.0;
       }}};
  for (const Field* pair : fields_in(Group::pairs)) {
    table.push_back({"final_" + pair->key, last, *pair});
    table.push_back({"mean_" + pair->key, mean, *pair});
  }
  for (const Field* axis : fields_in(Group::pad)) {
    table.push_back({"mean_" + axis->key, mean, *axis});
  }
  for (const appraisal::Emotion emotion : appraisal::occ_emotions()) {
    table.push_back({fmt::format("mean_{}", name(emotion)), mean,
                     field(fmt::format("waiter_feels_{}", name(emotion)))});
  }
  for (const Field* axis : fields_in(Group::mood)) {
    table.push_back({.name = axis->key, .kind = last, .field = *axis, .may_be_missing = true});
  }
  const auto add_face = [&](std::string_view word) {
    table.push_back({fmt::format("face_{}", word), share, field("face"), word});
  };
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    add_face(name(pole(pair, 1)));
    add_face(name(pole(pair, -1)));
  }
  add_face("neutral");
  add_coping(table);

  const Names counts{"delivered", "steps", "proud", "embarrassed", "final_satisfaction"};
  for (Measure& measure : table) {
    if (measure.kind == ended || find_name(counts, measure.name)) {
      measure.if_untaken = measure.name == name(Outcome::cut_off) ? 1 : 0;
    }
  }
  return table;
}

std::vector<Measure> measures_of_variable(const std::string& name) {
  const Field variable = field_of_variable(name);
  return {
      {.name = "final_" + variable.key, .kind = last, .field = variable, .may_be_missing = true},
      {.name = "mean_" + variable.key, .kind = mean, .field = variable, .may_be_missing = true}};
}

std::vector<Measure> measures_of_own_emotion(appraisal::Emotion emotion) {
  return {{fmt::format("mean_{}", name(emotion)), mean, field_of_own_emotion(emotion)},
          {fmt::format("face_{}", name(emotion)), share, field("face"), name(emotion)}};
}

const Measure* find_measure(std::span<const Measure> measures, std::string_view name) {
  const auto found = std::ranges::find_if(
      measures, [&](const Measure& measure) { return same_name(measure.name, name); });
  return found == measures.end() ? nullptr : &*found;
}

}  // namespace

std::string Measure::label() const {
  static const std::map<std::string_view, std::string> own{
      {"delivered", "Share of orders delivered"},
      {"steps", "Steps per order"},
      {"proud", "Share of orders ending proud"},
      {"embarrassed", "Share of orders ending embarrassed"},
      {"delivered_steps", "Steps per delivered order"},
      {"final_satisfaction", "Customer's satisfaction, at the end"}};
  if (const auto found = own.find(name); found != own.end()) {
    return found->second;
  }
  switch (kind) {
    case ended: return "Share of orders with the outcome " + spaced(word);
    case share: return "Share of steps with the " + spaced(name);
    default: return field.label + (kind == mean ? ", mean" : ", at the end");
  }
}

std::span<const Measure> measure_table() {
  static const std::vector<Measure> table = make_measures();
  return table;
}

std::optional<Measure> measure_named(std::string_view name) {
  static const auto fixed = [] {
    std::vector<Measure> all(measure_table().begin(), measure_table().end());
    for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
      std::ranges::move(measures_of_own_emotion(emotion), std::back_inserter(all));
    }
    return all;
  }();
  if (const Measure* found = find_measure(fixed, name)) {
    return *found;
  }
  // A variable's name follows the second underscore.
  const std::string variable(name.substr(name.find('_', name.find('_') + 1) + 1));
  const auto candidates =
      is_free_name(variable) ? measures_of_variable(variable) : std::vector<Measure>();
  const Measure* found = find_measure(candidates, name);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

MeasureList::MeasureList(Rules rules, std::span<const Mind> minds) : rules_(rules) {
  std::set<std::string> names;
  const auto add = [&](std::span<const Measure> measures) {
    for (const Measure& measure : measures) {
      if ((rules.reports_company || !measure.is_about_company) &&
          names.insert(folded(measure.name)).second) {
        items_.push_back(measure);
      }
    }
  };
  add(measure_table());
  for (const Mind& mind : minds) {
    for (const Variable& variable : mind.text().variables) {
      add(measures_of_variable(variable.name));
    }
    for (const auto& [emotion, own] : mind.text().emotions) {
      add(measures_of_own_emotion(emotion));
    }
  }

  std::map<std::string_view, std::vector<std::size_t>> shares_by_field;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i].kind == mean) {
      means_.push_back(i);
    } else if (items_[i].kind == share) {
      shares_by_field[items_[i].field.key].push_back(i);
    }
  }
  for (auto& [key, shares] : shares_by_field) {
    shares_.push_back(std::move(shares));
  }
}

void MeasureList::add_step(Measures& sums, const WaiterRecord& record) const {
  for (const std::size_t i : means_) {
    sums[i] += items_[i].field.number(record);
  }
  for (const std::vector<std::size_t>& shares : shares_) {
    const auto word = std::get<std::string_view>(items_[shares.front()].field.get(record));
    const auto found =
        std::ranges::find(shares, word, [this](std::size_t i) { return items_[i].word; });
    if (found != shares.end()) {
      ++sums[*found];
    }
  }
}

Measures MeasureList::of_order(Measures sums, const WaiterRecord& ending) const {
  auto value = sums.begin();
  for (const Measure& measure : items_) {
    if (measure.kind == ended) {
      *value = measure.field.get(ending) == FieldValue(measure.word) ? 1 : 0;
    } else if (measure.kind != last) {
      *value /= ending.situation.elapsed;
    } else {
      *value = measure.field.number(ending);
      *value = measure.adjust != nullptr ? measure.adjust(*value, ending) : *value;
    }
    ++value;
  }
  return sums;
}

Measures MeasureList::of_untaken_order() const {
  Measures values(items_.size());
  std::ranges::transform(items_, values.begin(), &Measure::if_untaken);
  return values;
}

}  // namespace waiter

#include "sim/restaurant/mind/fields.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "sim/inspect/axes.hpp"
#include "sim/restaurant/room/board.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pad;
using appraisal::Pair;
using Record = const WaiterRecord&;
using Getter = decltype(Field::get);
using Table = std::vector<Field>;

constexpr Field::Range signed_unit{-1, 1};
constexpr Field::Range not_negative{0, std::numeric_limits<double>::max()};
constexpr Field::Range on_floor{0, Floor::max_side - 1};

/// A field of any trace: `key` is its column, and its key within the JSON `object`.
Field traced(std::string_view object, std::string_view key, Field field) {
  field.key = key;
  field.json = fmt::format("{}{}/{}", object.empty() ? "" : "/", object, key);
  field.label = field.label.empty() ? titled(key) : field.label;
  return field;
}

/// A column of CSV, whose value JSON has elsewhere.
Field column(const std::string& key, Field::Range range, Getter get, Group group = Group::other) {
  return {.key = key, .label = titled(key), .range = range, .group = group, .get = std::move(get)};
}

Field known(std::string label, std::string help, Field::Range range, Unit unit, Getter get) {
  return {.label = std::move(label),
          .help = std::move(help),
          .range = range,
          .group = Group::knowledge,
          .unit = unit,
          .get = std::move(get)};
}

Field named(std::string_view name, Scope scope, Field field) {
  field.name = name;
  field.scope = scope;
  return field;
}

/// A field that only expressions use.
Field term(std::string_view name, Scope scope, std::string_view help, Field::Range range,
           Getter get) {
  return named(name, scope, {.help = std::string(help), .range = range, .get = std::move(get)});
}

Field word(Field field) {
  field.is_word = true;
  return field;
}

FieldValue number_if(bool present, double number) {
  return present ? FieldValue(number) : FieldValue();
}

void add_place(Table& table) {
  table.push_back(
      column("row", on_floor, [](Record r) { return number_if(r.on_floor, r.position.row); }));
  table.back().json = "/position/0";
  table.push_back(column("column", on_floor,
                         [](Record r) { return number_if(r.on_floor, r.position.column); }));
  table.back().json = "/position/1";
  table.push_back(traced(
      "", "blocked", {.name = "blocked", .help = "No way is open", .get = &WaiterRecord::blocked}));
  table.push_back(traced(
      "", "delivered",
      {.name = "delivered", .help = "The food has just come", .get = &WaiterRecord::delivered}));
  table.push_back(term("reopened", Scope::anywhere,
                       "A closed way has just opened, or its own push has just cleared one", {},
                       [](Record r) { return r.situation.reopened; }));
  table.push_back(term("closed", Scope::anywhere, "The last open way has just closed", {},
                       [](Record r) { return r.situation.closed; }));
  table.back().may_be_hidden = true;
  table.push_back(term("push_goes_well", Scope::formulas,
                       "It got on with a push in this step, and had no setback", {},
                       [](Record r) { return r.knowledge.push_goes_well; }));
  table.back().may_be_hidden = true;
}

void add_knowledge(Table& table) {
  const auto add = [&](std::string_view key, std::string_view name, Field field) {
    field.name = name;
    table.push_back(key.empty() ? std::move(field) : traced("knowledge", key, std::move(field)));
  };
  add("expected_time", "expected",
      known("", "Steps that the order should take: pace times the clear way", not_negative,
            Unit::steps, [](Record r) { return r.situation.expected; }));
  add("estimated_time", "estimated",
      known("", "Steps still needed: pace times the way remaining", not_negative, Unit::steps,
            [](Record r) { return r.situation.estimated; }));
  add("elapsed_time", "elapsed",
      known("", "Steps so far for this order", not_negative, Unit::steps,
            [](Record r) { return r.situation.elapsed; }));
  add("", "",
      known("Pace", "Steps per cell, learned from past deliveries", not_negative, Unit::pace,
            [](Record r) { return r.knowledge.pace; }));
  add("", "",
      known("Way with no blocks", "From where it set out, counting only walls", not_negative,
            Unit::cells, [](Record r) { return 1.0 * r.knowledge.clear; }));
  add("", "before",
      known("Way before the news",
            "Cells left, with any costs, before the floor changed in this step", not_negative,
            Unit::cells, [](Record r) { return r.situation.before; }));
  add("", "planned",
      known("Way after the news", "Cells left after that, before it moved", not_negative,
            Unit::planned_cells, [](Record r) { return r.situation.planned; }));
  add("", "",
      known("Way remaining", "Cells left now that it has moved", not_negative, Unit::planned_cells,
            [](Record r) { return r.knowledge.remaining; }));
  add("progress", "progress",
      known("", "The share of the way that is walked", {}, Unit::share,
            [](Record r) { return r.knowledge.progress(); }));
  add("customer_friendliness", "friendliness",
      known("", "The customer's, from 0.5, demanding, to 1.5", {0.5, 1.5}, Unit::none,
            [](Record r) { return r.situation.friendliness; }));
  add("customer_satisfaction", "",
      known("", "The waiter's estimate, from 0 to 1", {}, Unit::none,
            [](Record r) { return r.customer.satisfaction; }));
  table.push_back(term("waited", Scope::condition, "Steps in a row without moving", not_negative,
                       [](Record r) { return 1.0 * r.knowledge.waited; }));
  table.push_back(
      term("detour", Scope::condition,
           "Cells that the open way is longer than the way through blocks; 0 if none is open",
           not_negative, [](Record r) { return 1.0 * r.knowledge.detour; }));
}

void add_pair(Table& table, Pair pair) {
  const std::string_view above = name(pole(pair, 1));
  const std::string_view below = name(pole(pair, -1));
  table.push_back(traced("pairs", name(pair),
                         {.name = std::string(above),
                          .scope = Scope::condition,
                          .label = fmt::format("{} / {}", titled(above), below),
                          .help = fmt::format("The dial, from -1, {}, to 1", below),
                          .range = signed_unit,
                          .group = Group::pairs,
                          .get = [=](Record r) { return r.pairs[pair]; },
                          .motive_below = below,
                          .motive_above = above}));
  table.push_back(term(below, Scope::condition, fmt::format("How far {} is below 0", above), {},
                       [=](Record r) { return std::max(0.0, -r.pairs[pair]); }));
  table.back().motive_above = below;
  const auto unscaled = [=](Record r) { return appraisal::clamp_pair(r.derivations[pair].raw); };
  table.push_back(term(above, scope_of_other_pairs(pair), "That pair, not scaled by mood",
                       signed_unit, unscaled));
  table.push_back(term(below, scope_of_other_pairs(pair),
                       fmt::format("How far {} is below 0", above), {},
                       [=](Record r) { return std::max(0.0, -unscaled(r)); }));
  table.push_back(term("previous", scope_of(pair),
                       fmt::format("{} one step ago, not scaled by mood", titled(above)),
                       signed_unit, [=](Record r) { return r.previous[pair]; }));
}

void add_pairs_and_pad(Table& table) {
  for (const Pair pair : appraisal::all_pairs) {
    add_pair(table, pair);
  }
  table.push_back(word(traced("", "face", {.get = &WaiterRecord::face_name})));
  table.push_back(word(traced("", "shown_face", {.get = &WaiterRecord::shown_face_name})));
  for (const PadAxis axis : pad_axes) {
    table.push_back(traced("pad", axis.name,
                           {.name = std::string(axis.name),
                            .scope = Scope::condition,
                            .help = "Of all emotions together, from -1 to 1",
                            .range = signed_unit,
                            .group = Group::pad,
                            .get = [=](Record r) { return double{r.pad.*axis.value}; }}));
  }
}

void add_traits(Table& table) {
  for (const Trait& trait : traits) {
    table.push_back(term(trait.name, Scope::anywhere, trait.meaning, signed_unit,
                         [=](Record r) { return r.personality.*trait.value; }));
  }
}

void add_mood(Table& table) {
  table.push_back(word(column("mood", {}, [](Record r) {
    return r.feelings.mood ? FieldValue(mood_name(*r.feelings.mood)) : FieldValue();
  })));
  for (const PadAxis axis : pad_axes) {
    const auto get = [=](Record r) {
      return number_if(r.feelings.mood.has_value(), r.feelings.mood.value_or(Pad{}).*axis.value);
    };
    const std::string key = fmt::format("mood_{}", axis.name);
    table.push_back(named(key, Scope::anywhere, column(key, signed_unit, get, Group::mood)));
    table.back().help = "From -1 to 1; 0 with no personality";
  }
  table.push_back(column("mood_shift", {-2, 2}, [](Record r) {
    return number_if(r.feelings.mood.has_value(), r.feelings.mood_shift());
  }));
}

void add_emotions(Table& table, Party role) {
  for (const Emotion emotion : appraisal::occ_emotions()) {
    table.push_back(
        column(fmt::format("{}_feels_{}", Role::name(role), name(emotion)), {},
               [=](Record r) { return double{r.feelings_of(role).emotions[emotion]}; }));
  }
  for (const PadAxis axis : pad_axes) {
    table.push_back(
        column(fmt::format("{}_feels_{}", Role::name(role), axis.name), signed_unit,
               [=](Record r) { return double{r.feelings_of(role).pad().*axis.value}; }));
  }
}

/// `possible` lists the only emotions that arise in this relation.
void add_relation(Table& table, Party from, Party to, std::initializer_list<Emotion> possible) {
  table.push_back(column(
      fmt::format("{}_likes_{}", Role::name(from), Role::name(to)), signed_unit, [=](Record r) {
        const RelationState* relation = r.feelings_of(from).relation_to(to);
        return relation != nullptr ? FieldValue(double{relation->liking}) : FieldValue();
      }));
  for (const Emotion emotion : possible) {
    table.push_back(
        column(fmt::format("{}_{}_toward_{}", Role::name(from), name(emotion), Role::name(to)), {},
               [=](Record r) {
                 const RelationState* relation = r.feelings_of(from).relation_to(to);
                 return relation != nullptr ? relation->emotions[emotion] : 0.0;
               }));
  }
}

void add_likelihood(Table& table, GoalKey goal) {
  table.push_back(column(fmt::format("likelihood_{}", facts_of(goal).key), {}, [=](Record r) {
    const auto likelihood = r.feelings_of(facts_of(goal).owner).likelihood(goal);
    return number_if(likelihood.has_value(), likelihood.value_or(0));
  }));
}

void add_feelings_for_conditions(Table& table) {
  const auto add = [&](std::string_view name, std::string_view help, Field::Range range,
                       Getter get) {
    table.push_back(term(name, Scope::condition, help, range, std::move(get)));
    table.back().group = Group::feelings;
  };
  add("likes_user", "Its liking for you, from -1 to 1", signed_unit,
      [](Record r) { return double{r.feelings.toward(Role::user).liking}; });
  table.back().motive_below = "dislike of you";
  table.back().motive_above = "fondness for you";
  for (const Emotion emotion : appraisal::occ_emotions()) {
    add(fmt::format("occ_{}", name(emotion)), "An emotion of the OCC engine, from 0 to 1", {},
        [=](Record r) { return double{r.feelings.emotions[emotion]}; });
    table.back().motive_above = name(emotion);
    table.back().may_be_hidden = emotion >= Emotion::surprise;
  }
}

void add_company(Table& table) {
  Group group = Group::other;
  const auto add = [&](std::string_view name, std::string_view help, Getter get) {
    table.push_back(term(name, Scope::condition, help, {}, std::move(get)));
    table.back().group = group;
  };
  const auto toward_other = [](Record r) {
    const auto other = r.colleagues.concerned;
    return other ? r.feelings.toward(Role::colleague(*other)) : RelationState{};
  };
  add("carrying", "It has an order", [](Record r) { return r.table.has_value(); });
  add("held_up", "A colleague stands on its next cell",
      [](Record r) { return r.colleagues.held_up_by.has_value(); });
  add("in_the_way", "It stands on a colleague's next cell",
      [](Record r) { return r.colleagues.in_the_way_of.has_value(); });
  add("asked", "A colleague has asked for a block to be moved",
      [](Record r) { return r.colleagues.asked_by.has_value(); });
  add("being_helped", "A colleague is on its way to the block that it asked about",
      [](Record r) { return r.colleagues.is_being_helped; });
  group = Group::feelings;
  add("likes_other", "Its liking for the colleague that the rule is about, from -1 to 1",
      [=](Record r) { return double{toward_other(r).liking}; });
  table.back().range = signed_unit;
  table.back().motive_below = "dislike";
  table.back().motive_above = "fondness";
  add("anger_at_other", "Toward that colleague, from 0 to 1",
      [=](Record r) { return double{toward_other(r).emotions[Emotion::anger]}; });
  table.back().motive_above = "anger";
  add("gratitude_to_other", "Toward that colleague, from 0 to 1",
      [=](Record r) { return double{toward_other(r).emotions[Emotion::gratitude]}; });
  table.back().motive_above = "gratitude";
}

void add_happenings(Table& table) {
  const auto add = [&](std::string_view name, std::string_view help, Getter get,
                       Field::Range range = {}) {
    table.push_back(term(name, Scope::anywhere, help, range, std::move(get)));
    table.back().may_be_hidden = true;
  };
  const auto did = [](auto test) {
    return [=](Record r) { return r.activity && std::invoke(test, *r.activity); };
  };
  const auto ended = [](Outcome outcome) { return [=](Record r) { return r.outcome == outcome; }; };

  add(
      "round", "From 1", [](Record r) { return 1.0 * r.round; }, not_negative);
  add("random", "From 0 to 1. Each mention is drawn anew from the seed at each step",
      [](Record r) { return RandomStream(r.chance).fraction(); });
  add(
      "remaining", "Cells left now", [](Record r) { return r.knowledge.remaining; }, not_negative);
  add("lost", "The order has just ended with no delivery", &WaiterRecord::failed);
  add("spilled", "It has just spilled the dish", ended(Outcome::spilled));
  add("gave_up", "It has just given up", ended(Outcome::gave_up));
  add("walked_out", "The customer has just left", ended(Outcome::walked_out));
  add("slipped", "The spill came of a slippery cell", did(&Activity::slipped));
  add("took_risk", "It hurried or pushed with a dish, which may spill", did(&Activity::took_risk));
  add("helped", "Someone moved the block that it asked about", did(&Activity::was_helped));
  add("unanswered", "Its call for help ran out", did(&Activity::went_unanswered));
  add("barged", "A colleague barged it",
      did([](const Activity& activity) { return activity.passage == Passage::was_barged; }));
  add("moved", "It entered another cell",
      [](Record r) { return r.activity && r.knowledge.waited == 0; });
  for (std::size_t i = 0; i < action_names.size(); ++i) {
    add(fmt::format("did_{}", action_names[i]), "That was its latest action",
        [=](Record r) { return r.does(static_cast<Action>(i)); });
  }

  add(
      "row", "Of the cell in question, from 0", [](Record r) { return 1.0 * r.position.row; },
      on_floor);
  add(
      "column", "Likewise", [](Record r) { return 1.0 * r.position.column; }, on_floor);
  add(
      "distance", "Moves from the waiter to that cell", [](Record) { return 0.0; }, not_negative);
  add("was_here", "It stood on that cell before this step",
      [](Record r) { return r.position == r.came_from; });
}

void add_coping(Table& table) {
  const auto add = [&](std::string_view key, Getter get) {
    table.push_back(word(traced("", key, {.get = std::move(get)})));
  };
  add("action",
      [](Record r) { return r.activity ? FieldValue(name(r.activity->action)) : FieldValue(); });
  add("outcome", [](Record r) { return r.outcome ? FieldValue(name(*r.outcome)) : FieldValue(); });
  add("customer_face", [](Record r) {
    const auto face = r.customer.face();
    return face ? name(*face) : "neutral";
  });
}

Table make_fields() {
  using enum Emotion;
  Table table;
  add_place(table);
  add_knowledge(table);
  add_pairs_and_pad(table);
  add_traits(table);
  add_mood(table);
  add_emotions(table, Role::waiter);
  add_emotions(table, Role::customer);
  add_relation(table, Role::waiter, Role::user, {gratitude, anger});
  add_relation(table, Role::waiter, Role::customer, {happy_for, pity});
  add_relation(table, Role::customer, Role::waiter, {gratitude, anger});
  for (const GoalKey goal : {Goals::clear_way, Goals::timely_delivery, Goals::served_in_time}) {
    add_likelihood(table, goal);
  }
  add_feelings_for_conditions(table);
  add_company(table);
  add_happenings(table);
  add_coping(table);
  return table;
}

}  // namespace

std::span<const Field> field_table() {
  static const Table table = make_fields();
  return table;
}

double Field::number(const WaiterRecord& record) const {
  const FieldValue value = get(record);
  if (const double* number = std::get_if<double>(&value)) {
    return *number;
  }
  const bool* truth = std::get_if<bool>(&value);
  return truth != nullptr ? static_cast<double>(*truth) : std::numeric_limits<double>::quiet_NaN();
}

double Field::reading(const WaiterRecord& record) const {
  const double value = number(record);
  return std::isnan(value) ? 0 : value;
}

std::string Field::in_words(const WaiterRecord& record) const {
  const double value = number(record);
  switch (unit) {
    case Unit::steps: return count_of(value, "step");
    case Unit::cells: return count_of(value, "cell");
    case Unit::planned_cells: return (record.blocked() ? "guesses " : "") + count_of(value, "cell");
    case Unit::pace: return fmt::format("{:.2f} a cell", value);
    case Unit::share: return fmt::format("{:.0f}%", 100 * value);
    case Unit::none: break;
  }
  return fmt::format("{:.2f}", value);
}

const std::vector<const Field*>& fields_in(Group group) {
  static const auto groups = [] {
    std::map<Group, std::vector<const Field*>> members;
    for (const Field& field : field_table()) {
      members[field.group].push_back(&field);
    }
    return members;
  }();
  return groups.at(group);
}

const Field& liking_for(Party other) {
  static const auto likings = [] {
    std::map<Party, Field> fields;
    const auto add = [&](Party party) {
      fields[party] = {.label = "Liking", .range = signed_unit, .get = [=](Record r) {
                         return double{r.feelings.toward(party).liking};
                       }};
    };
    add(Role::user);
    for (std::size_t waiter = 0; waiter < Board::max_starts; ++waiter) {
      add(Role::colleague(waiter));
    }
    return fields;
  }();
  return likings.at(other);
}

const std::vector<const Field*>& feelings_about_others() {
  static const std::vector fields{&field("waiter_feels_anger"), &field("waiter_feels_gratitude"),
                                  &field("waiter_feels_pity"), &field("waiter_feels_gloating")};
  return fields;
}

const Field& liking_for_colleagues() {
  static const Field mean{
      .label = "Waiter likes colleagues", .range = {-1, 1}, .get = [](const WaiterRecord& record) {
        double sum = 0;
        for (const RelationState& relation : record.feelings.relations) {
          sum += Role::number_of(relation.to) ? relation.liking : 0;
        }
        const auto others = static_cast<double>(record.roster.size() - 1);
        return others > 0 ? FieldValue(sum / others) : FieldValue();
      }};
  return mean;
}

std::vector<const Field*> chartable_fields() {
  std::vector<const Field*> fields;
  for (const Field& field : field_table()) {
    if (!field.label.empty() && !field.is_word) {
      fields.push_back(&field);
    }
  }
  fields.push_back(&liking_for_colleagues());
  return fields;
}

const Field& field(std::string_view key) {
  const auto found = std::ranges::find(field_table(), key, &Field::key);
  if (found == field_table().end()) {
    throw std::logic_error(fmt::format("no field has the key {}", key));
  }
  return *found;
}

}  // namespace waiter

#include "sim/formats/mind_file.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/resources.hpp"

namespace waiter {
namespace {

constexpr int format_version = 2;

/// An expression that is only a number, true or false may be written without quotes.
std::string read_expression(const JsonNode& node) {
  if (node.is_boolean()) {
    return node.boolean() ? "1" : "0";
  }
  return node.is_number() ? fmt::to_string(node.number()) : node.text();
}

void require_room(const JsonNode& node, std::size_t count, std::size_t limit) {
  if (count > limit) {
    node.fail(fmt::format("there are {}, but the limit is {}", count, limit));
  }
}

std::map<std::string, double> read_parameters(const JsonNode& object) {
  const Names names = object.keys();
  require_room(object, names.size(), MindText::max_parameters);
  std::map<std::string, double> parameters;
  for (const std::string_view name : names) {
    parameters.emplace(name, object.at(name).number(-MindText::max_value, MindText::max_value));
  }
  return parameters;
}

auto read_formulas(const JsonNode& object) {
  decltype(MindText::formulas) formulas;
  Names keys;
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (const auto node = object.find(keys.emplace_back(formula_name(pair)))) {
      formulas[pair] = read_expression(*node);
    }
  }
  object.allow_keys(keys);
  return formulas;
}

std::vector<Rule> read_rules(const JsonNode& list) {
  const JsonList items = list.items("rule");
  require_room(list, items.size(), MindText::max_rules);
  std::vector<Rule> rules;
  for (const JsonNode& rule : items) {
    rule.allow_keys({"when", "do", "say"});
    const auto when = rule.find("when");
    rules.push_back(
        {when ? read_expression(*when) : "1",
         static_cast<Action>(rule.at("do").choice({action_names.begin(), action_names.end()})),
         rule.text_at("say")});
  }
  return rules;
}

Variable read_variable(const JsonNode& node) {
  node.allow_keys({"name", "start", "next", "per_cell", "radius", "along_way"});
  const auto is_on = [&](std::string_view key) { return node.find(key) && node.at(key).boolean(); };
  Variable variable{.name = node.at("name").text(), .next = read_expression(node.at("next"))};
  if (const auto start = node.find("start")) {
    variable.start = start->number(-MindText::max_value, MindText::max_value);
  }
  if (is_on("per_cell") && is_on("along_way")) {
    node.fail(R"(cannot be both "per_cell" and "along_way")");
  }
  if (is_on("per_cell") || is_on("along_way")) {
    variable.kind = is_on("per_cell") ? Variable::Kind::per_cell : Variable::Kind::along_way;
  }
  if (const auto radius = node.find("radius")) {
    if (!is_on("per_cell")) {
      radius->fail(R"(is only for a variable with "per_cell": true)");
    }
    variable.radius = static_cast<int>(radius->whole(0, Variable::max_radius));
  }
  return variable;
}

std::vector<Variable> read_variables(const JsonNode& list) {
  const JsonList items = list.items("variable");
  require_room(list, items.size(), MindText::max_variables);
  std::vector<Variable> variables;
  for (const JsonNode& item : items) {
    variables.push_back(read_variable(item));
  }
  return variables;
}

auto read_emotions(const JsonNode& object) {
  decltype(MindText::emotions) emotions;
  Names keys;
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    const auto node = object.find(keys.emplace_back(name(emotion)));
    if (node && node->is_object()) {
      node->allow_keys({"formula", "say"});
      emotions[emotion] = {read_expression(node->at("formula")), node->text_at("say")};
    } else if (node) {
      emotions[emotion] = {read_expression(*node)};
    }
  }
  object.allow_keys(keys);
  return emotions;
}

Json to_json(const Variable& variable) {
  Json object{{"name", variable.name}, {"start", variable.start}, {"next", variable.next}};
  if (variable.kind == Variable::Kind::per_cell) {
    object["per_cell"] = true;
    object["radius"] = variable.radius;
  } else if (variable.kind == Variable::Kind::along_way) {
    object["along_way"] = true;
  }
  return object;
}

void write_own_model(Json& object, const MindText& text) {
  if (!text.built_in_beliefs) {
    object["built_in_beliefs"] = false;
  }
  for (const Variable& variable : text.variables) {
    object["variables"].push_back(to_json(variable));
  }
  for (const auto& [emotion, own] : text.emotions) {
    object["emotions"][name(emotion)] =
        own.say.empty() ? Json(own.formula) : Json{{"formula", own.formula}, {"say", own.say}};
  }
  if (!text.cost.empty()) {
    object["cost"] = text.cost;
  }
}

/// In the order of their names.
const std::vector<Mind>& built_in_minds() {
  static const auto minds = [] {
    std::vector<Mind> all;
    for (const std::string_view name : built_in_mind_names()) {
      all.push_back(read_mind_file(built_in_json("minds", built_in_mind_names(), name), ""));
    }
    return all;
  }();
  return minds;
}

}  // namespace

const Names& built_in_mind_names() {
  static const Names names{"classic", "coper", "clockwork", "learner"};
  return names;
}

std::optional<std::string_view> built_in_name_of(const Mind& mind) {
  for (std::size_t i = 0; i < built_in_minds().size(); ++i) {
    if (built_in_minds()[i] == mind) {
      return built_in_mind_names()[i];
    }
  }
  return std::nullopt;
}

Mind built_in_mind(std::string_view name) {
  return built_in_minds()[find_name(built_in_mind_names(), name).value()];
}

std::string mind_label(std::string_view name_or_path) {
  const auto built_in = find_name(built_in_mind_names(), name_or_path);
  return std::string(built_in ? built_in_mind_names()[*built_in] : trimmed(name_or_path));
}

ChosenMind choose_built_in_mind(std::string_view name) {
  return {mind_label(name), built_in_mind(name)};
}

MindText read_mind_text(const JsonNode& root) {
  expect_format(root, Format::mind, format_version);
  root.allow_keys({"format", "version", "name", "description", "parameters", "formula", "coping",
                   "variables", "emotions", "cost", "built_in_beliefs"});
  MindText text{root.text_at("name"), root.text_at("description")};
  if (const auto node = root.find("parameters")) {
    text.parameters = read_parameters(*node);
  }
  if (const auto node = root.find("formula")) {
    text.formulas = read_formulas(*node);
  }
  if (const auto node = root.find("coping")) {
    text.coping = read_rules(*node);
  }
  if (const auto node = root.find("variables")) {
    text.variables = read_variables(*node);
  }
  if (const auto node = root.find("emotions")) {
    text.emotions = read_emotions(*node);
  }
  if (const auto node = root.find("cost")) {
    text.cost = read_expression(*node);
  }
  if (const auto node = root.find("built_in_beliefs")) {
    text.built_in_beliefs = node->boolean();
  }
  return text;
}

Mind read_mind_file(const JsonNode& root, const std::string& default_name) {
  MindText text = read_mind_text(root);
  if (text.name.empty()) {
    text.name = default_name;
  }
  try {
    return Mind(std::move(text));
  } catch (const MindError& error) {
    root.fail(error.what());
  }
}

Mind read_mind(const JsonNode& node) {
  if (node.is_object()) {
    return read_mind_file(node, "");
  }
  if (!node.is_text() || !find_name(built_in_mind_names(), node.text())) {
    node.fail_expecting(alternatives(built_in_mind_names()) + ", or a whole mind in { }");
  }
  return built_in_mind(node.text());
}

Json to_json(const Mind& mind) {
  return to_json(mind.text());
}

Json to_json(const MindText& text) {
  Json object{{"format", name(Format::mind)}, {"version", format_version}, {"name", text.name}};
  if (!text.description.empty()) {
    object["description"] = text.description;
  }
  if (!text.parameters.empty()) {
    object["parameters"] = text.parameters;
  }
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (const auto& formula = text.formulas[pair]) {
      object["formula"][formula_name(pair)] = *formula;
    }
  }
  write_own_model(object, text);
  for (const auto& [when, action, say] : text.coping) {
    Json& rule = object["coping"].emplace_back(Json{{"when", when}, {"do", name(action)}});
    if (!say.empty()) {
      rule["say"] = say;
    }
  }
  return object;
}

Json to_json(const Mind& mind, BuiltInMind built_in) {
  const auto known =
      built_in == BuiltInMind::by_name || mind == Mind() ? built_in_name_of(mind) : std::nullopt;
  return known ? Json(*known) : to_json(mind);
}

std::string title_of(const Mind& mind) {
  const std::string title = printable(cut_short(mind.text().name, 60));
  if (title.empty()) {
    return "Unnamed";
  }
  const bool lookalike = find_name(built_in_mind_names(), title) && !built_in_name_of(mind);
  return lookalike ? title + " (edited)" : title;
}

void refuse_stray_parameters(const Scenario& assigned, std::span<const Assignment> assignments) {
  for (const auto& [setting, value] : assignments) {
    if (is_stray_parameter(setting, assigned)) {
      const Mind mind = assigned.settings_of(waiters_reached_by(setting, assigned).front()).mind;
      const Names names = parameter_names(mind.text());
      throw InputError(
          fmt::format("the mind {} has no parameter {}, and no formula uses one; {}",
                      title_of(mind), in_quotes(split(setting.name, '.').back()),
                      names.empty() ? "it has none" : "expected " + alternatives(names)));
    }
  }
}

void assign_strictly(Scenario& scenario, std::span<const Assignment> assignments) {
  assign(scenario, assignments);
  refuse_stray_parameters(scenario, assignments);
}

}  // namespace waiter

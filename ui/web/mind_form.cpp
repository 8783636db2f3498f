#include "ui/web/mind_form.hpp"

#include <fmt/format.h>

#include "sim/formats/mind_file.hpp"
#include "sim/text/numbers.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui::web {
namespace {

using appraisal::all_pairs;

std::string_view usual_formula(appraisal::Pair pair, const MindText& text, const Session& session) {
  return text.built_in_beliefs
             ? built_in_formula(pair, session.lab().recording().scenario.settings.formulas)
             : "0";
}

Json form_of(const MindText& text) {
  Json form{{"description", ""},
            {"parameters", Json::object()},
            {"formula", Json::object()},
            {"coping", Json::array()},
            {"variables", Json::array()},
            {"emotions", Json::object()},
            {"cost", ""},
            {"built_in_beliefs", true}};
  form.update(to_json(text));
  for (const auto& [emotion, own] : text.emotions) {
    form["emotions"][name(emotion)] = {{"formula", own.formula}, {"say", own.say}};
  }
  return form;
}

std::string pointer_to(const MindError::Place& place) {
  switch (place.part) {
    using enum MindError::Part;
    case formula: return fmt::format("/formula/{}", formula_name(all_pairs.at(place.index)));
    case rule: return fmt::format("/coping/{}/when", place.index);
    case variable: return fmt::format("/variables/{}/next", place.index);
    case emotion:
      return fmt::format("/emotions/{}/formula",
                         name(static_cast<appraisal::Emotion>(place.index)));
    case cost: return "/cost";
    case whole: break;
  }
  return "";
}

Json names_of(const WaiterRecord& record) {
  Json names = Json::array();
  for (const Field& field : field_table()) {
    const bool in_formulas = field.is_known_in(Scope::formulas);
    const bool in_rules = field.is_known_in(Scope::condition);
    if (in_formulas || in_rules) {
      const char* limit =
          in_formulas ? " (in the four formulas only)" : " (not in the four formulas)";
      names.push_back({{"kind", "fact"},
                       {"label", field.name},
                       {"help", field.help + (in_formulas && in_rules ? "" : limit)},
                       {"text", typeset(decimal(field.reading(record), 2))}});
    }
  }
  return names;
}

}  // namespace

Json mind_view(const Session& session) {
  const MindText& text = session.typed_mind().text();
  const WaiterRecord& record = session.lab().waiter();
  Json view{
      {"form", form_of(text)},
      {"mistakes", Json::object()},
      {"warnings", Json::array()},
      {"values", Json::array()},
      {"actions", action_names},
      {"winner", record.activity && record.activity->rule ? Json(*record.activity->rule) : Json()},
      {"owner", record.roster.size() > 1 ? shortened(record.own_name(), 24) : ""},
      {"is_own", session.has_own_mind()},
      {"about_rules", text.coping.empty() ? captions::no_rules : captions::rules},
      {"about_variables", captions::variables},
      {"grammar", captions::grammar},
      {"names", names_of(record)}};
  for (const appraisal::Pair pair : all_pairs) {
    view["pairs"].push_back({{"key", formula_name(pair)},
                             {"label", field(name(pair)).label},
                             {"usual", usual_formula(pair, text, session)}});
  }
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    view["emotions"].push_back(name(emotion));
  }
  for (const MindError& mistake : session.typed_mind().mistakes()) {
    view["mistakes"][pointer_to(mistake.place())] = capitalized(mistake.what()) + ".";
  }
  for (const Warning& warning : session.lab().history().warnings()) {
    view["warnings"].push_back(fmt::format("In {}.", warning.text()));
  }
  for (const Variable& variable : text.variables) {
    const auto running = record.mind.find_variable(folded(variable.name));
    view["values"].push_back(running ? typeset(working_number(record.variables[*running])) : "");
  }
  return view;
}

void patch_mind(Session& session, const Json& command) {
  Json patch = command.at("patch");
  for (Json& operation : patch) {
    if (operation.contains("number")) {
      const double number =
          number_in(operation["number"], {-MindText::max_value, MindText::max_value});
      operation["value"] = number;
    }
  }
  const Json form = form_of(session.typed_mind().text()).patch(patch);
  MindText text = read_mind_text(JsonNode::parse(form.dump(), "The mind"));
  for (const appraisal::Pair pair : all_pairs) {
    auto& formula = text.formulas[pair];
    if (formula &&
        (trimmed(*formula).empty() || trimmed(*formula) == usual_formula(pair, text, session))) {
      formula.reset();
    }
  }
  if (trimmed(text.cost).empty()) {
    text.cost.clear();
  }
  check_names(text);
  session.edit_mind(std::move(text), gesture_in(command));
}

}  // namespace waiter::ui::web

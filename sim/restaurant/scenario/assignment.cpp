#include "sim/restaurant/scenario/assignment.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

/// "limit", of "parameter.limit".
std::string member_of(const Setting& setting) {
  return setting.name.substr(setting.name.rfind('.') + 1);
}

bool is_mentioned(const MindText& text, std::string_view name) {
  return std::ranges::any_of(text.formulas.items, [&](const std::optional<std::string>& formula) {
    return formula && std::ranges::any_of(tokenize(*formula), [&](const Token& token) {
             return same_name(token.range.in(*formula), name);
           });
  });
}

/// A new parameter is kept only if a formula uses it. Any other is probably misspelt.
Mind adjusted(const Mind& mind, std::span<const Assignment> assignments) {
  MindText text = mind.text();
  std::vector<std::string> added;
  for (const auto& [setting, value] : assignments) {
    const std::string member = member_of(setting);
    if (setting.kind == Setting::Kind::formula) {
      text.formulas[*std::ranges::find(appraisal::all_pairs, member, formula_name)] =
          std::get<std::string>(value);
    } else {
      const Names names = parameter_names(text);
      const auto known = find_name(names, member);
      text.parameters[known ? std::string(names[*known]) : added.emplace_back(member)] =
          std::get<double>(value);
    }
  }
  Mind result(text);
  std::erase_if(added, [&](const std::string& name) { return is_mentioned(text, name); });
  for (const std::string& name : added) {
    text.parameters.erase(name);
  }
  return added.empty() ? result : Mind(std::move(text));
}

[[noreturn]] void refuse_unknown_waiter(const Setting& setting, const Scenario& scenario) {
  std::vector<std::string> names(scenario.board.starts.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    names[i] = fmt::format("{} ({})", in_quotes(printable(scenario.name_of(i))), i + 1);
  }
  throw InputError(fmt::format("{}: there is no waiter {}; expected {}",
                               cut_short(setting.name, 80), in_quotes(setting.waiter),
                               alternatives(Names(names.begin(), names.end()))));
}

bool is_about_mind(const Assignment& assignment) {
  return assignment.setting.kind != Setting::Kind::plain;
}

ScenarioSettings assigned_for(const Scenario& scenario, std::size_t waiter,
                              std::vector<Assignment> assignments) {
  ScenarioSettings settings = scenario.settings_of(waiter);
  try {
    assign_shared(settings, std::move(assignments));
  } catch (const InputError& error) {
    throw InputError(fmt::format("for {}: {}", printable(scenario.name_of(waiter)), error.what()));
  }
  return settings;
}

}  // namespace

std::pair<Setting, std::string_view> split_assignment(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(
        fmt::format("expected NAME=VALUE, such as chance.add=0.3, but found {}", in_quotes(text)));
  }
  return {find_setting(text.substr(0, equals)), text.substr(equals + 1)};
}

std::vector<Assignment> parse_assignments(std::span<const std::string> texts,
                                          const ChooseMind& choose_mind) {
  std::vector<Assignment> assignments;
  for (const std::string& text : texts) {
    const auto [setting, value] = split_assignment(text);
    assignments.push_back({setting, setting.parse(value, choose_mind)});
  }
  return assignments;
}

std::vector<std::size_t> waiters_reached_by(const Setting& setting, const Scenario& scenario) {
  std::vector<std::size_t> reached;
  const auto number = parse_whole(setting.waiter);
  for (std::size_t i = 0; i < scenario.board.starts.size(); ++i) {
    if (setting.waiter.empty() ||
        (number ? number == i + 1 : same_name(printable(scenario.name_of(i)), setting.waiter))) {
      reached.push_back(i);
    }
  }
  if (reached.empty()) {
    refuse_unknown_waiter(setting, scenario);
  }
  return reached;
}

void assign(Scenario& scenario, std::span<const Assignment> assignments) {
  std::vector<Assignment> for_all;
  std::vector<std::vector<Assignment>> for_one(scenario.board.starts.size());
  for (const Assignment& assignment : assignments) {
    const Setting& setting = assignment.setting;
    (setting.waiter.empty() ? for_all : for_one[waiters_reached_by(setting, scenario).front()])
        .push_back(assignment);
  }

  for (Regime& regime : scenario.regimes) {
    for (const Assignment& assignment : for_all) {
      regime.settings.erase(assignment.setting.name);
    }
  }

  bool any_shares_the_mind = false;
  for (std::size_t i = 0; i < for_one.size(); ++i) {
    WaiterProfile profile = scenario.profile_of(i);
    const bool own_personality =
        profile.personality || !std::ranges::all_of(for_one[i], is_about_mind);
    const bool own_mind = profile.mind || std::ranges::any_of(for_one[i], is_about_mind);
    any_shares_the_mind = any_shares_the_mind || !own_mind;
    if (own_personality || own_mind) {
      for_one[i].insert(for_one[i].begin(), for_all.begin(), for_all.end());
      const ScenarioSettings own = assigned_for(scenario, i, std::move(for_one[i]));
      profile.personality = own_personality
                                ? decltype(profile.personality)(std::in_place, own.personality)
                                : std::nullopt;
      profile.mind = own_mind ? std::optional(own.mind) : std::nullopt;
      scenario.set_profile(i, std::move(profile));
    }
  }
  // A formula may use a parameter that only the waiters' own minds have.
  if (!any_shares_the_mind) {
    std::erase_if(for_all, is_about_mind);
  }
  assign_shared(scenario.settings, std::move(for_all));
}

void assign_shared(ScenarioSettings& settings, std::vector<Assignment> assignments) {
  std::vector<Assignment> parts_of_mind;
  std::vector<const Assignment*> plain;
  for (Assignment& assignment : assignments) {
    if (assignment.setting.kind == Setting::Kind::plain) {
      plain.push_back(&assignment);
    } else if (assignment.setting.kind == Setting::Kind::mind) {
      settings.mind = std::get<ChosenMind>(assignment.value).mind;
    } else {
      parts_of_mind.push_back(std::move(assignment));
    }
  }
  std::ranges::stable_partition(
      plain, [](const Assignment* one) { return one->setting.name_for_all() == "personality"; });
  bool no_personality = false;
  for (const Assignment* one : plain) {
    one->setting.set(settings, one->value);
    if (one->setting.name_for_all() == "personality") {
      no_personality = !settings.personality;
    }
  }
  // As the control group of an experiment, "none" has nothing for a trait to adjust.
  if (no_personality) {
    settings.personality.reset();
  }
  if (!parts_of_mind.empty()) {
    settings.mind = adjusted(settings.mind, parts_of_mind);
  }
}

Names parameter_names(const MindText& text) {
  Names names;
  for (const auto& [name, value] : text.parameters) {
    names.emplace_back(name);
  }
  return names;
}

bool is_stray_parameter(const Setting& setting, const Scenario& assigned) {
  return setting.kind == Setting::Kind::parameter &&
         std::ranges::none_of(waiters_reached_by(setting, assigned), [&](std::size_t waiter) {
           return find_name(parameter_names(assigned.settings_of(waiter).mind.text()),
                            member_of(setting))
               .has_value();
         });
}

}  // namespace waiter

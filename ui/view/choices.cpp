#include "ui/view/choices.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/formats/scenario_file.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {

ScenarioChoices::ScenarioChoices() {
  for (const std::string_view name : built_in_scenario_names()) {
    labels.push_back(scenarios_.emplace_back(built_in_scenario(name)).name);
  }
}

void ScenarioChoices::follow_run(const Session& session) {
  const Scenario& shown = session.lab().recording().scenario;
  // Settings can change without the room being another.
  const auto listed = std::ranges::find_if(scenarios_, [&](const Scenario& known) {
    return known.name == shown.name && known.board == shown.board && known.events == shown.events;
  });
  current = static_cast<std::size_t>(listed - scenarios_.begin());
  if (listed == scenarios_.end()) {
    const std::string name = shortened(shown.name, 60);
    std::string label = name;
    for (int copy = 2; std::ranges::count(labels, label) > 0; ++copy) {
      label = fmt::format("{} ({})", name, copy);
    }
    scenarios_.push_back(shown);
    labels.push_back(label);
  } else if (current >= built_in_scenario_names().size()) {
    *listed = shown;  // Its file may have changed.
  }
}

void ScenarioChoices::choose(Session& session, std::size_t index) const {
  Scenario next = scenarios_.at(index);
  const Mind& chosen = session.lab().recording().scenario.settings.mind;
  if (next.settings.mind == Mind() && chosen != scenarios_.at(current).settings.mind) {
    next.settings.mind = chosen;
  }
  session.start(std::move(next));
}

MindChoices::MindChoices() {
  for (const std::string_view name : built_in_mind_names()) {
    list(built_in_mind(name));
  }
}

void MindChoices::list(const Mind& mind) {
  const std::string title = title_of(mind);
  current = static_cast<std::size_t>(std::ranges::find(labels, title) - labels.begin());
  if (current == labels.size()) {
    labels.push_back(title);
    minds_.push_back(mind);
  } else {
    minds_[current] = mind;
  }
}

}  // namespace waiter::ui

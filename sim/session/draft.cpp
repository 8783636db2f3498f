#include "sim/session/draft.hpp"

#include <utility>

#include "sim/restaurant/scenario/editing.hpp"
#include "sim/session/storage.hpp"

namespace waiter {

constexpr std::size_t scenario_undo_limit = 500;

Draft::Draft(Scenario scenario, Host& host)
    : host_(host), versions_(std::move(scenario), scenario_undo_limit) {
  versions_.set_saved(true);
}

void Draft::edit(const std::string& description, const std::function<void(Scenario&)>& change,
                 Gesture gesture) {
  Scenario changed = scenario();
  change(changed);
  if (changed != scenario()) {
    versions_.change(description, std::move(changed), gesture);
    on_changed();
  }
}

void Draft::start_anew() {
  edit(
      "New", [](Scenario& scenario) { scenario = blank_scenario(); }, no_gesture);
  file_ = {};  // Or Save would replace the last scenario's file.
}

void Draft::undo() {
  versions_.undo();
  on_changed();
}

void Draft::redo() {
  versions_.redo();
  on_changed();
}

void Draft::mark_unsaved() {
  versions_.set_saved(false);
  on_changed();
}

void Draft::save(Ask ask, const Then& then) {
  const auto write = [this](const std::filesystem::path& path) {
    save_scenario(host_.files(), scenario(), path);
  };
  file_.save(host_, ask, "scenario", scenario().name, write, [this, then] {
    versions_.set_saved(true);
    on_saved();
    then();
  });
}

void Draft::confirm_close(const Then& then) {
  if (!is_modified()) {
    then();
    return;
  }
  host_.offer_to_save(
      "This scenario has changes that are not saved. Save them?",
      [this](const Then& saved) { save(Ask::if_needed, saved); }, then);
}

}  // namespace waiter

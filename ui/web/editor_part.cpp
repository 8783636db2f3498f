#include "ui/web/editor_part.hpp"

#include <algorithm>
#include <utility>

#include "sim/restaurant/run/idle_events.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/room_editing.hpp"

namespace waiter::ui::web {

void EditorPart::add_commands(Commands& commands) {
  Commands on_draft{{"draft board", [this](const Json& command) { touch(command); }},
                    {"change draft", [this](const Json& command) { change(command); }},
                    {"undo draft", [this](const Json&) { draft_->undo(); }},
                    {"redo draft", [this](const Json&) { draft_->redo(); }},
                    {"save draft", [this](const Json&) { draft_->save(Ask::always); }},
                    {"close draft", [this](const Json&) { close(do_nothing); }},
                    {"run draft", [this](const Json&) {
                       if (!unreachable_table(draft_->scenario().board)) {
                         is_shown_ = false;
                         session_.start(draft_->scenario(), [this] { session_.set_running(true); });
                       }
                     }}};
  for (auto& [name, given] : on_draft) {
    commands[name] = [this, act = std::move(given)](const Json& command) {
      if (is_shown_) {
        act(command);
      }
    };
  }
  commands["edit room"] = [this](const Json&) { open(); };
}

// A hidden draft that is not saved comes back, whatever is on show.
void EditorPart::open() {
  session_.set_running(false);
  const Scenario& shown = session_.lab().recording().scenario;
  if (!draft_ || (!draft_->is_modified() && draft_->scenario() != shown)) {
    draft_.emplace(shown, session_.host());
  }
  is_shown_ = true;
}

void EditorPart::recover(Scenario scenario, bool is_shown) {
  draft_.emplace(std::move(scenario), session_.host());
  draft_->mark_unsaved();
  is_shown_ = is_shown;
}

void EditorPart::close(const Then& then) {
  if (!draft_) {
    then();
    return;
  }
  draft_->confirm_close([this, then] {
    is_shown_ = false;
    draft_.reset();
    then();
  });
}

void EditorPart::touch(const Json& command) {
  auto touched = board_->handle(command);
  if (touched.pressed) {
    touched.entered = {*touched.pressed};
  }
  if (touched.entered.empty()) {
    return;
  }
  const ToolFacts& tool = tool_table.at(command.at("tool"));
  if (const std::string limit = limit_reached(tool.tool, draft_->scenario().board);
      !limit.empty()) {
    throw InputError(limit);
  }
  const auto step = static_cast<int>(number_in(command.at("event_step"), {0, max_step, true}));
  const auto paint = [&](Scenario& scenario) {
    for (const Cell cell : touched.entered) {
      use_tool(scenario, tool.tool, cell, step);
    }
  };
  draft_->edit(std::string(tool.label), paint, gesture_in(command));
}

void EditorPart::change(const Json& command) {
  const std::string what = command.at("what");
  const auto apply = [&](Scenario& scenario) {
    if (what == "rows" || what == "columns") {
      const auto count =
          static_cast<int>(number_in(command.at("text"), {1, Floor::max_side, true}));
      const Floor& floor = scenario.board.floor;
      resize_board(scenario, what == "rows" ? count : floor.rows(),
                   what == "rows" ? floor.columns() : count);
    } else if (what == "name") {
      scenario.name = text_in(command);
    } else if (what == "clear") {
      clear_room(scenario);
    } else if (what == "event" && index_in(command) < scenario.events.size()) {
      scenario.events.erase(scenario.events.begin() +
                            static_cast<std::ptrdiff_t>(index_in(command)));
    }
  };
  draft_->edit(what, apply, gesture_in(command));
}

Json EditorPart::view() {
  if (!is_shown_) {
    return nullptr;
  }
  const Scenario& scenario = draft_->scenario();
  if (board_) {
    board_->show(scene_of(scenario), figures_of(scenario));
  } else {
    board_.emplace(scene_of(scenario), figures_of(scenario));
  }
  constexpr std::size_t most_listed = 500;
  const std::vector<std::string> faults = idle_events(scenario);
  Json events = Json::array();
  for (std::size_t index = 0; index < std::min(most_listed, faults.size()); ++index) {
    events.push_back(describe_event(scenario.events[index], faults[index]));
  }
  Json tools = Json::array();
  for (const ToolFacts& tool : tool_table) {
    tools.push_back(tool.label);
  }
  return {{"name", scenario.name},
          {"board", board_->view()},
          {"tools", tools},
          {"about_tools", captions::tools},
          {"events", events},
          {"verdict", verdict_on_room(board_->scene())},
          {"can_run", !unreachable_table(scenario.board)},
          {"can_undo", draft_->undo_stack().can_undo()},
          {"can_redo", draft_->undo_stack().can_redo()}};
}

void EditorPart::paint(Canvas& canvas, Size size, const Palette& palette, const Json& request) {
  if (board_) {
    board_->paint(canvas, size, palette, request);
  }
}

}  // namespace waiter::ui::web

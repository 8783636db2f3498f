#include "sim/session/inspector.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "sim/formats/story_file.hpp"
#include "sim/session/storage.hpp"

namespace waiter {
namespace {

constexpr std::size_t the_end = std::numeric_limits<std::size_t>::max();

void sort_by_name(std::vector<AgentRow>& rows) {
  std::vector<std::pair<std::string, std::size_t>> keys;
  keys.reserve(rows.size());
  for (const AgentRow& row : rows) {
    keys.emplace_back(folded(row.name), keys.size());
  }
  std::ranges::sort(keys);
  std::vector<AgentRow> sorted;
  sorted.reserve(rows.size());
  for (const auto& [name, place] : keys) {
    sorted.push_back(std::move(rows[place]));
  }
  rows = std::move(sorted);
}

}  // namespace

Inspector::Inspector(const Files& files, const std::filesystem::path& name_or_path,
                     const OnProgress& on_progress)
    : Inspector(load_story_or_saved_game(files, name_or_path, on_progress), name_or_path,
                on_progress) {}

Inspector::Inspector(StoryOrSavedGame content, std::filesystem::path name_or_path,
                     const OnProgress& on_progress)
    : path_(std::move(name_or_path)) {
  if (const auto* story = std::get_if<JsonNode>(&content)) {
    playhead_.emplace(read_story(*story));
    title_ = printable(story->text_at("name"));
    description_ = printable(story->text_at("description"));
    go_to(the_end, on_progress);
  } else {
    world_ = std::make_shared<StoryWorld>(std::get<appraisal::Engine>(std::move(content)));
  }
  if (title_.empty()) {
    title_ = input_name(path_.filename());
  }
}

void Inspector::reload(const Files& files, const OnProgress& on_progress) {
  Inspector fresh(files, path_, on_progress);
  fresh.go_to(step().number == step_count() ? the_end : step().number, on_progress);
  if (selection_) {
    // An edit can change every id, so the agent is known again by its name.
    const auto agent = selected();
    fresh.selection_ = {Party{}, agent ? world_->name_of(*agent) : selection_->name};
  }
  *this = std::move(fresh);
}

std::size_t Inspector::step_count() const {
  return playhead_ ? playhead_->story().step_count() : 0;
}

const StoryStep& Inspector::step() const {
  static const StoryStep none;
  return playhead_ ? playhead_->story().latest_step() : none;
}

void Inspector::go_to(std::size_t step, const OnProgress& on_progress) {
  if (playhead_) {
    playhead_->go_to(step, on_progress);
    world_ = playhead_->story().world();
  }
}

std::vector<AgentRow> Inspector::agents(std::string_view search, AgentOrder order) const {
  const std::string wanted = folded(search);
  std::vector<AgentRow> rows;
  for (const appraisal::AgentId agent : world_->engine.agents()) {
    const Party party = party_of(agent);
    if (wanted.empty() || folded(world_->name_of(party)).find(wanted) != std::string::npos) {
      rows.push_back(row_of(party, *world_));
    }
  }
  if (order == AgentOrder::name) {
    sort_by_name(rows);
  } else if (order == AgentOrder::morale) {
    std::ranges::stable_sort(
        rows, {}, [](const AgentRow& row) { return std::pair(row.retired, row.morale); });
  }
  return rows;
}

std::vector<Party> Inspector::agents_named(std::string_view name) const {
  std::vector<Party> found;
  for (const appraisal::AgentId agent : world_->engine.agents()) {
    if (world_->engine.name(agent) == name || world_->name_of(party_of(agent)) == name) {
      found.push_back(party_of(agent));
    }
  }
  return found;
}

CharacterSheet Inspector::sheet_of(Party agent) const {
  return waiter::sheet_of(agent, world_);
}

void Inspector::select(Party agent) {
  selection_ = {agent, world_->name_of(agent)};
}

std::optional<Party> Inspector::selected() const {
  if (!selection_) {
    return std::nullopt;
  }
  if (world_->engine.contains(id_of(selection_->who))) {
    return selection_->who;
  }
  const std::vector<Party> namesakes = agents_named(selection_->name);
  return namesakes.empty() ? std::nullopt : std::optional(namesakes.front());
}

}  // namespace waiter

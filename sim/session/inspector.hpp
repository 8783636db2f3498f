#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/io/files.hpp"
#include "sim/story/character_sheet.hpp"
#include "sim/story/playhead.hpp"

namespace waiter {

/// Ties keep the order of creation. By morale, the lowest comes first and the retired last.
enum class AgentOrder : std::uint8_t { creation, name, morale };

using StoryOrSavedGame = std::variant<JsonNode, appraisal::Engine>;

/// A story or a saved game that is open for reading.
///
/// A call that throws changes nothing. A copy is cheap, so a slow call can be made on one in a
/// task, while the original stays on show.
class Inspector {
 public:
  /// A story opens at its end, and one with a fault is refused. Throws InputError.
  Inspector(const Files& files, const std::filesystem::path& name_or_path,
            const OnProgress& on_progress = ignore_progress);

  /// The same, for what has been read from there already.
  Inspector(StoryOrSavedGame content, std::filesystem::path name_or_path,
            const OnProgress& on_progress);

  /// Reads the file again, and keeps the step and the selection. From the end, it goes to the new
  /// end.
  void reload(const Files& files, const OnProgress& on_progress = ignore_progress);

  const std::filesystem::path& path() const { return path_; }

  /// Both are printable. A story may have its own; else they are the file's name, and nothing.
  const std::string& title() const { return title_; }
  const std::string& description() const { return description_; }

  // A saved game has no steps, and stays at step 0.

  bool is_story() const { return playhead_.has_value(); }
  std::size_t step_count() const;

  /// The one just played: number 0 at the start.
  const StoryStep& step() const;

  /// To just after that step, or to the end if there are fewer.
  void go_to(std::size_t step, const OnProgress& on_progress = ignore_progress);

  /// At the present step. It is also the legend of step().
  const std::shared_ptr<const StoryWorld>& world() const { return world_; }

  /// Those whose names hold `search`, in any case of ASCII letters and with any spacing.
  std::vector<AgentRow> agents(std::string_view search = {},
                               AgentOrder order = AgentOrder::creation) const;

  /// All who have exactly this name, in the engine or in their row.
  std::vector<Party> agents_named(std::string_view name) const;

  /// The agent must exist at the present step.
  CharacterSheet sheet_of(Party agent) const;
  void select(Party agent);

  /// Nothing at a step at which that agent does not exist.
  std::optional<Party> selected() const;

 private:
  struct Selection {
    Party who;
    std::string name;
  };

  std::filesystem::path path_;
  std::string title_;
  std::string description_;
  std::optional<Playhead> playhead_;
  std::shared_ptr<const StoryWorld> world_;
  std::optional<Selection> selection_;
};

}  // namespace waiter

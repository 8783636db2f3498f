#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include <QLockFile>

#include "sim/restaurant/run/recording.hpp"
#include "sim/study/lesson.hpp"

namespace waiter::ui {

/// All that would be lost if the program ended now.
struct Unsaved {
  std::vector<Recording> runs;  ///< The one on show last.
  std::optional<Scenario> draft;
  std::optional<UnfinishedLesson> lesson{};

  /// As typed for a waiter of the last run, if it has a mistake.
  struct Mistaken {
    std::size_t waiter;
    MindText text;

    bool operator==(const Mistaken&) const = default;
  };
  std::optional<Mistaken> mind{};
};

/// A folder of unsaved work, as ordinary files. It is locked while its program lives, so one that
/// is not locked was left by a crash or a signal.
class RecoveryFolder {
 public:
  /// This program's own. Nothing is on disk until there is something to keep.
  RecoveryFolder();

  /// The latest that was left, if any, now locked by this program.
  static std::optional<RecoveryFolder> claim_abandoned();

  const std::filesystem::path& path() const { return path_; }

  /// Writes what differs from the last time. Throws.
  void keep(Unsaved unsaved);

  /// Throws InputError.
  Unsaved read() const;

  void remove();

 private:
  explicit RecoveryFolder(std::filesystem::path path);

  bool claim();
  void keep_mind(const std::optional<Unsaved::Mistaken>& mind) const;
  std::filesystem::path mind_file(std::size_t waiter) const;
  std::filesystem::path run_file(std::size_t index) const;

  std::filesystem::path path_;
  std::unique_ptr<QLockFile> lock_;
  Unsaved written_;
};

}  // namespace waiter::ui

#include "ui/desktop/window/recovery.hpp"

#include <utility>

#include <fmt/format.h>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <nlohmann/json.hpp>

#include "sim/formats/lesson_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/session/storage.hpp"
#include "ui/desktop/base/dialogs.hpp"

namespace waiter::ui {
namespace {

namespace fs = std::filesystem;

constexpr auto draft_name = "draft.json";
constexpr auto lesson_name = "lesson.json";

QDir all_folders() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
         "/robot-waiter/recovery";
}

}  // namespace

RecoveryFolder::RecoveryFolder()
    : RecoveryFolder(to_path(all_folders().filePath(QUuid::createUuid().toString(QUuid::Id128)))) {}

RecoveryFolder::RecoveryFolder(fs::path path)
    : path_(std::move(path)), lock_(std::make_unique<QLockFile>(to_qt(path_ / "lock"))) {
  lock_->setStaleLockTime(0);  // Only its owner's death makes it stale.
}

std::optional<RecoveryFolder> RecoveryFolder::claim_abandoned() {
  for (const QFileInfo& entry :
       all_folders().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
    RecoveryFolder folder(to_path(entry.filePath()));
    if (!QDir(entry.filePath(), "*.json").isEmpty() && folder.claim()) {
      return folder;
    }
  }
  return std::nullopt;
}

// A lock that is empty, or names another machine, tells nothing of its owner. But a living owner
// also holds the system's lock on that file, and then Qt will not remove it.
bool RecoveryFolder::claim() {
  return lock_->tryLock() || (lock_->removeStaleLockFile() && lock_->tryLock());
}

void RecoveryFolder::keep(Unsaved unsaved) {
  if (unsaved.runs.empty() && !unsaved.draft && !unsaved.lesson) {
    remove();
    return;
  }
  if (const QDir folder(path_); !folder.exists() && folder.mkpath(".")) {
    written_ = {};
    lock_->tryLock();
  }
  for (std::size_t i = 0; i < unsaved.runs.size(); ++i) {
    if (i >= written_.runs.size() || unsaved.runs[i] != written_.runs[i]) {
      save_recording(disk(), unsaved.runs[i], run_file(i));
    }
  }
  for (std::size_t i = unsaved.runs.size(); QFile(run_file(i)).remove(); ++i) {
  }
  if (!unsaved.draft) {
    QFile(path_ / draft_name).remove();
  } else if (unsaved.draft != written_.draft) {
    save_draft(disk(), *unsaved.draft, path_ / draft_name);
  }
  if (!unsaved.lesson) {
    QFile(path_ / lesson_name).remove();
  } else if (unsaved.lesson != written_.lesson) {
    save_json(disk(), to_json(*unsaved.lesson), path_ / lesson_name);
  }
  if (unsaved.mind != written_.mind) {
    keep_mind(unsaved.mind);
  }
  written_ = std::move(unsaved);
}

void RecoveryFolder::keep_mind(const std::optional<Unsaved::Mistaken>& mind) const {
  for (std::size_t waiter = 0; waiter < Board::max_starts; ++waiter) {
    if (mind && mind->waiter == waiter) {
      save_json(disk(), to_json(mind->text), mind_file(waiter));
    } else {
      QFile(mind_file(waiter)).remove();
    }
  }
}

Unsaved RecoveryFolder::read() const {
  Unsaved unsaved;
  for (std::size_t i = 0; QFile(run_file(i)).exists(); ++i) {
    unsaved.runs.push_back(read_recording(JsonNode::read(disk().open(run_file(i)))));
  }
  if (QFile(path_ / draft_name).exists()) {
    unsaved.draft = read_draft(JsonNode::read(disk().open(path_ / draft_name)));
  }
  if (QFile(path_ / lesson_name).exists()) {
    unsaved.lesson = read_unfinished_lesson(JsonNode::read(disk().open(path_ / lesson_name)));
  }
  for (std::size_t waiter = 0; waiter < Board::max_starts; ++waiter) {
    if (QFile(mind_file(waiter)).exists()) {
      unsaved.mind = {waiter, read_mind_text(JsonNode::read(disk().open(mind_file(waiter))))};
    }
  }
  return unsaved;
}

void RecoveryFolder::remove() {
  lock_->unlock();
  QDir(path_).removeRecursively();
}

fs::path RecoveryFolder::mind_file(std::size_t waiter) const {
  return path_ / fmt::format("mind-of-waiter-{}.json", waiter + 1);
}

fs::path RecoveryFolder::run_file(std::size_t index) const {
  return path_ / fmt::format("run-{}.json", index + 1);
}

}  // namespace waiter::ui

#include "ui/desktop/window/autosave.hpp"

#include "sim/text/input_error.hpp"
#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/window/lesson_place.hpp"

namespace waiter::ui {

Autosave::Autosave(MainWindow& window)
    : window_(window),
      player_(window.player()),
      documents_(window.documents()),
      lessons_(window.lessons()) {
  using namespace std::chrono_literals;
  delay_.setSingleShot(true);
  delay_.setInterval(300ms);
  connect(&delay_, &QTimer::timeout, this, &Autosave::keep_now);
  const auto keep_soon = [this] {
    if (!delay_.isActive()) {
      delay_.start();
    }
  };
  connect(&player_, &Player::edited, this, keep_soon);
  connect(&documents_, &DocumentWindows::draft_edited, this, keep_soon);
  connect(&lessons_, &LessonPlace::draft_edited, this, keep_soon);
  connect(&documents_, &DocumentWindows::closed, this, [this] {
    disconnect(&player_, nullptr, this, nullptr);
    disconnect(&documents_, nullptr, this, nullptr);
    disconnect(&lessons_, nullptr, this, nullptr);
    delay_.stop();
    folder_.remove();
  });
}

bool Autosave::offer_recovery() {
  auto left = RecoveryFolder::claim_abandoned();
  if (!left) {
    return false;
  }
  const std::string_view answer =
      ask(&window_, "Robot Waiter ended with work that was not saved. Restore it?",
          {"Restore", "Discard", "Not now"});
  bool restored = false;
  if (answer == "Restore") {
    DesktopHost(&window_).attempt("The work was not restored.", [&] {
      if (restore(left->read())) {
        folder_.keep(unsaved());
        restored = true;
      }
    });
  }
  if (restored || answer == "Discard") {
    left->remove();
  }
  return restored;
}

bool Autosave::restore(const Unsaved& unsaved) {
  for (const Recording& run : unsaved.runs) {
    if (!succeeds([&](const Then& then) { player_.open(run, {}, then); })) {
      return false;
    }
  }
  if (unsaved.runs.size() > 1) {
    Q_EMIT player_.notice("Undo goes back through the other runs that were restored.");
  }
  if (unsaved.mind) {
    player_.follow(unsaved.mind->waiter);
    player_.edit_mind(unsaved.mind->text, no_gesture);
  }
  if (unsaved.draft) {
    documents_.edit(*unsaved.draft).mark_unsaved();
  }
  return !unsaved.lesson || lessons_.resume_draft(*unsaved.lesson, {});
}

void Autosave::keep_now() {
  try {
    folder_.keep(unsaved());
  } catch (const std::exception& error) {
    Q_EMIT player_.notice("No recovery file could be kept: " + qt(message_of(error)));
  }
}

Unsaved Autosave::unsaved() const {
  Unsaved unsaved{{}, documents_.unsaved_draft(), lessons_.unsaved_draft()};
  for (const Player::LeftRun& left : player_.left_unsaved()) {
    unsaved.runs.push_back(left.recording);
  }
  if (player_.is_modified() || player_.has_mistake()) {
    unsaved.runs.push_back(player_.lab().recording());
  }
  if (player_.has_mistake()) {
    unsaved.mind = {player_.lab().followed(), player_.typed_mind().text()};
  }
  return unsaved;
}

}  // namespace waiter::ui

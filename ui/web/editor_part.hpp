#pragma once

#include <optional>

#include "sim/session/draft.hpp"
#include "ui/web/board_control.hpp"

namespace waiter::ui::web {

/// The room editor. Once its room is run, it hides, and keeps its draft.
class EditorPart {
 public:
  explicit EditorPart(Session& session) : session_(session) {}

  void add_commands(Commands& commands);

  /// Null while it is hidden.
  Json view();
  void paint(Canvas& canvas, Size size, const Palette& palette, const Json& request);

  bool is_shown() const { return is_shown_; }

  /// Null if there is none.
  const Scenario* unsaved() const {
    return draft_ && draft_->is_modified() ? &draft_->scenario() : nullptr;
  }
  void recover(Scenario scenario, bool is_shown);

  /// Goes on once the draft is saved, or may be lost.
  void close(const Then& then);

 private:
  void open();
  void touch(const Json& command);
  void change(const Json& command);

  Session& session_;
  std::optional<Draft> draft_;
  std::optional<BoardControl> board_;
  bool is_shown_ = false;
};

}  // namespace waiter::ui::web

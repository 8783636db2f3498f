#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sim/session/session.hpp"
#include "ui/view/choices.hpp"
#include "ui/web/board_control.hpp"

namespace waiter::ui::web {

/// The session, with its toolbar, its board and its gauges.
class RunPart final : public Session {
 public:
  RunPart(Lab lab, Host& host);

  std::function<void()> after_change = do_nothing;

  void add_commands(Commands& commands);

  /// What changes with each step, and what does not.
  Json step_view(const Palette& palette);
  Json setup_view() const;

  /// Nothing if there has been none since the last call.
  std::optional<std::string> take_notice() { return std::exchange(notice_, std::nullopt); }
  void show_notice(const std::string& text) override { notice_ = text; }

  BoardControl& board() { return board_; }

 private:
  void on_stepped() override;
  void on_changed() override;
  void on_setup_changed() override;
  void on_history_forgotten() override;

  void touch(const Json& command);
  void change_setting(const Json& command);
  std::vector<std::size_t> heat_maps() const;

  BoardControl board_;
  ScenarioChoices scenarios_;
  MindChoices minds_;
  std::optional<std::string> notice_;
  std::optional<Operation> stroke_;
  std::size_t heat_choice_ = 0;  // Among heat_maps(), or past them for none.
  bool is_board_stale_ = true;
  bool has_stepped_ = false;
  int glides_ = 0;  // How often the waiters have set off.
};

}  // namespace waiter::ui::web

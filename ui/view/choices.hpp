#pragma once

// The dropdowns of scenarios and of minds: the built-in ones, and any others that have been on
// show. A view calls follow_run() whenever the session's setup has changed.

#include <string>
#include <vector>

#include "sim/session/session.hpp"

namespace waiter::ui {

struct Choices {
  std::vector<std::string> labels;
  std::size_t current = 0;
};

class ScenarioChoices : public Choices {
 public:
  ScenarioChoices();

  void follow_run(const Session& session);

  /// A mind that the user has chosen comes along, to a room that has none of its own.
  void choose(Session& session, std::size_t index) const;

 private:
  std::vector<Scenario> scenarios_;
};

class MindChoices : public Choices {
 public:
  MindChoices();

  void follow_run(const Session& session) { list(session.mind()); }
  void choose(Session& session, std::size_t index) const {
    session.choose_mind(Mind(minds_.at(index)));
  }

 private:
  void list(const Mind& mind);

  std::vector<Mind> minds_;
};

}  // namespace waiter::ui

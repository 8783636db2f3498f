#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "appraisal/pairs.hpp"
#include "sim/expression/tokens.hpp"
#include "sim/restaurant/mind/action.hpp"

namespace waiter {

struct Rule {
  std::string when;
  Action action = Action::go;
  std::string say{};  ///< The caption while it acts so; empty for the action's usual one.

  bool operator==(const Rule&) const = default;
};

/// A mind as it is written. It may have mistakes.
struct MindText {
  static constexpr std::size_t max_rules = 100;
  static constexpr std::size_t max_parameters = 100;
  static constexpr double max_parameter_value = 1e9;

  std::string name{};
  std::string description{};
  std::map<std::string, double> parameters{};
  appraisal::PerPair<std::optional<std::string>> formulas{};  ///< Nothing for the built-in one.
  std::vector<Rule> coping{};

  bool operator==(const MindText&) const = default;
};

/// A mistake in a mind. The message says where it is.
class MindError : public InputError {
 public:
  enum class Part : std::uint8_t { whole, formula, rule };

  struct Place {
    Part part = Part::whole;
    std::size_t index = 0;  ///< Of the pair or the rule.
    TextRange range{};
  };

  MindError(Place place, const std::string& message) : InputError(message), place_(place) {}

  const Place& place() const { return place_; }

 private:
  Place place_;
};

}  // namespace waiter

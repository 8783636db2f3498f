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

/// A number that a mind keeps from step to step, and from round to round.
struct Variable {
  enum class Kind : std::uint8_t {
    single,
    per_cell,   ///< It has a value for each cell. `next` is worked out for those within `radius`.
    along_way,  ///< It is the sum of `next` over the cells that the waiter has yet to walk.
  };

  static constexpr int max_radius = 32;

  std::string name;
  double start = 0;
  std::string next{};
  Kind kind = Kind::single;
  int radius = 0;  ///< In moves from the waiter, walls or no.

  bool operator==(const Variable&) const = default;
};

/// An emotion that a mind gives by a formula.
struct OwnEmotion {
  std::string formula;
  std::string say{};  ///< The caption while the face shows it; empty for the usual one.

  bool operator==(const OwnEmotion&) const = default;
};

/// A mind as it is written. It may have mistakes.
struct MindText {
  static constexpr std::size_t max_rules = 100;
  static constexpr std::size_t max_parameters = 100;
  static constexpr std::size_t max_variables = 32;
  static constexpr std::size_t max_per_cell_variables = 8;
  static constexpr double max_value = 1e9;  ///< Of a parameter or a variable, either way.
  static constexpr double max_cost = 1000;

  std::string name{};
  std::string description{};
  std::map<std::string, double> parameters{};
  appraisal::PerPair<std::optional<std::string>> formulas{};  ///< Nothing for the built-in one.
  std::vector<Rule> coping{};
  std::vector<Variable> variables{};
  std::map<appraisal::Emotion, OwnEmotion> emotions{};
  std::string cost{};  ///< The steps that it would go out of its way to avoid a cell; or empty.
  bool built_in_beliefs = true;

  bool operator==(const MindText&) const = default;
};

/// A mistake in a mind. The message says where it is.
class MindError : public InputError {
 public:
  enum class Part : std::uint8_t { whole, formula, rule, variable, emotion, cost };

  struct Place {
    Part part = Part::whole;
    std::size_t index = 0;  ///< Of the pair, the rule, the variable or the emotion.
    TextRange range{};
  };

  MindError(Place place, const std::string& message) : InputError(message), place_(place) {}

  const Place& place() const { return place_; }

 private:
  Place place_;
};

}  // namespace waiter

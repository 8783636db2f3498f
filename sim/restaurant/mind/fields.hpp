#pragma once

// The one table of per-step values. Traces, measures, the timeline, the panels and expressions all
// read it, so a new value needs a member in record.hpp and a row in fields.cpp.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// Missing, a number, a truth or a word.
using FieldValue = std::variant<std::monostate, double, bool, std::string_view>;

/// Fields that are shown or summed up together. `variables` and `own_emotions` belong to one mind.
/// Those from `pad` on come from the OCC engine.
enum class Group : std::uint8_t {
  other,
  knowledge,
  pairs,
  variables,
  own_emotions,
  pad,
  mood,
  feelings
};

enum class Unit : std::uint8_t { none, steps, cells, planned_cells, pace, share };

/// Where in a mind a name can be used. These are bits, so that a field can have several.
enum class Scope : std::uint8_t {
  relief = 1,
  hope = 2,
  joy = 4,
  pride = 8,
  formulas = relief | hope | joy | pride,
  condition = 16,  ///< Rules, and all else that is no pair's formula.
  anywhere = formulas | condition,
};

constexpr Scope scope_of(appraisal::Pair pair) {
  return appraisal::PerPair<Scope>{{Scope::relief, Scope::hope, Scope::joy, Scope::pride}}.items.at(
      static_cast<std::size_t>(pair));
}

constexpr Scope scope_of_other_pairs(appraisal::Pair pair) {
  return static_cast<Scope>(static_cast<unsigned>(Scope::formulas) ^
                            static_cast<unsigned>(scope_of(pair)));
}

struct Field {
  struct Range {
    double low = 0;
    double high = 1;
  };

  std::string key{};   ///< Its column in CSV; empty if it has none.
  std::string json{};  ///< Its place in a JSON record, "/pad/arousal"; empty if it has none.
  std::string name{};  ///< In expressions; empty if it has none.
  Scope scope = Scope::anywhere;
  std::string label{};
  std::string help{};
  Range range{};
  Group group = Group::other;
  Unit unit = Unit::none;
  std::function<FieldValue(const WaiterRecord&)> get{};

  /// If it is a feeling: what to call it as the motive of a deed, below 0 and above.
  std::string_view motive_below{};
  std::string_view motive_above{};

  /// The name is newer than some minds, whose own parameter or variable of that name hides it.
  bool may_be_hidden = false;

  bool is_word = false;

  /// A truth is 1 or 0, and anything else but a number is NaN.
  double number(const WaiterRecord& record) const;

  /// As an expression sees it: a missing value is 0.
  double reading(const WaiterRecord& record) const;

  bool is_known_in(Scope place) const {
    return !name.empty() && (static_cast<unsigned>(scope) & static_cast<unsigned>(place)) != 0;
  }

  /// Rounded, and with its unit: "guesses 14 cells".
  std::string in_words(const WaiterRecord& record) const;
};

/// In the order of the columns.
std::span<const Field> field_table();

const std::vector<const Field*>& fields_in(Group group);

/// A waiter's liking for the user or a colleague. It is in no trace and no expression.
const Field& liking_for(Party other);

/// Anger, gratitude, pity and gloating, toward anyone.
const std::vector<const Field*>& feelings_about_others();

/// The mean, which is in no trace and no expression.
const Field& liking_for_colleagues();

/// The numbers that have a label, in the order of the table.
std::vector<const Field*> chartable_fields();

/// The key must be in the table.
const Field& field(std::string_view key);

}  // namespace waiter

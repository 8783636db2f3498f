#include "sim/session/typed_mind.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace waiter {
namespace {

using Part = MindError::Part;

bool is_same_place(const MindError::Place& a, const MindError::Place& b) {
  return a.part == b.part && a.index == b.index;
}

const Variable* variable_named(const std::string& name, const MindText& text) {
  const auto found = std::ranges::find(text.variables, name, &Variable::name);
  return found == text.variables.end() ? nullptr : &*found;
}

/// Puts back what was removed, as some expression may still use it.
void restore_names(const MindText& old, MindText& text) {
  text.parameters.insert(old.parameters.begin(), old.parameters.end());
  text.emotions.insert(old.emotions.begin(), old.emotions.end());
  for (const Variable& variable : old.variables) {
    if (variable_named(variable.name, text) == nullptr) {
      text.variables.push_back(variable);
    }
  }
}

}  // namespace

std::string TypedMind::places_of_mistakes() const {
  constexpr std::size_t most_named = 3;
  std::string places;
  for (std::size_t i = 0; i < std::min(mistakes_.size(), most_named); ++i) {
    if (i > 0) {
      places += i + 1 == mistakes_.size() ? " and " : ", ";
    }
    places += title_of(mistakes_[i].place(), text_);
  }
  return mistakes_.size() > most_named ? places + " and more" : places;
}

TypedMind TypedMind::changed_to(MindText text) const {
  TypedMind next(running_);
  next.text_ = text;
  bool needs_old_names = false;
  for (;;) {
    try {
      next.running_ = Mind(text);
      break;
    } catch (const MindError& error) {
      if (next.mistakes_.empty() || !is_same_place(next.mistakes_.back().place(), error.place())) {
        next.mistakes_.push_back(error);
      }
      if (replace_with_last_good(next.text_, error.place(), text)) {
        continue;
      }
      if (std::exchange(needs_old_names, true)) {
        break;
      }
      restore_names(running_.text(), text);
    }
  }
  return next;
}

/// Says whether that changed anything.
bool TypedMind::replace_with_last_good(const MindText& typed, const MindError::Place& place,
                                       MindText& text) const {
  const MindText& old = running_.text();
  const auto put = []<typename Source>(Source& source, const std::type_identity_t<Source>& good) {
    return std::exchange(source, good) != good;
  };
  switch (place.part) {
    case Part::formula:
      return put(text.formulas.items.at(place.index), old.formulas.items.at(place.index));
    case Part::rule:
      return put(text.coping[place.index].when, last_good_condition(typed.coping, place.index));
    case Part::variable: {
      Variable& variable = text.variables[place.index];
      const Variable* good = variable_named(variable.name, old);
      return put(variable.next, good != nullptr ? good->next : variable.name);
    }
    case Part::emotion: {
      const auto emotion = static_cast<appraisal::Emotion>(place.index);
      return put(text.emotions.at(emotion).formula,
                 old.emotions.contains(emotion) ? old.emotions.at(emotion).formula : "0");
    }
    case Part::cost: return put(text.cost, old.cost);
    case Part::whole: break;
  }
  return false;
}

// A condition that was just typed stands where it stood. Any other may have moved.
std::string TypedMind::last_good_condition(const std::vector<Rule>& rules,
                                           std::size_t index) const {
  const std::string& typed = rules[index].when;
  const std::vector<Rule>& before = text_.coping;
  const bool is_new = std::ranges::count(rules, typed, &Rule::when) >
                      std::ranges::count(before, typed, &Rule::when);
  if (!is_new && (index >= before.size() || before[index].when != typed)) {
    index =
        static_cast<std::size_t>(std::ranges::find(before, typed, &Rule::when) - before.begin());
  }
  const std::vector<Rule>& good = running_.text().coping;
  return index < good.size() ? good[index].when : "0";
}

}  // namespace waiter

#pragma once

// A restaurant's agents, goals and incidents, numbered for a snapshot. Waiters count from 0, in the
// order of their starts.

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/inspect/snapshot.hpp"

namespace waiter {

/// In a waiter's record, `waiter` is itself, and `customer` is that of its present order.
struct Role {
  static constexpr Party waiter{0};
  static constexpr Party customer{1};
  static constexpr Party user{2};
  static constexpr Party staff{3};

  static constexpr Party colleague(std::size_t number) { return Party{first_colleague + number}; }

  /// The reverse of colleague(); nothing for any other role.
  static constexpr std::optional<std::size_t> number_of(Party party) {
    const auto number = static_cast<std::size_t>(party);
    return number < first_colleague ? std::nullopt : std::optional(number - first_colleague);
  }

  static constexpr std::string_view name(Party party) {
    constexpr std::array names{"waiter", "customer", "user", "staff"};
    return number_of(party) ? "colleague" : names.at(static_cast<std::size_t>(party));
  }

 private:
  static constexpr std::size_t first_colleague = 4;
};

/// The waiters' names, which are users' text. Copies share them.
class Roster {
 public:
  /// That of a lone waiter, who needs no name.
  Roster() = default;
  explicit Roster(std::vector<std::string> names)
      : names_(std::make_shared<const std::vector<std::string>>(std::move(names))) {}

  bool has_names() const { return names_ != nullptr; }
  std::size_t size() const { return names_ ? names_->size() : 1; }

  std::string operator[](std::size_t waiter) const {
    return names_ ? names_->at(waiter) : "waiter";
  }

  std::string name_of(Party party) const {
    const auto number = Role::number_of(party);
    return number ? (*this)[*number] : std::string(Role::name(party));
  }

  /// For the start of a sentence.
  std::string opening_for(std::size_t waiter) const {
    return names_ ? names_->at(waiter) : "The waiter";
  }

  bool operator==(const Roster& other) const {
    return names_ && other.names_ ? *names_ == *other.names_ : names_ == other.names_;
  }

 private:
  std::shared_ptr<const std::vector<std::string>> names_;
};

/// Positions in goal_table.
struct Goals {
  static constexpr GoalKey clear_way{0};
  static constexpr GoalKey timely_delivery{1};
  static constexpr GoalKey served_in_time{2};
  static constexpr GoalKey be_helped{3};
};

struct GoalFacts {
  std::string_view key;
  std::string_view name;
  Party owner;
  double utility;
};

inline constexpr std::array<GoalFacts, 4> goal_table{{
    {"clear_way", "a clear way", Role::waiter, 0.8},
    {"timely_delivery", "a timely delivery", Role::waiter, 0.6},
    {"served_in_time", "be served in good time", Role::customer, 0.8},
    {"be_helped", "be helped", Role::waiter, 0.6},
}};

constexpr const GoalFacts& facts_of(GoalKey goal) {
  return goal_table.at(static_cast<std::size_t>(goal));
}

inline bool is_about(const RaisedEmotion& raised, GoalKey goal) {
  const auto* about = std::get_if<GoalKey>(&raised.about);
  return about != nullptr && *about == goal;
}

/// Positions in incident_table, from 1. The subject of each is a waiter, as a colleague; the cause
/// is the user or a colleague.
struct IncidentKinds {
  static constexpr IncidentKind way_hindered{1};
  static constexpr IncidentKind way_cleared{2};
  static constexpr IncidentKind delivery{3};
  static constexpr IncidentKind held_up{4};
  static constexpr IncidentKind barged{5};
  static constexpr IncidentKind let_through{6};
  static constexpr IncidentKind helped{7};
  static constexpr IncidentKind spill{8};
};

struct IncidentFacts {
  std::string_view name;
  std::optional<double> desirability;  ///< Nothing if the subject's own belief decides it.
  std::string_view phrase;
  std::string_view phrase_with_cause = phrase;
};

inline constexpr std::array<IncidentFacts, 8> incident_table{{
    {"way_hindered", {}, "you blocked {whose} way"},
    {"way_cleared", {}, "you cleared {whose} way"},
    {"delivery", {}, "{who} served a table {how}"},
    {"held_up", -0.05, "{who} was held up", "{cause} held {whom} up"},
    {"barged", -0.4, "{cause} barged {whom}"},
    {"let_through", 0.2, "{cause} let {whom} through"},
    {"helped", 0.5, "{cause} moved a block for {whom}"},
    {"spill", -0.6, "{who} spilled a dish", "{cause} made {whom} spill a dish"},
}};

constexpr const IncidentFacts& facts_of(IncidentKind kind) {
  return incident_table.at(static_cast<std::size_t>(kind) - 1);
}

/// For a kind whose desirability is always the same.
inline Incident incident_of(IncidentKind kind, std::size_t subject,
                            std::optional<std::size_t> colleague) {
  return {kind, Role::colleague(subject),
          colleague ? std::optional(Role::colleague(*colleague)) : std::nullopt,
          *facts_of(kind).desirability};
}

inline std::size_t subject_of(const Incident& incident) {
  return *Role::number_of(incident.subject);
}

/// As its subject or its cause.
inline bool takes_part(Party colleague, const Incident& incident) {
  return incident.subject == colleague || incident.cause == colleague;
}

/// Whether it is a waiter's anger or gratitude at what someone did to it. Merely standing in its
/// way is no deed.
inline bool is_at_a_deed_to_it(const RaisedEmotion& raised) {
  using enum appraisal::Emotion;
  const auto* incident = std::get_if<Incident>(&raised.about);
  return raised.who == Role::waiter && raised.owner == Role::waiter &&
         (raised.emotion == anger || raised.emotion == gratitude) &&
         (incident == nullptr || incident->kind != IncidentKinds::held_up);
}

/// An incident as one waiter took it: as its subject, its cause, a witness or a listener.
struct Impression {
  std::size_t waiter;
  Incident incident;
  std::optional<Party> teller{};
  float liking_change = 0;  ///< For the cause.

  bool operator==(const Impression&) const = default;
};

}  // namespace waiter

#pragma once

// Things that happen to someone, which others see, remember and pass on.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

#include "appraisal/definitions.hpp"
#include "appraisal/emotion.hpp"

namespace appraisal {

/// What all events of one kind have in common: see Engine::define_kind.
struct EventKind {
  std::string name{};       ///< Only a label, which may be empty or shared.
  double desirability = 0;  ///< -1..1: for those of its events that leave their own at 0.
  Seconds lasts{};          ///< 0 or more: how long each weighs on morale, and stays half fresh.
  int stacks = 1;           ///< 1..64: how many weigh on one agent at once. The heaviest do.

  bool operator==(const EventKind&) const = default;
};

/// A theft, a gift, an insult. It needs no goal, and can happen again and again. It is a plain
/// value: keep what Engine::happen returns, and tell it at any later time.
struct Event {
  AgentId subject{};        ///< To whom it happened.
  double desirability = 0;  ///< -1..1: how good it is for the subject. If 0, its kind's.
  double expected = 0;      ///< -1..1: what the subject had counted on.
  std::optional<AgentId> cause{};

  /// Your own number for events of this sort, to which agents get used. 0 for none. Only one that
  /// has been defined weighs on morale, and is named among a liking's reasons.
  std::uint32_t kind = 0;

  /// The subject has felt it through a belief, and only remembers it.
  bool already_felt = false;

  EventId id{};  ///< Given by Engine::happen.

  /// 0..1: how likely this outcome seemed. An unlikely one brings surprise.
  std::optional<double> probability{};

  /// 0..1: what a good deed cost its cause. If given, most of the gratitude follows it.
  std::optional<double> sacrifice{};

  double intent = 1;  ///< 0..1: how far the cause meant it. An accident gets less thanks or blame.
  bool chosen = false;  ///< It came of the subject's own choice, so a bad one brings regret.

  /// Another agent, and what that one got, -1..1. The subject envies a rival who did better.
  std::optional<AgentId> rival{};
  double rival_gain = 0;

  Seconds time{};  ///< Given by Engine::happen: the Engine::time at which it happened.

  bool operator==(const Event&) const = default;
};

/// Who saw something: `{anna, ben}`, or an array, span or vector of ids. It owns nothing, so it is
/// only for passing to a function.
class Witnesses {
 public:
  Witnesses() = default;
  Witnesses(std::initializer_list<AgentId> ids) : ids_(ids) {}
  template <typename Ids>
  requires std::convertible_to<const Ids&, std::span<const AgentId>> Witnesses(const Ids& ids)
      : ids_(ids) {}

  [[nodiscard]] auto begin() const { return ids_.begin(); }
  [[nodiscard]] auto end() const { return ids_.end(); }

 private:
  std::span<const AgentId> ids_;
};

/// How a listener comes to hear of an event.
struct Hearsay {
  std::optional<AgentId> teller{};
  double credibility = 1;  ///< 0..1.
};

/// An event that an agent underwent, saw or was told of.
struct Memory {
  Event event{};
  std::optional<AgentId> teller{};
  std::optional<Emotion> emotion{};  ///< The strongest that it raised (the first, in a tie).
  float intensity = 0;               ///< Of that emotion, at the time.
  Seconds age{};                     ///< Since the agent came to know.
  double freshness = 1;              ///< 0..1. It halves in each memory half-life: see Settings.

  bool operator==(const Memory&) const = default;
};

/// Which memories to look among. One must fit all the members that are given.
struct MemoryFilter {
  std::optional<AgentId> subject{};
  std::optional<AgentId> cause{};
  std::optional<std::uint32_t> kind{};
  std::optional<Emotion> emotion{};  ///< The strongest that it raised.
  std::optional<Seconds> max_age{};  ///< 0 or more.
  std::optional<AgentId> news_to{};  ///< One who was no party to it, and has not heard of it.
};

}  // namespace appraisal

#pragma once

// Reports of a step. Every gauge, chart and file is a view of them, and no run depends on them.

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "appraisal/face.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/pairs.hpp"
#include "sim/restaurant/mind/cast.hpp"
#include "sim/restaurant/mind/customer.hpp"
#include "sim/restaurant/mind/mind.hpp"
#include "sim/restaurant/mind/shown_face.hpp"
#include "sim/restaurant/room/random_stream.hpp"
#include "sim/restaurant/room/rules.hpp"

namespace waiter {

/// What the waiter knows beyond the Situation that it appraises.
struct Knowledge {
  int clear = 0;         ///< Cells from start to table, counting walls but no blocks.
  double pace = 0;       ///< Steps per cell, in its experience.
  double remaining = 0;  ///< Cells still to go; a guess while no way is open.
  int walked = 0;
  int waited = 0;               ///< Steps in a row without moving.
  int detour = 0;               ///< Cells that the open way is longer than the way through blocks.
  int may_ask_in = 0;           ///< Steps.
  int reframings = 0;           ///< For this order.
  bool was_pushing = false;     ///< When this step began.
  bool push_goes_well = false;  ///< It got on with a push of its own, and had no setback.
  bool could_push_through = false;  ///< A detour has just come, and pushing would be quicker.
  bool cleared_own_way = false;     ///< The block that it moved in this step leaves it a way.

  /// 0..1.
  double progress() const { return walked > 0 ? walked / (walked + remaining) : 0; }

  bool operator==(const Knowledge&) const = default;
};

/// The colleagues who matter to a waiter's next action.
struct Colleagues {
  std::optional<std::size_t> held_up_by{};
  std::optional<std::size_t> in_the_way_of{};
  std::optional<std::size_t> asked_by{};
  bool is_being_helped = false;
  std::optional<std::size_t> concerned{};  ///< "The other" of the last rule that was tried.

  bool operator==(const Colleagues&) const = default;
};

/// How a colleague affected a waiter's move.
enum class Passage : std::uint8_t {
  free,
  held_up,
  went_round,
  squeezed_past,
  was_passed,
  was_barged,
};

/// What the waiter did with a step.
struct Activity {
  Action action = Action::go;
  std::optional<std::size_t> rule{};  ///< The one that chose it.
  bool goes_on = false;               ///< It was chosen at an earlier step, and still lasts.
  bool after_waiting = false;         ///< The waiter stood idle on the step before it chose this.
  std::optional<Cell> passed{};       ///< The cell that it hurried through.
  std::optional<Cell> crate{};        ///< The block that it means to push.
  double pushed = 0;                  ///< The share of that work which is done.
  bool is_lost = false;               ///< It was barged, or gave way, the step before.
  bool took_risk = false;             ///< Of a spill, by hurrying or pushing.
  bool slipped = false;
  bool was_helped = false;
  bool went_unanswered = false;
  Passage passage = Passage::free;
  std::optional<std::size_t> other{};  ///< The colleague that the action or the passage is about.

  bool operator==(const Activity&) const = default;
};

/// The values that a mind's expressions read in a step, in the order of their names.
struct Thought {
  std::vector<double> rule_readings;  ///< For each rule that was tried, one after another.
  /// For each rule that was tried: why its action was impossible, if the rule was true; else empty.
  std::vector<std::string_view> obstacles;
  appraisal::PerPair<std::vector<double>> formula_readings;
  std::vector<double> variable_readings;  ///< On the waiter's own cell.
  std::vector<double> emotion_readings;
  std::vector<std::string> faults;  ///< About expressions whose results could not be used.

  /// Keeps the vectors' capacity.
  void clear() {
    rule_readings.clear();
    obstacles.clear();
    for (std::vector<double>& readings : formula_readings.items) {
      readings.clear();
    }
    variable_readings.clear();
    emotion_readings.clear();
    faults.clear();
  }

  bool operator==(const Thought&) const = default;
};

/// Who is behind the latest turns of an errand, for worse and for better. Nothing for chance.
struct Causes {
  std::optional<Party> of_setback{};
  std::optional<Party> of_gain{};

  bool operator==(const Causes&) const = default;
};

/// The settings that say how likely an action is to work: their means over any regimes, as the
/// waiter cannot see which one holds.
struct Odds {
  double spill_chance = 0;
  double help_chance = 0;
  double push_time = 1;

  bool operator==(const Odds&) const = default;
};

/// A waiter's orders that have ended, since the run began.
struct Tally {
  int served = 0;
  int lost = 0;

  bool operator==(const Tally&) const = default;
};

struct CustomerRecord {
  double satisfaction = 0;  ///< 0..1, if the waiter's estimate holds.
  Feelings feelings;

  std::optional<appraisal::Emotion> face() const { return face_of_customer(feelings); }

  bool operator==(const CustomerRecord&) const = default;
};

/// One waiter and its order, at one step. Its walk back to the start is an errand too, with times
/// of its own, but with no customer, and with pairs of 0.
struct WaiterRecord {
  Rules rules;
  Roster roster;
  std::size_t index = 0;  ///< In the roster.
  int round = 1;
  bool on_floor = true;
  Cell position;                     ///< The last, while it is off the floor.
  Cell came_from;                    ///< Where it stood before this step.
  std::optional<std::size_t> table;  ///< Of its order, from 0.
  std::optional<Activity> activity;  ///< Nothing at step 0, or off the floor.
  std::optional<Cell> asked_about;   ///< The block that staff may yet take away.
  std::optional<Outcome> outcome;    ///< On the step that ends the order.

  Tally tally;
  Knowledge knowledge;
  Causes causes;
  Odds odds;
  Colleagues colleagues;
  appraisal::Situation situation;
  appraisal::Personality personality;  ///< All 0 if it has none.
  Mind mind;
  std::vector<double> variables;  ///< Of its mind, on its own cell.
  RandomStream chance;            ///< For its mind, at this step.
  Thought thought;
  appraisal::Formulas formulas{};
  appraisal::Pairs previous;  ///< One step ago: clamped, and not scaled by any mood.
  appraisal::PerPair<appraisal::Derivation> derivations;
  appraisal::Pairs sensitivities{{1, 1, 1, 1}};  ///< The factor by which the mood scaled each.
  appraisal::Pairs pairs;
  appraisal::Face face;  ///< Of the pairs alone.
  ShownFace shown;
  std::optional<Reaction> toward_user;  ///< Its latest anger or gratitude, while that is news.

  Feelings feelings;
  appraisal::Pad pad;  ///< Of the pairs and the OCC emotions together.

  CustomerRecord customer;
  std::vector<RaisedEmotion> raised;  ///< In the waiter and in its customer.

  bool blocked() const { return situation.blocked; }
  bool delivered() const { return situation.delivered; }
  bool failed() const { return outcome && is_failure(*outcome); }
  bool just_started() const { return situation.elapsed == 0; }
  std::string own_name() const { return roster[index]; }

  const Feelings& feelings_of(Party role) const {
    return role == Role::waiter ? feelings : customer.feelings;
  }

  /// The face but for any passing reaction.
  std::string_view face_name() const {
    const auto emotion = shown.is_own_emotion ? shown.emotion : face.emotion;
    return emotion ? name(*emotion) : "neutral";
  }
  std::string_view shown_face_name() const {
    return shown.emotion ? name(*shown.emotion) : "neutral";
  }
  bool does(Action action) const { return activity && activity->action == action; }

  /// Joy as the other formulas and the OCC beliefs use it: clamped, and not scaled by any mood.
  double time_to_spare() const {
    return appraisal::clamp_pair(derivations[appraisal::Pair::joy_frustration].raw);
  }

  bool operator==(const WaiterRecord&) const = default;
};

struct StepRecord {
  Moment moment;
  std::vector<Change> changes;  ///< Those that took effect, in order.
  std::vector<WaiterRecord> waiters;
  std::vector<Impression> impressions{};  ///< In order. Only a restaurant has any.
  bool ends_round = false;
  std::string regime{};  ///< Its name, which is users' text; empty if the scenario has none.

  const WaiterRecord& first_waiter() const { return waiters.front(); }
  const Roster& roster() const { return first_waiter().roster; }

  /// The step for which a click made now is queued.
  Moment next_click_moment() const {
    return ends_round ? Moment{moment.round + 1, 1} : Moment{moment.round, moment.step + 1};
  }

  bool operator==(const StepRecord&) const = default;
};

}  // namespace waiter

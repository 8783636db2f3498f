#pragma once

// How deeds move a liking, and how a liking makes a witness care.

#include <algorithm>
#include <cmath>

#include "event_worth.hpp"
#include "world.hpp"

namespace appraisal::detail {

/// With diminishing returns, a deed d makes a liking l into d + l * this.
inline double share_kept(bool is_liked, double deed) {
  const double size = std::abs(deed);
  if (is_liked == (deed >= 0)) {
    return 1 - size;
  }
  // A grudge yields slowly. A friendship bears a slight, but no wrong above a half.
  const double shock = is_liked ? std::min(4 * size, 2.0) : size;
  return 1 + size * (1 - shock);
}

inline double diminished(double liking, double deed) {
  return deed + liking * share_kept(liking >= 0, deed);
}

/// Of a deed that now counts as `deed`, the part `judged` has already moved the liking. That part
/// is undone first, so that two tellings of it do the same as the better one.
inline double diminishing_change(double liking, double deed, double judged) {
  const double at_first =
      judged == 0
          ? liking
          : std::clamp((liking - judged) / std::max(share_kept(liking >= judged, judged), 1e-9),
                       -1.0, 1.0);
  return diminished(at_first, deed) - diminished(at_first, judged);
}

/// A deed, as one agent weighs it.
struct Judgement {
  double credit;              ///< -1..1: what it is worth to the one whom it befell.
  double deed;                ///< -1..1: what it is worth to this one.
  double judged = 0;          ///< The part of it that an earlier telling has already brought.
  std::uint32_t kind = 0;     ///< A defined one, or 0.
  double grudge = 0;          ///< 0..1: that it leaves.
  double earlier_grudge = 0;  ///< The part of that which an earlier telling has left.

  // In floats, so that rounding takes no credit across a limit.
  float size() const { return static_cast<float>(std::abs(credit)); }
  bool is_trifle() const { return size() <= static_cast<float>(greatest_trifle); }
  bool is_grave() const { return size() >= static_cast<float>(least_grave); }
};

/// With diminishing returns, a kindness to a foe is at worst a trifle.
inline Judgement forgiving_kindness(Judgement judgement) {
  if (judgement.credit > 0) {
    judgement.deed = std::max(judgement.deed, -greatest_trifle);
    judgement.judged = std::max(judgement.judged, -greatest_trifle);
  }
  return judgement;
}

/// 0..1: what a grave wrong leaves in one who cares so much. It counts even if it was expected, and
/// a little care is enough to hold it against the doer.
inline double grudge_for(const Event& event, double care) {
  const double wrong = -lasting_worth(event) * responsibility_for(event);
  const bool is_grave_wrong = static_cast<float>(wrong) >= static_cast<float>(least_grave);
  return is_grave_wrong && care > 0 ? wrong * std::sqrt(care) : 0;
}

/// The worst wrong counts, and only a grave service makes amends.
inline double revised_grudge(double grudge, const Judgement& judgement) {
  const double deed = judgement.deed;
  if (deed > 0 && judgement.is_grave()) {
    return std::max(grudge - (deed * deed - judgement.judged * judgement.judged) / 2, 0.0);
  }
  return std::max(grudge,
                  std::min(judgement.grudge, grudge + judgement.grudge - judgement.earlier_grudge));
}

/// As it is now. The relation is null if there is none.
inline double grudge_of(const World& world, const Relation* relation) {
  return relation == nullptr || relation->ledger == no_ledger
             ? 0
             : world.ledgers[relation->ledger].grudge * world.liking_left(*relation);
}

/// Revises an agent's liking for the cause of a deed. If a custom function fails, nothing changes.
inline Relation& judge_deed(World& world, Slot judge, Slot cause, const Judgement& at_face_value) {
  const Settings& settings = world.settings;
  const bool diminishes = settings.relations == Relations::diminishing;
  const Judgement judgement = diminishes ? forgiving_kindness(at_face_value) : at_face_value;
  const double deed = judgement.deed;
  const double judged = judgement.judged;
  Relation* known = world.find_relation(judge, cause);
  const double before =
      known != nullptr ? world.liking_of(*known) : world.groups.resting_liking(judge, cause);
  double after = before;
  Ledger::Change change{deed - judged, judgement.kind, judged == 0, judgement.is_trifle(),
                        judgement.is_grave()};
  if (settings.custom_relations) {
    after = world.call_custom("the result of custom_relations", minus_one_to_one,
                              settings.custom_relations,
                              Deed{world.id_of(judge), world.id_of(cause), before, change.value});
    change.value = after - before;
  } else if (settings.relations == Relations::additive) {
    after += change.value;
  } else if (diminishes) {
    after += diminishing_change(before, deed, judged);
    if (deed > 0) {
      after = held_down_by(revised_grudge(grudge_of(world, known), judgement), before, after);
    }
  } else {
    change.value = 0;
    change.kind = 0;
  }
  Relation& relation = known != nullptr ? *known : world.relate(judge, cause);
  world.move_liking(relation, after, change);
  if (diminishes && relation.ledger != no_ledger) {
    double& grudge = world.ledgers[relation.ledger].grudge;
    grudge = revised_grudge(grudge, judgement);
  }
  return relation;
}

/// A dislike, as it stands beside a harm. One wishes a foe a trifle, twice any grudge, or twice the
/// dislike that is left after any bond between their groups. The harm beyond that takes up to nine
/// tenths off the dislike, so a foe is still pitied less than a stranger.
inline double softened(double liking, double bond, double grudge, double harm) {
  const double wished = std::max({-2 * (liking + bond), 2 * grudge, greatest_trifle});
  return std::min(liking + std::max(harm - wished, 0.0), liking / 10);
}

/// What the subject of an event is to a witness.
struct Regard {
  double liking;  ///< -1..1: its own, its groups', or else 0.
  double care;    ///< -1..1: how much it takes this event to heart.
};

/// The relation is null if there is none, and the harm is below 0 for a good event. A faint liking
/// of either sign starts from a stranger's care, so that a favour never cools, and a jostle makes
/// no one gloat.
inline Regard regard_for(const World& world, Slot witness, Slot subject, const Relation* relation,
                         double harm) {
  const double for_a_stranger = world.settings.stranger_liking;
  double liking = 0;
  if (relation != nullptr) {
    liking = world.liking_of(*relation);
  } else if (const auto of_groups = world.groups.liking_between(witness, subject)) {
    liking = *of_groups;
  } else {
    return {0, for_a_stranger};
  }
  const double felt =
      harm > greatest_trifle && liking < 0
          ? softened(liking, std::max(world.groups.resting_liking(witness, subject), 0.0F),
                     grudge_of(world, relation), harm)
          : liking;
  return {liking, std::clamp(for_a_stranger + (felt > 0 ? felt / 2 : 3 * felt), felt, 1.0)};
}

}  // namespace appraisal::detail

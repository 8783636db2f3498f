// GAMYGDALA's rules: from a belief to the emotions of a goal's owner and of its onlookers.

#include <algorithm>
#include <cmath>

#include "appraisal/engine.hpp"
#include "feeling.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;
using enum Emotion;

namespace {

/// An outcome that was this much of a rise was not expected, and so confirms no hope or fear.
constexpr double surprise = 0.5;

/// What a belief does to one owner's likelihood for a goal.
struct Revision {
  double likelihood;
  double delta;
};

Revision revise_to(const Stake& stake, double likelihood) {
  return {likelihood, stake.is_known() ? likelihood - stake.likelihood : likelihood};
}

Revision revise_by_increment(const Stake& stake, double increment) {
  constexpr double rounding = 1e-6;
  const double from = stake.is_known() ? stake.likelihood : 0.5;
  double to = from + increment;
  if (to <= rounding || to >= 1 - rounding) {
    to = to < 0.5 ? 0 : 1;
  }
  return {to, to - from};
}

Revision revise_anew(const Stake& stake, double likelihood, double congruence) {
  Revision revision = revise_to(stake, (congruence * likelihood + 1) / 2);
  if (congruence != 0 && (likelihood == 0 || likelihood == 1)) {
    revision.likelihood = (likelihood == 1) == (congruence > 0) ? 1 : 0;
  }
  return revision;
}

/// One belief on its way through the world.
class Appraiser {
 public:
  /// Checks the whole belief, so that a bad one changes nothing.
  Appraiser(World& world, const Belief& belief, std::optional<Witnesses> witnesses,
            std::vector<Appraisal>* records)
      : world_(world),
        belief_(belief),
        witnesses_(witnesses),
        records_(records),
        cause_(world.slot_if_any(belief.cause)) {
    checked("likelihood", belief.likelihood, zero_to_one);
    for_each_effect([&](const Effect& effect) {
      world.check(effect.goal);
      checked("congruence", effect.congruence, minus_one_to_one);
    });
    world.check(witnesses.value_or(Witnesses()));
  }

  void tell(Slot owner) {
    for_each_effect([&](const Effect& effect) { tell(owner, effect); });
  }

  void tell_all_owners() {
    for_each_effect([&](const Effect& effect) {
      for (const Slot owner : world_.tidy_owners(effect.goal)) {
        tell(owner, effect);
      }
    });
  }

 private:
  template <typename Visit>
  void for_each_effect(const Visit& visit) const {
    std::ranges::for_each(belief_.affects, visit);
    if (belief_.effect.goal != GoalId{} || belief_.effect.congruence != 0) {
      visit(belief_.effect);
    }
  }

  [[gnu::flatten]] void tell(Slot owner, const Effect& effect) {
    Stake* stake = world_.find_stake(owner, effect.goal);
    if (stake == nullptr) {
      return;
    }
    GoalEntry& goal = world_.entry(effect.goal);
    world_.catch_up(goal, owner, *stake);
    const Revision revision = revise(owner, goal.definition, *stake, effect.congruence);
    owner_ = owner;
    goal_ = effect.goal;
    delta_ = revision.delta;
    desirability_ = stake->utility * delta_;

    // The last thing that can fail, so that an owner is updated wholly or not at all.
    Relation* to_cause = cause_ != nobody && cause_ != owner
                             ? &judge_deed(world_, owner, cause_, desirability_)
                             : nullptr;
    stake->likelihood = revision.likelihood;

    const auto intensity = static_cast<float>(std::abs(desirability_));
    if (intensity == 0) {
      return;
    }
    feel_about_goal(*stake, intensity);
    if (to_cause != nullptr) {
      feel(owner, is_good() ? gratitude : anger, intensity, cause_, to_cause);
    } else if (cause_ == owner && world_.settings.attribution) {
      feel(owner, is_good() ? pride : shame, intensity);
    }
    let_others_look_on(intensity);
  }

  void let_others_look_on(float intensity) {
    if (!witnesses_) {
      for (Relation& onlooker : world_.connections[owner_].onlookers) {
        look_on(onlooker, intensity);
      }
      return;
    }
    world_.for_each_once(*witnesses_, [&](Slot witness) {
      if (Relation* onlooker = world_.find_relation(witness, owner_)) {
        look_on(*onlooker, intensity);
      }
    });
  }

  bool is_good() const { return desirability_ >= 0; }

  Revision revise(Slot owner, const Goal& goal, const Stake& stake, double congruence) {
    if (goal.kind == GoalKind::achievement && (stake.likelihood == 0 || stake.likelihood == 1)) {
      return {stake.likelihood, 0};
    }
    if (goal.custom_likelihood) {
      return revise_to(stake, world_.call_custom("the result of custom_likelihood", zero_to_one,
                                                 goal.custom_likelihood, world_.id_of(owner)));
    }
    return belief_.incremental ? revise_by_increment(stake, congruence * belief_.likelihood)
                               : revise_anew(stake, belief_.likelihood, congruence);
  }

  void feel_about_goal(const Stake& stake, float intensity) {
    const bool wanted = stake.utility >= 0;
    if (stake.likelihood > 0 && stake.likelihood < 1) {
      feel(owner_, wanted == (delta_ >= 0) ? hope : fear, intensity);
      return;
    }
    const bool happened = stake.likelihood == 1;
    feel(owner_, wanted == happened ? joy : distress, intensity);
    if (delta_ < surprise) {
      const Emotion if_wanted = happened ? satisfaction : disappointment;
      const Emotion if_dreaded = happened ? fear_confirmed : relief;
      feel(owner_, wanted ? if_wanted : if_dreaded, intensity);
    }
  }

  void look_on(Relation& relation, float owners_intensity) {
    const Slot onlooker = relation.from;
    const float liking = world_.liking_of(relation);
    const float intensity = owners_intensity * std::abs(liking);
    const bool friendly = liking >= 0;
    feel(onlooker, fortune_of_other(friendly, is_good()), intensity, owner_, &relation);

    if (onlooker == cause_) {
      if (friendly) {
        feel(onlooker, is_good() ? gratification : remorse, intensity);
      }
    } else if (world_.settings.attribution && cause_ != nobody && cause_ != owner_) {
      feel(onlooker, friendly == is_good() ? admiration : reproach, intensity, cause_,
           world_.find_relation(onlooker, cause_));
    }
  }

  void feel(Slot who, Emotion emotion, float intensity, Slot toward = nobody,
            Relation* relation = nullptr) {
    const float felt = raise_emotion(world_, who, emotion, intensity, relation);
    if (records_ != nullptr && felt > 0) [[unlikely]] {
      record(who, emotion, felt, toward);
    }
  }

  [[gnu::noinline]] void record(Slot who, Emotion emotion, float intensity, Slot toward) const {
    records_->push_back({.agent = world_.id_of(who),
                         .emotion = emotion,
                         .intensity = intensity,
                         .goal = goal_,
                         .owner = world_.id_of(owner_),
                         .cause = belief_.cause,
                         .toward = world_.id_if_any(toward),
                         .delta = delta_});
  }

  World& world_;
  const Belief& belief_;
  std::optional<Witnesses> witnesses_;
  std::vector<Appraisal>* records_;
  Slot cause_;

  // Of the owner and goal in hand.
  Slot owner_ = nobody;
  GoalId goal_{};
  double delta_ = 0;
  double desirability_ = 0;
};

}  // namespace

void Engine::appraise(const Belief& belief, std::vector<Appraisal>* records) {
  Appraiser(edit(), belief, std::nullopt, records).tell_all_owners();
}

void Engine::appraise(AgentId agent, const Belief& belief, std::vector<Appraisal>* records) {
  const Slot owner = world().slot_of(agent);
  Appraiser(edit(), belief, std::nullopt, records).tell(owner);
}

void Engine::appraise_witnessed(const Belief& belief, Witnesses witnesses,
                                std::vector<Appraisal>* records) {
  Appraiser(edit(), belief, witnesses, records).tell_all_owners();
}

void Engine::appraise_witnessed(AgentId agent, const Belief& belief, Witnesses witnesses,
                                std::vector<Appraisal>* records) {
  const Slot owner = world().slot_of(agent);
  Appraiser(edit(), belief, witnesses, records).tell(owner);
}

}  // namespace appraisal

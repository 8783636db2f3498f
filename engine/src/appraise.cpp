// The rules for beliefs: from a belief to the emotions of a goal's owner and of its onlookers.

#include <algorithm>
#include <cmath>
#include <span>

#include "appraisal/engine.hpp"
#include "feeling.hpp"
#include "likings.hpp"
#include "prefetch.hpp"
#include "prospects.hpp"
#include "revision.hpp"
#include "shared_fate.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;
using enum Emotion;

namespace {

/// An outcome that was this much of a rise was not expected, and so confirms no hope or fear.
constexpr double unexpected_rise = 0.5;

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
        cause_(world.slot_if_any(belief.cause)),
        by_the_paper_(world.settings.belief_rules == BeliefRules::paper) {
    checked("likelihood", belief.likelihood, zero_to_one);
    for_each_effect([&](const Effect& effect) {
      world.check(effect.goal);
      checked("congruence", effect.congruence, minus_one_to_one);
    });
    world.check(witnesses.value_or(Witnesses()));
  }

  void tell(Slot owner) {
    // In a crowd, most of a belief's time is spent waiting for these and the stake.
    prefetch(&world_.emotion_states[owner].intensities);
    world_.prefetch_onlookers(owner);
    for_each_effect([&](const Effect& effect) {
      take_up(effect);
      tell_owner(owner);
    });
  }

  void tell_all_owners() {
    for_each_effect([&](const Effect& effect) {
      take_up(effect);
      const std::vector<Slot>& owners = world_.tidy_owners(goal_);
      if (!by_the_paper_ && owners.size() > 1) {
        shared_fate_.emplace(world_, owners);
      }
      for (const Slot owner : owners) {
        tell_owner(owner);
      }
      if (shared_fate_) {
        let_owners_look_on(owners);
        shared_fate_.reset();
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

  void take_up(const Effect& effect) {
    const bool is_denial = belief_.likelihood == 0 && !belief_.incremental && !by_the_paper_;
    goal_ = effect.goal;
    sureness_ = is_denial ? 1 : belief_.likelihood;
    congruence_ = is_denial ? -effect.congruence : effect.congruence;
  }

  [[gnu::flatten]] void tell_owner(Slot owner) {
    Stake* stake = world_.find_stake(owner, goal_);
    if (stake == nullptr) {
      return;
    }
    GoalEntry& entry = world_.entry(goal_);
    const Goal& goal = entry.definition;
    world_.catch_up(entry, owner, *stake);
    const std::optional<Revision> revision = revise(owner, goal, stake->likelihood);
    const Fate fate = take_up_fate(owner, *stake, revision ? revision->delta : 0);

    // The last thing that can fail, so that an owner is updated wholly or not at all.
    const bool meets_cause = fate.is_anothers_deed(owner) && (fate.deed != 0 || by_the_paper_);
    Relation* to_cause =
        meets_cause ? &judge_deed(world_, owner, cause_, {fate.credit, fate.deed}) : nullptr;
    if (shared_fate_) {
      shared_fate_->note(owner, fate.fortune);
    }
    if (!revision) {
      return;
    }
    stake->likelihood = Likelihood(revision->likelihood);
    if (revision->is_outcome) {
      feel_outcome(goal, *stake);
    } else if (fate.fortune != 0) {
      const Emotion prospect = fate.fortune > 0 ? hope : fear;
      const auto intensity = static_cast<float>(std::abs(fate.fortune));
      note(owner, prospect, raise_prospect(world_, owner, prospect, intensity, stake), nobody);
    }
    if (fate.fortune != 0) {
      face_cause(world_, fate, to_cause, Feeler{*this, owner});
      let_others_look_on(fate);
    }
  }

  /// Nothing if the goal is settled, or the belief is no news.
  std::optional<Revision> revise(Slot owner, const Goal& goal, Likelihood old) {
    if (by_the_paper_ ? goal.kind == GoalKind::achievement && old.is_certain() : old.is_settled()) {
      return std::nullopt;
    }
    if (goal.custom_likelihood) {
      const double likelihood = world_.call_custom("the result of custom_likelihood", zero_to_one,
                                                   goal.custom_likelihood, world_.id_of(owner));
      return by_the_paper_ ? paper::revise_to(old, likelihood)
                           : sensible::revise_to(old, likelihood, congruence_);
    }
    if (congruence_ == 0 && !by_the_paper_) {
      return std::nullopt;
    }
    if (belief_.incremental) {
      return revise_by_increment(old, congruence_ * sureness_);
    }
    return by_the_paper_ ? paper::revise_anew(old, sureness_, congruence_)
                         : sensible::revise_anew(old, goal, sureness_, congruence_);
  }

  /// If the likelihood moved against the cause's effort, the cause had no part in that.
  Fate take_up_fate(Slot owner, const Stake& stake, double delta) {
    owner_ = owner;
    delta_ = delta;
    const double fortune = stake.utility * delta;
    const double deed = by_the_paper_ || congruence_ * delta >= 0 ? fortune : 0;
    return {owner, cause_, fortune, deed, deed};
  }

  void feel_outcome(const Goal& goal, Stake& stake) {
    const bool wanted = stake.utility >= 0;
    const bool happened = stake.likelihood.value() == 1;
    const double intensity = std::abs(stake.utility * delta_);
    double confirmation = delta_ < unexpected_rise ? intensity : 0;
    if (!by_the_paper_) {
      // Else a disaster that was long feared would come as an improvement.
      const double hoped = end_prospect(world_, owner_, hope, stake);
      const double feared = end_prospect(world_, owner_, fear, stake);
      confirmation = std::max(confirmation, wanted == happened ? hoped : feared);
      // A count that is back where it began, such as a healed wound, decides nothing.
      const bool is_counted = belief_.incremental || goal.custom_likelihood;
      if (goal.kind == GoalKind::achievement &&
          !(is_counted && stake.likelihood.value() == goal.prior)) {
        stake.likelihood.settle();
      }
    }
    const Emotion if_wanted = happened ? satisfaction : disappointment;
    const Emotion if_dreaded = happened ? fear_confirmed : relief;
    const Feeler feel{*this, owner_};
    feel(wanted == happened ? joy : distress, intensity);
    feel(wanted ? if_wanted : if_dreaded, confirmation);
  }

  /// Those who share the fate come later, once it is known how each fared.
  void let_others_look_on(const Fate& fate) {
    const auto is_apart = [&](Slot agent) {
      return !shared_fate_ || !shared_fate_->includes(agent);
    };
    if (!witnesses_) {
      for (Relation& relation : world_.connections[owner_].onlookers) {
        if (is_apart(relation.from)) {
          look_on_through(relation, fate);
        }
      }
      return;
    }
    world_.for_each_once(*witnesses_, [&](Slot witness) {
      if (witness == owner_ || world_.is_retired(witness) || !is_apart(witness)) {
        return;
      }
      Relation* relation = world_.find_relation(witness, owner_);
      if (const auto liking = world_.effective_liking(witness, owner_, relation)) {
        look_on(world_, fate, witness, *liking, relation, Feeler{*this, witness});
      }
    });
  }

  void let_owners_look_on(std::span<const Slot> owners) {
    if (!witnesses_) {
      std::ranges::for_each(owners, [&](Slot owner) { look_on_fellow_owners(owner); });
      return;
    }
    world_.for_each_once(*witnesses_, [&](Slot witness) {
      if (shared_fate_->includes(witness)) {
        look_on_fellow_owners(witness);
      }
    });
  }

  [[gnu::flatten]] void look_on_fellow_owners(Slot onlooker) {
    for (const auto& [owner, relation, fortune, intensity] : shared_fate_->dearest_to(onlooker)) {
      if (relation != nullptr) {
        const Stake& stake = *world_.find_stake(owner, goal_);
        Fate fate = take_up_fate(owner, stake, double{fortune} / stake.utility);
        // No one admires the cause of its own ruin, or reproaches its own saviour.
        if (fate.credit * world_.liking_of(*relation) * shared_fate_->fortune_of(onlooker) < 0) {
          fate.credit = 0;
        }
        look_on_through(*relation, fate);
      }
    }
  }

  void look_on_through(Relation& relation, const Fate& fate) {
    look_on(world_, fate, relation.from, world_.liking_of(relation), &relation,
            Feeler{*this, relation.from});
  }

  /// Raises one agent's emotions, and records them.
  struct Feeler {
    const Appraiser& appraiser;
    Slot who;

    void operator()(Emotion emotion, double intensity, Slot toward = nobody,
                    Relation* relation = nullptr) const {
      const float felt =
          raise_emotion(appraiser.world_, who, emotion, static_cast<float>(intensity), relation);
      appraiser.note(who, emotion, felt, toward);
    }
  };

  void note(Slot who, Emotion emotion, float intensity, Slot toward) const {
    if (records_ != nullptr && intensity > 0) [[unlikely]] {
      record(who, emotion, intensity, toward);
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
  bool by_the_paper_;

  // Of the goal in hand.
  GoalId goal_{};
  double sureness_ = 0;
  double congruence_ = 0;
  std::optional<SharedFate> shared_fate_;

  // Of the owner in hand.
  Slot owner_ = nobody;
  double delta_ = 0;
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

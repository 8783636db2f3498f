// GAMYGDALA's rules: from a belief to the emotions of a goal's owner and of its onlookers.

#include <algorithm>
#include <cmath>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;
using enum Emotion;

namespace {

constexpr Slot nobody = ~Slot{0};

/// An outcome that was this much of a rise was not expected, and so confirms no hope or fear.
constexpr double surprise = 0.5;

/// How far an emotion at full intensity pulls a mood toward itself.
constexpr float mood_pull = 0.1F;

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
  Appraiser(World& world, const Belief& belief, std::vector<Appraisal>* records)
      : world_(world),
        belief_(belief),
        records_(records),
        cause_(belief.cause ? world.slot_of(*belief.cause) : nobody) {
    checked("likelihood", belief.likelihood, zero_to_one);
    for (const Effect& effect : belief.affects) {
      world.check(effect.goal);
      checked("congruence", effect.congruence, minus_one_to_one);
    }
  }

  void tell(Slot owner, const Effect& effect) {
    Stake* stake = world_.find_stake(owner, effect.goal);
    if (stake == nullptr) {
      return;
    }
    const Revision revision = revise(owner, *stake, effect.congruence);
    owner_ = owner;
    goal_ = effect.goal;
    delta_ = revision.delta;
    desirability_ = stake->utility * delta_;

    // The last thing that can fail, so that an owner is updated wholly or not at all.
    Relation* to_cause = cause_ != nobody && cause_ != owner ? &judge_cause() : nullptr;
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
    for (Relation& onlooker : world_.connections[owner].onlookers) {
      look_on(onlooker, intensity * std::abs(onlooker.liking));
    }
  }

 private:
  bool is_good() const { return desirability_ >= 0; }

  Revision revise(Slot owner, const Stake& stake, double congruence) {
    const Goal& goal = world_.entry(stake.goal).definition;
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

  Relation& judge_cause() {
    const Settings& settings = world_.settings;
    Relation* known = world_.find_relation(owner_, cause_);
    double liking = known != nullptr ? known->liking : 0;
    if (settings.custom_relations) {
      liking = world_.call_custom(
          "the result of custom_relations", minus_one_to_one, settings.custom_relations,
          Deed{world_.id_of(owner_), *belief_.cause, liking, desirability_});
    } else if (settings.relations == Relations::additive) {
      liking = std::clamp(liking + desirability_, -1.0, 1.0);
    }
    Relation& relation = known != nullptr ? *known : world_.relate(owner_, cause_);
    relation.liking = static_cast<float>(liking);
    return relation;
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

  void look_on(Relation& relation, float intensity) {
    const Slot onlooker = relation.from;
    const bool friendly = relation.liking >= 0;
    const Emotion if_friend = is_good() ? happy_for : pity;
    const Emotion if_foe = is_good() ? resentment : gloating;
    feel(onlooker, friendly ? if_friend : if_foe, intensity, owner_, &relation);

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
    EmotionState& state = world_.emotion_states[who];
    world_.catch_up(state);
    if (state.traits != 0) {
      intensity = temper(world_.traits[state.traits], emotion, intensity);
    }
    // Else rounding noise in a delta would count as an emotion, and make the paper's PAD jump.
    if (intensity < faintest) {
      return;
    }
    const auto add = [intensity](float& felt) { felt = std::min(felt + intensity, 1.0F); };
    add(state.intensities[index(emotion)]);
    if (relation != nullptr) {
      world_.catch_up(*relation);
      add(relation->intensities[index(emotion) - first_social]);
    }
    if (records_ != nullptr) [[unlikely]] {
      record(who, emotion, intensity, toward);
    }
  }

  /// Scales an emotion by the agent's mood, if it has one, and moves the mood in turn.
  static float temper(Traits& traits, Emotion emotion, float intensity) {
    if (!traits.temperament) {
      return intensity;
    }
    const double factor = sensitivity(traits.temperament->reactivity, traits.mood, emotion);
    const auto scaled = static_cast<float>(std::min(intensity * factor, 1.0));
    const Pad& point = emotion_table[index(emotion)].point;
    for (const auto axis : pad_axes) {
      traits.mood.*axis =
          std::clamp(traits.mood.*axis + mood_pull * scaled * point.*axis, -1.0F, 1.0F);
    }
    return scaled;
  }

  void record(Slot who, Emotion emotion, float intensity, Slot toward) const {
    records_->push_back(
        {.agent = world_.id_of(who),
         .emotion = emotion,
         .intensity = intensity,
         .goal = goal_,
         .owner = world_.id_of(owner_),
         .cause = belief_.cause,
         .toward = toward == nobody ? std::nullopt : std::optional(world_.id_of(toward)),
         .delta = delta_});
  }

  World& world_;
  const Belief& belief_;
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
  World& world = edit();
  Appraiser appraiser(world, belief, records);
  for (const Effect& effect : belief.affects) {
    for (const Slot owner : world.tidy_owners(effect.goal)) {
      appraiser.tell(owner, effect);
    }
  }
}

void Engine::appraise(AgentId agent, const Belief& belief, std::vector<Appraisal>* records) {
  const Slot owner = world().slot_of(agent);
  Appraiser appraiser(edit(), belief, records);
  for (const Effect& effect : belief.affects) {
    appraiser.tell(owner, effect);
  }
}

}  // namespace appraisal

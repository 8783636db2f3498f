// The rules for events: from what happened to the emotions of its subject and of its witnesses.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "event_worth.hpp"
#include "feeling.hpp"
#include "likings.hpp"
#include "prefetch.hpp"
#include "prospects.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;
using enum Emotion;

namespace {

/// The share of an event that is still felt after any number like it.
constexpr double never_dulled = 1.0 / 3;

/// Less would fill a morale's reasons with lines of 0.00.
constexpr double least_weight_of_anothers_fate = 0.005;

/// An event, with what is the same for all who come to know of it. The ids are checked here.
struct News {
  News(const World& world, const Event& happened, std::vector<Appraisal>* its_records)
      : event(happened),
        fate{world.slot_of(event.subject), world.slot_if_any(event.cause), net_worth(event),
             deed_worth(event), credit_for(event)},
        rival(world.slot_if_any(event.rival)),
        kind(world.kinds.place_of(event.kind)),
        half_life(world.half_lives().of(event.kind)),
        records(its_records) {
    const double relative = std::max(gravity_of(event), greatest_trifle) / least_grave;
    ceiling = static_cast<float>(std::min(relative * relative, 1.0));
  }

  double surprisingness() const {
    return (1 - *event.probability) * std::sqrt(std::abs(fate.fortune));
  }

  /// 0..1. One who meant a small harm does not suffer with its victim, though it may feel remorse.
  double sympathy_of_cause() const {
    const bool harms = event.desirability < 0 && fate.fortune < 0;
    return harms ? 1 - event.intent * (1 - graveness(gravity_of(event))) : 1;
  }

  const Event& event;
  Fate fate;
  Slot rival;
  std::optional<KindPlace> kind;  ///< If it is a defined one.
  Seconds half_life;              ///< Of its memory, and of the habit that it leaves.
  std::vector<Appraisal>* records;
  bool is_told = false;
  float ceiling = 1;  ///< From 0.36 for a trifle, to 1 for what is grave.
};

/// What one agent makes of the news.
class Reaction {
 public:
  /// `earlier` is what it has already felt of this very event.
  Reaction(World& world, const News& news, Slot agent, const Hearsay& hearsay = {},
           const std::optional<KnownEvent>& earlier = {})
      : world_(world),
        news_(news),
        agent_(agent),
        hearsay_(hearsay),
        is_first_news_(!earlier),
        believed_(earlier ? earlier->credibility : 0),
        exposure_(exposure()),
        habituation_(earlier ? earlier->habituation : habituation()),
        ceiling_(ceiling()) {}

  [[gnu::flatten]] void as_subject() {
    const Event& event = news_.event;
    const Fate& fate = news_.fate;
    const Emotion outcome = fate.fortune >= 0 ? joy : distress;
    if (event.already_felt) {
      if (std::abs(fate.fortune) >= faintest) {
        note(outcome, static_cast<float>(std::abs(fate.fortune)));
      }
      weigh_on_morale(1);
      remember();
      return;
    }
    Relation* to_cause = judge_cause(1);
    feel(outcome, std::abs(fate.fortune));
    feel_about_expectation();
    face_cause(world_, fate, to_cause, Feeler{*this});
    if (event.probability) {
      feel(surprise, news_.surprisingness());
    }
    if (event.chosen && fate.fortune < 0) {
      feel(regret, -fate.fortune);
    }
    // Last, as a new relation may move the others.
    if (const double gap = event.rival_gain - event.desirability; event.rival && gap >= faintest) {
      feel(envy, std::min(gap, 1.0), news_.rival, &world_.relate(agent_, news_.rival));
    }
    weigh_on_morale(1);
    remember();
  }

  [[gnu::flatten]] void as_witness() {
    const Fate& fate = news_.fate;
    Relation* to_subject = world_.find_relation(agent_, fate.whose);
    const double harm = -std::min(news_.event.desirability, fate.fortune);
    const auto [liking, care] = regard_for(world_, agent_, fate.whose, to_subject, harm);
    Relation* to_cause = judge_cause(care);
    if (to_cause != nullptr && world_.settings.max_relations > 0) {
      to_subject = world_.find_relation(agent_, fate.whose);  // It may have been forgotten.
    }
    const double sympathy = agent_ == fate.cause && care > 0 ? news_.sympathy_of_cause() : 1;
    look_on(world_, fate, agent_, care, to_subject, Feeler{*this}, sympathy);
    if (care > 0 && agent_ != news_.rival) {  // A rival has an outcome of its own to feel.
      feel(fate.fortune >= 0 ? joy : distress, std::abs(fate.fortune) * care * care * sympathy);
      weigh_on_morale(liking > 0 ? liking * liking * sympathy : 0);
    }
    if (to_cause != nullptr && (care > 0 || is_defended())) {
      feel(fate.credit * care >= 0 ? gratitude : anger, std::abs(fate.credit * care), fate.cause,
           to_cause);
    }
    if (news_.event.probability && agent_ != fate.cause) {
      feel(surprise, news_.surprisingness() * std::abs(care));
    }
    if (world_.memories.is_on() && agent_ != fate.cause) {
      world_.memories.known(agent_).note(news_.event, static_cast<float>(hearsay_.credibility),
                                         static_cast<float>(habituation_));
    }
    remember();
  }

 private:
  struct Feeler {
    Reaction& reaction;

    [[gnu::always_inline]] void operator()(Emotion emotion, double intensity, Slot toward,
                                           Relation* relation) const {
      reaction.feel(emotion, intensity, toward, relation);
    }
  };

  Habits::Exposure exposure() const {
    return world_.memories.is_on() ? world_.memories.habits(agent_).exposure_to(
                                         news_.event, world_.now, news_.half_life)
                                   : Habits::Exposure{};
  }

  /// The factor, in 0..1, by which the same thing before dulls this one.
  double habituation() const {
    const double each = world_.settings.habituation;
    const double least = std::min(each, never_dulled);
    if (exposure_.sum >= 4 && each * each * each * each <= least) {
      return least;  // What is much repeated needs no power.
    }
    return exposure_.sum == 0 ? 1 : std::max(std::pow(each, exposure_.sum), least);
  }

  /// What an earlier telling raised must not stand in the way of the rest.
  Ceiling ceiling() const {
    if (!is_first_news_) {
      return {news_.ceiling, 0, static_cast<float>(hearsay_.credibility / novelty())};
    }
    return {news_.ceiling, news_.ceiling < 1 ? strongest_feeling() : 0};
  }

  /// Above its baseline.
  float strongest_feeling() const {
    const EmotionState& state = world_.stir(agent_);
    const Intensities& baselines = world_.traits[state.traits].baselines;
    // Floats from 0 up sort as their bits do, and a maximum of integers is vectorised.
    std::int32_t strongest = 0;
    for (std::size_t i = 0; i < held_count; ++i) {
      strongest =
          std::max(strongest, std::bit_cast<std::int32_t>(state.intensities[i] - baselines[i]));
    }
    return std::bit_cast<float>(strongest);
  }

  /// The share of the event that it comes to believe now.
  double novelty() const { return hearsay_.credibility - believed_; }

  /// It can fail, so it comes before any feeling: an agent reacts wholly or not at all.
  Relation* judge_cause(double care) {
    const double deed = habituation_ * care * news_.fate.credit;
    if (!news_.fate.is_anothers_deed(agent_) || deed * novelty() == 0) {
      return nullptr;
    }
    const double grudge = news_.kind ? grudge_for(news_.event, habituation_ * care) : 0;
    return &judge_deed(
        world_, agent_, news_.fate.cause,
        {news_.fate.credit, deed * hearsay_.credibility, deed * believed_,
         news_.kind ? news_.event.kind : 0, grudge * hearsay_.credibility, grudge * believed_});
  }

  /// A blow against an enemy of one's groups is a service, as one against a private foe is not.
  bool is_defended() const {
    return news_.fate.credit < 0 && world_.groups.resting_liking(agent_, news_.fate.whose) < 0;
  }

  /// Habituation has no part in this: a kind's stacks take its place.
  void weigh_on_morale(double share) const {
    if (!news_.kind) {
      return;
    }
    const Seconds lasts = world_.kinds[*news_.kind].definition.lasts;
    const double age = world_.time() - news_.event.time.count();
    // The death of a child is never stale news.
    const double least_freshness = share * graveness(gravity_of(news_.event));
    const double whole =
        lasting_worth(news_.event) * share * std::max(share_left(age, lasts), least_freshness);
    if (agent_ != news_.fate.whose && std::abs(whole) < least_weight_of_anothers_fate) {
      return;
    }
    const MoraleEntry entry{news_.event.id, news_.event.subject, world_.now, *news_.kind,
                            static_cast<float>(whole * novelty())};
    if (std::abs(entry.weight) >= faintest && entry.end(world_.kinds) > world_.now) {
      world_.morale.add(agent_, entry, !is_first_news_, world_.kinds, world_.now);
    }
  }

  void feel_about_expectation() {
    const Event& event = news_.event;
    if (event.expected == 0) {
      return;
    }
    const bool hoped = event.expected > 0;
    const double awaited = std::abs(event.expected);
    const double came = hoped ? event.desirability : -event.desirability;
    const double missed = std::clamp(awaited - came, 0.0, awaited);
    const double met = std::max(0.0, std::min(came, 2 * awaited) - missed);
    feel(hoped ? disappointment : relief, missed);
    feel(hoped ? satisfaction : fear_confirmed, met);
  }

  [[gnu::always_inline]] void feel(Emotion emotion, double intensity, Slot toward = nobody,
                                   Relation* relation = nullptr) {
    const auto scaled = static_cast<float>(habituation_ * novelty() * intensity);
    const float felt = raise_emotion(world_, agent_, emotion, scaled, relation, ceiling_);
    note(emotion, felt);
    if (news_.records != nullptr && felt > 0) [[unlikely]] {
      record(emotion, felt, toward);
    }
  }

  void note(Emotion emotion, float intensity) {
    if (intensity > peak_) {
      strongest_ = emotion;
      peak_ = intensity;
    }
  }

  [[gnu::noinline]] void record(Emotion emotion, float intensity, Slot toward) const {
    news_.records->push_back({.agent = world_.id_of(agent_),
                              .emotion = emotion,
                              .intensity = intensity,
                              .owner = news_.event.subject,
                              .cause = news_.event.cause,
                              .toward = world_.id_if_any(toward),
                              .delta = news_.fate.fortune * novelty(),
                              .event = news_.event.id,
                              .habituation = habituation_});
  }

  /// A better telling takes the place of the earlier memory, at the strength of both together.
  void remember() const {
    MemoryStore& memories = world_.memories;
    if (!memories.is_on() || (!is_first_news_ && !strongest_)) {
      return;
    }
    world_.review_memories(agent_);
    MemoryTrace trace{.as_of = world_.now,
                      .intensity = peak_,
                      .emotion = strongest_,
                      .event = news_.event,
                      .teller = hearsay_.teller};
    if (is_first_news_) {
      memories.habits(agent_).add(news_.event, exposure_, world_.now, world_.half_lives());
    } else {
      trace.intensity = std::min(peak_ * ceiling_.whole, 1.0F);
    }
    if (news_.is_told) {
      memories.forget(agent_, news_.event.id);
    }
    memories.add(agent_, trace, news_.half_life, world_.now);
  }

  World& world_;
  const News& news_;
  Slot agent_;
  Hearsay hearsay_;
  bool is_first_news_;
  double believed_;  ///< The credibility at which it had felt this event before.
  Habits::Exposure exposure_;
  double habituation_;
  Ceiling ceiling_;
  std::optional<Emotion> strongest_;
  float peak_ = 0;
};

/// In a crowd, most of an event's time would be spent waiting for memory, one agent after another.
/// So what the first few will need is sent for at once, in stages: each needs the one before it.
class Prefetcher {
 public:
  /// The ids need not have been checked.
  Prefetcher(const World& world, const Event& event, Witnesses witnesses) : world_(world) {
    if (!world.memories.is_on()) {
      return;  // Without memories there is little to wait for.
    }
    add(event.subject);
    add(event.cause.value_or(event.subject));
    for (const AgentId witness : witnesses) {
      add(witness);
    }
  }

  void fetch_lists(const News& news) const {
    if (count_ == 0) {
      return;
    }
    world_.prefetch_onlookers(news.fate.whose);
    if (news.fate.cause != nobody) {
      world_.prefetch_onlookers(news.fate.cause);
    }
    const double strength = MemoryStore::likely_strength_of(news.event);
    for (const Slot slot : std::span(slots_).first(count_)) {
      world_.memories.prefetch_contents(slot, news.event, strength, world_.now);
      world_.prefetch_links(slot);
    }
    if (news.fate.cause != nobody && world_.settings.max_relations > 0) {
      fetch_relations_to_choose_from(news.fate.cause);
    }
  }

 private:
  using Slots = std::array<Slot, 8>;

  /// Those to whom the cause is new may have to forget someone.
  void fetch_relations_to_choose_from(Slot cause) const {
    Slots crowded{};
    const auto copied =
        std::ranges::copy_if(std::span(slots_).first(count_), crowded.begin(), [&](Slot slot) {
          return slot != cause && world_.may_exceed_cap(slot, 1) &&
                 world_.find_relation(slot, cause) == nullptr;
        });
    world_.prefetch_relations({crowded.begin(), copied.out});
  }

  void add(AgentId agent) {
    if (const Slot slot = slot_in(agent);
        count_ < slots_.size() && slot < world_.connections.size()) {
      slots_[count_++] = slot;
      world_.memories.prefetch_shelf(slot);
      prefetch_all<EmotionState>({&world_.emotion_states[slot], 1});
      prefetch(&world_.connections[slot].onlookers);
    }
  }

  const World& world_;
  Slots slots_{};
  std::size_t count_ = 0;
};

}  // namespace

Event Engine::happen(const Event& event, Witnesses witnesses, std::vector<Appraisal>* records) {
  World& world = edit();
  const Prefetcher prefetcher(world, event, witnesses);
  Event numbered = event;
  numbered.time = Seconds(world.time());
  check_values(numbered);
  if (const auto kind = event.desirability == 0 ? world.kinds.place_of(event.kind) : std::nullopt) {
    numbered.desirability = world.kinds[*kind].definition.desirability;
  }
  const News news(world, numbered, records);
  world.check(witnesses);
  if (world.last_event == std::numeric_limits<std::uint64_t>::max()) {
    throw std::length_error("this engine has used up its event ids");
  }
  numbered.id = EventId{++world.last_event};

  const Slot subject = news.fate.whose;
  const Slot cause = news.fate.cause;
  prefetcher.fetch_lists(news);
  if (!world.is_retired(subject)) {
    Reaction(world, news, subject).as_subject();
  }
  bool cause_is_listed = false;
  const auto witness = [&](Slot slot) {
    cause_is_listed = cause_is_listed || slot == cause;
    if (slot != subject && !world.is_retired(slot)) {
      Reaction(world, news, slot).as_witness();
    }
  };
  world.for_each_once(witnesses, witness);
  if (cause != nobody && !cause_is_listed) {
    witness(cause);
  }
  return numbered;
}

bool Engine::tell(AgentId listener, const Event& event, const Hearsay& hearsay,
                  std::vector<Appraisal>* records) {
  World& world = edit();
  const Slot slot = world.slot_of(listener);
  world.slot_if_any(hearsay.teller);
  check_values(event);
  checked("credibility", hearsay.credibility, zero_to_one);
  if (event.id == EventId{} || event.id > EventId{world.last_event}) {
    throw std::invalid_argument("this event has not happened: tell the one that happen() returns");
  }
  if (world.was_removed(event.subject)) {
    return false;
  }
  const Event present = world.without_removed(event);
  News news(world, present, records);
  news.is_told = true;
  if (slot == news.fate.whose || slot == news.fate.cause || world.is_retired(slot)) {
    return false;
  }
  const auto earlier =
      world.memories.is_on() ? world.memories.known(slot).find(event) : std::nullopt;
  if (earlier && earlier->credibility >= static_cast<float>(hearsay.credibility)) {
    return false;
  }
  Reaction(world, news, slot, hearsay, earlier).as_witness();
  return true;
}

void Engine::feel(AgentId agent, Emotion emotion, double intensity, std::optional<AgentId> toward,
                  std::vector<Appraisal>* records) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  const Slot target = world.slot_if_any(toward);
  const auto added = static_cast<float>(checked("intensity", intensity, zero_to_one));
  check_held("a feeling", emotion);
  if (toward) {
    check_social(emotion);
  }
  world.check_different(slot, target);
  if (world.is_retired(slot) || intensity == 0) {
    return;
  }
  Relation* relation = toward ? &world.relate(slot, target) : nullptr;
  const float felt = emotion == hope || emotion == fear
                         ? raise_prospect(world, slot, emotion, added, nullptr)
                         : raise_emotion(world, slot, emotion, added, relation);
  if (records != nullptr && felt > 0) {
    records->push_back(
        {.agent = agent, .emotion = emotion, .intensity = felt, .owner = agent, .toward = toward});
  }
}

}  // namespace appraisal

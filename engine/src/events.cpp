// The rules for events: from what happened to the emotions of its subject and of its witnesses.

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "feeling.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;
using enum Emotion;

namespace {

/// The share of what was expected that no longer counts as good or bad. It was chosen by people's
/// ratings; see docs/against-people.md.
constexpr double taken_for_granted = 0.6;

double net_worth(const Event& event) {
  constexpr double rounding = 1e-12;
  checked("desirability", event.desirability, minus_one_to_one);
  checked("expected", event.expected, minus_one_to_one);
  const double net = event.desirability - taken_for_granted * event.expected;
  return std::abs(net) < rounding ? 0 : std::clamp(net, -1.0, 1.0);
}

/// An event as it reaches people: at first hand, or by hearsay.
struct News {
  const Event& event;
  Slot subject;
  Slot cause;
  double net;
  std::optional<AgentId> teller;
  std::vector<Appraisal>* records;

  bool is_good() const { return net >= 0; }
};

/// What one agent makes of the news.
class Reaction {
 public:
  Reaction(World& world, const News& news, Slot agent)
      : world_(world),
        news_(news),
        agent_(agent),
        habituation_(world.memories.is_on() ? world.habituation(agent, news.event.kind) : 1) {}

  void as_subject() {
    const bool good = news_.is_good();
    const double intensity = std::abs(news_.net);
    if (news_.event.already_felt) {
      if (intensity >= faintest) {
        note(good ? joy : distress, static_cast<float>(intensity));
      }
      remember();
      return;
    }
    Relation* to_cause = is_anothers_deed() ? judge_cause(news_.net) : nullptr;
    feel(good ? joy : distress, intensity);
    feel_about_expectation();
    if (is_anothers_deed()) {
      feel(good ? gratitude : anger, intensity, news_.cause, to_cause);
    } else if (news_.cause == agent_ && world_.settings.attribution) {
      feel(good ? pride : shame, intensity);
    }
    remember();
  }

  void as_witness() {
    Relation* to_subject = world_.find_relation(agent_, news_.subject);
    const double liking =
        to_subject != nullptr ? world_.liking_of(*to_subject) : world_.settings.stranger_liking;
    const bool friendly = liking >= 0;
    const bool good = news_.is_good();
    const double intensity = std::abs(news_.net * liking);

    Relation* to_cause = is_anothers_deed() ? judge_cause(news_.net * liking) : nullptr;
    if (to_cause != nullptr && world_.settings.max_relations > 0) {
      to_subject = world_.find_relation(agent_, news_.subject);  // It may have been forgotten.
    }
    feel(fortune_of_other(friendly, good), intensity, news_.subject, to_subject);
    if (news_.cause == agent_ && friendly) {
      feel(good ? gratification : remorse, intensity);
    }
    if (liking > 0) {
      feel(good ? joy : distress, intensity * liking);
    }
    if (is_anothers_deed() && liking > 0) {
      feel(good ? gratitude : anger, intensity, news_.cause, to_cause);
    }
    if (is_anothers_deed() && world_.settings.attribution) {
      feel(friendly == good ? admiration : reproach, intensity, news_.cause, to_cause);
    }
    remember();
  }

 private:
  bool is_anothers_deed() const {
    return news_.cause != nobody && news_.cause != agent_ && news_.cause != news_.subject;
  }

  /// It can fail, so it comes before any feeling: an agent reacts wholly or not at all.
  Relation* judge_cause(double desirability) {
    const double deed = habituation_ * desirability;
    return deed != 0 ? &judge_deed(world_, agent_, news_.cause, deed) : nullptr;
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
    const float felt = raise_emotion(world_, agent_, emotion,
                                     static_cast<float>(habituation_ * intensity), relation);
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
                              .delta = news_.net,
                              .event = news_.event.id,
                              .habituation = habituation_});
  }

  void remember() const {
    if (world_.memories.is_on()) {
      MemoryTrace trace = trace_of(news_.event, news_.teller);
      trace.as_of = world_.now;
      trace.emotion = strongest_;
      trace.intensity = peak_;
      world_.memories.add(agent_, trace, world_.now);
    }
  }

  World& world_;
  const News& news_;
  Slot agent_;
  double habituation_;
  std::optional<Emotion> strongest_;
  float peak_ = 0;
};

}  // namespace

Event Engine::happen(const Event& event, Witnesses witnesses, std::vector<Appraisal>* records) {
  World& world = edit();
  Event numbered = event;
  const News news{.event = numbered,
                  .subject = world.slot_of(event.subject),
                  .cause = world.slot_if_any(event.cause),
                  .net = net_worth(event),
                  .teller = std::nullopt,
                  .records = records};
  world.check(witnesses);
  if (world.last_event == std::numeric_limits<std::uint64_t>::max()) {
    throw std::length_error("this engine has used up its event ids");
  }
  numbered.id = EventId{++world.last_event};

  if (!world.is_retired(news.subject)) {
    Reaction(world, news, news.subject).as_subject();
  }
  bool cause_is_listed = false;
  const auto witness = [&](Slot slot) {
    cause_is_listed = cause_is_listed || slot == news.cause;
    if (slot != news.subject && !world.is_retired(slot)) {
      Reaction(world, news, slot).as_witness();
    }
  };
  world.for_each_once(witnesses, witness);
  if (news.cause != nobody && !cause_is_listed) {
    witness(news.cause);
  }
  return numbered;
}

bool Engine::tell(AgentId listener, const Event& event, const Hearsay& hearsay,
                  std::vector<Appraisal>* records) {
  World& world = edit();
  const Slot slot = world.slot_of(listener);
  world.slot_if_any(hearsay.teller);
  const double net = net_worth(event) * checked("credibility", hearsay.credibility, zero_to_one);
  if (event.id == EventId{} || event.id > EventId{world.last_event}) {
    throw std::invalid_argument("this event has not happened: tell the one that happen() returns");
  }
  Event known = event;
  if (known.cause && world.was_removed(*known.cause)) {
    known.cause.reset();
  }
  const Slot cause = world.slot_if_any(known.cause);
  if (world.was_removed(known.subject)) {
    return false;
  }
  const Slot subject = world.slot_of(known.subject);
  const auto remembered = world.recall(slot);
  if (slot == subject || slot == cause || world.is_retired(slot) ||
      std::ranges::find(remembered, known.id, &MemoryTrace::event) != remembered.end()) {
    return false;
  }
  const News news{known, subject, cause, net, hearsay.teller, records};
  Reaction(world, news, slot).as_witness();
  return true;
}

void Engine::feel(AgentId agent, Emotion emotion, double intensity, std::optional<AgentId> toward,
                  std::vector<Appraisal>* records) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  const Slot target = world.slot_if_any(toward);
  checked("intensity", intensity, zero_to_one);
  if (index(emotion) >= occ_count) {
    throw std::invalid_argument("only the twenty OCC emotions can be felt");
  }
  if (toward && !is_social(emotion)) {
    throw std::invalid_argument(
        std::string(appraisal::name(emotion)) +
        " is not felt toward someone; happy_for, resentment, pity, gloating, gratitude, anger, "
        "admiration and reproach are");
  }
  world.check_different(slot, target);
  if (world.is_retired(slot) || intensity == 0) {
    return;
  }
  Relation* relation = toward ? &world.relate(slot, target) : nullptr;
  const float felt = raise_emotion(world, slot, emotion, static_cast<float>(intensity), relation);
  if (records != nullptr && felt > 0) {
    records->push_back(
        {.agent = agent, .emotion = emotion, .intensity = felt, .owner = agent, .toward = toward});
  }
}

}  // namespace appraisal

#include "sim/restaurant/actors/grapevine.hpp"

#include <algorithm>
#include <utility>

namespace waiter {
namespace {

using appraisal::AgentId;

float liking_for_cause(const OccAgents& agents, const Impression& impression) {
  const auto cause = impression.incident.cause;
  const std::size_t waiter = impression.waiter;
  return cause ? agents.engine()
                     .liking(agents.member(waiter).id, agents.id(*cause, waiter))
                     .value_or(0)
               : 0;
}

/// From 0.5, if the listener hates the teller, to 1.
double credibility(const OccAgents& agents, std::size_t teller, std::size_t listener) {
  const auto liking = agents.engine().liking(agents.member(listener).id, agents.member(teller).id);
  return 0.75 + 0.25 * liking.value_or(0);
}

}  // namespace

void Grapevine::report(OccAgents& agents, const Impression& of_subject,
                       std::span<const AgentId> witnesses, std::vector<Impression>& impressions) {
  const Incident& incident = of_subject.incident;
  const std::size_t first = impressions.size();
  Item item{{}, incident, {}};
  const auto involve = [&](Impression impression) {
    if (!item.known_to[impression.waiter]) {
      item.known_to.set(impression.waiter);
      impression.liking_change -= liking_for_cause(agents, impression);
      impressions.push_back(impression);
    }
  };
  involve(of_subject);
  for (const AgentId witness : witnesses) {
    if (const auto waiter = agents.waiter_with(witness);
        waiter && agents.member(*waiter).id == witness) {
      involve({*waiter, incident});
    }
  }
  if (const auto cause = incident.cause ? Role::number_of(*incident.cause) : std::nullopt) {
    involve({*cause, incident});
  }

  const appraisal::Event event{
      .subject = agents.member(subject_of(incident)).id,
      .desirability = incident.desirability,
      .cause = incident.cause ? std::optional(agents.id(*incident.cause, subject_of(incident)))
                              : std::nullopt,
      .kind = static_cast<std::uint32_t>(incident.kind),
      .already_felt = !facts_of(incident.kind).desirability};
  item.id = agents.engine().happen(event, witnesses, agents.records()).id;
  agents.file_records(incident);
  items_.push_back(item);
  for (Impression& impression : std::span(impressions).subspan(first)) {
    impression.liking_change += liking_for_cause(agents, impression);
  }
}

void Grapevine::gossip(OccAgents& agents, std::size_t teller, std::size_t listener,
                       std::vector<Impression>& impressions) {
  const auto is_news = [&](const Item& item) {
    return item.known_to[teller] && !item.known_to[listener];
  };
  if (std::ranges::none_of(items_, is_news)) {
    return;
  }
  for (const appraisal::Memory& memory : agents.engine().memories(agents.member(teller).id)) {
    Item& item = items_[position_of(memory.event.id)];
    if (is_news(item)) {
      item.known_to.set(listener);
      Impression& impression =
          impressions.emplace_back(Impression{listener, item.incident, Role::colleague(teller)});
      const float liking = liking_for_cause(agents, impression);
      const double believed = credibility(agents, teller, listener);
      agents.engine().tell(agents.member(listener).id, memory.event,
                           {agents.member(teller).id, believed}, agents.records());
      agents.file_records(item.incident, Role::colleague(teller), believed);
      impression.liking_change = liking_for_cause(agents, impression) - liking;
      return;
    }
  }
}

void Grapevine::tidy(const OccAgents& agents, std::size_t waiters) {
  if (items_.size() < 2 * waiters * static_cast<std::size_t>(agents.engine().settings().memory)) {
    return;
  }
  std::vector<bool> remembered(items_.size());
  for (std::size_t waiter = 0; waiter < waiters; ++waiter) {
    for (const appraisal::Memory& memory : agents.engine().memories(agents.member(waiter).id)) {
      remembered[position_of(memory.event.id)] = true;
    }
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (remembered[i]) {
      items_[kept++] = items_[i];
    }
  }
  items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(kept), items_.end());
}

std::vector<Recollection> Grapevine::memories(const OccAgents& agents, std::size_t waiter) const {
  std::vector<Recollection> all;
  for (const appraisal::Memory& memory : agents.engine().memories(agents.member(waiter).id)) {
    const auto teller = memory.teller ? agents.waiter_with(*memory.teller) : std::nullopt;
    all.push_back({items_[position_of(memory.event.id)].incident,
                   teller ? std::optional(Role::colleague(*teller)) : std::nullopt, memory.emotion,
                   memory.intensity, memory.age, memory.freshness});
  }
  return all;
}

std::size_t Grapevine::position_of(appraisal::EventId event) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(items_, event, {}, &Item::id) -
                                  items_.begin());
}

}  // namespace waiter

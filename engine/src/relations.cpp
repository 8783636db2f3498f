#include <algorithm>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "prefetch.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

auto link_to(auto& links, Slot to) {
  return std::ranges::lower_bound(links, to, {}, &Link::to);
}

/// Refuses two agents who can have no such relation.
std::pair<Slot, Slot> ends_of(const World& world, AgentId from, AgentId to) {
  const std::pair ends{world.active_slot_of(from), world.slot_of(to)};
  world.check_different(ends.first, ends.second);
  return ends;
}

Relation& relation_between(World& world, AgentId from, AgentId to) {
  const auto [from_slot, to_slot] = ends_of(world, from, to);
  return world.relate(from_slot, to_slot);
}

std::vector<AgentId> sorted_ids(const World& world, const auto& items, const auto& slot_of) {
  std::vector<AgentId> ids(items.size());
  std::ranges::transform(items, ids.begin(),
                         [&](const auto& item) { return world.id_of(slot_of(item)); });
  std::ranges::sort(ids);
  return ids;
}

/// The least is forgotten first: the retired, then the faintest, then the first created. Vividness
/// counts in steps, so that rounding breaks no tie.
std::uint64_t rank_of(const World& world, float vividness, Slot to) {
  const std::uint64_t is_living = world.is_retired(to) ? 0 : 1;
  const std::uint64_t steps = (static_cast<std::uint32_t>(0x1p15F * vividness) + 1) / 2;
  return is_living << 63U | steps << 32U | serial_in(world.id_of(to));
}

float distance_from_rest(const World& world, const Relation& relation) {
  return std::abs(relation.liking - world.resting_liking(relation));
}

/// 0..2: what would be lost with it: its liking's distance from rest, or its strongest emotion.
float vividness(const World& world, const Relation& relation) {
  const float distance =
      distance_from_rest(world, relation) * static_cast<float>(world.liking_left(relation));
  if (std::ranges::max(relation.intensities) <= distance) {
    return distance;  // They need not be faded.
  }
  return std::max(distance, std::ranges::max(world.present_intensities(relation)));
}

/// No more than its vividness, and with no exponential: 2^-x is at least 1 - 0.7 x.
float least_vividness(const World& world, const Relation& relation) {
  const auto& half_life = world.settings.liking_half_life;
  const double faded = half_life ? 0.7 * half_lives_in(world.now - relation.as_of, *half_life) : 0;
  return distance_from_rest(world, relation) * static_cast<float>(std::max(1 - faded, 0.0));
}

}  // namespace

void World::check_different(Slot from, Slot to) const {
  if (from == to) {
    throw std::invalid_argument(describe(from) + " cannot have a relation to itself");
  }
}

Relation& World::relate(Slot from, Slot to) {
  if (Relation* known = find_relation(from, to)) {
    return *known;
  }
  reserve_one_more(connections[to].onlookers);
  apply_cap(from, 1);
  return add_relation(from, to);
}

Relation& World::add_relation(Slot from, Slot to) {
  ShortList<Relation>& onlookers = connections[to].onlookers;
  ShortList<Link>& links = connections[from].links;
  const float liking = groups.resting_liking(from, to);
  reserve_one_more(links);
  if (liking != 0) {
    ledgers.make_room();
  }
  onlookers.push_back({.as_of = now, .from = from & most_agents, .liking = liking});
  if (liking != 0) {
    ledger_of(onlookers.back()).groups_liking = liking;
  }
  links.insert(link_to(links, to), {to, static_cast<std::uint32_t>(onlookers.size() - 1)});
  return onlookers.back();
}

void World::unrelate(Slot from, Slot to) {
  Relation* leaving = find_relation(from, to);
  if (leaving == nullptr) {
    return;
  }
  if (leaving->ledger != no_ledger) {
    ledgers.close(leaving->ledger);
  }
  ShortList<Relation>& onlookers = connections[to].onlookers;
  *leaving = onlookers.back();
  prefetch_links(leaving->from);
  link_to(connections[leaving->from].links, to)->position =
      static_cast<std::uint32_t>(leaving - onlookers.begin());
  onlookers.pop_back();
  connections[from].links.erase(link_to(connections[from].links, to));
}

void World::prefetch_relations(std::span<const Slot> agents) const {
  for (const Slot from : agents) {
    for (const Link link : connections[from].links) {
      prefetch(&connections[link.to].onlookers);
      prefetch(&emotion_states[link.to].serial);
    }
  }
  for (const Slot from : agents) {
    for (const Link link : connections[from].links) {
      prefetch_all<Relation>({&connections[link.to].onlookers[link.position], 1});
    }
  }
}

void World::apply_cap(Slot from, std::size_t room) {
  if (!may_exceed_cap(from, room)) {
    return;
  }
  const auto cap = static_cast<std::size_t>(settings.max_relations);
  prefetch_relations({&from, 1});
  const std::span<const Link> links = connections[from].links;
  const auto is_unpinned = [&](Link link) { return relation_at(link).pinned == 0; };
  const auto unpinned = static_cast<std::size_t>(std::ranges::count_if(links, is_unpinned));
  if (unpinned + room <= cap) {
    return;
  }
  const std::size_t excess = unpinned + room - cap;
  faintest_.clear();  // A heap, with the most vivid of them in front.
  for (const Link link : links) {
    const Relation& relation = relation_at(link);
    if (relation.pinned != 0 ||
        (faintest_.size() == excess &&
         rank_of(*this, least_vividness(*this, relation), link.to) > faintest_.front().rank)) {
      continue;
    }
    prefetch(&connections[link.to].onlookers.back());  // It would move into the gap.
    faintest_.push_back({rank_of(*this, vividness(*this, relation), link.to), link.to});
    std::ranges::push_heap(faintest_, {}, &RankedLink::rank);
    if (faintest_.size() > excess) {
      std::ranges::pop_heap(faintest_, {}, &RankedLink::rank);
      faintest_.pop_back();
    }
  }
  // From the end of the links, so that only those that stay are shifted.
  std::ranges::sort(faintest_, std::greater{}, &RankedLink::to);
  for (const RankedLink& faint : faintest_) {
    unrelate(from, faint.to);
  }
}

Ledger& World::ledger_of(Relation& relation) {
  if (relation.ledger == no_ledger) {
    relation.ledger = ledgers.open();
    ledgers[relation.ledger].groups_weight = relation.was_set != 0 ? 0 : 1;
  }
  return ledgers[relation.ledger];
}

void World::follow_groups(Relation& relation, Slot to) {
  const float liking = groups.resting_liking(relation.from, to);
  if (liking != resting_liking(relation)) {
    catch_up(relation);
    relation.liking = ledger_of(relation).follow_groups(liking, relation.liking);
  }
}

void Engine::set_liking(AgentId from, AgentId to, double liking) {
  World& world = edit();
  checked("liking", liking, minus_one_to_one);
  Relation& relation = relation_between(world, from, to);
  world.move_liking(relation, liking, {});
  relation.was_set = 1;
  if (relation.ledger != no_ledger) {
    world.ledger_of(relation) = {.groups_weight = 0,
                                 .groups_liking = world.resting_liking(relation)};
  }
}

void Engine::add_liking(AgentId from, AgentId to, double change) {
  World& world = edit();
  checked("a change of liking", change, {-2, 2, "from -2 to 2"});
  Relation& relation = relation_between(world, from, to);
  world.move_liking(relation, world.liking_of(relation) + change, {change});
}

void Engine::pin_relation(AgentId from, AgentId to) {
  World& world = edit();
  const auto [from_slot, to_slot] = ends_of(world, from, to);
  Relation* known = world.find_relation(from_slot, to_slot);
  Relation& relation = known != nullptr ? *known : world.add_relation(from_slot, to_slot);
  world.catch_up(relation);
  relation.pinned = 1;
}

void Engine::unpin_relation(AgentId from, AgentId to) {
  World& world = edit();
  if (Relation* relation = world.find_relation(world.slot_of(from), world.slot_of(to))) {
    world.catch_up(*relation);
    relation->pinned = 0;
    world.apply_cap(slot_in(from));
  }
}

bool Engine::is_pinned(AgentId from, AgentId to) const {
  const Relation* relation = world().find_relation(world().slot_of(from), world().slot_of(to));
  return relation != nullptr && relation->pinned != 0;
}

void Engine::remove_relation(AgentId from, AgentId to) {
  edit().unrelate(world().slot_of(from), world().slot_of(to));
}

std::optional<float> Engine::liking(AgentId from, AgentId to) const {
  const Relation* relation = world().find_relation(world().slot_of(from), world().slot_of(to));
  return relation == nullptr ? std::nullopt : std::optional(world().liking_of(*relation));
}

std::optional<float> Engine::effective_liking(AgentId from, AgentId to) const {
  const Slot from_slot = world().slot_of(from);
  const Slot to_slot = world().slot_of(to);
  if (from == to || world().is_retired(from_slot)) {
    return std::nullopt;
  }
  return world().effective_liking(from_slot, to_slot, world().find_relation(from_slot, to_slot));
}

std::vector<LikingReason> Engine::liking_reasons(AgentId from, AgentId to) const {
  const float liking = effective_liking(from, to).value_or(0);
  const Relation* relation = world().find_relation(slot_in(from), slot_in(to));
  Ledger ledger;
  if (relation == nullptr) {
    ledger.groups_liking = liking;
  } else if (relation->ledger != no_ledger) {
    ledger = world().ledgers[relation->ledger];
    ledger.fade(world().liking_left(*relation));
  }
  return ledger.reasons_for(liking);
}

std::vector<AgentId> Engine::relations(AgentId from) const {
  return sorted_ids(world(), world().connections[world().slot_of(from)].links,
                    [](Link link) { return link.to; });
}

std::vector<AgentId> Engine::onlookers(AgentId to) const {
  return sorted_ids(world(), world().connections[world().slot_of(to)].onlookers,
                    [](const Relation& relation) { return Slot{relation.from}; });
}

}  // namespace appraisal

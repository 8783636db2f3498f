#include <algorithm>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "prefetch.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

auto place_of(auto& links, Slot to) {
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

/// What would be lost with it: its liking's distance from rest, or its strongest emotion. In steps,
/// so that rounding breaks no tie.
std::uint32_t vividness(const World& world, const Relation& relation) {
  float most = std::abs(relation.liking - world.resting_liking(relation)) *
               static_cast<float>(world.liking_left(relation));
  if (std::ranges::max(relation.intensities) > most) {  // Else they need not be faded.
    most = std::max(most, std::ranges::max(world.present_intensities(relation)));
  }
  return (static_cast<std::uint32_t>(0x1p15F * most) + 1) / 2;
}

/// The least is forgotten first: the retired, then the faintest, then the first created.
std::uint64_t rank_of(const World& world, const Relation& relation, Slot to) {
  const std::uint64_t is_living = world.is_retired(to) ? 0 : 1;
  return is_living << 63U | std::uint64_t{vividness(world, relation)} << 32U |
         serial_in(world.id_of(to));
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
  links.insert(place_of(links, to), {to, static_cast<std::uint32_t>(onlookers.size() - 1)});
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
  const std::span<Link> links_of_moved = connections[leaving->from].links;
  prefetch_all<Link>(links_of_moved.first(std::min<std::size_t>(links_of_moved.size(), 32)));
  place_of(links_of_moved, to)->position = static_cast<std::uint32_t>(leaving - onlookers.begin());
  onlookers.pop_back();
  connections[from].links.erase(place_of(connections[from].links, to));
}

void World::apply_cap(Slot from, std::size_t room) {
  const auto cap = static_cast<std::size_t>(settings.max_relations);
  if (cap == 0 || connections[from].links.size() + room <= cap) {
    return;
  }
  // Each relation is kept by another agent, so all are sent for before any is needed.
  for (const Link link : connections[from].links) {
    prefetch(&connections[link.to].onlookers);
    prefetch(&emotion_states[link.to].serial);
  }
  for (const Link link : connections[from].links) {
    prefetch_all<Relation>({&relation_at(link), 1});
  }
  unpinned_.clear();
  for (const Link link : connections[from].links) {
    if (const Relation& relation = relation_at(link); relation.pinned == 0) {
      unpinned_.push_back({rank_of(*this, relation, link.to), link.to});
    }
  }
  const std::size_t excess = std::max(unpinned_.size() + room, cap) - cap;
  std::ranges::partial_sort(unpinned_, unpinned_.begin() + static_cast<std::ptrdiff_t>(excess), {},
                            &RankedLink::rank);
  unpinned_.resize(excess);
  // From the end of the links, so that only those that stay are shifted.
  std::ranges::sort(unpinned_, std::greater{}, &RankedLink::to);
  for (const RankedLink& faint : unpinned_) {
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

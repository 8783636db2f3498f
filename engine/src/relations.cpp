#include <algorithm>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

auto place_of(auto& links, Slot to) {
  return std::ranges::lower_bound(links, to, {}, &Link::to);
}

Relation& relation_between(World& world, AgentId from, AgentId to) {
  const Slot from_slot = world.active_slot_of(from);
  const Slot to_slot = world.slot_of(to);
  world.check_different(from_slot, to_slot);
  return world.relate(from_slot, to_slot);
}

template <typename Item>
std::vector<AgentId> sorted_ids(const World& world, const std::vector<Item>& items,
                                Slot Item::*slot) {
  std::vector<AgentId> ids(items.size());
  std::ranges::transform(items, ids.begin(),
                         [&](const Item& item) { return world.id_of(item.*slot); });
  std::ranges::sort(ids);
  return ids;
}

}  // namespace

void World::check_different(Slot from, Slot to) const {
  if (from == to) {
    throw std::invalid_argument('"' + names[from] + "\" cannot have a relation to itself");
  }
}

Relation& World::relate(Slot from, Slot to) {
  if (Relation* known = find_relation(from, to)) {
    return *known;
  }
  std::vector<Relation>& onlookers = connections[to].onlookers;
  std::vector<Link>& links = connections[from].links;
  onlookers.push_back({.as_of = now, .from = from});
  links.insert(place_of(links, to), {to, static_cast<std::uint32_t>(onlookers.size() - 1)});
  return onlookers.back();
}

void World::unrelate(Slot from, Slot to) {
  Relation* leaving = find_relation(from, to);
  if (leaving == nullptr) {
    return;
  }
  std::vector<Relation>& onlookers = connections[to].onlookers;
  *leaving = onlookers.back();
  place_of(connections[leaving->from].links, to)->position =
      static_cast<std::uint32_t>(leaving - onlookers.data());
  onlookers.pop_back();
  connections[from].links.erase(place_of(connections[from].links, to));
}

void Engine::set_liking(AgentId from, AgentId to, double liking) {
  checked("liking", liking, minus_one_to_one);
  relation_between(edit(), from, to).liking = static_cast<float>(liking);
}

void Engine::add_liking(AgentId from, AgentId to, double change) {
  checked("a change of liking", change, {-2, 2, "from -2 to 2"});
  float& liking = relation_between(edit(), from, to).liking;
  liking = static_cast<float>(std::clamp(liking + change, -1.0, 1.0));
}

void Engine::remove_relation(AgentId from, AgentId to) {
  edit().unrelate(world().slot_of(from), world().slot_of(to));
}

std::optional<float> Engine::liking(AgentId from, AgentId to) const {
  const Relation* relation = world().find_relation(world().slot_of(from), world().slot_of(to));
  return relation == nullptr ? std::nullopt : std::optional(relation->liking);
}

std::vector<AgentId> Engine::relations(AgentId from) const {
  return sorted_ids(world(), world().connections[world().slot_of(from)].links, &Link::to);
}

std::vector<AgentId> Engine::onlookers(AgentId to) const {
  return sorted_ids(world(), world().connections[world().slot_of(to)].onlookers, &Relation::from);
}

}  // namespace appraisal

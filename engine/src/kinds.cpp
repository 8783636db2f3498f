// Kinds of event, as a game defines them.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

void detail::check_kind(std::uint32_t number, const EventKind& definition) {
  if (number == 0) {
    throw std::invalid_argument("kind 0 is for events of no kind: number your own from 1");
  }
  checked("desirability", definition.desirability, minus_one_to_one);
  checked("lasts", definition.lasts.count(), not_negative);
  checked("stacks", definition.stacks, {1, 64, "from 1 to 64"});
}

void KindTable::define(std::uint32_t number, EventKind definition) {
  // What can fail comes first, and is made aside.
  reserve_one_more(entries_);
  std::map<std::uint32_t, KindPlace> place{{number, static_cast<KindPlace>(entries_.size())}};
  if (!definition.name.empty()) {
    names_.insert(definition.name, number);
  }

  if (const auto known = place_of(number)) {
    EventKind& old = entries_[*known].definition;
    if (old.name != definition.name) {
      names_.erase(old.name, number);
    }
    old = std::move(definition);
  } else {
    places_.merge(place);
    entries_.push_back({number, std::move(definition)});
  }
}

void Engine::define_kind(std::uint32_t kind, const EventKind& definition) {
  World& world = edit();
  check_kind(kind, definition);

  const auto old = this->kind(kind);
  const bool weighs_otherwise =
      old && (old->lasts != definition.lasts || old->stacks != definition.stacks);
  if (weighs_otherwise) {
    world.morale.tidy_all(world.kinds, world.now);  // Else what is over would weigh again.
  }
  const Seconds old_half_life = world.half_lives().of(kind);
  world.kinds.define(kind, definition);
  if (world.half_lives().of(kind) != old_half_life) {
    world.memories.follow(world.half_lives());
  }
  if (weighs_otherwise) {
    world.morale.tidy_all(world.kinds, world.now);
  }
}

std::optional<EventKind> Engine::kind(std::uint32_t kind) const {
  const auto place = world().kinds.place_of(kind);
  return place ? std::optional(world().kinds[*place].definition) : std::nullopt;
}

std::optional<std::uint32_t> Engine::find_kind(std::string_view name) const {
  return world().kinds.find(name);
}

std::vector<std::uint32_t> Engine::kinds() const {
  const std::vector<KindTable::Entry>& entries = world().kinds.entries();
  std::vector<std::uint32_t> numbers(entries.size());
  std::ranges::transform(entries, numbers.begin(), &KindTable::Entry::number);
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace appraisal

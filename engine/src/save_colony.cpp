#include "save_colony.hpp"

#include <algorithm>
#include <utility>

namespace appraisal::detail {
namespace {

// The fewest bytes that an item of each list can take.
constexpr std::size_t least_kind = 25;
constexpr std::size_t least_group = 9;
constexpr std::size_t least_group_liking = 12;
constexpr std::size_t least_morale_entry = 32;
constexpr std::size_t least_ledger_line = 16;

/// Wider than a reason can be, by what rounding may add.
constexpr Range reason_range{-2.001, 2.001, "from -2 to 2"};

void write_kinds(ByteWriter& out, const KindTable& kinds) {
  out.count(kinds.entries().size());
  for (const auto& [number, definition] : kinds.entries()) {
    out.u32(number);
    out.text(definition.name);
    out.f64(definition.desirability);
    out.f64(definition.lasts.count());
    out.u8(static_cast<std::uint8_t>(definition.stacks));
  }
}

/// Not by Engine::define_kind, which would visit the memories once for each.
void read_kinds(ByteReader& in, World& world) {
  for (std::size_t left = in.count(least_kind); left > 0; --left) {
    const std::uint32_t number = in.u32();
    require(!world.kinds.place_of(number), "a kind is repeated");
    EventKind definition{std::string(in.text()), in.f64(), Seconds(in.f64()), in.u8()};
    check_kind(number, definition);
    world.kinds.define(number, std::move(definition));
  }
  if (!world.kinds.entries().empty()) {
    world.memories.follow(world.half_lives());
  }
}

void write_groups(ByteWriter& out, const World& world) {
  out.u32(world.last_group);
  out.count(world.groups.entries().size());
  for (const auto& [group, entry] : world.groups.entries()) {
    out.u32(static_cast<std::uint32_t>(group));
    out.text(entry.name);
  }
  out.count(world.groups.likings.size());
  for (const auto& [ends, liking] : world.groups.likings) {
    out.u32(static_cast<std::uint32_t>(ends.first));
    out.u32(static_cast<std::uint32_t>(ends.second));
    out.f32(liking);
  }
}

void read_groups(ByteReader& in, Engine& engine, World& world) {
  const std::uint32_t ever_created = in.u32();
  for (std::size_t left = in.count(least_group); left > 0; --left) {
    const std::uint32_t id = in.u32();
    require(id > world.last_group && id <= ever_created, "groups are out of order");
    world.last_group = id - 1;
    require(engine.create_group(in.text()) == GroupId{id}, "a group's name is repeated");
  }
  world.last_group = ever_created;
  for (std::size_t left = in.count(least_group_liking); left > 0; --left) {
    const GroupId from{in.u32()};
    const GroupId to{in.u32()};
    engine.set_group_liking(from, to, in.f32());
  }
}

void write_memberships(ByteWriter& out, std::span<const GroupId> groups) {
  out.count(groups.size());
  for (const GroupId group : groups) {
    out.u32(static_cast<std::uint32_t>(group));
  }
}

void read_memberships(ByteReader& in, const Engine& engine, World& world, AgentId agent) {
  GroupId previous{};
  for (std::size_t left = in.count(sizeof(GroupId)); left > 0; --left) {
    const GroupId group{in.u32()};
    require(std::exchange(previous, group) < group && engine.contains_group(group),
            "an agent's groups are unknown or out of order");
    world.groups.join(agent, group);
  }
}

void write_morale(ByteWriter& out, const World& world, Slot slot) {
  const auto weighs = [&](const MoraleEntry& entry) { return entry.end(world.kinds) > world.now; };
  out.f32(world.morale.reported(slot));
  out.count(static_cast<std::size_t>(std::ranges::count_if(world.morale.of(slot), weighs)));
  for (const MoraleEntry& entry : world.morale.of(slot)) {
    if (weighs(entry)) {
      out.u64(static_cast<std::uint64_t>(entry.event));
      out.u64(static_cast<std::uint64_t>(entry.subject));
      out.f64(entry.as_of);
      out.u32(entry.kind);
      out.f32(entry.weight);
    }
  }
}

void read_morale(ByteReader& in, World& world, Slot slot) {
  const auto reported = static_cast<float>(checked("a morale", in.f32(), minus_one_to_one));
  std::vector<MoraleEntry> entries(in.count(least_morale_entry));
  for (MoraleEntry& entry : entries) {
    entry = {EventId{in.u64()}, AgentId{in.u64()}, in.time(-largest, world.now), in.u32(),
             static_cast<float>(checked("a weight on morale", in.f32(), minus_one_to_one))};
    require(entry.event != EventId{} && entry.event <= EventId{world.last_event} &&
                (world.contains(entry.subject) || world.was_removed(entry.subject)) &&
                entry.kind < world.kinds.entries().size(),
            "a morale names an unknown event, agent or kind");
  }
  require(std::ranges::is_sorted(entries, {}, &MoraleEntry::order), "a morale is out of order");
  for (auto first = entries.begin(); first != entries.end();) {
    const auto last =
        std::ranges::upper_bound(first, entries.end(), first->kind, {}, &MoraleEntry::kind);
    require(last - first <= std::ptrdiff_t{2} * world.kinds[first->kind].definition.stacks,
            "too many events of one kind weigh on a morale");
    first = last;
  }
  if (!entries.empty() || reported != 0) {
    require(!world.is_retired(slot), "a retired agent has a morale");
    world.morale.restore(slot, std::move(entries), reported);
  }
}

void write_ledger(ByteWriter& out, const World& world, const Relation& relation) {
  out.flag(relation.ledger != no_ledger);
  if (relation.ledger == no_ledger) {
    return;
  }
  const Ledger& ledger = world.ledgers[relation.ledger];
  out.f64(ledger.groups_weight);
  out.f64(ledger.grudge);
  out.count(ledger.lines.size());
  for (const Ledger::Line& line : ledger.lines) {
    out.u32(line.kind);
    out.u32(line.count);
    out.f64(line.value);
  }
}

void read_ledger(ByteReader& in, World& world, Relation& relation, Slot to) {
  if (const float liking = world.groups.resting_liking(relation.from, to); liking != 0) {
    world.ledger_of(relation).groups_liking = liking;
  }
  if (!in.flag()) {
    return;
  }
  Ledger& ledger = world.ledger_of(relation);
  ledger.groups_weight = checked("the weight of a liking's groups", in.f64(), zero_to_one);
  ledger.grudge = checked("a grudge", in.f64(), zero_to_one);
  const std::size_t count = in.count(least_ledger_line);
  require(count <= Ledger::capacity, "a liking has too many reasons");
  ledger.lines.reserve(count);
  while (ledger.lines.size() < count) {
    const Ledger::Line line{in.u32(), in.u32(), checked("a reason", in.f64(), reason_range)};
    const auto is_same = [&](const Ledger::Line& other) {
      return other.is_for(line.kind, line.value);
    };
    require(world.kinds.place_of(line.kind) && std::ranges::none_of(ledger.lines, is_same),
            "the kind of a liking's reason is unknown or repeated");
    ledger.lines.push_back(line);
  }
}

void read_event_times(ByteReader& in, MemoryStore& memories, std::span<const AgentId> agents) {
  for (std::size_t i = 0; memories.is_on() && i < agents.size(); ++i) {
    memories.prefetch_memories(slot_in(agents[std::min(i + 2, agents.size() - 1)]));
    const Slot slot = slot_in(agents[i]);
    for (std::size_t number = 0; number < memories.count(slot); ++number) {
      memories.packed(slot, number).time =
          Seconds(checked("an event's time", in.f64(), not_negative));
    }
  }
}

/// If not, no agent has a group, a morale or a reason, and a save spends no byte on them.
bool is_colony(const World& world) {
  return world.last_group != 0 || !world.kinds.entries().empty();
}

}  // namespace

void write_colony(ByteWriter& out, const World& world, std::span<const AgentId> agents,
                  std::span<const Seconds> event_times) {
  out.f64(world.time_off_clock);
  write_kinds(out, world.kinds);
  write_groups(out, world);
  out.count(world.morale_levels.size());
  for (const double level : world.morale_levels) {
    out.f64(level);
  }
  for (const Seconds time : event_times) {
    out.f64(time.count());
  }
  if (!is_colony(world)) {
    return;
  }
  for (const AgentId agent : agents) {
    write_memberships(out, world.groups.of(slot_in(agent)));
    write_morale(out, world, slot_in(agent));
  }
  for (const Connections& connections : world.connections) {
    for (const Relation& relation : connections.onlookers) {
      write_ledger(out, world, relation);
    }
  }
}

void read_colony(ByteReader& in, Engine& engine, World& world, std::span<const AgentId> agents) {
  world.time_off_clock = checked("the time", in.f64(), not_negative);
  read_kinds(in, world);
  read_groups(in, engine, world);
  std::vector<double> levels(in.count(sizeof(double)));
  std::ranges::generate(levels, [&] { return in.f64(); });
  engine.set_morale_levels(levels);
  read_event_times(in, world.memories, agents);
  if (!is_colony(world)) {
    return;
  }
  for (const AgentId agent : agents) {
    read_memberships(in, engine, world, agent);
    read_morale(in, world, slot_in(agent));
  }
  for (Slot slot = 0; slot < world.connections.size(); ++slot) {
    for (Relation& relation : world.connections[slot].onlookers) {
      read_ledger(in, world, relation, slot);
    }
  }
}

}  // namespace appraisal::detail

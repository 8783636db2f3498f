#pragma once

#include <cmath>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "appraisal/engine.hpp"
#include "engine/src/save_bytes.hpp"

namespace test {

inline std::string bytes_of(const appraisal::Engine& engine) {
  std::ostringstream stream;
  engine.save(stream);
  return stream.str();
}

struct Envelope {
  std::uint32_t version;
  std::string payload;
};

/// Of a whole save, as docs/saves.md lays it out.
inline Envelope envelope_of(const std::string& save) {
  constexpr std::size_t header = 20;
  constexpr std::size_t checksum = 4;
  return {appraisal::detail::load_little_endian<std::uint32_t>(&save[8]),
          save.substr(header, save.size() - header - checksum)};
}

/// Has everyone tell the next all that it remembers, and something happen before them all.
inline void gossip(appraisal::Engine& engine, const std::vector<appraisal::AgentId>& agents) {
  for (std::size_t i = 0; i < agents.size(); ++i) {
    for (const appraisal::Memory& memory : engine.memories(agents[i])) {
      if (const bool in_range = memory.freshness >= 0 && memory.freshness <= 1; !in_range) {
        throw std::logic_error("a loaded engine gave a freshness out of range");
      }
      engine.tell(agents[(i + 1) % agents.size()], memory.event, {.teller = agents[i]});
    }
  }
  if (!agents.empty()) {
    engine.happen({agents.front(), -0.5, 0.25, agents.back(), 1}, agents);
  }
}

/// Reads every morale and liking with its reasons, and changes what the colony is made of.
inline void run_colony(appraisal::Engine& engine, const std::vector<appraisal::AgentId>& agents) {
  const auto check_sum = [](const auto& reasons, double value) {
    for (const auto& reason : reasons) {
      value -= reason.value;
    }
    if (const bool adds_up = std::abs(value) < 1e-4; !adds_up) {
      throw std::logic_error("a loaded engine gave reasons that do not add up");
    }
  };
  for (const appraisal::AgentId agent : agents) {
    check_sum(engine.morale_reasons(agent), engine.morale(agent));
    for (const appraisal::AgentId other : engine.relations(agent)) {
      check_sum(engine.liking_reasons(agent, other), *engine.liking(agent, other));
    }
  }
  std::vector<appraisal::MoraleCrossing> crossings(agents.size());
  engine.read_morale_crossings(crossings);
  if (const std::vector<std::uint32_t> kinds = engine.kinds(); !kinds.empty()) {
    engine.define_kind(kinds.back(), {.lasts = std::chrono::hours(5)});
  }
  if (const std::vector<appraisal::GroupId> groups = engine.groups(); !groups.empty()) {
    engine.destroy_group(groups.back());
  }
}

/// Loads any bytes as the content of a save whose checksum is right. False if they are refused.
/// If they are not, the engine must work and be fit to save again, or this throws.
inline bool try_loading(std::string_view payload, std::uint32_t version) {
  using namespace appraisal;
  const CustomFunctions functions{.decay = [](double distance, Seconds) { return distance / 2; },
                                  .relations = [](const Deed& deed) { return deed.desirability; },
                                  .likelihoods = {{"be warm", [](AgentId) { return 0.25; }}}};
  std::stringstream stream;
  detail::write_envelope(
      stream, [&](detail::ByteWriter& out) { out.bytes(payload); }, version);
  Engine engine;
  try {
    engine.load(stream, functions);
  } catch (const LoadError&) {
    return false;
  }

  const std::vector<AgentId> agents = engine.agents();
  for (const GoalId goal : engine.goals()) {
    const Effect effect{goal, -0.5};
    engine.appraise(
        {0.5, agents.empty() ? std::nullopt : std::optional(agents.back()), {&effect, 1}});
  }
  try {
    gossip(engine, agents);
  } catch (const std::length_error&) {
    return true;  // The save had used up its events' ids.
  }
  engine.decay(Seconds(0.5));
  std::vector<Pad> pads(agents.size());
  engine.read_pad(agents, pads, Gain::apply);
  for (const Pad& pad : pads) {
    const bool in_range =
        std::abs(pad.pleasure) <= 1 && std::abs(pad.arousal) <= 1 && std::abs(pad.dominance) <= 1;
    if (!in_range) {
      throw std::logic_error("a loaded engine gave a PAD out of range");
    }
  }
  std::vector<PadChange> changes(agents.size());
  engine.read_changes(changes);
  run_colony(engine, agents);
  Settings settings = engine.settings();
  settings.max_relations = 1;
  engine.set_settings(settings);
  if (const std::vector<GoalId> goals = engine.goals(); !goals.empty()) {
    engine.redefine_goal(goals.back(), {.likelihood_half_life = Seconds(1)});
    engine.destroy_goal(goals.front());
  }
  if (!agents.empty()) {
    engine.remove_agent(agents.front());
  }
  try {
    engine.create_agent("newcomer");
  } catch (const std::length_error&) {
    return true;  // The save had used up its ids.
  }

  std::istringstream again(bytes_of(engine));
  Engine reloaded;
  reloaded.load(again, functions);
  if (bytes_of(reloaded) != again.str()) {
    throw std::logic_error("a save changed by being loaded");
  }
  return true;
}

}  // namespace test

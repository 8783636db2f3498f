#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "pad_batch.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

void read_one_by_one(const Engine& engine, std::span<const AgentId> agents, std::span<Pad> pads,
                     Gain gain) {
  std::ranges::transform(agents, pads.begin(),
                         [&](AgentId agent) { return engine.pad(agent, gain); });
}

#ifdef APPRAISAL_HIGHWAY

/// Returns whether any of the agents has traits of its own.
bool gather(const World& world, std::span<const AgentId> agents, PadBatch& batch) {
  std::uint32_t any_traits = 0;
  const double now = world.now;
  batch.size = agents.size();
  for (std::size_t i = 0; i < agents.size(); ++i) {
    const EmotionState& state = world.emotion_states[world.slot_of(agents[i])];
    batch.put(i, state.intensities);
    batch.ages[i] = static_cast<float>(now - state.as_of);
    any_traits |= state.traits;
  }
  return any_traits != 0;
}

bool has_baseline(const Traits& traits) {
  // Counting has no early exit, so it compiles to vector code.
  return std::ranges::count_if(traits.baselines,
                               [](float baseline) { return is_above_zero(baseline); }) > 0;
}

void read_batch(const Engine& engine, const World& world, std::span<const AgentId> agents,
                std::span<Pad> pads, Gain gain, PadBatch& batch) {
  const bool any_traits = gather(world, agents, batch);
  for (std::size_t i = 0; gain == Gain::apply && i < agents.size(); ++i) {
    batch.gains[i] = static_cast<float>(world.traits_of(slot_in(agents[i])).gain);
  }
  if (!aggregate_batch(batch, world.fade_rate, world.settings.pad, gain)) {
    read_one_by_one(engine, agents, pads, gain);
    return;
  }
  static_assert(sizeof(Pad) == 3 * sizeof(float));
  std::memcpy(static_cast<void*>(pads.data()), batch.pads.data(), pads.size_bytes());
  for (std::size_t i = 0; any_traits && i < agents.size(); ++i) {
    if (has_baseline(world.traits_of(slot_in(agents[i])))) {
      pads[i] = engine.pad(agents[i], gain);
    }
  }
}

#endif

}  // namespace

void Engine::read_pad(std::span<const AgentId> agents, std::span<Pad> pads, Gain gain) const {
  if (agents.size() != pads.size()) {
    throw std::invalid_argument("read_pad has " + std::to_string(agents.size()) +
                                " agents, but room for " + std::to_string(pads.size()));
  }
#ifdef APPRAISAL_HIGHWAY
  PadBatch batch;
  for (std::size_t done = 0; done < agents.size(); done += PadBatch::capacity) {
    const std::size_t size = std::min(PadBatch::capacity, agents.size() - done);
    read_batch(*this, world(), agents.subspan(done, size), pads.subspan(done, size), gain, batch);
  }
#else
  read_one_by_one(*this, agents, pads, gain);
#endif
}

}  // namespace appraisal

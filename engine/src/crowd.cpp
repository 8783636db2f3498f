// Reading many agents in one call.

#include <algorithm>
#include <cstring>

#include "appraisal/engine.hpp"
#include "gather.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

#ifdef APPRAISAL_HIGHWAY
namespace {

void read_batch(const World& world, std::span<const AgentId> agents, std::span<Pad> pads, Gain gain,
                PadBatch& batch) {
  const Gatherer gatherer(world, batch, agents.size());
  for (std::size_t lane = 0; const AgentId agent : agents) {
    if (!gatherer.contains(agent)) [[unlikely]] {
      world.refuse_agent(agent);
    }
    gatherer.add(slot_in(agent), lane++);
  }
  for (std::size_t lane = 0; gain == Gain::apply && lane < agents.size(); ++lane) {
    gatherer.apply_gain(slot_in(agents[lane]), lane);
  }
  kernels().read(batch, world.fading, world.settings.pad);
  static_assert(sizeof(Pad) == 3 * sizeof(float));
  std::memcpy(static_cast<void*>(pads.data()), batch.pads.data(), pads.size_bytes());
  for_each_bit(batch.doubtful,
               [&](std::size_t lane) { pads[lane] = world.pad(slot_in(agents[lane]), gain); });
}

}  // namespace
#endif

std::string_view instruction_set() {
#ifdef APPRAISAL_HIGHWAY
  return chosen_instruction_set().name;
#else
  return "none";
#endif
}

void Engine::read_pad(std::span<const AgentId> agents, std::span<Pad> pads, Gain gain) const {
  check_room("read_pad", agents.size(), pads.size());
#ifdef APPRAISAL_HIGHWAY
  PadBatch batch;
  for (std::size_t done = 0; done < agents.size(); done += PadBatch::capacity) {
    const std::size_t size = std::min(PadBatch::capacity, agents.size() - done);
    read_batch(world(), agents.subspan(done, size), pads.subspan(done, size), gain, batch);
  }
#else
  std::ranges::transform(agents, pads.begin(), [&](AgentId agent) { return pad(agent, gain); });
#endif
}

void Engine::read_strongest(std::span<const AgentId> agents, std::span<Strongest> strongest,
                            float threshold) const {
  check_room("read_strongest", agents.size(), strongest.size());
  checked("threshold", threshold, zero_to_one);
  std::ranges::transform(agents, strongest.begin(), [&](AgentId agent) {
    const Intensities intensities = world().present_intensities(world().slot_of(agent));
    const auto peak = std::ranges::max_element(intensities);
    return *peak > threshold ? Strongest{static_cast<Emotion>(peak - intensities.begin()), *peak}
                             : Strongest{};
  });
}

}  // namespace appraisal

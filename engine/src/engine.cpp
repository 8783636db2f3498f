#include "appraisal/engine.hpp"

#include <stdexcept>
#include <utility>

#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

Settings checked_settings(Settings settings) {
  checked("decay", settings.decay, Decay::linear);
  checked("decay_factor", settings.decay_factor,
          settings.decay == Decay::linear ? not_negative : zero_to_one);
  checked("relations", settings.relations, Relations::additive);
  checked("pad", settings.pad, Aggregator::balanced);
  checked("mood_half_life", settings.mood_half_life.count(), positive);
  checked("memory", settings.memory, {0, largest_memory, "from 0 to 64"});
  checked("memory_half_life", settings.memory_half_life.count(), positive);
  checked("habituation", settings.habituation, zero_to_one);
  checked("stranger_liking", settings.stranger_liking, minus_one_to_one);
  return settings;
}

}  // namespace

World::World(Settings given)
    : settings(checked_settings(std::move(given))), fade_rate(settings), memories(settings) {}

Engine::Engine() : Engine(Settings{}) {}

Engine::Engine(Settings settings) : world_(std::make_unique<World>(std::move(settings))) {}

Engine::Engine(const Engine& other) : world_(std::make_unique<World>(other.world())) {
  world_->in_custom_function = false;
}

Engine::Engine(Engine&& other) noexcept = default;

Engine& Engine::operator=(const Engine& other) {
  return *this = Engine(other);
}

Engine& Engine::operator=(Engine&& other) noexcept = default;

Engine::~Engine() = default;

const Settings& Engine::settings() const {
  return world().settings;
}

World& Engine::edit() {
  if (world_->in_custom_function) [[unlikely]] {
    throw std::logic_error("a custom function may read its engine, but not change it");
  }
  return *world_;
}

}  // namespace appraisal

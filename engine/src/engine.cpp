#include "appraisal/engine.hpp"

#include <stdexcept>
#include <utility>

#include "world.hpp"

namespace appraisal {

using namespace detail;

Engine::Engine() : Engine(Settings{}) {}

Engine::Engine(Settings settings) : world_(std::make_unique<World>(std::move(settings))) {}

Engine::Engine(const Engine& other) : world_(std::make_unique<World>(other.world())) {
  if (std::exchange(world_->in_custom_function, false)) {  // It may be copied in mid-belief.
    for (EmotionState& state : world_->emotion_states) {
      state.shared_fortune = EmotionState::no_share;
    }
  }
}

Engine::Engine(Engine&& other) noexcept = default;

Engine& Engine::operator=(const Engine& other) {
  return *this = Engine(other);
}

Engine& Engine::operator=(Engine&& other) noexcept = default;

Engine::~Engine() = default;

void Engine::clear() {
  World& world = edit();
  World empty(world.settings);
  empty.last_serial = world.last_serial;
  empty.last_goal = world.last_goal;
  empty.last_group = world.last_group;
  empty.last_event = world.last_event;
  empty.time_off_clock = world.time();
  empty.kinds = std::move(world.kinds);
  empty.morale_levels = std::move(world.morale_levels);
  world = std::move(empty);
}

World& Engine::edit() {
  if (world_->in_custom_function) [[unlikely]] {
    throw std::logic_error("a custom function may read its engine, but not change it");
  }
  return *world_;
}

}  // namespace appraisal

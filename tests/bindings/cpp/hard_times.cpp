// What C alone cannot put the C API through: a callback that throws, memory that runs out, and
// threads.

#include <array>
#include <cstdlib>
#include <new>
#include <string>
#include <thread>

#include "../c/check.h"

namespace {

/// Below 0 for no limit.
int allocations_left = -1;

appraisal_engine* engine = nullptr;
appraisal_agent_id agent = 0;

void a_callback_throws() {
  appraisal_settings settings = appraisal_game_settings();
  settings.custom_decay = [](void*, double, double) -> double { throw std::exception(); };
  OK(appraisal_create_engine(&settings, &engine));
  OK(appraisal_create_agent(engine, "ada", &agent));
  OK(appraisal_feel(engine, agent, APPRAISAL_JOY, 1, 0));
  CHECK(appraisal_decay(engine, 1) == APPRAISAL_FAILED);
  settings.custom_decay = nullptr;
  OK(appraisal_set_settings(engine, &settings));
}

/// Fails each allocation of a call in turn, until it needs no more.
template <typename Call>
void starve(const Call& call) {
  static Save before;
  save_to(&before, engine);
  for (int allowed = 0;; ++allowed) {
    allocations_left = allowed;
    const appraisal_status status = call();
    allocations_left = -1;
    if (status == APPRAISAL_OK) {
      CHECK(allowed > 0);
      return;
    }
    CHECK(status == APPRAISAL_NO_MEMORY);
    CHECK(is_as_saved(engine, &before));
  }
}

void memory_runs_out() {
  static Save save;
  static std::array<appraisal_agent_id, 100> crowd;
  appraisal_engine* copy = nullptr;
  starve([] { return appraisal_create_agents(engine, crowd.data(), crowd.size()); });
  starve([] { return appraisal_save(engine, save.bytes, sizeof save.bytes, &save.size); });
  starve([] { return appraisal_load(engine, save.bytes, save.size, nullptr, nullptr); });
  starve([&] { return appraisal_copy_engine(engine, &copy); });
  OK(appraisal_destroy_engine(copy));
}

void each_thread_has_its_own_message() {
  CHECK(appraisal_decay(engine, -1) == APPRAISAL_BAD_VALUE);
  std::thread([] { CHECK(appraisal_clear(nullptr) == APPRAISAL_BAD_VALUE); }).join();
  CHECK(std::string(appraisal_last_error()).starts_with("the time to decay"));
}

}  // namespace

void* operator new(std::size_t size) {
  if (allocations_left == 0) {
    throw std::bad_alloc();
  }
  allocations_left -= allocations_left > 0 ? 1 : 0;
  return std::malloc(size);
}

int main() {
  a_callback_throws();
  memory_runs_out();
  each_thread_has_its_own_message();
  OK(appraisal_destroy_engine(engine));
}

// The frames of the benchmarks' town in C++, for C# and Python to time beside their own.

#include "tests/benchmarks/town.hpp"

#include <chrono>
#include <sstream>

using namespace appraisal;

/// Returns its size, and writes as much as fits.
extern "C" int town_save(char* bytes, int capacity) {
  std::ostringstream stream;
  town::lively_town(10'000).engine.save(stream);
  const std::string save = stream.str();
  save.copy(bytes, static_cast<std::size_t>(capacity));
  return static_cast<int>(save.size());
}

/// Loads the town, and returns the seconds that its frames take.
extern "C" double town_time_frames(const char* bytes, int size, int frames, Pad* pads) {
  std::istringstream stream(std::string(bytes, bytes + size));
  Engine engine;
  engine.load(stream);
  const std::vector<AgentId> agents = engine.agents();
  const auto start = std::chrono::steady_clock::now();
  for (int frame = 0; frame < frames; ++frame) {
    engine.decay(town::frame_time);
    engine.read_pad(agents, {pads, agents.size()});
  }
  return Seconds(std::chrono::steady_clock::now() - start).count();
}

// A game's plugin, built with the compiler's default of exporting all that it can.

#include <appraisal/engine.hpp>
#include <appraisal/pairs.hpp>
#include <sstream>

/// Goes through enough of the engine to link its every part, and gives 1 if all is well.
extern "C" int play() {
  using namespace appraisal;
  Engine engine;
  const std::array crowd{engine.spawn_agent("smith")};
  engine.feel(crowd[0], Emotion::joy, 1);
  engine.watch(crowd, 1);
  for (const Pair pair : all_pairs) {
    engine.spawn_agent(name(pair));
  }
  std::stringstream save;
  engine.save(save);
  engine.load(save);
  std::array<Pad, 1> pads;
  engine.read_pad(crowd, pads);
  try {
    engine.calm(AgentId{});
  } catch (const std::invalid_argument&) {
    return pads[0].pleasure > 0 ? 1 : 0;
  }
  return 0;
}

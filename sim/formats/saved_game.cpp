#include "sim/formats/saved_game.hpp"

#include <sstream>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {

using namespace appraisal;

bool holds_saved_game(std::string_view head) {
  return head.starts_with("APPRAISE");
}

Engine read_saved_game(Input input, const OnProgress& on_progress) {
  std::string bytes;
  input.read(
      max_saved_game_bytes, [&](std::string_view piece) { bytes += piece; }, on_progress);
  std::istringstream stream(std::move(bytes), std::ios::binary);

  const CustomFunctions stand_ins{.decay = [](double distance, Seconds) { return distance; },
                                  .relations = [](const Deed& deed) { return deed.liking; },
                                  .other_likelihoods = [](AgentId) { return 0.5; }};
  Engine engine;
  try {
    engine.load(stream, stand_ins);
  } catch (const LoadError& error) {
    throw InputError(fmt::format("{}: {}", input.name(), printable(error.what())));
  }
  return engine;
}

}  // namespace waiter

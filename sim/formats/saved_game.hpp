#pragma once

// What Engine::save wrote, in any game.

#include <cstddef>
#include <string_view>

#include "appraisal/engine.hpp"
#include "sim/io/input.hpp"

namespace waiter {

inline constexpr std::size_t max_saved_game_bytes = 1024 * mebibyte;

bool holds_saved_game(std::string_view head);

/// Only for reading: stand-ins take the place of the game's custom functions. Throws InputError.
appraisal::Engine read_saved_game(Input input, const OnProgress& on_progress = ignore_progress);

}  // namespace waiter

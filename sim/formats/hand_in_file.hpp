#pragma once

// A hand-in is plain text, for a person and for `mark` alike. docs/marking.md shows one.

#include <ctime>
#include <optional>
#include <span>
#include <string>

#include "sim/io/input.hpp"
#include "sim/study/hand_in.hpp"

namespace waiter {

/// Has each lesson with any notes, whether or not it is among `lessons`.
std::string hand_in_text(Notebook notebook, std::span<const Lesson> lessons, std::time_t date);

bool holds_hand_in(std::string_view head);

/// Takes what it can of a damaged one. Throws InputError if it is no hand-in.
HandIn read_hand_in(Input input);

/// A task's text or an option, as a hand-in cites it.
std::string on_one_line(std::string_view text);

/// From the words that release 1.0 kept; nothing if they cannot be read.
std::optional<Attempt> attempt_from_words(std::string_view words, const Task& task);

}  // namespace waiter

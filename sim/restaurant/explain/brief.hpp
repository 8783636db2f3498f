#pragma once

// Why a waiter feels and acts as it does, for one who knows none of the formulas.

#include <string>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// The event behind the face, as a clause: "you closed the waiter's way to the table".
/// The face must not be neutral.
std::string event_behind_face(const WaiterRecord& record);

/// Two sentences: what happened and what that means for the waiter; and so what it feels and does.
std::string why_in_brief(const WaiterRecord& record);

}  // namespace waiter

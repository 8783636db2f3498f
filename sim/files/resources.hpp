#pragma once

#include <string_view>

namespace waiter {

/// A file of the resources folder, built into the program: "scenarios/joy.json".
std::string_view resource(std::string_view path);

}  // namespace waiter

#pragma once

#include <charconv>
#include <cmath>
#include <type_traits>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace waiter {

/// std::from_chars. Emscripten's standard library has it only for whole numbers.
template <typename Number>
std::from_chars_result read_chars(const char* first, const char* last, Number& value) {
#ifndef __cpp_lib_to_chars
  if constexpr (std::is_floating_point_v<Number>) {
    const auto [stop, error] = fast_float::from_chars(first, last, value);
    return {stop, std::isinf(value) ? std::errc::result_out_of_range : error};
  } else
#endif
    return std::from_chars(first, last, value);
}

}  // namespace waiter

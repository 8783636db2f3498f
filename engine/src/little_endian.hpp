#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace appraisal::detail {

/// From the processor's order of bytes to little-endian, or back.
template <typename Number>
Number little_endian(Number number) {
  if constexpr (std::endian::native == std::endian::big) {
    std::ranges::reverse(std::as_writable_bytes(std::span(&number, 1)));
  }
  return number;
}

template <typename Number>
Number load_little_endian(const char* bytes) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  return little_endian(number);
}

template <typename Number>
void store_little_endian(char* bytes, Number number) {
  number = little_endian(number);
  std::memcpy(bytes, &number, sizeof number);
}

}  // namespace appraisal::detail

#pragma once

#include <cstddef>
#include <span>

namespace appraisal::detail {

/// Starts to load what will soon be written, so that its cache miss overlaps others. The address
/// may be null.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 1);
  asm volatile("");  // Or GCC drops a function that does nothing else, as having no effect.
#endif
}

/// Likewise for all of some items.
template <typename T>
void prefetch_all(std::span<const T> items) {
  constexpr std::size_t cache_line = 64;
  const std::span bytes = std::as_bytes(items);
  for (std::size_t offset = 0; offset < bytes.size(); offset += cache_line) {
    prefetch(&bytes[offset]);
  }
  if (!bytes.empty()) {
    prefetch(&bytes.back());
  }
}

}  // namespace appraisal::detail

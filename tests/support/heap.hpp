#pragma once

#include <malloc.h>

/// All that the allocator has handed out, with its own headers and any unused capacity.
inline double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

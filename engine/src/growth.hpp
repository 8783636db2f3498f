#pragma once

// Room is made before anything is changed, so that running out of memory leaves nothing half done.

#include <algorithm>
#include <cstddef>
#include <vector>

namespace appraisal::detail {

/// An eighth more: in a crowd, doubling would leave much of the memory unused.
template <typename T>
void reserve_thriftily(std::vector<T>& items, std::size_t size) {
  if (size > items.capacity()) {
    items.reserve(std::max(size, items.size() + items.size() / 8 + 4));
  }
}

/// To at least this size.
template <typename T>
void grow_thriftily(std::vector<T>& items, std::size_t size, const T& filler = {}) {
  if (size > items.size()) {
    reserve_thriftily(items, size);
    items.resize(size, filler);
  }
}

/// For an agent's own short lists, which double. They start at about the least that malloc gives.
void reserve_one_more(auto& items) {
  if (items.size() == items.capacity()) {
    items.reserve(std::max<std::size_t>({1, 32 / sizeof(items[0]), 2 * items.size()}));
  }
}

/// For a list that soon fills up to a limit, which it must be below: it grows fourfold, and ends at
/// exactly that.
void reserve_one_more_up_to(auto& items, std::size_t limit) {
  if (items.size() == items.capacity()) {
    while (limit / 4 > items.size()) {
      limit /= 4;
    }
    items.reserve(limit);
  }
}

}  // namespace appraisal::detail

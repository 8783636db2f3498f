#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace appraisal::detail {

/// Visits the number of each bit that is set, the lowest first.
template <typename Visit>
void for_each_bit(std::uint32_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

}  // namespace appraisal::detail

#pragma once

#include <cstdint>
#include <string_view>

namespace appraisal::detail {

/// The CRC-32 of zlib and PNG, written out so that a game need not link a library for it. `so_far`
/// is that of the bytes before these.
std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far = 0);

}  // namespace appraisal::detail

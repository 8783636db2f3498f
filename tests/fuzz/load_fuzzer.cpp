#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "tests/fuzz/try_loading.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  // As it is, to try the envelope; then past the checksum, which a fuzzer would never guess.
  try {
    std::istringstream stream(bytes);
    appraisal::Engine().load(stream);
  } catch (const appraisal::LoadError&) {
    constexpr std::size_t header = 20;
    constexpr std::size_t checksum = 4;
    if (size >= header + checksum) {
      test::try_loading(std::string_view(bytes).substr(header, size - header - checksum),
                        std::clamp<std::uint32_t>(data[8], 1, appraisal::detail::format_version));
    }
  }
  return 0;
}

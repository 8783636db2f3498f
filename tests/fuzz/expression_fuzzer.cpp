#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/try_expression.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (!test::is_read_soundly({bytes, bytes + size})) {
    std::abort();
  }
  return 0;
}

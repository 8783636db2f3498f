// A CRC is the remainder of a division, so any multiple of the divisor may be taken off first. One
// such multiple is x^300 + x^155 + x^117 + x^89 + 1, and so is its 64th power, in which each step
// is a whole word. Dividing by that takes four XORs a word, and leaves only 300 words for the
// table.

#include "crc32.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "little_endian.hpp"

namespace appraisal::detail {
namespace {

using Word = std::uint64_t;

constexpr std::size_t degree = 300;

std::uint32_t by_table(std::string_view bytes, std::uint32_t remainder) {
  static constexpr auto table = [] {
    std::array<std::uint32_t, 256> entries{};
    for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
      std::uint32_t bits = byte;
      for (int bit = 0; bit < 8; ++bit) {
        bits = (bits >> 1U) ^ ((bits & 1U) * 0xEDB88320U);
      }
      entries[byte] = bits;
    }
    return entries;
  }();
  for (const char byte : bytes) {
    remainder = table[(remainder ^ static_cast<unsigned char>(byte)) & 0xFFU] ^ (remainder >> 8U);
  }
  return remainder;
}

/// What is left of a word, given the `degree` words of the quotient before it.
Word reduced(const char* bytes, const Word* quotient) {
  return load_little_endian<Word>(bytes) ^ quotient[155] ^ quotient[117] ^ quotient[89] ^
         quotient[0];
}

}  // namespace

std::uint32_t crc32(std::string_view bytes, std::uint32_t so_far) {
  if (bytes.size() < 2 * degree * sizeof(Word)) {
    return ~by_table(bytes, ~so_far);
  }
  // A window on the quotient. Its first word reaches only the first of the bytes.
  constexpr std::size_t stride = 1024;
  std::array<Word, degree + stride> quotient{~so_far};
  while (const std::size_t words = std::min(bytes.size() / sizeof(Word) - degree, stride)) {
    for (std::size_t i = 0; i < words; ++i) {
      quotient[degree + i] = reduced(bytes.data() + i * sizeof(Word), &quotient[i]);
    }
    std::copy(&quotient[words], &quotient[words] + degree, quotient.begin());
    bytes.remove_prefix(words * sizeof(Word));
  }

  std::fill_n(&quotient[degree], degree, 0);  // The quotient has ended.
  std::array<char, degree * sizeof(Word)> rest{};
  for (std::size_t i = 0; i < degree; ++i) {
    store_little_endian(&rest[i * sizeof(Word)], reduced(&bytes[i * sizeof(Word)], &quotient[i]));
  }
  return ~by_table(bytes.substr(rest.size()), by_table({rest.data(), rest.size()}, 0));
}

}  // namespace appraisal::detail

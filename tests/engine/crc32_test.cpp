#include "engine/src/crc32.hpp"

#include <random>
#include <string>

#include "tests/support/property.hpp"

namespace test {
namespace {

using appraisal::detail::crc32;

TEST(Crc32, IsThatOfZlib) {
  EXPECT_EQ(crc32("123456789"), 0xCBF43926U);
}

TEST(Crc32, OfALongTextIsThatOfItsShortPiecesInTurn) {
  check([] {
    std::minstd_rand lots(static_cast<unsigned>(pick(1, 1000)));
    std::string text(static_cast<std::size_t>(toss() ? pick(4790, 4820) : pick(0, 30'000)), ' ');
    for (char& byte : text) {
      byte = static_cast<char>(lots());
    }
    const auto before = static_cast<std::uint32_t>(lots());
    std::uint32_t in_turn = before;
    for (std::size_t at = 0; at < text.size(); at += 100) {
      in_turn = crc32(text.substr(at, 100), in_turn);
    }
    RC_ASSERT(crc32(text, before) == in_turn);
  });
}

}  // namespace
}  // namespace test

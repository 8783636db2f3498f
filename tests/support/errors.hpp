#pragma once

#include <string>

#include <gmock/gmock.h>

namespace test {

/// Matches a function that throws this type, with all of these words in its message.
template <typename Error, typename... Words>
auto throws(const Words&... words) {
  return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(std::string(words))...));
}

}  // namespace test

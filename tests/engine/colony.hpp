#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

#include "tests/engine/village.hpp"
#include "tests/fuzz/try_loading.hpp"
#include "tests/support/errors.hpp"

namespace test {

/// The village, with some kinds of event.
class Colony : public Village {
 protected:
  enum Kind : std::uint8_t { meal = 1, insult, chat, death };

  Colony() { found(appraisal::game_settings()); }

  void found(appraisal::Settings settings) {
    using namespace std::chrono_literals;
    start(std::move(settings));
    engine.define_kind(meal, {"meal", 0.125, 4h, 2});
    engine.define_kind(insult, {"insult", -0.25, 10h, 3});
    engine.define_kind(chat, {"chat", 0.0625});
    engine.define_kind(death, {"death", -1, 100h});
  }

  appraisal::Event befall(appraisal::AgentId subject, std::uint32_t kind,
                          std::optional<appraisal::AgentId> cause = {},
                          appraisal::Witnesses witnesses = {}) {
    return engine.happen({.subject = subject, .cause = cause, .kind = kind}, witnesses);
  }

  template <typename Error = std::invalid_argument>
  void expect_refusal(const std::string& words, const std::function<void()>& call) const {
    const std::string before = bytes_of(engine);
    EXPECT_THAT(call, throws<Error>(words));
    EXPECT_EQ(bytes_of(engine), before) << words;
  }
};

/// Of the reasons for a morale or a liking.
inline double sum_of(const auto& reasons) {
  double sum = 0;
  for (const auto& reason : reasons) {
    sum += reason.value;
  }
  return sum;
}

}  // namespace test

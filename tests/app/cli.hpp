#pragma once

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace test {

/// Runs the real program in a folder of its own.
class Cli : public testing::Test {
 protected:
  Outcome shell(const std::string& command) { return run_shell(folder, PROGRAMS, command); }
  Outcome cli(const std::string& arguments) { return shell("robot-waiter-cli " + arguments); }

  void expect_bad_input(const std::string& arguments, const std::string& words) {
    SCOPED_TRACE(arguments);
    const Outcome outcome = cli(arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(lines_of(outcome.err), testing::ElementsAre(testing::HasSubstr(words)));
  }

  /// Starts an endless job that writes `out`, and presses Ctrl-C once it has written something.
  Outcome interrupt(const std::string& arguments) {
    return shell("robot-waiter-cli " + arguments + R"( --output out &
                  until [ -s out.partial ] || ! kill -0 $!; do sleep 0.01; done
                  kill -INT $!; kill -INT $!; wait $!)");
  }

  Folder folder;
};

}  // namespace test

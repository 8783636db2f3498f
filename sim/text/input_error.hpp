#pragma once

#include <stdexcept>

namespace waiter {

/// A fault in what the user typed or chose. The message is complete, and fit to show as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace waiter

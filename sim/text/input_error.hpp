#pragma once

#include <new>
#include <stdexcept>
#include <string>

namespace waiter {

/// A fault in what the user typed or chose. The message is complete, and fit to show as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What to tell the user of any failure.
inline std::string message_of(const std::exception& error) {
  return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "there is not enough memory"
                                                                : error.what();
}

}  // namespace waiter

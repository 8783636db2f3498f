#pragma once

#include <functional>
#include <string_view>
#include <utility>

namespace waiter {

using Write = std::function<void(std::string_view)>;

/// A list or an object within a report. Each member is written as it comes, on a line of its own.
class StreamedMembers {
 public:
  explicit StreamedMembers(const Write& write) : write_(write) {}

  void add(std::string_view member) {
    write_(std::exchange(is_empty_, false) ? "\n    " : ",\n    ");
    write_(member);
  }

  void close(std::string_view bracket) const {
    write_(is_empty_ ? "" : "\n  ");
    write_(bracket);
  }

 private:
  const Write& write_;
  bool is_empty_ = true;
};

}  // namespace waiter

#pragma once

#include <string>
#include <string_view>

namespace waiter {

/// Text for a reader who may leave, or stop reading, without harm to the job that it is about.
class Courtesy {
 public:
  explicit Courtesy(int descriptor) : descriptor_(descriptor) {}

  /// Writes what the reader will take now, and holds the rest back. It never waits.
  void offer(std::string_view text);

  /// Waits for the reader to take what was held back.
  void finish();

 private:
  void write_held(int patience_ms);

  int descriptor_;
  std::string held_;
  bool accepting_ = true;
};

}  // namespace waiter

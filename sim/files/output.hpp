#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace waiter {

/// A destination for rows of text that never damages an existing file.
///
/// A regular file is written as FILE.partial and renamed by commit(). Without a commit, the partial
/// file keeps the whole rows that reached it. Pipes and devices are written directly.
/// Every failure throws std::system_error.
class Output {
 public:
  /// An empty path, "-" or /dev/stdout is standard output, and /dev/stderr is standard error.
  explicit Output(const std::filesystem::path& path);
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Takes whole rows only.
  void write(std::string_view rows);
  void flush();
  void commit();

  bool is_standard_output() const { return is_standard_output_; }

  /// Where rows are until the commit; empty if they are written directly.
  const std::filesystem::path& partial_path() const { return partial_; }

 private:
  void open_partial(const std::filesystem::path& path);
  [[noreturn]] void fail(int error) const;

  std::string name_;
  bool is_standard_output_;
  std::filesystem::path target_;
  std::filesystem::path partial_;
  int descriptor_ = -1;
  std::string buffer_;
  std::uintmax_t bytes_in_whole_rows_ = 0;
};

/// Replaces a file atomically: after a failure, the old one is whole and no other is left.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace waiter

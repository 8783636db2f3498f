#pragma once

#include <sys/resource.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace test {

/// A new folder that is removed with the object.
class Folder {
 public:
  Folder();
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view content) const;

  /// Sorted.
  std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

/// While it lives, no file can grow past this many bytes, as on a disk that fills up.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes);
  ~FullDisk();
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  rlimit before_{};
};

/// While it lives, the folder cannot be written, even by a test that was started as root.
class ReadOnly {
 public:
  explicit ReadOnly(const Folder& folder);
  ~ReadOnly();
  ReadOnly(const ReadOnly&) = delete;
  ReadOnly& operator=(const ReadOnly&) = delete;

 private:
  const Folder& folder_;
};

std::string content_of(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);

std::filesystem::path project_file(std::string_view relative);

struct Outcome {
  int status;  ///< Below 0, the signal that killed the shell.
  std::string out;
  std::string err;
};

/// Runs a bash command line in the folder, with `programs` first on the PATH.
Outcome run_shell(const Folder& folder, std::string_view programs, std::string_view command);

}  // namespace test

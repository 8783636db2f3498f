#include "sim/files/output.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "sim/text/names.hpp"

namespace waiter {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_bytes = std::size_t{64} * 1024;

/// Names such as /dev/fd/3 stand for a stream even while it leads to a regular file.
bool is_stream(const fs::path& path) {
  std::error_code unknown;
  const fs::file_status status = fs::status(path, unknown);
  const std::string& name = path.native();
  return (fs::exists(status) && !fs::is_regular_file(status)) || name.starts_with("/dev/fd/") ||
         name.starts_with("/proc/");
}

}  // namespace

Output::Output(const fs::path& path)
    : name_(printable(path.string())),
      is_standard_output_(path.empty() || path == "-" || path == "/dev/stdout") {
  if (is_standard_output_) {
    name_ = "standard output";
    descriptor_ = ::dup(STDOUT_FILENO);
  } else if (path == "/dev/stderr") {
    descriptor_ = ::dup(STDERR_FILENO);
  } else if (is_stream(path)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    open_partial(path);
  }
  if (descriptor_ < 0) {
    fail(errno);
  }
}

void Output::open_partial(const fs::path& path) {
  std::error_code error;
  // Writes through a link, even one to a file that is yet to be, and keeps the link.
  target_ = fs::weakly_canonical(path, error);
  for (std::error_code absent; !error && fs::is_symlink(target_, absent);) {
    target_ = fs::weakly_canonical(target_.parent_path() / fs::read_symlink(target_), error);
  }
  if (error) {
    fail(error.value());
  }
  struct stat old {};
  const bool replacing = ::stat(target_.c_str(), &old) == 0;
  if (replacing && ::faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) != 0) {
    fail(errno);
  }
  partial_ = fs::path(target_) += ".partial";
  descriptor_ = ::open(partial_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
  if (descriptor_ < 0) {
    fail(errno);
  }
  // Two jobs with one output would mix their rows.
  const bool taken = ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (taken || ::ftruncate(descriptor_, 0) != 0) {
    const int cause = taken ? EBUSY : errno;
    ::close(descriptor_);
    fail(cause);
  }
  if (replacing) {
    ::fchmod(descriptor_, old.st_mode);
  }
}

Output::~Output() {
  ::close(descriptor_);
  if (partial_.empty()) {
    return;
  }
  std::error_code ignored;
  if (bytes_in_whole_rows_ == 0) {
    fs::remove(partial_, ignored);
  } else {
    fs::resize_file(partial_, bytes_in_whole_rows_, ignored);
  }
}

void Output::write(std::string_view rows) {
  buffer_ += rows;
  if (buffer_.size() >= buffer_bytes) {
    flush();
  }
}

void Output::flush() {
  for (std::string_view rest = buffer_; !rest.empty();) {
    const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
    if (count >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      const int cause = errno;
      const std::string_view written(buffer_.data(), buffer_.size() - rest.size());
      bytes_in_whole_rows_ += written.rfind('\n') + 1;
      fail(cause);
    }
  }
  bytes_in_whole_rows_ += buffer_.size();
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (partial_.empty()) {
    return;
  }
  if (::fsync(descriptor_) != 0 || ::rename(partial_.c_str(), target_.c_str()) != 0) {
    fail(errno);
  }
  partial_.clear();
}

void Output::fail(int error) const {
  throw std::system_error(error, std::generic_category(), "cannot write " + name_);
}

void replace_file(const fs::path& path, std::string_view content) {
  Output output(path);
  try {
    output.write(content);
    output.commit();
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(output.partial_path(), ignored);
    throw;
  }
}

}  // namespace waiter

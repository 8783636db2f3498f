#include "sim/files/input.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {

std::string input_name(const std::filesystem::path& path) {
  return path == "-" ? "standard input" : printable(path.string());
}

void read_pieces(const std::filesystem::path& path, std::size_t max_bytes,
                 const std::function<void(std::string_view)>& take) {
  const auto unreadable = [&] {
    const std::string cause = std::generic_category().message(errno);
    return InputError(fmt::format("{}: cannot be read: {}", input_name(path), cause));
  };
  const auto too_long = [&] {
    return InputError(fmt::format("{}: is larger than the limit of {} MiB", input_name(path),
                                  max_bytes / mebibyte));
  };

  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size && size > max_bytes) {
    throw too_long();
  }
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
  if (!file) {
    throw unreadable();
  }

  std::string piece(mebibyte / 16, '\0');
  for (std::size_t total = 0; std::feof(file.get()) == 0;) {
    const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get());
    if (std::ferror(file.get()) != 0) {
      throw unreadable();
    }
    total += count;
    if (total > max_bytes) {
      throw too_long();
    }
    take({piece.data(), count});
  }
}

std::string read_file(const std::filesystem::path& path) {
  std::string text;
  read_pieces(path, max_document_bytes, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace waiter

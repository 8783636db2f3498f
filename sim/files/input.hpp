#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace waiter {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t max_document_bytes = 16 * mebibyte;

/// A file's name as messages give it.
std::string input_name(const std::filesystem::path& path);

/// Passes a file, or standard input for "-", to `take` piece by piece.
/// Throws InputError if it cannot be read or is longer than the limit.
void read_pieces(const std::filesystem::path& path, std::size_t max_bytes,
                 const std::function<void(std::string_view)>& take);

/// All of a file of up to max_document_bytes.
std::string read_file(const std::filesystem::path& path);

}  // namespace waiter

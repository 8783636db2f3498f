#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace waiter {

struct CsvRow {
  std::vector<std::string> cells;
  std::size_t number = 0;  ///< From 1, counting rows that are not blank lines.
  char delimiter = ',';
};

/// Streams the rows that have any content. The delimiter is the comma, semicolon or tab that the
/// first line uses, as spreadsheets write all three. Throws InputError.
void read_csv(const std::filesystem::path& path, std::size_t max_bytes,
              const std::function<void(const CsvRow&)>& take);

}  // namespace waiter

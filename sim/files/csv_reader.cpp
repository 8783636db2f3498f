#include "sim/files/csv_reader.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>
#include <fmt/format.h>

#include "sim/files/input.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

/// Collects rows from libcsv. They are checked afterwards, as no exception may cross a C library.
class Parser {
 public:
  Parser() { csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI); }
  ~Parser() { csv_free(&parser_); }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;

  bool feed(std::string_view text) {
    if (!std::exchange(started_, true)) {
      constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
      text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
      const std::size_t first = text.find_first_of(",;\t");
      row_.delimiter = first == std::string_view::npos ? ',' : text[first];
      csv_set_delim(&parser_, static_cast<unsigned char>(row_.delimiter));
    }
    return csv_parse(&parser_, text.data(), text.size(), end_cell, end_row, this) == text.size();
  }

  bool finish() { return csv_fini(&parser_, end_cell, end_row, this) == 0; }

  std::vector<CsvRow> take_rows() { return std::exchange(rows_, {}); }
  std::size_t row_number() const { return row_.number + 1; }
  std::size_t cells_in_row() const { return row_.cells.size(); }

 private:
  static void end_cell(void* bytes, std::size_t size, void* self) {
    static_cast<Parser*>(self)->row_.cells.emplace_back(
        trimmed({static_cast<const char*>(bytes), size}));
  }

  static void end_row(int, void* self) {
    Parser& parser = *static_cast<Parser*>(self);
    ++parser.row_.number;
    if (!std::ranges::all_of(parser.row_.cells, &std::string::empty)) {
      parser.rows_.push_back(parser.row_);
    }
    parser.row_.cells.clear();
  }

  csv_parser parser_{};
  bool started_ = false;
  CsvRow row_;
  std::vector<CsvRow> rows_;
};

}  // namespace

void read_csv(const std::filesystem::path& path, std::size_t max_bytes,
              const std::function<void(const CsvRow&)>& take) {
  constexpr std::size_t max_columns = 16'384;
  Parser parser;
  const auto pass_on = [&](bool well_formed) {
    for (const CsvRow& row : parser.take_rows()) {
      take(row);
    }
    if (!well_formed || parser.cells_in_row() > max_columns) {
      throw InputError(fmt::format(
          "{}: row {}: {}", input_name(path), parser.row_number(),
          well_formed ? "has too many columns"
                      : "a quotation mark is out of place (the file must be UTF-8 CSV)"));
    }
  };
  read_pieces(path, max_bytes, [&](std::string_view piece) { pass_on(parser.feed(piece)); });
  pass_on(parser.finish());
}

}  // namespace waiter

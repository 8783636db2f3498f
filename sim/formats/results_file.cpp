#include "sim/formats/results_file.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "sim/io/csv_reader.hpp"
#include "sim/restaurant/scenario/scenario.hpp"
#include "sim/study/measures.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

constexpr std::size_t max_bytes = 1024 * mebibyte;

bool is_header(const CsvRow& row) {
  const Names cells(row.cells.begin(), row.cells.end());
  return find_name(cells, "seed") &&
         std::ranges::any_of(measure_table(), [&](const Measure& measure) {
           return find_name(cells, measure.name).has_value();
         });
}

bool is_whole(double value) {
  return as_whole(value).has_value();
}

using IsPlausible = bool (*)(double);

IsPlausible plausibility_of(const Field& field) {
  if (field.group == Group::variables) {
    return [](double) { return true; };
  }
  if (field.unit == Unit::steps) {
    return is_whole;
  }
  return [](double value) { return std::abs(value) <= 1; };
}

/// Spreadsheets keep 15 digits of a number, and write zeros for the rest.
bool is_cut_to_15_digits(std::uint64_t seed) {
  const std::string digits = std::to_string(seed);
  return digits.size() > 15 && digits.find_first_not_of('0', 15) == std::string::npos;
}

/// They write a number of 12 digits or more as 2.02612E+13, and save it so.
bool lacks_digits(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE");
  const double exponent =
      mark == std::string_view::npos ? 0 : parse_number(text.substr(mark + 1)).value_or(0);
  const auto digits =
      std::ranges::count_if(text.substr(0, mark), [](char c) { return c >= '0' && c <= '9'; });
  return exponent >= 11 && static_cast<double>(digits) <= exponent;
}

class ResultsReader {
 public:
  ResultsReader(char delimiter, RowFilter filter) : delimiter_(delimiter), filter_(filter) {}

  void read(const CsvRow& row) {
    if (header_.empty()) {
      read_header(row.cells);
    } else if (row.cells != header_) {
      read_round(row.cells);
    }
  }

  std::optional<Results> results;  ///< Once the header is read.
  std::uint64_t rows = 0;          ///< So far, without headers.

 private:
  using Cells = std::vector<std::string>;

  struct MeasureColumn {
    std::size_t column;
    bool may_be_missing;
    IsPlausible is_plausible;
  };

  void read_header(const Cells& cells) {
    header_ = cells;
    seed_column_ = *find_column("seed");
    round_column_ = find_column("round");
    table_column_ = find_column("table");
    if (filter_.number && !round_column_) {
      throw InputError(R"(the column "round" is needed to repeat a row)");
    }
    for (const std::string& cell : cells) {
      if (const auto setting = setting_named(cell)) {
        setting_columns_.emplace(*find_column(setting->name), *setting);
      }
    }
    std::vector<Setting> varied;
    std::vector<std::string> measures;
    varied.reserve(setting_columns_.size());
    for (const auto& [column, setting] : setting_columns_) {
      varied.push_back(setting);
    }
    // An order that no waiter took has no means.
    const bool of_restaurant = table_column_ || find_column("waiter");
    const auto add = [&](const Measure& measure) {
      const auto column = find_column(measure.name);
      if (column && std::ranges::count(measure_columns_, *column, &MeasureColumn::column) == 0) {
        measure_columns_.push_back(
            {*column, measure.may_be_missing || (of_restaurant && std::isnan(measure.if_untaken)),
             plausibility_of(measure.field)});
        measures.push_back(measure.name);
      }
    };
    std::ranges::for_each(measure_table(), add);
    for (const std::string& cell : cells) {
      if (const auto of_a_mind = measure_named(cell)) {
        add(*of_a_mind);
      }
    }
    results.emplace(std::move(varied), std::move(measures));
  }

  std::optional<std::size_t> find_column(const std::string& name) const {
    const auto matches = [&](const std::string& cell) { return same_name(cell, name); };
    if (std::ranges::count_if(header_, matches) > 1) {
      throw InputError(fmt::format("the column {} is repeated", in_quotes(name)));
    }
    const auto found = std::ranges::find_if(header_, matches);
    return found == header_.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - header_.begin()));
  }

  void read_round(const Cells& cells) {
    if (cells.size() != header_.size()) {
      throw InputError(
          fmt::format("has {} cells, but the header has {}", cells.size(), header_.size()));
    }
    if (!seen_point_ && !seen_comma_) {
      note_decimal_marks(cells);
    }
    if (++rows; (filter_.number && rows != filter_.number) ||
                (filter_.seed && seed_in(cells) != filter_.seed)) {
      return;
    }
    ResultRow row{{}, read_seed(cells), round_of(cells)};
    for (const auto& [column, setting] : setting_columns_) {
      row.combination.push_back(read_setting(cells, column, setting));
    }
    row.measures.reserve(measure_columns_.size());
    for (const MeasureColumn& measure : measure_columns_) {
      row.measures.push_back(read_measure(cells, measure));
    }
    // Such a seed may have been meant, but not if two runs share it.
    if (is_cut_to_15_digits(row.seed) && !with_round_seeds_
                                              .emplace(row.combination, row.seed, row.round,
                                                       table_column_ ? cells[*table_column_] : "")
                                              .second) {
      refuse_rounded_seed(cells);
    }
    results->add(row);
  }

  void note_decimal_marks(const Cells& cells) {
    const auto note = [&](std::size_t column) {
      const auto [by_point, by_comma] = readings_of(cells[column]);
      seen_point_ = seen_point_ || (by_point && !by_comma);
      seen_comma_ = seen_comma_ || (by_comma && !by_point);
    };
    for (const auto& [column, setting] : setting_columns_) {
      if (!setting.takes_any_text()) {
        note(column);
      }
    }
    for (const MeasureColumn& measure : measure_columns_) {
      note(measure.column);
    }
  }

  /// A cell such as 1,234 follows the file's other numbers, or else what its column can hold.
  std::optional<double> read_number(const Cells& cells, std::size_t column,
                                    const std::function<bool(double)>& is_plausible) const {
    const std::string& text = cells[column];
    const Readings readings = readings_of(text);
    const auto [by_point, by_comma] = readings;
    if (!by_point || !by_comma || by_point == by_comma) {
      return by_point ? by_point : by_comma;
    }
    if (seen_point_ != seen_comma_) {
      return seen_point_ ? by_point : by_comma;
    }
    const bool has_comma = text.find(',') != std::string::npos;
    if (!has_comma && delimiter_ != ';') {
      return by_point;
    }
    if (const auto plausible = readings.that_fit(is_plausible); plausible.size() == 1) {
      return plausible.front();
    }
    if (delimiter_ != ',') {
      return has_comma ? by_comma : by_point;
    }
    throw InputError(fmt::format("{} {} could be {} or {}; save numbers with a decimal point",
                                 header_[column], in_quotes(text), *by_comma, *by_point));
  }

  std::optional<std::uint64_t> seed_in(const Cells& cells) const {
    // A seed may have more digits than a double holds.
    const std::string& text = cells[seed_column_];
    return text.find_first_of(".,") == std::string::npos
               ? parse_whole(text)
               : as_whole(read_number(cells, seed_column_, is_whole).value_or(-1));
  }

  std::uint64_t read_seed(const Cells& cells) const {
    if (lacks_digits(cells[seed_column_])) {
      refuse_rounded_seed(cells);
    }
    const auto seed = seed_in(cells);
    if (!seed) {
      refuse(cells, seed_column_, "a whole number");
    }
    return *seed;
  }

  // Most charts do not need this column, so a bad value in it is no error.
  int round_of(const Cells& cells) const {
    if (!round_column_) {
      return 0;
    }
    const auto number = as_whole(read_number(cells, *round_column_, is_whole).value_or(0));
    const bool is_round = number >= 1U && number <= std::uint64_t{max_step};
    if (!is_round && filter_.number) {
      refuse(cells, *round_column_, "a whole number from 1");
    }
    return is_round ? static_cast<int>(*number) : 0;
  }

  SettingValue read_setting(const Cells& cells, std::size_t column, const Setting& setting) const {
    if (setting.takes_any_text()) {
      return cells[column].substr(cells[column].starts_with('\'') ? 1 : 0);
    }
    const auto number = read_number(
        cells, column, [&](double value) { return setting.accept_number(value).has_value(); });
    const auto value = number ? setting.accept_number(*number) : setting.accept_word(cells[column]);
    if (!value) {
      refuse(cells, column, setting.allowed());
    }
    return *value;
  }

  double read_measure(const Cells& cells, const MeasureColumn& measure) const {
    const std::string& text = cells[measure.column];
    if (measure.may_be_missing && (text.empty() || text == "NA")) {
      return std::numeric_limits<double>::quiet_NaN();
    }
    const auto value = read_number(cells, measure.column, measure.is_plausible);
    if (!value || std::abs(*value) > max_step) {
      refuse(cells, measure.column, "a number, of at most a billion");
    }
    return *value;
  }

  [[noreturn]] void refuse_rounded_seed(const Cells& cells) const {
    throw InputError(fmt::format(
        "the seed {} has lost digits, as in a spreadsheet, so runs cannot be told apart; "
        "use the original file, or import that column as text",
        in_quotes(cells[seed_column_])));
  }

  [[noreturn]] void refuse(const Cells& cells, std::size_t column, std::string_view allowed) const {
    throw InputError(
        fmt::format("{} must be {}, not {}", header_[column], allowed, in_quotes(cells[column])));
  }

  char delimiter_;
  RowFilter filter_;
  std::optional<std::size_t> round_column_;
  std::optional<std::size_t> table_column_;
  std::set<std::tuple<std::vector<SettingValue>, std::uint64_t, int, std::string>>
      with_round_seeds_;
  bool seen_point_ = false;
  bool seen_comma_ = false;
  Cells header_;
  std::size_t seed_column_ = 0;
  std::map<std::size_t, Setting> setting_columns_;
  std::vector<MeasureColumn> measure_columns_;
};

}  // namespace

bool holds_results(std::string_view head) {
  return find_csv_header(head, is_header).has_value();
}

Results read_results(Input input, const OnProgress& on_progress, RowFilter filter) {
  const auto layout = find_csv_header(input.head(), is_header);
  if (!layout) {
    throw InputError(input.name() +
                     R"(: expected JSON, or the CSV of an experiment, in UTF-8, whose header has )"
                     R"("seed" and measures such as "steps")");
  }
  ResultsReader reader(layout->delimiter, filter);
  const auto take = [&](const CsvRow& row) {
    try {
      reader.read(row);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: row {}: {}", input.name(), row.number, error.what()));
    }
  };
  read_csv(input, *layout, max_bytes, take, on_progress);
  if (!reader.results || reader.results->row_count() == 0) {
    throw InputError(input.name() +
                     (reader.rows == 0
                          ? ": has no rows of results"
                          : fmt::format(": has {} of results, so there is no row {}",
                                        count_of(static_cast<double>(reader.rows), "row"),
                                        filter.number.value_or(0))));
  }
  reader.results->finish();
  return *std::move(reader.results);
}

}  // namespace waiter

#include "sim/experiment/results.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include <fmt/format.h>

#include "sim/experiment/measures.hpp"
#include "sim/files/csv_reader.hpp"
#include "sim/files/input.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

constexpr std::size_t max_bytes = 1024 * mebibyte;

class ResultsReader {
 public:
  void read(const CsvRow& row) {
    if (header_.empty()) {
      read_header(row.cells);
    } else if (!repeats_header(row.cells)) {
      read_round(row);
    }
  }

  Results results;

 private:
  struct MeasureColumn {
    std::size_t column;
    bool may_be_missing;
  };

  void read_header(const std::vector<std::string>& cells) {
    header_ = cells;
    seed_column_ = find_column("seed");
    for (const Setting& setting : setting_table()) {
      if (const auto column = find_column(setting.name)) {
        setting_columns_.emplace(*column, &setting);
      }
    }
    for (const auto& [column, setting] : setting_columns_) {
      results.varied.push_back(setting);
    }
    for (std::size_t i = 0; i < measure_count; ++i) {
      if (const auto column = find_column(measure_names()[i])) {
        measure_columns_.push_back({*column, may_be_missing(i)});
        results.measures.push_back(measure_names()[i]);
      }
    }
    if (!seed_column_ || measure_columns_.empty()) {
      throw InputError(
          R"(expected the header of an experiment, in UTF-8, with "seed" and measures such as "steps")");
    }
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

  bool repeats_header(const std::vector<std::string>& cells) const {
    return cells.size() == header_.size() && cells[*seed_column_] == header_[*seed_column_] &&
           cells == header_;
  }

  void read_round(const CsvRow& row) {
    if (row.cells.size() != header_.size()) {
      throw InputError(
          fmt::format("has {} cells, but the header has {}", row.cells.size(), header_.size()));
    }
    // Spreadsheets that part cells with semicolons do so because their decimal mark is a comma.
    const auto cell = [&](std::size_t column) {
      std::string text = row.cells[column];
      std::ranges::replace(text, ',', row.delimiter == ',' ? ',' : '.');
      return text;
    };

    const auto seed = parse_whole(cell(*seed_column_));
    if (!seed) {
      refuse(row, *seed_column_, "a whole number");
    }
    Results::RunKey key{{}, *seed};
    for (const auto& [column, setting] : setting_columns_) {
      key.combination.push_back(setting->parse(cell(column)));
    }
    Results::Sums& sums = results.runs[std::move(key)];
    sums.of_measures.resize(measure_columns_.size());
    ++sums.rounds;
    for (std::size_t i = 0; i < measure_columns_.size(); ++i) {
      const auto [column, may_be_missing] = measure_columns_[i];
      const auto value = parse_number(cell(column));
      const bool missing =
          may_be_missing && (row.cells[column].empty() || row.cells[column] == "NA");
      if (!missing && (!value || std::abs(*value) > max_step)) {
        refuse(row, column, "a number, of at most a billion");
      }
      sums.of_measures[i] += value.value_or(std::numeric_limits<double>::quiet_NaN());
    }
  }

  [[noreturn]] void refuse(const CsvRow& row, std::size_t column, std::string_view allowed) const {
    throw InputError(fmt::format("{} must be {}, not {}", header_[column], allowed,
                                 in_quotes(row.cells[column])));
  }

  std::vector<std::string> header_;
  std::optional<std::size_t> seed_column_;
  std::map<std::size_t, const Setting*> setting_columns_;
  std::vector<MeasureColumn> measure_columns_;
};

}  // namespace

std::vector<Curve> Results::curves(std::size_t measure, std::optional<std::size_t> across,
                                   std::optional<std::size_t> lines) const {
  using Line = std::optional<SettingValue>;
  std::map<std::tuple<Line, SettingValue, std::uint64_t>, Estimate> by_seed;
  for (const auto& [key, sums] : runs) {
    const Line line = lines ? Line(key.combination[*lines]) : std::nullopt;
    const SettingValue x = across ? key.combination[*across] : SettingValue("all runs");
    by_seed[{line, x, key.seed}].add(sums.of_measures[measure] / sums.rounds);
  }

  std::vector<Curve> result;
  for (const auto& [key, of_seed] : by_seed) {
    const auto& [line, x, seed] = key;
    if (of_seed.count() == 0) {
      continue;
    }
    if (result.empty() || result.back().line != line) {
      result.push_back({line, {}});
    }
    result.back().points[x].add(of_seed.mean());
  }
  return result;
}

bool is_results_file(const std::filesystem::path& path) {
  const std::string name = folded(path.filename().string());
  return name.ends_with(".csv") || name.ends_with(".csv.partial") || name.ends_with(".tsv");
}

Results load_results(const std::filesystem::path& path) {
  ResultsReader reader;
  read_csv(path, max_bytes, [&](const CsvRow& row) {
    try {
      reader.read(row);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: row {}: {}", input_name(path), row.number, error.what()));
    }
  });
  if (reader.results.runs.empty()) {
    throw InputError(input_name(path) + ": has no rows of results");
  }
  return std::move(reader.results);
}

}  // namespace waiter

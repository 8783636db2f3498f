#include "app/python/src/columns.hpp"

#include <limits>

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace waiter::python {

template <typename Kind>
Kind& Columns::next_column(std::string_view name) {
  if (next_ == columns_.size()) {
    columns_.emplace_back(name, Kind());
  }
  return std::get<Kind>(columns_[next_++].second);
}

void Columns::text(std::string_view value, std::string_view column) {
  auto& [positions, cells] = next_column<Words>(column);
  auto known = positions.find(value);
  if (known == positions.end()) {
    known = positions.emplace(value, positions.size()).first;
  }
  cells.push_back(known->second);
}

void Columns::number(std::optional<double> value, std::string_view column) {
  next_column<std::vector<double>>(column).push_back(
      value.value_or(std::numeric_limits<double>::quiet_NaN()));
}

void Columns::whole(std::uint64_t value, std::string_view column) {
  next_column<std::vector<std::uint64_t>>(column).push_back(value);
}

void Columns::truth(bool value, std::string_view column) {
  next_column<std::vector<std::uint8_t>>(column).push_back(value ? 1 : 0);
}

nb::dict Columns::take() && {
  const auto convert = []<typename Kind>(Kind& values) -> nb::object {
    if constexpr (std::is_same_v<Kind, Words>) {
      std::vector<std::string> words(values.positions.size());
      for (const auto& [word, position] : values.positions) {
        words[position] = word;
      }
      return nb::make_tuple(words, to_array(std::move(values.cells)));
    } else {
      return to_array(std::move(values));
    }
  };
  nb::dict by_name;
  for (auto& [name, values] : columns_) {
    by_name[nb::cast(name)] = std::visit(convert, values);
  }
  return by_name;
}

}  // namespace waiter::python

#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "sim/io/table_row.hpp"

namespace waiter::python {

namespace nb = nanobind;

/// A NumPy array that owns the values, with no copy. It has one dimension unless `shape` is given.
template <typename Scalar>
nb::object to_array(std::vector<Scalar> values, std::vector<std::size_t> shape = {}) {
  using Values = std::vector<Scalar>;
  if (shape.empty()) {
    shape = {values.size()};
  }
  auto* owned = new Values(std::move(values));
  const nb::capsule owner(owned, [](void* given) noexcept { delete static_cast<Values*>(given); });
  return nb::ndarray<nb::numpy, Scalar>(owned->data(), shape.size(), shape.data(), owner).cast();
}

/// Gathers rows into columns. Every row must have the same cells. Only take() needs the GIL.
class Columns final : public TableRow {
 public:
  void text(std::string_view value, std::string_view column) override;
  void users_text(std::string_view value, std::string_view column) override { text(value, column); }
  void number(std::optional<double> value, std::string_view column) override;
  void whole(std::uint64_t value, std::string_view column) override;
  void truth(bool value, std::string_view column) override;

  void end_row() { next_ = 0; }

  /// By name: an array, or for words a list of them and an array of positions in that.
  nb::dict take() &&;

 private:
  struct Words {
    std::map<std::string, std::uint32_t, std::less<>> positions;
    std::vector<std::uint32_t> cells;
  };

  using Values = std::variant<std::vector<double>, std::vector<std::uint64_t>,
                              std::vector<std::uint8_t>, Words>;

  template <typename Kind>
  Kind& next_column(std::string_view name);

  std::vector<std::pair<std::string, Values>> columns_;
  std::size_t next_ = 0;
};

}  // namespace waiter::python

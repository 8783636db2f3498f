#pragma once

// Crowds as NumPy arrays.

#include <nanobind/ndarray.h>

#include <span>
#include <vector>

#include "casters.hpp"

namespace appraisal::python {

/// Signed, as NumPy would turn a mix of Python's ints and unsigned ones into floats. That holds the
/// first 2^31 agents that an engine creates.
using IdInArray = std::int64_t;

/// Any iterable of ids. An array of 64-bit integers is read where it lies.
class Crowd {
 public:
  Crowd() = default;

  explicit Crowd(nb::handle agents) {
    if (!nb::try_cast(agents, array_, /*convert=*/false) ||
        (array_.dtype() != nb::dtype<std::int64_t>() &&
         array_.dtype() != nb::dtype<std::uint64_t>())) {
      array_ = {};
      for (const nb::handle agent : agents) {
        copy_.push_back(from_python<AgentId>(agent, "an agent"));
      }
    }
  }

  [[nodiscard]] std::span<const AgentId> ids() const {
    return array_.is_valid()
               ? std::span(reinterpret_cast<const AgentId*>(array_.data()), array_.size())
               : std::span(copy_);
  }

 private:
  nb::ndarray<nb::ro, nb::ndim<1>, nb::c_contig, nb::device::cpu> array_;
  std::vector<AgentId> copy_;
};

template <typename Scalar>
inline constexpr auto dtype_name = nb::detail::const_name("float32");
template <>
inline constexpr auto dtype_name<std::uint64_t> = nb::detail::const_name("uint64");
template <>
inline constexpr auto dtype_name<std::int64_t> = nb::detail::const_name("int64");

/// A NumPy array to be filled, row after row.
template <typename Scalar>
class Array {
 public:
  /// A new one, unless one of that shape is given.
  explicit Array(const nb::tuple& shape, nb::handle given = nb::none())
      : object_(given.is_none()
                    ? nb::module_::import_("numpy").attr("empty")(shape, dtype_name<Scalar>.text)
                    : nb::borrow(given)) {
    if (!nb::try_cast(object_, view_, /*convert=*/false) || !shape.equal(object_.attr("shape"))) {
      throw nb::value_error(nb::str("out must be a writable, contiguous {} array with room for {}")
                                .format(dtype_name<Scalar>.text, shape)
                                .c_str());
    }
  }

  /// As items that each consist of whole scalars.
  template <typename Item = Scalar>
  [[nodiscard]] std::span<Item> items() const {
    return {reinterpret_cast<Item*>(view_.data()), view_.nbytes() / sizeof(Item)};
  }

  [[nodiscard]] const nb::object& object() const { return object_; }

 private:
  nb::object object_;
  nb::ndarray<Scalar, nb::c_contig, nb::device::cpu> view_;
};

}  // namespace appraisal::python

// NOLINTBEGIN(readability-identifier-naming): the names are nanobind's.
namespace nanobind::detail {

template <>
struct type_caster<ours::Crowd> : ours::Late<ours::Crowd> {
  static constexpr auto Name = const_name("collections.abc.Iterable[typing.SupportsIndex]");
  explicit operator ours::Crowd() const { return ours::Crowd(source); }
};

template <typename Scalar>
struct type_caster<ours::Array<Scalar>> {
  static constexpr auto Name =
      const_name("numpy.typing.NDArray[numpy.") + ours::dtype_name<Scalar> + const_name("]");
  static handle from_cpp(const ours::Array<Scalar>& array, rv_policy, cleanup_list*) {
    return array.object().inc_ref();
  }
};

}  // namespace nanobind::detail
// NOLINTEND(readability-identifier-naming)

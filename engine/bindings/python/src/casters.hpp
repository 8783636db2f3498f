#pragma once

// Lets nanobind pass the engine's types, and name them in the stubs.

#include "convert.hpp"

// NOLINTBEGIN(readability-identifier-naming): the names are nanobind's.

namespace appraisal::python {

// Integers that are taken as strictly as ids are.
enum class Count : std::int64_t {};
enum class KindNumber : std::uint32_t {};
enum class Stacks : std::int32_t {};
enum class UserData : std::uint64_t {};

/// In place of a bool argument, for which nanobind would refuse NumPy's booleans.
enum class Flag : bool { no, yes };

/// An enum that Python sees as its number.
template <typename Enum>
struct NumberCaster {
  using Number = std::underlying_type_t<Enum>;
  using Plain = nb::detail::make_caster<Number>;
  using Value = Enum;
  template <typename>
  using Cast = Enum;
  static constexpr auto Name = Plain::Name;

  Plain plain{};

  bool from_python(nb::handle source, std::uint8_t flags, nb::detail::cleanup_list* list) noexcept {
    return is_fit_for<Number>(source) && plain.from_python(source, flags, list);
  }
  template <typename>
  bool can_cast() const noexcept {
    return true;
  }
  explicit operator Enum() const { return static_cast<Enum>(plain.value); }

  static nb::handle from_cpp(Enum value, nb::rv_policy policy, nb::detail::cleanup_list* list) {
    return Plain::from_cpp(static_cast<Number>(value), policy, list);
  }
};

/// Converts only when the call is made, where it may throw, and so can say what is wrong.
template <typename T>
struct Late {
  using Value = T;
  template <typename>
  using Cast = T;

  nb::handle source;

  bool from_python(nb::handle given, std::uint8_t, nb::detail::cleanup_list*) noexcept {
    source = given;
    return true;
  }
};

/// An enum of two values that Python sees as a boolean.
template <typename Enum>
struct FlagCaster : Late<Enum> {
  static constexpr auto Name = nb::detail::const_name("bool | numpy.bool_");

  explicit operator Enum() const {
    return static_cast<Enum>(python::from_python<bool>(this->source, "a boolean"));
  }
};

template <typename T>
inline constexpr const char* noun_for = Form<T>::type.text;
template <typename T>
inline constexpr const char* noun_for<std::function<T>> = "a custom function";
template <typename T>
inline constexpr const char* noun_for<std::optional<T>> = noun_for<T>;
template <>
inline constexpr const char* noun_for<Seconds> = "a number of seconds";

template <typename T>
struct LateCaster : Late<T> {
  explicit operator T() const { return python::from_python<T>(this->source, noun_for<T>); }

  static nb::handle from_cpp(const T& value, nb::rv_policy, nb::detail::cleanup_list*) {
    return to_python(value).release();
  }
};

template <typename T>
struct FormCaster : LateCaster<T> {
  static constexpr auto Name = nb::detail::const_name("appraisal.values.") + Form<T>::type;
};

template <typename T>
struct OptionalFormCaster : LateCaster<std::optional<T>> {
  static constexpr auto Name = nb::detail::optional_name(FormCaster<T>::Name);
};

}  // namespace appraisal::python

namespace nanobind::detail {

// clang-format off
namespace ours = appraisal::python;

template <> struct type_caster<appraisal::GoalId> : ours::NumberCaster<appraisal::GoalId> {};
template <> struct type_caster<appraisal::GroupId> : ours::NumberCaster<appraisal::GroupId> {};
template <> struct type_caster<appraisal::EventId> : ours::NumberCaster<appraisal::EventId> {};
template <> struct type_caster<ours::Count> : ours::NumberCaster<ours::Count> {};
template <> struct type_caster<ours::KindNumber> : ours::NumberCaster<ours::KindNumber> {};
template <> struct type_caster<ours::Stacks> : ours::NumberCaster<ours::Stacks> {};
template <> struct type_caster<ours::UserData> : ours::NumberCaster<ours::UserData> {};
template <> struct type_caster<appraisal::Gain> : ours::FlagCaster<appraisal::Gain> {};
template <> struct type_caster<ours::Flag> : ours::FlagCaster<ours::Flag> {};
template <> struct type_caster<appraisal::Emotion> : ours::FormCaster<appraisal::Emotion> {};
template <> struct type_caster<appraisal::GoalKind> : ours::FormCaster<appraisal::GoalKind> {};

template <ours::Record T> struct type_caster<T> : ours::FormCaster<T> {};
template <ours::Record T> struct type_caster<std::optional<T>> : ours::OptionalFormCaster<T> {};
template <typename F> struct type_caster<std::function<F>> : ours::FormCaster<std::function<F>> {};
// clang-format on

/// An item of a NumPy array will do as well as an int.
template <>
struct type_caster<appraisal::AgentId> : ours::NumberCaster<appraisal::AgentId> {
  static constexpr auto Name = io_name("typing.SupportsIndex", "int");
};

template <>
struct type_caster<std::optional<appraisal::Emotion>>
    : ours::OptionalFormCaster<appraisal::Emotion> {};

template <>
struct type_caster<appraisal::Seconds> : ours::LateCaster<appraisal::Seconds> {
  static constexpr auto Name = const_name("float");
};

template <>
struct type_caster<std::optional<appraisal::Seconds>>
    : ours::LateCaster<std::optional<appraisal::Seconds>> {
  static constexpr auto Name = const_name("float | None");
};

template <>
struct type_caster<appraisal::Emotions> : ours::LateCaster<appraisal::Emotions> {
  static constexpr auto Name = const_name("dict[appraisal.values.Emotion, float]");
};

}  // namespace nanobind::detail

// NOLINTEND(readability-identifier-naming)

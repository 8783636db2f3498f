#include "sim/expression/operators.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>

namespace waiter {
namespace {

using Operands = const double*;

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// The result, if neither of two operands is NaN.
double if_defined(Operands x, double result) {
  return std::isunordered(x[0], x[1]) ? undefined : result;
}

bool is_true(double value) {
  return value < 0 || value > 0;
}

template <typename Compare>
double compare(Operands x) {
  return if_defined(x, Compare()(x[0], x[1]) ? 1 : 0);
}

double choose(Operands x) {
  if (std::isnan(x[0])) {
    return undefined;
  }
  return is_true(x[0]) ? x[1] : x[2];
}

double negate(Operands x) {
  return std::isnan(x[0]) ? undefined : static_cast<double>(x[0] == 0);
}

double sign_of(Operands x) {
  return is_true(x[0]) ? std::copysign(1.0, x[0]) : x[0];
}

// Unlike std::clamp, this is defined when the limits cross.
double clamp(Operands x) {
  return if_defined(x + 1, std::min(std::max(x[0], x[1]), x[2]));
}

constexpr auto known_operators = [] {
  using enum Binding;
  return std::to_array<Operator>({
      {"?", choice, 3, choose},
      {"or", disjunction, 2,
       [](Operands x) { return is_true(x[0]) || is_true(x[1]) ? 1 : if_defined(x, 0); }},
      {"and", conjunction, 2,
       [](Operands x) { return x[0] == 0 || x[1] == 0 ? 0 : if_defined(x, 1); }},
      {"not", negation, 1, negate},
      {"<", comparison, 2, compare<std::less<>>},
      {"<=", comparison, 2, compare<std::less_equal<>>},
      {">", comparison, 2, compare<std::greater<>>},
      {">=", comparison, 2, compare<std::greater_equal<>>},
      {"==", comparison, 2, compare<std::equal_to<>>},
      {"!=", comparison, 2, compare<std::not_equal_to<>>},
      {"+", sum, 2, [](Operands x) { return x[0] + x[1]; }},
      {"-", sum, 2, [](Operands x) { return x[0] - x[1]; }},
      {"*", product, 2, [](Operands x) { return x[0] * x[1]; }},
      {"/", product, 2, [](Operands x) { return x[0] / x[1]; }},
      {"+", sign, 1, [](Operands x) { return x[0]; }},
      {"-", sign, 1, [](Operands x) { return -x[0]; }},
      {"^", power, 2, [](Operands x) { return std::pow(x[0], x[1]); }},
      {"min", function, 2, [](Operands x) { return if_defined(x, std::min(x[0], x[1])); }, true},
      {"max", function, 2, [](Operands x) { return if_defined(x, std::max(x[0], x[1])); }, true},
      {"abs", function, 1, [](Operands x) { return std::abs(x[0]); }},
      {"sqrt", function, 1, [](Operands x) { return std::sqrt(x[0]); }},
      {"exp", function, 1, [](Operands x) { return std::exp(x[0]); }},
      {"log", function, 1, [](Operands x) { return std::log(x[0]); }},
      {"tanh", function, 1, [](Operands x) { return std::tanh(x[0]); }},
      {"sign", function, 1, sign_of},
      {"clamp", function, 3, clamp},
  });
}();

}  // namespace

std::span<const Operator> operator_table() {
  return known_operators;
}

}  // namespace waiter

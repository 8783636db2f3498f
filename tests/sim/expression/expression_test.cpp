#include "sim/expression/expression.hpp"

#include <cmath>

#include "tests/fuzz/try_expression.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

const Names known_names{"zero", "two", "minus_three"};

std::vector<double> values_for(const Expression& expression) {
  std::vector<double> values;
  for (const std::size_t name : expression.mentions()) {
    values.push_back(std::array{0.0, 2.0, -3.0}.at(name));
  }
  return values;
}

double value_of(const std::string& text) {
  const Expression expression(text, known_names);
  return expression.evaluate(values_for(expression));
}

TEST(Expressions, FollowTheUsualOrderOfOperations) {
  for (const auto& [text, value] :
       std::vector<std::pair<std::string, double>>{{"1 + 2 * 3 - 4 / 8", 6.5},
                                                   {"8 - 2 - 1", 5},
                                                   {"8 / 2 / 2", 2},
                                                   {"2 ^ 3 ^ 2", 512},
                                                   {"-two ^ 2", -4},
                                                   {"2 ^ -1 * 4", 2},
                                                   {"--two", 2},
                                                   {"(1 + 2) * .5e1", 15},
                                                   {"not zero < two", 0},
                                                   {"not -two > 0", 1},
                                                   {"!!two", 1},
                                                   {"not zero and zero", 0},
                                                   {"1 or 1 and 0", 1},
                                                   {"0.5 && 1", 1},
                                                   {"0 || 0", 0},
                                                   {"two >= 2 AND Two != 3", 1},
                                                   {"zero ? 1 : two ? 5 : 6", 5},
                                                   {"two ? zero ? 1 : 2 : 3", 2},
                                                   {"1 or 0 ? 7 : 8", 7},
                                                   {"min(3, two, 5) + max(1,2,3)", 5},
                                                   {"clamp(minusThree,0,1)", 0},
                                                   {"abs(minus_three) * sign(-9) + sign(0)", -3},
                                                   {"sqrt(16) + log(exp(two)) + tanh(0)", 6},
                                                   {"2 × −3 ≤ 1 ÷ 2", 1}}) {
    EXPECT_DOUBLE_EQ(value_of(text), value) << text;
  }
}

TEST(Expressions, MayBePastedFromADocument) {
  for (const char* text :
       {"two\u202F−\u202F3", "\uFEFFtwo\u2009—\u20093\u200B", "t\u00ADwo\u2028\u20113",
        "（ｔｗｏ－３）", "1 ∕ 2 ⋅ −two", "−10e−1", "–(two ⩾ 2)"}) {
    EXPECT_EQ(value_of(text), -1) << text;
  }
  EXPECT_THAT(Expression("conﬁrmed", {"confirmed"}).mentions(), testing::ElementsAre(0));
  EXPECT_EQ(
      value_of(Expression("minus_three\u202F^ 2", known_names).with_numbers(std::array{-3.0})), 9);
}

TEST(Expressions, HideNoUndefinedValueThatMatters) {
  for (const char* text :
       {"0/0 > 1", "not 0/0", "min(1, 0/0)", "clamp(0/0, 0, 1)", "0/0 ? 1 : 2"}) {
    EXPECT_TRUE(std::isnan(value_of(text))) << text;
  }
  EXPECT_EQ(value_of("zero > 0 and 0 / zero > 1"), 0);
  EXPECT_EQ(value_of("zero ? 0 / zero : 1"), 1);
}

TEST(Expressions, AMistakeIsNamedAndMarked) {
  for (const auto& [text, marked, words] :
       std::vector<std::array<std::string, 3>>{{"0,5", ",", "with a point"},
                                               {"max(two, 0,5)", ",", "with a point"},
                                               {"abs(0,5)", ",", "with a point"},
                                               {"two = 1", "=", "cannot assign"},
                                               {"1 + tow", "tow", R"(nearest is "two")"},
                                               {"nottwo", "nottwo", "unknown name"},
                                               {"sqr(2)", "sqr", R"(nearest is "sqrt")"},
                                               {"clamp(1, 2)", "clamp", "takes 3 values"},
                                               {"0 < two < 3", "<", "do not chain"},
                                               {"two**2", "**", "with ^"},
                                               {"2two", "2two", "no number"},
                                               {"1e999", "1e999", "range"},
                                               {"two é", "é", "no meaning"},
                                               {"1\u202F−\u200B\u202F2ｔwo", "2ｔwo", "no number"},
                                               {"0·5", "·", "no meaning"},
                                               {"if two then 1 else 0", "if", "a ? b : c"},
                                               {"IF(two, 1, 0)", "IF", "a ? b : c"},
                                               {"1 if two else 0", "if", "a ? b : c"},
                                               {"two ? 1 else 0", "else", "a ? b : c"},
                                               {"luck", "luck", "no known name is like it"},
                                               {"round(two)", "round", "expected min, max, abs"},
                                               {"(1", "", "the end"},
                                               {"1 ? 2", "", R"(":")"},
                                               {"", "", "a number"}}) {
    try {
      value_of(text);
      ADD_FAILURE() << text;
    } catch (const ExpressionError& error) {
      EXPECT_EQ(error.range().in(text), marked) << text;
      EXPECT_THAT(error.what(), testing::HasSubstr(words));
    }
  }
}

TEST(Expressions, MayBeAsDeepAsTheirLimitAllows) {
  std::string tower = "1";
  while (tower.size() < 999) {
    tower += "^1";
  }
  EXPECT_EQ(value_of(tower), 1);
  EXPECT_EQ(value_of(std::string(499, '(') + "7" + std::string(499, ')')), 7);
  EXPECT_THAT([&] { value_of(tower + "+1"); }, test::throws<ExpressionError>("limit is 1000"));
}

TEST(Expressions, ShownWithTheirNumbersGiveTheSameResult) {
  EXPECT_EQ(Expression("-minus_three", known_names).with_numbers(std::array{-3.0}), "-(-3)");
  EXPECT_EQ(value_of(Expression("minus_three ^ 2", known_names).with_numbers(std::array{-3.0})), 9);
  test::check([] {
    const Expression expression(test::any_expression(known_names, 3), known_names);
    const double result = expression.evaluate(values_for(expression));
    const double shown = value_of(expression.with_numbers(values_for(expression)));
    RC_ASSERT(shown == result || (std::isnan(shown) && std::isnan(result)));
  });
}

TEST(Expressions, AnyDamageIsRefusedOrHarmless) {
  test::check([] {
    std::string text = test::any_expression({"a", "b"}, 3);
    for (int count = test::pick(1, 3); count > 0; --count) {
      text[static_cast<std::size_t>(test::pick(0, static_cast<int>(text.size()) - 1))] =
          *rc::gen::elementOf(std::string("(),?:-.e1a \xE2"));
    }
    RC_ASSERT(test::is_read_soundly(text));
  });
}

}  // namespace
}  // namespace waiter

#include "sim/expression/expression.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "sim/text/typography.hpp"

namespace waiter {
namespace {

constexpr auto comma_advice = "write a decimal with a point, as in 0.5";

const Operator* find_operator(const std::function<bool(const Operator&)>& matches) {
  const auto found = std::ranges::find_if(operator_table(), matches);
  return found == operator_table().end() ? nullptr : &*found;
}

const Operator* find_function(std::string_view name) {
  return find_operator([&](const Operator& candidate) {
    return candidate.binding == Binding::function && same_name(candidate.name, name);
  });
}

Binding tighter_than(Binding binding) {
  return static_cast<Binding>(static_cast<int>(binding) + 1);
}

}  // namespace

/// By precedence climbing. The limit on the text's length also limits its depth.
class Expression::Parser {
 public:
  Parser(Expression& expression, const Names& known)
      : made_(expression), known_(known), tokens_(tokenize(expression.text_)) {}

  void parse_all() {
    parse(Binding::choice);
    if (next().kind != Token::Kind::end) {
      fail_expecting("an operator");
    }
  }

 private:
  const Token& next() const { return tokens_[at_]; }
  std::string_view text_of(const Token& token) const { return token.range.in(made_.text_); }

  bool take(std::string_view symbol) {
    const bool found = next().symbol == symbol;
    at_ += found ? 1 : 0;
    return found;
  }

  void require(std::string_view symbol) {
    if (!take(symbol)) {
      fail_expecting(in_quotes(symbol));
    }
  }

  const Operator* next_operator(bool is_prefix) const {
    return find_operator([&](const Operator& candidate) {
      return candidate.name == next().symbol && (candidate.arity == 1) == is_prefix;
    });
  }

  void emit(const Operator* operation) { made_.code_.push_back({operation}); }

  void parse(Binding loosest) {
    parse_operand();
    bool compared = false;
    for (const Operator* infix = next_operator(false);
         infix != nullptr && infix->binding >= loosest; infix = next_operator(false)) {
      if (std::exchange(compared, infix->binding == Binding::comparison) && compared) {
        throw ExpressionError(next().range, "comparisons do not chain; write a < b and b < c");
      }
      ++at_;
      if (infix->binding == Binding::choice) {
        parse(Binding::choice);
        require(":");
      }
      const bool from_the_right =
          infix->binding == Binding::choice || infix->binding == Binding::power;
      parse(from_the_right ? infix->binding : tighter_than(infix->binding));
      emit(infix);
    }
  }

  void parse_operand() {
    if (const Operator* prefix = next_operator(true)) {
      ++at_;
      parse(prefix->binding);
      emit(prefix);
    } else if (take("(")) {
      parse(Binding::choice);
      require(")");
    } else if (next().kind == Token::Kind::number) {
      made_.code_.push_back({.constant = tokens_[at_++].number});
    } else if (next().kind == Token::Kind::name) {
      parse_name(tokens_[at_++]);
    } else {
      fail_expecting("a number, a name or a bracket");
    }
  }

  void parse_name(const Token& name) {
    if (const Operator* function = find_function(text_of(name))) {
      parse_call(*function, name);
    } else if (const auto found = find_name(known_, text_of(name))) {
      made_.code_.push_back({.is_name = true});
      made_.mentions_.push_back(*found);
      made_.mentioned_at_.push_back(name.range);
    } else {
      fail_on_unknown(name);
    }
  }

  void parse_call(const Operator& function, const Token& name) {
    require("(");
    int operands = 0;
    std::optional<TextRange> tight_comma;
    bool spaced_comma = false;
    do {
      parse(Binding::choice);
      if (++operands >= function.arity) {
        emit(&function);
      }
      if (is_decimal_comma()) {
        tight_comma = next().range;
      } else {
        spaced_comma = spaced_comma || (next().symbol == "," && !touches_next(at_));
      }
    } while (take(","));
    require(")");

    // Hardly anyone means three operands by max(joy, 0,5).
    if (tight_comma && operands > function.arity && (spaced_comma || !function.takes_more)) {
      throw ExpressionError(*tight_comma, comma_advice);
    }
    if (operands < function.arity || (operands > function.arity && !function.takes_more)) {
      throw ExpressionError(name.range, fmt::format("{} takes {}{}, not {}", function.name,
                                                    function.takes_more ? "at least " : "",
                                                    count_of(function.arity, "value"), operands));
    }
  }

  bool touches_next(std::size_t token) const {
    const TextRange range = tokens_[token].range;
    return range.first + range.size == tokens_[token + 1].range.first;
  }

  bool is_decimal_comma() const {
    return next().symbol == "," && at_ > 0 && tokens_[at_ - 1].kind == Token::Kind::number &&
           tokens_[at_ + 1].kind == Token::Kind::number && touches_next(at_ - 1) &&
           touches_next(at_);
  }

  /// These words are not reserved, so a parameter may still have such a name.
  void refuse_choice_in_words(const Token& token) const {
    if (find_name(Names{"if", "then", "else"}, text_of(token))) {
      throw ExpressionError(token.range,
                            "write a choice as a ? b : c, which means if a then b else c");
    }
  }

  [[noreturn]] void fail_on_unknown(const Token& name) const {
    refuse_choice_in_words(name);
    Names functions;
    for (const Operator& candidate : operator_table()) {
      if (candidate.binding == Binding::function) {
        functions.push_back(candidate.name);
      }
    }
    const bool is_call = next().symbol == "(";
    const std::string_view nearest =
        nearest_name(is_call || known_.empty() ? functions : known_, text_of(name));
    std::string advice = fmt::format("the nearest is \"{}\"", nearest);
    if (nearest.empty()) {
      advice = is_call ? "expected " + alternatives(functions) : "no known name is like it";
    }
    throw ExpressionError(name.range,
                          fmt::format("unknown {} {}; {}", is_call ? "function" : "name",
                                      in_quotes(text_of(name)), advice));
  }

  [[noreturn]] void fail_expecting(std::string_view what) const {
    refuse_choice_in_words(next());
    if (is_decimal_comma()) {
      throw ExpressionError(next().range, comma_advice);
    }
    throw ExpressionError(
        next().range,
        fmt::format("expected {}, but found {}", what,
                    next().kind == Token::Kind::end ? "the end" : in_quotes(text_of(next()))));
  }

  Expression& made_;
  const Names& known_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

Expression::Expression(std::string text, const Names& known) : text_(std::move(text)) {
  if (const std::size_t length = count_characters(text_); length > max_characters) {
    throw ExpressionError({0, text_.size()}, fmt::format("has {} characters, but the limit is {}",
                                                         length, max_characters));
  }
  Parser(*this, known).parse_all();
}

double Expression::evaluate(std::span<const double> values) const {
  // Operands are at least one character apart, which bounds the stack.
  std::array<double, max_characters / 2 + 1> stack;
  double* top = stack.data();
  auto value = values.begin();
  for (const auto& [operation, is_name, constant] : code_) {
    if (operation != nullptr) {
      top -= operation->arity;
      *top = operation->apply(top);
    } else {
      *top = is_name ? *value++ : constant;
    }
    ++top;
  }
  return top[-1];
}

std::string Expression::with_numbers(std::span<const double> values) const {
  std::string shown;
  std::size_t copied = 0;
  for (std::size_t i = 0; i < mentioned_at_.size(); ++i) {
    const auto [first, size] = mentioned_at_[i];
    shown.append(text_, copied, first - copied);
    copied = first + size;
    // A power binds more tightly than a sign, and two signs in a row are hard to read.
    const bool bracketed =
        values[i] < 0 && (shown.ends_with('-') ||
                          trimmed(without_typography(text_.substr(copied))).starts_with('^'));
    shown += bracketed ? fmt::format("({})", working_number(values[i])) : working_number(values[i]);
  }
  return printable(shown.append(text_, copied));
}

bool is_free_name(std::string_view text) {
  try {
    const Token first = tokenize(text).front();
    return first.kind == Token::Kind::name && first.range.size == text.size() &&
           !folded(text).empty() && find_function(text) == nullptr;
  } catch (const ExpressionError&) {
    return false;
  }
}

}  // namespace waiter

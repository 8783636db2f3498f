#include "sim/expression/tokens.hpp"

#include <algorithm>
#include <array>

#include <utf8.h>

#include "sim/text/from_chars.hpp"
#include "sim/text/names.hpp"
#include "sim/text/typography.hpp"

namespace waiter {
namespace {

struct Spelling {
  std::string_view written;
  std::string_view symbol = written;
};

// Longer ones come first.
constexpr auto spellings = std::to_array<Spelling>(
    {{"<="}, {">="}, {"=="}, {"!="},    {"&&", "and"}, {"||", "or"}, {"!", "not"}, {"<"},
     {">"},  {"+"},  {"-"},  {"*"},     {"/"},         {"^"},        {"("},        {")"},
     {","},  {"?"},  {":"},  {" ", ""}, {"\t", ""},    {"\r", ""},   {"\n", ""}});

constexpr std::array<std::string_view, 3> word_symbols{"and", "or", "not"};

/// The text must be UTF-8.
TextRange character_at(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  auto end = rest.begin();
  utf8::unchecked::next(end);
  return {at, static_cast<std::size_t>(end - rest.begin())};
}

/// An expression without its typography, and the way back to places in the original.
class TypedText {
 public:
  explicit TypedText(std::string_view original) {
    for (std::size_t at = 0; at < original.size();) {
      const TextRange character = character_at(original, at);
      text_ += without_typography(character.in(original));
      origins_.resize(text_.size(), character);
      at += character.size;
    }
  }

  std::string_view text() const { return text_; }

  /// The range must not be empty.
  TextRange in_original(TextRange range) const {
    const std::size_t first = origins_[range.first].first;
    const TextRange last = origins_[range.first + range.size - 1];
    return {first, last.first + last.size - first};
  }

 private:
  std::string text_;
  std::vector<TextRange> origins_;  // For each byte of the text.
};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool continues_name(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         is_digit(letter);
}

std::size_t end_of_name(std::string_view text, std::size_t at) {
  while (at < text.size() && continues_name(text[at])) {
    ++at;
  }
  return at;
}

Token read_number(std::string_view text, std::size_t at) {
  double value = 0;
  const auto [stop, error] = read_chars(text.data() + at, text.data() + text.size(), value);
  const auto end = static_cast<std::size_t>(stop - text.data());
  const TextRange whole{at, std::max(end_of_name(text, end), at + 1) - at};
  if (error != std::errc{} || at + whole.size != end) {
    throw ExpressionError(
        whole, in_quotes(whole.in(text)) + (error == std::errc::result_out_of_range
                                                ? " is beyond the range of numbers"
                                                : " is no number; a product needs its *"));
  }
  return {.kind = Token::Kind::number, .range = whole, .number = value};
}

Token read_word(std::string_view text, std::size_t at) {
  const TextRange range{at, end_of_name(text, at) - at};
  const auto found = find_name(word_symbols, range.in(text));
  return found ? Token{Token::Kind::symbol, range, word_symbols.at(*found)}
               : Token{Token::Kind::name, range};
}

Token read_symbol(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("**")) {
    throw ExpressionError({at, 2}, "write a power with ^, as in x ^ 2");
  }
  for (const auto& [written, symbol] : spellings) {
    if (rest.starts_with(written)) {
      return {Token::Kind::symbol, {at, written.size()}, symbol};
    }
  }
  if (rest.starts_with('=')) {
    throw ExpressionError({at, 1}, "an expression cannot assign; compare with ==, <= or >=");
  }
  const TextRange character = character_at(text, at);
  throw ExpressionError(character, in_quotes(character.in(text)) + " has no meaning here");
}

Token read_token(const TypedText& typed, std::size_t at) {
  const char first = typed.text()[at];
  const auto read = is_digit(first) || first == '.' ? read_number
                    : continues_name(first)         ? read_word
                                                    : read_symbol;
  try {
    return read(typed.text(), at);
  } catch (const ExpressionError& error) {
    throw ExpressionError(typed.in_original(error.range()), error.what());
  }
}

}  // namespace

std::vector<Token> tokenize(std::string_view text) {
  if (const std::size_t bad = utf8::find_invalid(text); bad != std::string_view::npos) {
    throw ExpressionError({bad, 1}, "this is not UTF-8");
  }
  const TypedText typed(text);
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < typed.text().size();) {
    Token token = read_token(typed, at);
    at += token.range.size;
    token.range = typed.in_original(token.range);
    if (token.kind != Token::Kind::symbol || !token.symbol.empty()) {
      tokens.push_back(token);
    }
  }
  tokens.push_back({Token::Kind::end, {text.size(), 0}});
  return tokens;
}

}  // namespace waiter

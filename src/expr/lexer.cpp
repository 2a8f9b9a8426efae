#include "expr/lexer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <string>

#include "core/diagnostic.h"
#include "expr/parser.h"

namespace ansatz::expr {
namespace {

constexpr std::u32string_view superscript_digits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

bool is_one_of(char32_t character, std::u32string_view set) {
  return set.find(character) != std::u32string_view::npos;
}

// The ASCII sign for one that is pasted from a typeset page.
char32_t typed_form(char32_t character) {
  if (is_one_of(character, U"\u2212\u2010\u2011\u2013")) {
    return '-';
  }
  if (is_one_of(character, U"\u00B7\u00D7\u22C5\u2219\u2217")) {
    return '*';
  }
  if (is_one_of(character, U"\u00F7\u2215")) {
    return '/';
  }
  const bool space = is_one_of(character, U"\t\n\r\u00A0\u202F\u3000\uFEFF") ||
                     (character >= 0x2000 && character <= 0x200B);
  return space ? U' ' : character;
}

bool is_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

bool is_letter(char32_t character) {
  // Latin, the micro sign, the alphabets of Europe and Asia, letterlike symbols such as ℏ, kana to
  // Hangul, and mathematical italics.
  constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{'A', 'Z'},
                                                                 {'a', 'z'},
                                                                 {0xB5, 0xB5},
                                                                 {0xC0, 0x1FFF},
                                                                 {0x2100, 0x214F},
                                                                 {0x3040, 0xD7FF},
                                                                 {0x1D400, 0x1D7CB}}};
  return std::ranges::any_of(blocks, [&](const auto& block) {
    return character >= block.first && character <= block.second;
  });
}

bool continues_name(char32_t character) {
  return is_letter(character) || is_digit(character) || character == '_' ||
         (character >= U'₀' && character <= U'₉');
}

struct Characters {
  std::u32string typed;
  std::vector<std::size_t> offsets;  // in bytes, with one more for the end
};

Characters characters_of(std::string_view text) {
  Characters result;
  for (std::size_t i = 0; i < text.size();) {
    result.offsets.push_back(i);
    const auto lead = static_cast<unsigned char>(text[i++]);
    const int length = std::countl_one(lead);
    char32_t character = lead & (0x7F >> length);
    int missing = std::max(length - 1, 0);
    for (; missing > 0 && i < text.size() && (text[i] & 0xC0) == 0x80; --missing) {
      character = (character << 6) | (text[i++] & 0x3F);
    }
    result.typed += length == 1 || missing > 0 ? U'\uFFFD' : typed_form(character);
  }
  result.offsets.push_back(text.size());
  return result;
}

core::Text stray_character(char32_t character, std::string_view text) {
  if (is_one_of(character, U"[]{}")) {
    return core::tr(
               "\"%1\" cannot be used; group with round brackets, and write derivatives as u_xx")
        .with(text);
  }
  if (is_one_of(character, U"'′″∂∇∆")) {
    return core::tr("\"%1\" cannot be used; write derivatives as u_x, lap(u) or d(u, x)")
        .with(text);
  }
  if (is_one_of(character, U"&|")) {
    return core::tr("\"%1\" cannot be used; write the words and, or, and abs() for a magnitude")
        .with(text);
  }
  return core::tr("\"%1\" cannot be used; the operators are + - * / and ^").with(text);
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text), characters_(characters_of(text)) {}

  std::vector<Token> run() {
    while (next_ < std::ssize(characters_.typed)) {
      start_ = next_;
      if (at(next_) == ' ') {
        ++next_;
      } else if (is_digit(at(next_)) || (at(next_) == '.' && is_digit(at(next_ + 1)))) {
        read_number();
      } else if (is_letter(at(next_))) {
        skip(continues_name);
        push(Token::Kind::name);
      } else if (is_one_of(at(next_), superscript_digits)) {
        read_superscript();
      } else {
        read_sign();
      }
    }
    start_ = next_;
    push(Token::Kind::end);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char32_t at(int index) const {
    return index >= 0 && index < std::ssize(characters_.typed) ? characters_.typed[index] : 0;
  }

  [[nodiscard]] std::string_view lexeme() const {
    const std::size_t offset = characters_.offsets[start_];
    return text_.substr(offset, characters_.offsets[next_] - offset);
  }

  void skip(bool (*accepts)(char32_t)) {
    while (accepts(at(next_))) {
      ++next_;
    }
  }

  void push(Token::Kind kind, double value = 0) {
    tokens_.push_back({kind, lexeme(), {start_, next_}, value});
  }

  void push_number(const std::string& digits) {
    double value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
      fail_at({start_, next_},
              core::tr("this number is out of range; keep its size between 1e-308 and 1e308"));
    }
    push(Token::Kind::number, value);
  }

  void read_number() {
    skip(is_digit);
    if (at(next_) == '.') {
      ++next_;
      skip(is_digit);
    }
    const int exponent = next_ + (is_one_of(at(next_ + 1), U"+-") ? 2 : 1);
    if (is_one_of(at(next_), U"eE") && is_digit(at(exponent))) {
      next_ = exponent;
      skip(is_digit);
    }
    push_number({characters_.typed.begin() + start_, characters_.typed.begin() + next_});
  }

  void read_superscript() {
    std::string digits;
    while (is_one_of(at(next_), superscript_digits)) {
      digits += static_cast<char>('0' + superscript_digits.find(at(next_++)));
    }
    push(Token::Kind::caret);
    push_number(digits);
  }

  void read_sign() {
    using enum Token::Kind;
    constexpr std::u32string_view signs = U"+-*/^(),=<≤>≥";
    constexpr std::array kinds{plus,  minus,  times, slash,      caret,   open,         close,
                               comma, equals, less,  less_equal, greater, greater_equal};
    const char32_t sign = at(next_++);
    if (sign == '*' && at(next_) == '*') {
      ++next_;
      push(caret);
    } else if (is_one_of(sign, U"<>") && at(next_) == '=') {
      ++next_;
      push(sign == '<' ? less_equal : greater_equal);
    } else if (sign == ',' && is_digit(at(start_ - 1)) && is_digit(at(next_))) {
      push(decimal_comma);
    } else if (is_one_of(sign, signs)) {
      push(kinds.at(signs.find(sign)));
    } else {
      fail_at({start_, next_}, stray_character(sign, lexeme()));
    }
  }

  std::string_view text_;
  Characters characters_;
  std::vector<Token> tokens_;
  int start_ = 0;
  int next_ = 0;
};

}  // namespace

bool is_name(std::string_view name) {
  const std::u32string typed = characters_of(name).typed;
  return !typed.empty() && is_letter(typed.front()) && std::ranges::all_of(typed, continues_name);
}

std::vector<Token> tokenize(std::string_view text) {
  if (text.size() > max_text_bytes) {
    fail_at({0, 1}, core::tr("the text is longer than the limit of %1 bytes").with(max_text_bytes));
  }
  return Lexer(text).run();
}

void fail_at(Stretch where, const core::Text& message) {
  throw core::InputError(
      {.column = where.begin + 1, .length = std::max(where.end - where.begin, 1)}, message);
}

}  // namespace ansatz::expr

// Cuts a typed text into numbers, names and signs.
#pragma once

#include <string_view>
#include <vector>

#include "core/text.h"

namespace ansatz::expr {

// A stretch of the text, in characters from 0.
struct Stretch {
  int begin = 0;
  int end = 0;
};

struct Token {
  enum class Kind {
    number,
    name,
    plus,
    minus,
    times,
    slash,
    caret,
    open,
    close,
    comma,
    decimal_comma,  // a comma with a digit on either side, which may still part two arguments
    equals,
    less,
    less_equal,
    greater,
    greater_equal,
    end,
  };
  Kind kind = Kind::end;
  std::string_view text;
  Stretch where;
  double value = 0;
};

// The tokens point into `text`, and the last is Kind::end. Throws InputError.
std::vector<Token> tokenize(std::string_view text);

// Throws InputError.
[[noreturn]] void fail_at(Stretch where, const core::Text& message);

}  // namespace ansatz::expr

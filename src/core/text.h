// Words for the user, kept as a pattern and its arguments so that the window can translate what
// the modules without Qt have to say.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ansatz::core {

// The shortest text that reads back as the same number, whatever the locale.
std::string number_text(double value);

class Value;

class Text {
 public:
  using Translator = std::function<std::string(const char*)>;

  Text() = default;

  // Users' own text, such as a name. It is never translated, and a "%1" in it stays as it is.
  static Text plain(std::string_view text);

  // Fills %1 to %9 with texts, strings and numbers.
  template <class... Arguments>
  [[nodiscard]] Text with(const Arguments&... arguments) const {
    Text filled = *this;
    (filled.arguments_.push_back(argument(arguments)), ...);
    return filled;
  }

  // The English pattern, which identifies the message. Null for plain text.
  [[nodiscard]] const char* code() const { return pattern_; }
  [[nodiscard]] bool empty() const { return pattern_ == nullptr && plain_.empty(); }
  [[nodiscard]] std::string str(const Translator& translate = {}) const;

  // For a file, so that it can be translated when it is read: a string, or a list of the pattern
  // and its arguments. Any other value reads as an empty text.
  [[nodiscard]] Value stored() const;
  static Text from_stored(const Value& value);

  friend Text tr(const char* pattern);

 private:
  template <class T>
  static Text argument(const T& value) {
    if constexpr (std::is_same_v<T, Text>) {
      return value;
    } else if constexpr (std::is_arithmetic_v<T>) {
      return plain(number_text(static_cast<double>(value)));
    } else {
      return plain(std::string(value));
    }
  }

  const char* pattern_ = nullptr;
  std::string plain_;
  std::vector<Text> arguments_;
};

// Marks a literal for translation. Always spell it core::tr("..."): that is what lupdate collects.
Text tr(const char* pattern);

// "a, b, c".
std::string join(std::span<const std::string> words, std::string_view separator = ", ");

// The candidate with the least edit distance to `word`, ignoring case; "" if there is none.
std::string nearest(std::string_view word, std::span<const std::string> candidates);

}  // namespace ansatz::core

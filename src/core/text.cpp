#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <mutex>
#include <numeric>
#include <set>

#include "core/value.h"

namespace ansatz::core {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(b[j - 1]));
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

}  // namespace

std::string number_text(double value) {
  return fmt::format("{}", value);
}

Text Text::plain(std::string_view text) {
  Text result;
  result.plain_ = text;
  return result;
}

std::string Text::str(const Translator& translate) const {
  if (pattern_ == nullptr) {
    return plain_;
  }
  const std::string pattern = translate ? translate(pattern_) : pattern_;
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && index < arguments_.size()) {
      result += arguments_[index].str(translate);
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

Value Text::stored() const {
  if (pattern_ == nullptr) {
    return plain_;
  }
  Value::List parts{pattern_};
  for (const Text& part : arguments_) {
    parts.push_back(part.stored());
  }
  return parts;
}

Text Text::from_stored(const Value& value) {
  if (!value.is<Value::List>() || !value.at("0").is<std::string>()) {
    return plain(value.is<std::string>() ? value.as<std::string>() : "");
  }
  // Patterns live as long as the program, as literals do.
  static std::mutex mutex;
  static std::set<std::string> patterns;
  Text text;
  for (const Value& part : std::span(value.as<Value::List>()).subspan(1)) {
    text.arguments_.push_back(from_stored(part));
  }
  const std::scoped_lock lock(mutex);
  text.pattern_ = patterns.insert(value.at("0").as<std::string>()).first->c_str();
  return text;
}

Text tr(const char* pattern) {
  Text result;
  result.pattern_ = pattern;
  return result;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
  return fmt::format("{}", fmt::join(words, separator));
}

std::string nearest(std::string_view word, std::span<const std::string> candidates) {
  constexpr std::size_t longest_compared = 64;
  std::string best;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(word.substr(0, longest_compared), candidate);
    if (distance < least) {
      least = distance;
      best = candidate;
    }
  }
  return best;
}

}  // namespace ansatz::core

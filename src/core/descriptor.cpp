#include "core/descriptor.h"

#include <charconv>
#include <cmath>

namespace ansatz::core {

Value Codec<Formula>::write(const Formula& typed) {
  const char* end = typed.text.data() + typed.text.size();
  double number = 0;
  const auto [stop, error] = std::from_chars(typed.text.data(), end, number);
  if (error == std::errc() && stop == end && std::isfinite(number)) {
    return number;
  }
  return typed.text;
}

Formula Codec<Formula>::read(const Value& value) {
  return {value.is<double>() ? number_text(value.as<double>()) : value.as<std::string>()};
}

}  // namespace ansatz::core

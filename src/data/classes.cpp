// Sorts names as people do, and matches those that differ only in spelling.
#include "data/classes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "io/delimited.h"
#include "io/unicode.h"

namespace ansatz::data {
namespace {

// Each run of digits gets its length in front, so that longer numbers sort later.
std::string natural_key(const std::string& name) {
  constexpr const char* digits = "0123456789";
  const std::string text = io::folded(name);
  std::string key;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_not_of(digits, begin), text.size());
    if (end == begin) {
      key += text[begin++];
      continue;
    }
    begin = std::min(text.find_first_not_of('0', begin), end);
    key += fmt::format("{:04}{}", end - begin, std::string_view(text).substr(begin, end - begin));
    begin = end;
  }
  return key;
}

double value_of_name(const std::string& name) {
  return io::cell_number(name).value_or(NAN);
}

}  // namespace

void sort_naturally(std::vector<std::string>& names) {
  const bool numbers = std::ranges::all_of(
      names, [](const std::string& name) { return std::isfinite(value_of_name(name)); });
  std::vector<std::tuple<double, std::string, std::string>> keyed;
  keyed.reserve(names.size());
  for (const std::string& name : names) {
    keyed.emplace_back(numbers ? value_of_name(name) : 0, natural_key(name), name);
  }
  std::ranges::sort(keyed);
  for (std::size_t index = 0; index < names.size(); ++index) {
    names[index] = std::move(std::get<2>(keyed[index]));
  }
}

std::string likeness(const std::string& name) {
  if (const double value = value_of_name(name); std::isfinite(value)) {
    return core::number_text(value == 0 ? 0 : value);
  }
  std::string text = io::folded(name);
  text.resize(text.find_last_not_of(". ") + 1);
  return text;
}

ClassIndex::ClassIndex(std::span<const std::string> classes) {
  for (std::size_t index = 0; index < classes.size(); ++index) {
    exact_.emplace(classes[index], index);
    if (const auto [entry, added] = alike_.emplace(likeness(classes[index]), index); !added) {
      entry->second.reset();
    }
  }
}

std::optional<std::size_t> ClassIndex::find(const std::string& name) const {
  if (const auto exact = exact_.find(name); exact != exact_.end()) {
    return exact->second;
  }
  const auto alike = alike_.find(likeness(name));
  return alike == alike_.end() ? std::nullopt : alike->second;
}

core::Text unknown_class(const std::string& name, const std::string& target,
                         std::span<const std::string> classes) {
  return core::tr(
             "\"%1\" is not among the classes of \"%2\", of which the nearest is \"%3\"; "
             "correct it, or remove the sample")
      .with(io::excerpt(name), target, core::nearest(name, classes));
}

}  // namespace ansatz::data

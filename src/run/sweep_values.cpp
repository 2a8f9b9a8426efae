#include "run/sweep_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/diagnostic.h"
#include "project/settings.h"
#include "run/sweep_plan.h"

namespace ansatz::run {
namespace {

// The parts between the separators that stand outside brackets and quotes, trimmed.
std::vector<std::string> outer_parts(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  int depth = 0;
  bool quoted = false;
  for (const char letter : text) {
    quoted = quoted != (letter == '"');
    if (!quoted) {
      depth += static_cast<int>(std::string_view("([{").find(letter) != std::string_view::npos) -
               static_cast<int>(std::string_view(")]}").find(letter) != std::string_view::npos);
    }
    if (letter == separator && depth == 0 && !quoted) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  for (std::string& part : parts) {
    part.erase(part.find_last_not_of(" \t") + 1).erase(0, part.find_first_not_of(" \t"));
  }
  std::erase(parts, "");
  return parts;
}

// With a decimal point or comma.
std::optional<double> typed_number(std::string text) {
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool read = error == std::errc() && end == text.data() + text.size();
  return read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

// Six digits, so that a grid has 0.3 and not 0.30000000000000004, unless the range needs more.
double value_in_range(const SweepValues::Range& range, double share) {
  const double value = range.logarithmic
                           ? std::exp(std::lerp(std::log(range.from), std::log(range.to), share))
                           : std::lerp(range.from, range.to, share);
  const bool narrow = std::abs(range.to - range.from) < 0.01 * std::abs(value);
  return range.whole ? std::round(value)
                     : *typed_number(fmt::format("{:.{}g}", value, narrow ? 14 : 6));
}

std::optional<SweepValues> read_range(std::string_view text, bool whole) {
  const std::vector<std::string> parts = outer_parts(text, ':');
  const std::size_t dots = parts.empty() ? std::string::npos : parts[0].find("..");
  const auto end = [&](std::size_t first, std::size_t count) {
    const std::vector<std::string> words = outer_parts(parts[0].substr(first, count), ' ');
    return words.size() == 1 ? typed_number(words[0]) : std::nullopt;
  };
  const std::optional<double> from = dots == std::string::npos ? std::nullopt : end(0, dots);
  if (!from) {
    return std::nullopt;
  }
  const core::InputError usage(
      core::tr("\"%1\" is no range; write it as 1..9, 1..9:3 or 1e-4..1e-2:3:log").with(text));
  const std::optional<double> to = end(dots + 2, std::string::npos);
  if (!to) {
    throw core::InputError(usage);
  }
  SweepValues::Range range{.from = *from, .to = *to, .whole = whole};
  double count = 5;
  for (const std::string& word : std::span(parts).subspan(1)) {
    const std::optional<double> number = typed_number(word);
    if (number && *number >= 2 && *number <= most_members && *number == std::round(*number)) {
      count = *number;
    } else if (word == "log" || word == "Log" || word == "LOG") {
      range.logarithmic = true;
    } else {
      throw core::InputError(usage);
    }
  }
  if (range.logarithmic && std::min(*from, *to) <= 0) {
    throw core::InputError(core::tr("a logarithmic range must lie above 0"));
  }
  SweepValues values{.range = range};
  for (int index = 0; index < count; ++index) {
    values.listed.emplace_back(value_in_range(range, index / (count - 1)));
  }
  values.listed.erase(std::unique(values.listed.begin(), values.listed.end()), values.listed.end());
  return values;
}

std::vector<std::string> listed_words(std::string_view text) {
  if (text.find(';') != std::string_view::npos) {
    return outer_parts(text, ';');
  }
  // As in "8 16 32", "0,1 0,2" and "0,1, 0,2": where blanks part all the numbers, a comma within
  // one is decimal.
  std::string blanked(text);
  std::ranges::replace(blanked, '\t', ' ');
  std::vector<std::string> spaced = outer_parts(blanked, ' ');
  const bool numbers = std::ranges::all_of(spaced, [](std::string& word) {
    word.erase(word.find_last_not_of(',') + 1);
    return !word.starts_with(',') && typed_number(word).has_value();
  });
  return spaced.size() > 1 && numbers ? spaced : outer_parts(text, ',');
}

}  // namespace

core::Value SweepValues::at(double share) const {
  if (!range) {
    return listed[static_cast<std::size_t>(share * static_cast<double>(listed.size()))];
  }
  // Each whole number gets its full share, the two ends too.
  Range widened = *range;
  if (range->whole) {
    widened.from = std::min(range->from, range->to) - 0.499;
    widened.to = std::max(range->from, range->to) + 0.499;
  }
  return value_in_range(widened.logarithmic && widened.from <= 0 ? *range : widened, share);
}

SweepValues read_sweep_values(std::string_view text, bool whole) {
  if (std::optional<SweepValues> range = read_range(text, whole)) {
    return std::move(*range);
  }
  SweepValues values;
  for (const std::string& word : listed_words(text)) {
    const std::optional<double> number = typed_number(word);
    core::Value value = number ? *number : project::setting_value(word, word);
    if (std::ranges::count(values.listed, value) > 0) {
      throw core::InputError(
          core::tr("%1 is listed twice; between numbers with decimal commas, put semicolons")
              .with(word));
    }
    values.listed.push_back(std::move(value));
    if (values.listed.size() > most_members) {
      break;
    }
  }
  if (values.listed.empty()) {
    throw core::InputError(core::tr("give it values, as 8, 16, 32 or 1e-4..1e-2:3:log"));
  }
  return values;
}

}  // namespace ansatz::run

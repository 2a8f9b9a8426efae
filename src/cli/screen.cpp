#include "cli/screen.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "train/progress_text.h"

namespace ansatz::cli {
namespace {

bool starts_character(char byte) {
  return (byte & 0xC0) != 0x80;
}

std::string_view first_characters(std::string_view text, int count) {
  std::size_t end = 0;
  while (end < text.size() && (!starts_character(text[end]) || count-- > 0)) {
    ++end;
  }
  return text.substr(0, end);
}

std::string gauge_line(const core::Text& label, std::optional<double> fraction,
                       const std::string& statistics, int columns) {
  constexpr int narrowest = 5;
  constexpr int widest = 30;
  constexpr std::array eighths{" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
  std::string line = label.str() + ":" + (fraction ? " " + train::percent_text(fraction) : "");
  const auto used = static_cast<int>(std::ranges::count_if(line + statistics, starts_character));
  const int width = std::min(columns - used - 4, widest);
  if (fraction && width >= narrowest) {
    const auto filled = static_cast<int>(*fraction * width * 8);
    line += '|';
    for (int cell = 0; cell < width; ++cell) {
      line += eighths[std::clamp(filled - 8 * cell, 0, 8)];
    }
    line += '|';
  }
  line += " " + statistics;
  std::ranges::replace(line, '\n', ' ');
  return line;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown(text);
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; }, '?');
  return shown;
}

std::string bar_line(const train::Bar& bar, int columns) {
  return gauge_line(train::bar_label(bar), bar.fraction(), train::statistics_text(bar), columns);
}

std::vector<std::string> bar_lines(train::Bar bar, int columns) {
  constexpr int roomy_bar = 20;
  if (std::ssize(bar_line(bar, 0)) + roomy_bar < columns) {
    return {bar_line(bar, columns)};
  }
  const std::vector<train::Metric> metrics = std::exchange(bar.metrics, {});
  std::vector lines{bar_line(bar, columns)};
  for (const train::Metric& metric : metrics) {
    const std::string text = "  " + train::metrics_text({&metric, 1});
    if (lines.size() == 1 || std::ssize(lines.back() + text) >= columns) {
      lines.emplace_back();
    }
    lines.back() += text;
  }
  return lines;
}

std::string run_line(const train::RunBar& run, std::size_t stages, int columns) {
  return gauge_line(train::run_label(run, stages), run.position.fraction,
                    "[" + train::times_text(run.position.seconds, run.remaining) + "]", columns);
}

std::string Screen::update(std::string_view text, const std::vector<std::string>& bars, int columns,
                           int rows) {
  std::string bytes = drawn_ > 0 ? fmt::format("\r\x1b[{}A\x1b[J", drawn_) : "";
  bytes += printable(text);
  drawn_ = std::clamp(rows - 1, 0, static_cast<int>(bars.size()));
  for (int row = 0; row < drawn_; ++row) {
    // Wrapping is off, since a character may take two columns and the count of rows must hold.
    bytes +=
        fmt::format("\x1b[?7l{}\x1b[?7h\n", printable(first_characters(bars[row], columns - 1)));
  }
  return bytes;
}

}  // namespace ansatz::cli

// Progress bars as lines of text, and the escape codes that keep them at the foot of a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "train/progress.h"

namespace ansatz::cli {

// With a question mark for each control character but the line feed, so that users' names cannot
// command the terminal.
std::string printable(std::string_view text);

// "Epoch 3:  30%|███       | 30/100 [00:03<00:07, 10.00it/s]". The bar itself is left out if
// `columns` has no room for it.
std::string bar_line(const train::Bar& bar, int columns);

// The same, but metrics that would crowd out the bar go whole onto further lines.
std::vector<std::string> bar_lines(train::Bar bar, int columns);

std::string run_line(const train::RunBar& run, std::size_t stages, int columns);

class Screen {
 public:
  // The bytes that wipe the bars, print `text` (whole lines) for good, and draw `bars` below it,
  // as far as they fit.
  std::string update(std::string_view text, const std::vector<std::string>& bars, int columns,
                     int rows);

 private:
  int drawn_ = 0;
};

}  // namespace ansatz::cli

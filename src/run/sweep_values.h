// The values that a sweep gives to one setting.
#pragma once

#include <optional>

#include "core/value.h"

namespace ansatz::run {

struct SweepValues {
  struct Range {
    double from = 0;
    double to = 1;
    bool logarithmic = false;
    bool whole = false;
  };

  core::Value::List listed;  // each once; for a range, its grid
  std::optional<Range> range;

  // The value that lies `share` of the way through them, from 0 up to but without 1.
  [[nodiscard]] core::Value at(double share) const;
};

// Reads "8, 16, 32", "8 16 32", "0,1; 0,2", "tanh, sin", "1..9", "1e-4..1e-2:3:log". A range has
// five values unless it says otherwise, which are rounded if they must be `whole`. Throws
// InputError.
SweepValues read_sweep_values(std::string_view text, bool whole);

}  // namespace ansatz::run

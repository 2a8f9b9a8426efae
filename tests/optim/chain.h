// An objective of any size with a known minimum, and with entries that have no gradient.
#pragma once

#include <algorithm>
#include <vector>

#include "optim/objective.h"

namespace ansatz::testing {

// The sum of (x - 1)² + 30 (x_next - x²)² along `positions`. It is least where they all hold 1.
struct Chain final : optim::Objective {
  std::vector<std::size_t> positions;
  int threads = 1;

  // Every `step`-th of `size` entries.
  explicit Chain(std::size_t size, std::size_t step = 1) {
    for (std::size_t position = 0; position < size; position += step) {
      positions.push_back(position);
    }
  }

  double gradient(std::span<const double> point, std::span<double> gradient) override {
    std::ranges::fill(gradient, 0.0);
    double loss = 0;
    for (std::size_t link = 0; link < positions.size(); ++link) {
      const double x = point[positions[link]];
      loss += (x - 1) * (x - 1);
      gradient[positions[link]] += 2 * (x - 1);
      if (link + 1 < positions.size()) {
        const double gap = point[positions[link + 1]] - x * x;
        loss += 30 * gap * gap;
        gradient[positions[link]] -= 120 * gap * x;
        gradient[positions[link + 1]] += 60 * gap;
      }
    }
    return loss;
  }

  [[nodiscard]] kernels::Crew crew() const override { return {threads}; }
};

}  // namespace ansatz::testing

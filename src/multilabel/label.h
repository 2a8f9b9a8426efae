// One label's classifier, and how its training went.
#pragma once

#include <cstdint>
#include <vector>

#include "core/schema.h"

namespace ansatz::multilabel {

// A label whose numbers overflowed has `failed`, and is never predicted.
enum class Outcome : std::uint16_t { converged, unconverged, failed };
std::vector<core::Choice> choices_of(Outcome);

// Stored as it is in weights files. The loss includes the penalty, and "after" is before culling.
// Labels are trained in groups, so a label's times are its equal share of its group's.
struct LabelReport {
  std::uint32_t label = 0;
  std::uint32_t positives = 0;
  std::uint32_t nonzeros = 0;
  std::uint32_t sweeps = 0;  // of the dual method
  std::uint32_t steps = 0;   // of Newton's
  std::uint16_t thread = 0;
  Outcome outcome = Outcome::converged;
  float start_seconds = 0;
  float solve_seconds = 0;
  float cull_seconds = 0;
  float loss_before = 0;
  float loss_after = 0;
  float gradient_before = 0;
  float gradient_after = 0;

  [[nodiscard]] std::uint32_t iterations() const { return sweeps + steps; }
  [[nodiscard]] double seconds() const { return start_seconds + solve_seconds + cull_seconds; }
  bool operator==(const LabelReport&) const = default;
};

struct Label {
  LabelReport report;
  std::vector<std::uint32_t> features;  // ascending; the bias comes last
  std::vector<float> weights;
};

}  // namespace ansatz::multilabel

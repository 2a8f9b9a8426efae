// What the members of a sweep have come to, one by one and over their seeds.
#pragma once

#include "run/sweep.h"

namespace ansatz::run {

// None for a member that has not begun, or whose summary cannot be read.
std::optional<Summary> member_summary(const RunFolder& member);
// It has finished, reached its time limit or failed, so a resumed sweep passes it by.
bool has_ended(const std::optional<Summary>& member);

struct Scatter {
  double mean = 0;
  double deviation = 0;  // of a sample, so over count - 1; 0 for a single value
  std::size_t count = 0;
};

struct SweepResults {
  SweepPlan plan;
  std::vector<std::optional<Summary>> summaries;  // by member

  // The names of the metrics, then "unknown/NAME" for the unknowns, "steps" and "seconds".
  [[nodiscard]] std::vector<std::string> figures() const;
  // The two metrics that say most, the unknowns and the seconds.
  [[nodiscard]] std::vector<std::string> telling_figures() const;
  // None unless the member has ended well and the figure is finite.
  [[nodiscard]] std::optional<double> figure(std::size_t member, const std::string& name) const;
  // The members that differ only in their seeds.
  [[nodiscard]] std::vector<std::vector<std::size_t>> groups() const;
  [[nodiscard]] Scatter scatter(std::span<const std::size_t> members,
                                const std::string& name) const;
};

// Throws InputError.
SweepResults read_sweep_results(const SweepFolder& sweep);

// A row for each member: its settings, seed, status and figures.
std::string sweep_csv(const SweepResults& results);

}  // namespace ansatz::run

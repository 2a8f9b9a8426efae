#include "run/errors.h"

#include <algorithm>

#include "run/assessment.h"

namespace ansatz::run {
namespace {

using Columns = std::vector<std::vector<double>>;

constexpr std::int64_t probe_points = 8192;

Columns probes_of(const problem::System& system) {
  geometry::Sampler sampler("halton");
  sampler->points = probe_points;
  return geometry::sample(problem::whole_region(system), sampler, core::Random(0).fork("probes"))
      .coordinates;
}

Columns values_in_batches(const Solution& solution, const Columns& coordinates,
                          const problem::Compute& compute) {
  io::Table table = empty_predictions(*solution.job);
  train::Observer nobody;
  predict_rows(solution, coordinates, {}, nobody, compute, table);
  table.columns.erase(table.columns.begin(), table.columns.begin() + std::ssize(coordinates));
  return table.columns;
}

}  // namespace

void Misfit::add(std::span<const double> values, std::span<const double> truth) {
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const double error = std::abs(values[i] - truth[i]);
    error_squares += error * error;
    truth_squares += truth[i] * truth[i];
    largest = error <= largest || std::isnan(largest) ? largest : error;
  }
  points += truth.size();
}

std::optional<double> Misfit::relative_l2() const {
  return truth_squares != 0 ? std::optional(std::sqrt(error_squares / truth_squares))
                            : std::nullopt;
}

Errors errors_of(const Solution& solution, const problem::Compute& compute) {
  const problem::System& system = solution.job->system;
  Columns probes;
  Columns at_probes;
  if (std::ranges::any_of(system.exact, &std::optional<expr::Id>::has_value)) {
    probes = probes_of(system);
    at_probes = values_in_batches(solution, probes, compute);
  }
  const Columns at_reference =
      system.reference ? values_in_batches(solution, system.reference->coordinates, compute)
                       : Columns();
  Errors errors;
  for (std::size_t field = 0; field < system.exact.size(); ++field) {
    const bool exact = system.exact[field].has_value();
    if (exact || (system.reference && !system.reference->fields[field].empty())) {
      const std::vector<double> truth =
          exact ? problem::exact_values(system, field, probes) : system.reference->fields[field];
      const std::vector<double>& values = (exact ? at_probes : at_reference)[field];
      errors.all.add(values, truth);
      errors.fields.emplace_back(system.equations.fields[field], Misfit())
          .second.add(values, truth);
    }
  }
  return errors;
}

}  // namespace ansatz::run

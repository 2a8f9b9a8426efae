#include "run/trust.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "problem/term_sizes.h"

namespace ansatz::run {
namespace {

constexpr std::size_t fresh_points = 4096;  // of a domain

std::string two_digits(double value) {
  return fmt::format("{:.1e}", value);
}

// New points where they can be drawn, else the test rows, else those that were trained on.
class UnseenPoints {
 public:
  explicit UnseenPoints(problem::Loss& loss) : slices_(loss.samples().slices(data::Part::train)) {
    const problem::Samples& samples = loss.samples();
    const std::vector<std::size_t> movable = samples.movable_domains();
    const std::vector<problem::Slice> tests = samples.slices(data::Part::test);
    for (problem::Slice& slice : slices_) {
      const auto test = std::ranges::find(tests, slice.domain, &problem::Slice::domain);
      if (std::ranges::binary_search(movable, slice.domain)) {
        const core::Random random = core::Random(0).fork("trust");
        slice.sample = &drawn_.emplace_back(
            problem::make_sample(loss.evaluator().residuals(slice.domain),
                                 samples.draw(slice.domain, fresh_points, 1, random)));
        slice.range = {0, slice.sample->size()};
      } else if (test != tests.end()) {
        slice = *test;
      }
      slice.emphasised = false;
    }
  }

  [[nodiscard]] const std::vector<problem::Slice>& slices() const { return slices_; }

 private:
  std::deque<problem::Sample> drawn_;
  std::vector<problem::Slice> slices_;
};

// Differential equations alone leave constants of integration free.
bool lacks_side_conditions(const problem::System& system) {
  for (std::size_t index = 0; index < system.domains.size(); ++index) {
    const problem::CompiledDomain& domain = system.domains[index];
    const bool whole = system.equations.domains[index].on == problem::On::interior &&
                       domain.free_dimensions == std::ssize(system.bounds);
    for (const std::size_t condition : domain.conditions) {
      const std::vector<expr::Variable> reads =
          system.pool.variables({&system.residuals[condition], 1});
      const bool differential = std::ranges::any_of(
          reads, [](const expr::Variable& read) { return expr::total_order(read.order) > 0; });
      if (!whole || !differential || system.averaged[condition]) {
        return false;
      }
    }
  }
  return std::ranges::count(system.periodic, true) == 0;
}

}  // namespace

void judge(problem::Loss& loss, const train::Snapshot& snapshot, Summary& summary) {
  const problem::System& system = loss.system();
  const UnseenPoints unseen(loss);
  const std::vector<double> means = loss.evaluator().sums(unseen.slices()).means();
  const std::vector<double> relative = problem::relative_residuals(
      means, problem::term_sizes(system, loss.network(), snapshot.weights, snapshot.unknowns,
                                 unseen.slices()));
  double worst = 0;
  double worst_excess = 1;
  summary.verdict = {};
  for (const problem::Slice& slice : unseen.slices()) {
    const bool measured = system.equations.domains[slice.domain].on == problem::On::table;
    for (const std::size_t index : system.domains[slice.domain].conditions) {
      const problem::Condition& condition = system.equations.conditions[index];
      const double ratio = std::isfinite(means[index]) ? relative[index] : HUGE_VAL;
      summary.metrics.emplace_back("relative_residual/" + condition.name, ratio);
      if (condition.weight == 0 && !condition.exact) {
        continue;
      }
      worst = measured ? worst : std::fmax(worst, ratio);
      const double excess = ratio / (measured ? problem::poor_measurement
                                              : problem::poor_residual(system.bounds.size()));
      if (excess > worst_excess) {
        worst_excess = excess;
        summary.verdict =
            core::tr(
                "Do not trust this result: on points that it never trained on, the residual of "
                "\"%1\" is %2 of its terms. Train for longer, or check that the conditions "
                "agree with each other.")
                .with(condition.name, two_digits(ratio));
      }
    }
  }
  summary.metrics.emplace_back("relative_residual", worst);
  if (summary.verdict.empty() && lacks_side_conditions(system)) {
    summary.verdict = core::tr(
        "Do not trust this result: there is no boundary condition, initial "
        "condition or measurement, so it is one solution of many.");
  }
  summary.trusted = summary.verdict.empty();
  if (*summary.trusted) {
    summary.verdict =
        core::tr("On points that it never trained on, the equations hold to %1 of their terms.")
            .with(two_digits(worst));
  }
}

}  // namespace ansatz::run

#include "run/pilot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/evaluate.h"
#include "optim/levenberg_marquardt.h"
#include "problem/loss.h"
#include "train/weighting.h"

namespace ansatz::run {
namespace {

constexpr std::int64_t pilot_points = 400;  // of a domain, at most
constexpr std::size_t pilot_weights = 300;  // of all fields together, about
// A network that need not reach far stays nearly linear, and is easier to train.
constexpr double headroom = 3;

// The problem on few points, for a network that has no condition built in.
problem::System thinned(problem::System system) {
  for (problem::Condition& condition : system.equations.conditions) {
    condition.exact = false;
  }
  for (std::size_t index = 0; index < system.domains.size(); ++index) {
    if (auto& sampling = system.equations.domains[index].sampling) {
      const std::int64_t points = std::min((*sampling)->points, pilot_points);
      sampling = geometry::Sampler("sobol");
      (*sampling)->points = points;
    }
    problem::PointSet& given = system.domains[index].given;
    if (given.points.size() > pilot_points) {
      const std::vector<std::uint32_t> rows = core::Random(0).permutation(given.points.size());
      problem::PointSet some;
      problem::append_rows(given, std::span(rows).first(pilot_points), some);
      given = std::move(some);
    }
  }
  return system;
}

// One fit, in given units. Each field is a weighted sum of the same random waves.
class Fit {
 public:
  Fit(const problem::System& system, model::PlainNetwork plain, const FieldUnits& units)
      : units_(units),
        network_(network_of(system, std::move(plain), units)),
        loss_(system, network_, {1, 0, 0, 0}, 0, {}),
        point_(loss_.first_point()) {}

  // The constants that best meet the conditions that read no derivative.
  std::vector<double> levels() {
    const model::Tensor& bias = network_.tensors.back();
    move(bias.offset, bias.size());
    std::vector<double> weights = balanced();
    const problem::System& system = loss_.system();
    for (std::size_t condition = 0; condition < weights.size(); ++condition) {
      for (const expr::Variable& read : system.pool.variables({&system.residuals[condition], 1})) {
        weights[condition] *= expr::total_order(read.order) == 0 && read.site == 0 ? 1 : 0;
      }
    }
    descend(std::move(weights), 12);
    std::vector<double> levels = units_.offset;
    for (std::size_t field = 0; field < levels.size(); ++field) {
      levels[field] += units_.factor[field] * point_[bias.offset + field];
    }
    return levels;
  }

  // Dimensional analysis, as a fit of logarithms (Curtis and Reid): the factors with which the
  // terms of each equation come closest to one size. The terms are each field's and the constant
  // one.
  std::vector<double> balancing_factors() {
    const std::size_t fields = units_.factor.size();
    const auto slices = loss_.samples().slices(data::Part::train);
    const model::Tensor& weight = network_.tensors[network_.tensors.size() - 2];
    std::vector<std::vector<double>> squares;  // [field, then the constant][condition]
    loss_.load(point_);
    for (std::size_t field = 0; field < fields; ++field) {
      move(weight.offset + field * weight.shape[1], weight.shape[1]);
      squares.push_back(loss_.evaluator().sensitivities(slices, loss_.moving()));
      for (double& square : squares.back()) {
        square /= static_cast<double>(weight.shape[1]);
      }
    }
    squares.push_back(loss_.evaluator().sums(slices).means());
    for (std::size_t condition = 0; condition < squares[0].size(); ++condition) {
      for (std::size_t field = 0; field < fields; ++field) {
        // What rounding leaves of a level that meets the condition is no term.
        const double level = 1e-7 * units_.offset[field] / units_.factor[field];
        if (squares[fields][condition] < level * level * squares[field][condition]) {
          squares[fields][condition] = 0;
        }
      }
    }
    std::vector<double> factors = equalising_factors(squares);
    std::ranges::transform(units_.factor, factors, factors.begin(), std::multiplies());
    factors.pop_back();
    return factors;
  }

  // The mean and the deviation of each field of the fitted solution.
  FieldUnits solve(const std::vector<std::vector<double>>& probes) {
    const std::size_t head = network_.tensors[network_.tensors.size() - 2].offset;
    move(head, network_.parameter_count - head);
    // The less of the loss the fit explains, the more the first guess of the factors counts.
    const double unexplained = descend(balanced(), 5);
    FieldUnits units = units_;
    const auto values = engine::evaluate(network_, loss_.network_weights(point_),
                                         engine::Precision::float64, probes, 1);
    for (std::size_t field = 0; field < values.size(); ++field) {
      const auto count = static_cast<double>(values[field].size());
      const double mean = std::accumulate(values[field].begin(), values[field].end(), 0.0) / count;
      double squares = 0;
      for (const double value : values[field]) {
        squares += (value - mean) * (value - mean);
      }
      if (std::isfinite(squares)) {
        units.offset[field] = mean;
        units.factor[field] =
            std::max(std::sqrt(squares / count),
                     std::clamp(5 * unexplained, 0.1, 1.0) * units_.factor[field]);
      }
    }
    return units;
  }

 private:
  static model::Network network_of(const problem::System& system, model::PlainNetwork plain,
                                   const FieldUnits& units) {
    const std::size_t inputs = system.bounds.size();
    plain.layers = 1;
    plain.outputs = static_cast<int>(units.factor.size());
    plain.width =
        std::clamp<int>(pilot_weights / units.factor.size(), 8, 25 << std::min<int>(inputs - 1, 2));
    plain.first_activation = "sin";
    // Frequencies of about 3 radians for half a coordinate's extent.
    plain.first_gain = 3 * std::sqrt(0.5 * static_cast<double>(plain.width + inputs));
    plain.first_bias_spread = 3;
    plain.head_gain = 0;
    plain.output_factor = units.factor;
    plain.output_offset = units.offset;
    return *model::lower(model::plain_graph(plain),
                         {system.equations.inputs(), system.equations.fields})
                .network;
  }

  // The factors f, of which the last is 1, that with a free factor for each column bring every
  // positive f[row]² squares[row][column] closest to 1.
  static std::vector<double> equalising_factors(const std::vector<std::vector<double>>& squares) {
    std::vector<double> rows(squares.size());
    std::vector<double> columns(squares[0].size());
    const auto settle = [](double& own, std::size_t count, const auto& entry, const auto& others) {
      double sum = 0;
      double terms = 0;
      for (std::size_t other = 0; other < count; ++other) {
        if (std::isnormal(entry(other))) {
          sum += 0.5 * std::log(entry(other)) + others[other];
          ++terms;
        }
      }
      own = terms > 0 ? -sum / terms : 0;
    };
    for (int sweep = 0; sweep < 300; ++sweep) {
      for (std::size_t column = 0; column < columns.size(); ++column) {
        settle(
            columns[column], rows.size(), [&](std::size_t row) { return squares[row][column]; },
            rows);
      }
      for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        settle(
            rows[row], columns.size(), [&](std::size_t column) { return squares[row][column]; },
            columns);
      }
    }
    std::ranges::transform(rows, rows.begin(), [](double log) { return std::exp(log); });
    return rows;
  }

  void move(std::size_t first, std::size_t count) {
    std::vector<std::size_t> moving(count);
    std::iota(moving.begin(), moving.end(), first);
    loss_.set_moving(std::move(moving));
  }

  // Without the conditions that have no value at this point.
  std::vector<double> balanced() {
    loss_.load(point_);
    std::vector<double> weights = train::balanced_weights(loss_);
    const problem::Sums& sums = loss_.evaluator().sums(loss_.samples().slices(data::Part::train));
    for (std::size_t condition = 0; condition < weights.size(); ++condition) {
      weights[condition] *= std::isfinite(sums.squares[condition]) ? 1 : 0;
    }
    return weights;
  }

  // Returns the size of the residuals that are left, over that of the first ones.
  double descend(std::vector<double> weights, int steps) {
    if (std::ranges::max(weights) == 0) {
      return 1;
    }
    loss_.set_weights(std::move(weights));
    const auto size = [this] {
      loss_.load(point_);
      return std::sqrt(loss_.evaluator().sums(loss_.batch()).loss(loss_.weights()));
    };
    const double first = size();
    optim::LevenbergMarquardt options;
    options.damping = 1e-7;
    const auto stepper = options.start(loss_.size());
    for (int step = 0; step < steps; ++step) {
      const optim::StepResult result = stepper->step(loss_, point_, 1);
      if (!result.finite || !result.ended.empty()) {
        break;
      }
    }
    return first > 0 ? size() / first : 1;
  }

  FieldUnits units_;
  model::Network network_;
  problem::Loss loss_;
  std::vector<double> point_;
};

// To the second digit of `size`.
double rounded(double value, double size) {
  const int exponent = static_cast<int>(std::floor(std::log10(size))) - 1;
  return std::strtod(fmt::format("{:.0f}e{}", value / std::pow(10.0, exponent), exponent).c_str(),
                     nullptr) +
         0.0;
}

}  // namespace

FieldUnits estimate_units(const problem::System& system, const model::PlainNetwork& inputs) {
  const problem::System thin = thinned(system);
  geometry::Sampler sampler("sobol");
  sampler->points = pilot_points;
  const auto probes =
      geometry::sample(problem::whole_region(system), sampler, core::Random(0)).coordinates;
  const std::size_t fields = system.equations.fields.size();
  FieldUnits units{std::vector(fields, 0.0), std::vector(fields, 1.0)};
  units.offset = Fit(thin, inputs, units).levels();
  units.factor = Fit(thin, inputs, units).balancing_factors();
  for (int round = 0; round < 2; ++round) {
    units = Fit(thin, inputs, units).solve(probes);
  }
  for (std::size_t field = 0; field < fields; ++field) {
    const double factor = headroom * units.factor[field];
    units.factor[field] = rounded(factor, factor);
    units.offset[field] = rounded(units.offset[field], units.factor[field]);
  }
  return units;
}

}  // namespace ansatz::run

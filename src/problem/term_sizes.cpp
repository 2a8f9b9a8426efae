#include "problem/term_sizes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "kernels/vector.h"

namespace ansatz::problem {
namespace {

using Values = std::vector<double>;
using Derivative = std::pair<int, expr::Order>;  // of a field

constexpr std::size_t gauge_points = 256;  // of a domain

double root_mean_square(const Values& values) {
  return std::sqrt(kernels::dot(values, values) / static_cast<double>(values.size()));
}

// Each field and its derivatives of these orders.
std::map<Derivative, Values> derivatives_at(const engine::Executor& executor,
                                            const model::Network& network,
                                            const std::vector<expr::Order>& orders,
                                            const geometry::Points& points) {
  const engine::Plan plan = engine::make_plan(network, engine::channels_for(orders));
  const std::unique_ptr<engine::Tile> tile = executor.make_tile(plan);
  std::map<Derivative, Values> values;
  for (std::size_t first = 0; first < points.size(); first += tile->capacity()) {
    const std::size_t count = std::min(tile->capacity(), points.size() - first);
    for (std::size_t input = 0; input < points.coordinates.size(); ++input) {
      std::copy_n(&points.coordinates[input][first], count, tile->input(input));
    }
    tile->forward(count);
    for (int field = 0; field < std::ssize(network.signature.outputs); ++field) {
      for (std::size_t channel = 0; channel < plan.channels.orders.size(); ++channel) {
        std::copy_n(tile->output(field, channel), count,
                    std::back_inserter(values[{field, plan.channels.orders[channel]}]));
      }
    }
  }
  return values;
}

class Gauge {
 public:
  Gauge(const System& system, const model::Network& network, const model::Weights& weights)
      : system_(system),
        network_(network),
        pool_(system.pool),
        executor_(engine::cpu_executor(network, engine::Precision::float64)),
        slopes_(system.residuals.size()),
        fields_(system.equations.fields.size()) {
    executor_->load(weights.parameters, weights.buffers);
  }

  void visit(const Slice& slice, std::span<const double> unknowns) {
    const std::size_t count = slice.sample->size();
    std::vector<std::uint32_t> rows(std::min(count, gauge_points));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] = row * count / rows.size();
    }
    PointSet set;
    append_rows(slice.sample->set, rows, set);
    const std::vector<std::size_t>& conditions = system_.domains[slice.domain].conditions;
    std::vector<expr::Order> orders;
    for (const std::size_t condition : conditions) {
      for (const expr::Variable& read : reads_of(condition)) {
        orders.push_back(read.order);
      }
    }
    const std::map<Derivative, Values> found =
        derivatives_at(*executor_, network_, orders, set.points);
    for (const auto& [derivative, values] : found) {
      if (expr::total_order(derivative.second) == 0) {
        std::ranges::copy(values, std::back_inserter(fields_[derivative.first]));
      } else {
        largest_[derivative] = std::max(largest_[derivative], root_mean_square(values));
      }
    }
    std::vector<Values> constants;
    constants.reserve(unknowns.size());
    for (const double unknown : unknowns) {
      constants.emplace_back(rows.size(), unknown);
    }
    // Only sizes count here, so a periodic partner is taken for the point itself.
    const auto values_of_variable = [&](const expr::Variable& variable) {
      using enum expr::Variable::Kind;
      const auto& arrays = variable.kind == input    ? set.points.coordinates
                           : variable.kind == normal ? set.points.normals
                           : variable.kind == column ? set.columns
                                                     : constants;
      return (variable.kind == field ? found.at({variable.index, variable.order})
                                     : arrays[variable.index])
          .data();
    };
    for (const std::size_t condition : conditions) {
      for (const expr::Variable& read : reads_of(condition)) {
        const expr::Id slope = pool_.partial(system_.residuals[condition], read);
        slopes_[condition][{read.index, read.order}] =
            root_mean_square(values_of(pool_, slope, rows.size(), values_of_variable));
      }
    }
  }

  [[nodiscard]] Values sizes() const {
    Values spreads(fields_.size());
    std::ranges::transform(fields_, spreads.begin(), spread_of);
    return largest_terms(with_floors(spreads));
  }

 private:
  [[nodiscard]] std::vector<expr::Variable> reads_of(std::size_t condition) const {
    std::vector<expr::Variable> reads = pool_.variables({&system_.residuals[condition], 1});
    std::erase_if(reads, [](const auto& read) { return read.kind != expr::Variable::Kind::field; });
    return reads;
  }

  // A uniform field is measured against a small part of its level.
  static double spread_of(Values values) {
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    for (double& value : values) {
      value -= mean;
    }
    return std::max(1e-4 * std::abs(mean), root_mean_square(values));
  }

  // Of a field whose spread is 1, if it varies once across the shape.
  [[nodiscard]] double unit_derivative(const expr::Order& order) const {
    double size = 1;
    for (std::size_t input = 0; input < system_.bounds.size(); ++input) {
      size *= std::pow(2 / (system_.bounds[input].max - system_.bounds[input].min), order[input]);
    }
    return size;
  }

  [[nodiscard]] Values largest_terms(const Values& spreads) const {
    Values terms(slopes_.size());
    for (std::size_t condition = 0; condition < terms.size(); ++condition) {
      for (const auto& [derivative, slope] : slopes_[condition]) {
        const auto seen = largest_.find(derivative);
        const double size = std::max(spreads[derivative.first] * unit_derivative(derivative.second),
                                     seen == largest_.end() ? 0 : seen->second);
        terms[condition] = std::max(terms[condition], slope * size);
      }
    }
    return terms;
  }

  // A field that is zero throughout, as the cross flow in a channel is, has only its error for a
  // spread. It gets a hundredth of the least spread at which it would rival another's term.
  [[nodiscard]] Values with_floors(const Values& spreads) const {
    Values floored = spreads;
    const Values terms = largest_terms(spreads);
    for (std::size_t field = 0; field < spreads.size(); ++field) {
      double rival = HUGE_VAL;
      for (std::size_t condition = 0; condition < terms.size(); ++condition) {
        const auto own = [&](const auto& entry) {
          return std::cmp_equal(entry.first.first, field);
        };
        for (const auto& entry : slopes_[condition]) {
          if (own(entry) && !std::ranges::all_of(slopes_[condition], own)) {
            rival = std::min(
                rival, terms[condition] / (entry.second * unit_derivative(entry.first.second)));
          }
        }
      }
      floored[field] = std::max(spreads[field], std::isfinite(rival) ? rival / 100 : 0);
    }
    return floored;
  }

  const System& system_;
  const model::Network& network_;
  expr::Pool pool_;
  std::unique_ptr<engine::Executor> executor_;
  std::vector<std::map<Derivative, double>> slopes_;  // by condition, as root mean squares
  std::map<Derivative, double> largest_;              // the same, on the domain where it is largest
  std::vector<Values> fields_;                        // on all domains
};

}  // namespace

std::vector<double> term_sizes(const System& system, const model::Network& network,
                               const model::Weights& weights, std::span<const double> unknowns,
                               std::span<const Slice> slices) {
  Gauge gauge(system, network, weights);
  for (const Slice& slice : slices) {
    gauge.visit(slice, unknowns);
  }
  return gauge.sizes();
}

std::vector<double> relative_residuals(std::span<const double> means,
                                       std::span<const double> sizes) {
  std::vector<double> ratios(means.size());
  std::ranges::transform(means, sizes, ratios.begin(), [](double mean, double size) {
    return mean == 0 ? 0 : size > 0 ? std::sqrt(mean) / size : std::nan("");
  });
  return ratios;
}

}  // namespace ansatz::problem

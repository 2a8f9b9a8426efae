#include "problem/loss.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "problem/unknowns.h"

namespace ansatz::problem {
namespace {

void scale_tables(const System& system, double factor, std::span<double> weights) {
  for (std::size_t domain = 0; domain < system.domains.size(); ++domain) {
    for (const std::size_t condition : system.domains[domain].conditions) {
      weights[condition] *= system.equations.domains[domain].on == On::table ? factor : 1;
    }
  }
}

}  // namespace

Loss::Loss(const System& system, const model::Network& network, const data::Split& split,
           std::int64_t seed, Compute compute)
    : network_(network),
      first_(model::initial_weights(network, core::Random(seed).fork("weights"))),
      evaluator_(system, network, std::move(compute)),
      system_(evaluator_.system()),
      samples_(system_, evaluator_, split, seed),
      weights_(stated_weights()),
      moving_(network.parameter_count + system.equations.unknowns.size()),
      batch_(samples_.slices(data::Part::train)),
      unknown_values_(system.equations.unknowns.size()),
      latest_(weights_.size()) {
  std::iota(moving_.begin(), moving_.end(), 0);
}

optim::Size size_of(const model::Network& network, std::size_t unknowns, std::size_t rows) {
  optim::Size size{network.parameter_count + unknowns, network.parameter_count, rows};
  for (const model::Tensor& tensor : network.tensors) {
    if (tensor.trainable) {
      size.blocks.push_back({tensor.offset, tensor.shape[0], tensor.size() / tensor.shape[0]});
    }
  }
  return size;
}

optim::Size Loss::size() const {
  return size_of(network_, unknown_values_.size(), samples_.residual_count());
}

std::vector<double> Loss::given_weights() const {
  std::vector<double> weights;
  weights.reserve(system_.equations.conditions.size());
  for (const Condition& condition : system_.equations.conditions) {
    // An exact one holds whatever the weights, and would only add rounding to the loss.
    weights.push_back(condition.exact ? 0 : condition.weight.value_or(1));
  }
  return weights;
}

std::vector<double> Loss::stated_weights() const {
  std::vector<double> weights = given_weights();
  scale_tables(system_, table_factor_, weights);
  return weights;
}

void Loss::set_table_factor(double factor) {
  scale_tables(system_, factor / table_factor_, weights_);
  table_factor_ = factor;
}

std::vector<double> Loss::first_point() const {
  std::vector<double> point = first_.parameters;
  point.resize(point.size() + unknown_values_.size());
  return point;
}

model::Weights Loss::network_weights(std::span<const double> point) const {
  const std::span parameters = point.first(first_.parameters.size());
  return {{parameters.begin(), parameters.end()}, first_.buffers};
}

std::vector<double> Loss::unknowns(std::span<const double> point) const {
  std::vector<double> values;
  values.reserve(system_.equations.unknowns.size());
  std::size_t index = first_.parameters.size();
  for (const Unknown& unknown : system_.equations.unknowns) {
    values.push_back(image_of(unknown, point[index++]).value);
  }
  return values;
}

void Loss::load(std::span<const double> point) {
  const std::size_t count = first_.parameters.size();
  for (std::size_t i = 0; i < unknown_values_.size(); ++i) {
    unknown_values_[i] = image_of(system_.equations.unknowns[i], point[count + i]).value;
  }
  evaluator_.load(point.first(count), first_.buffers, unknown_values_);
}

double Loss::gradient(std::span<const double> point, std::span<double> gradient) {
  load(point);
  latest_ = evaluator_.gradient(batch_, weights_, gradient);
  std::size_t index = first_.parameters.size();
  for (const Unknown& unknown : system_.equations.unknowns) {
    gradient[index] *= image_of(unknown, point[index]).slope;
    ++index;
  }
  if (moving_.size() < gradient.size()) {
    std::size_t resting = 0;
    for (const std::size_t position : moving_) {
      std::fill(&gradient[resting], &gradient[position], 0.0);
      resting = position + 1;
    }
    std::ranges::fill(gradient.subspan(resting), 0.0);
  }
  return latest_.loss(weights_);
}

void Loss::residuals(std::span<const double> point, std::vector<double>& values) {
  load(point);
  latest_ = evaluator_.rows(batch_, weights_, values, deals_rows());
}

void Loss::jacobian(std::span<const double> point, std::vector<double>& values,
                    kernels::Matrix& slopes) {
  load(point);
  latest_ = evaluator_.jacobian(batch_, weights_, moving_, values, slopes, deals_rows());
  const std::size_t count = first_.parameters.size();
  for (std::size_t column = moving_.size(); column-- > 0 && moving_[column] >= count;) {
    const std::size_t position = moving_[column];
    const double slope =
        image_of(system_.equations.unknowns[position - count], point[position]).slope;
    for (double& entry : slopes.column(column)) {
      entry *= slope;
    }
  }
}

// With fewer rows than columns a step is solved among the rows, so every process needs them all.
bool Loss::deals_rows() const {
  return evaluator_.compute().team->together() && samples_.residual_count() >= moving_.size();
}

kernels::Crew Loss::crew() const {
  kernels::Crew crew = crew_of(evaluator_.compute());
  crew.team = deals_rows() ? crew.team : &core::Team::alone();
  return crew;
}

core::Text Loss::blame(std::span<const double> point, std::span<const Slice> slices) {
  load(point);
  const Site site = evaluator_.worst(slices, weights_);
  const std::vector<std::string> inputs = system_.equations.inputs();
  std::vector<std::string> place;
  place.reserve(inputs.size());
  for (std::size_t input = 0; input < site.coordinates.size(); ++input) {
    place.push_back(fmt::format("{} = {:.6g}", inputs[input], site.coordinates[input]));
  }
  const core::Text pattern =
      std::isnan(site.residual) ? core::tr("condition \"%1\" is NaN (not a number) at %2")
      : !site.finite_slopes     ? core::tr("condition \"%1\" has no finite derivative at %2")
                                : core::tr("condition \"%1\" grew to %3 at %2");
  return pattern.with(system_.equations.conditions[site.condition].name, core::join(place),
                      fmt::format("{:.3g}", site.residual));
}

void Loss::sync(core::Archive archive) {
  archive.sync("buffers", first_.buffers);
  archive.sync("table_factor", table_factor_);
  archive.sync("condition_weights", weights_);
  std::vector<double> moving(moving_.begin(), moving_.end());
  archive.sync_resizing("moving", moving);
  const auto size = static_cast<double>(first_.parameters.size() + unknown_values_.size());
  if (!std::ranges::is_sorted(moving) ||
      !std::ranges::all_of(moving, [&](double each) { return each >= 0 && each < size; })) {
    throw core::InputError(core::tr("the checkpoint is of another network"));
  }
  moving_.assign(moving.begin(), moving.end());
  samples_.sync(archive.section("points"));
}

}  // namespace ansatz::problem

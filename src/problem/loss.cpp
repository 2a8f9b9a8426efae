#include "problem/loss.h"

#include <fmt/format.h>

#include <cmath>

#include "problem/unknowns.h"

namespace ansatz::problem {

Loss::Loss(const System& system, const model::Network& network, const data::Split& split,
           std::int64_t seed, Compute compute)
    : system_(system),
      first_(model::initial_weights(network, core::Random(seed).fork("weights"))),
      evaluator_(system, network, std::move(compute)),
      samples_(system, evaluator_, split, seed),
      batch_(samples_.slices(data::Part::train)),
      unknown_values_(system.equations.unknowns.size()) {
  for (const Condition& condition : system.equations.conditions) {
    weights_.push_back(condition.weight.value_or(1));
  }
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
  return latest_.loss(weights_);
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
  archive.sync("condition_weights", weights_);
  samples_.sync(archive.section("points"));
}

}  // namespace ansatz::problem

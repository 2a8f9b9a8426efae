#include "supervised/losses.h"

#include <algorithm>
#include <cmath>

namespace ansatz::supervised {
namespace {

using data::LossType;

// A probability that float32 has rounded to 0 or 1 still gives a finite loss. Keras does the same.
constexpr double least_probability = 1e-7;

struct Term {
  double value = 0;
  double slope = 0;
};

Term binary_cross_entropy(double output, double wanted, bool probability) {
  if (probability) {
    const double p = std::clamp(output, least_probability, 1 - least_probability);
    return {-wanted * std::log(p) - (1 - wanted) * std::log1p(-p), (p - wanted) / (p * (1 - p))};
  }
  return {std::max(output, 0.0) - wanted * output + std::log1p(std::exp(-std::abs(output))),
          1 / (1 + std::exp(-output)) - wanted};
}

Term term_of(const Target& target, double output, double wanted) {
  const double error = output - wanted;
  switch (target.loss.type) {
    case LossType::mae:
      return {std::abs(error), error == 0 ? 0 : std::copysign(1.0, error)};
    case LossType::huber: {
      const double slope = std::clamp(error, -target.loss.delta, target.loss.delta);
      return {slope * (error - slope / 2), slope};
    }
    case LossType::hinge: {
      const double sign = 2 * wanted - 1;
      return sign * output >= 1 ? Term() : Term{1 - sign * output, -sign};
    }
    case LossType::binary_cross_entropy:
      return binary_cross_entropy(output, std::lerp(wanted, 0.5, target.loss.label_smoothing),
                                  target.probabilities);
    default:
      return {error * error, 2 * error};
  }
}

double cross_entropy(const Target& target, std::span<const double> outputs, std::size_t actual,
                     std::span<double> slopes) {
  const double smoothing = target.loss.label_smoothing;
  const auto wanted = [&](std::size_t index) {
    return smoothing / static_cast<double>(outputs.size()) + (index == actual ? 1 - smoothing : 0);
  };
  double loss = 0;
  if (target.probabilities) {
    for (std::size_t index = 0; index < outputs.size(); ++index) {
      // A softmax gives small probabilities with all their digits.
      const double p = std::max(outputs[index], 1e-30);
      loss -= wanted(index) * std::log(p);
      slopes[index] = -wanted(index) / p;
    }
    return loss;
  }
  const double top = std::ranges::max(outputs);
  double sum = 0;
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    slopes[index] = std::exp(outputs[index] - top);
    sum += slopes[index];
    loss += wanted(index) * (top - outputs[index]);
  }
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    slopes[index] = slopes[index] / sum - wanted(index);
  }
  return loss + std::log(sum);
}

}  // namespace

double sample_loss(const Target& target, std::span<const double> outputs,
                   std::span<const double> values, std::span<double> slopes) {
  outputs = outputs.subspan(target.first_output, target.width);
  slopes = slopes.subspan(target.first_output, target.width);
  values = values.subspan(target.first_value);
  const std::size_t actual = target.classes > 0 ? static_cast<std::size_t>(values[0]) : 0;
  if (target.loss.type == LossType::categorical_cross_entropy) {
    return cross_entropy(target, outputs, actual, slopes);
  }
  const double share = 1 / static_cast<double>(target.width);
  const std::size_t first_class = target.classes - target.width;
  double loss = 0;
  for (std::size_t index = 0; index < target.width; ++index) {
    const double scale = 1 / target.deviation[index];
    const double wanted = target.classes > 0 ? static_cast<double>(first_class + index == actual)
                                             : (values[index] - target.mean[index]) * scale;
    const Term term = term_of(target, (outputs[index] - target.mean[index]) * scale, wanted);
    loss += term.value;
    slopes[index] = term.slope * scale * share;
  }
  return loss * share;
}

std::size_t predicted_class(const Target& target, std::span<const double> outputs) {
  outputs = outputs.subspan(target.first_output, target.width);
  if (target.width < target.classes) {
    return outputs[0] > (target.probabilities ? 0.5 : 0) ? 1 : 0;
  }
  return std::ranges::max_element(outputs) - outputs.begin();
}

}  // namespace ansatz::supervised

#include "engine/batch_draft.h"

#include <numeric>

#include "kernels/targets.h"
#include "support/suite.h"

namespace ansatz::testing {

Draft::Draft(const std::vector<int>& input_shape) {
  add({.shape = input_shape});
}

int Draft::add(model::Primitive primitive) {
  if (primitive.operands.empty() && primitive.operation != model::Operation::input) {
    primitive.operands = {latest()};
  }
  if (primitive.shape.empty()) {
    primitive.shape = network.primitives[primitive.operands[0]].shape;
  }
  primitive.width =
      std::reduce(primitive.shape.begin(), primitive.shape.end(), 1, std::multiplies());
  network.primitives.push_back(std::move(primitive));
  return latest();
}

int Draft::dense(int units, bool bias) {
  const std::size_t rows = units;
  const std::size_t columns = network.primitives.back().width;
  return add({.operation = model::Operation::dense,
              .weight = tensor({rows, columns}),
              .bias = bias ? tensor({rows}) : -1,
              .shape = {units}});
}

int Draft::activation(kernels::Activation function) {
  return add({.operation = model::Operation::activation, .activation = function});
}

int Draft::convolution(model::Operation operation, const std::vector<int>& shape,
                       const model::Window& window) {
  const std::size_t in = network.primitives.back().shape[0];
  const std::size_t out = shape[0];
  const std::size_t taps = window.size[0] * window.size[1];
  const bool plain = operation == model::Operation::convolution;
  return add({.operation = operation,
              .weight = tensor({plain ? out : in, plain ? in : out, taps}),
              .bias = tensor({out}),
              .shape = shape,
              .window = window});
}

int Draft::batch_norm(double momentum) {
  const std::size_t channels = network.primitives.back().shape[0];
  return add({.operation = model::Operation::batch_norm,
              .weight = tensor({channels}),
              .bias = tensor({channels}),
              .amount = 1e-3,
              .mean = tensor({channels}, false),
              .variance = tensor({channels}, false),
              .momentum = momentum});
}

int Draft::layer_norm() {
  const std::size_t width = network.primitives.back().width;
  return add({.operation = model::Operation::layer_norm,
              .weight = tensor({width}),
              .bias = tensor({width}),
              .amount = 1e-3});
}

int Draft::transform(const model::Transform& transform) {
  return add({.operation = model::Operation::transform, .transform = transform});
}

int Draft::tensor(const std::vector<std::size_t>& shape, bool trainable) {
  std::vector<double>& values = trainable ? weights.parameters : weights.buffers;
  network.tensors.push_back({.shape = shape, .trainable = trainable, .offset = values.size()});
  const std::size_t size = network.tensors.back().size();
  const std::size_t row = size / shape[0];
  for (const double number : normal_numbers(size, 100 + network.tensors.size())) {
    values.push_back(trainable ? number / std::sqrt(row) : 0.5 + std::abs(number));
  }
  network.parameter_count = weights.parameters.size();
  network.buffer_count = weights.buffers.size();
  return static_cast<int>(network.tensors.size()) - 1;
}

int Draft::back(model::Primitive primitive) {
  network.backward.push_back(std::move(primitive));
  return latest() + static_cast<int>(network.backward.size());
}

Draft& Draft::derive() {
  using enum model::Operation;
  std::vector<int> gradients(network.primitives.size(), -1);
  gradients.back() = back({.operation = seed, .width = network.primitives.back().width});
  for (int index = latest(); index > 0; --index) {
    const model::Primitive& primitive = network.primitives[index];
    if (primitive.weight >= 0) {
      back({.operation = parameter_adjoint, .operands = {gradients[index]}, .of = index});
    }
    for (int position = 0; position < std::ssize(primitive.operands); ++position) {
      const int operand = primitive.operands[position];
      const int width = network.primitives[operand].width;
      const int part = back({.operation = adjoint,
                             .operands = {gradients[index]},
                             .width = width,
                             .first = position,
                             .of = index});
      int& sum = gradients[operand];
      sum = sum < 0 ? part : back({.operation = add, .operands = {sum, part}, .width = width});
    }
  }
  input_gradient = gradients[0];
  return *this;
}

std::vector<double> normal_numbers(std::size_t count, std::uint64_t seed) {
  const core::Random random(seed);
  std::vector<double> numbers(count);
  for (std::size_t index = 0; index < count; ++index) {
    // What a float holds, so that both precisions meet the same kinks.
    numbers[index] = static_cast<float>(random.normal(index));
  }
  return numbers;
}

Samples random_samples(const Draft& draft, std::size_t count) {
  Samples samples{std::vector<std::uint32_t>(count),
                  normal_numbers(count * draft.network.primitives.front().width, 1),
                  normal_numbers(count * draft.network.primitives.back().width, 2)};
  std::iota(samples.rows.begin(), samples.rows.end(), 0);
  return samples;
}

Passes run_passes(engine::BatchRunner& runner, const Draft& draft, const Samples& samples,
                  engine::Mode mode, std::uint64_t key) {
  Passes passes{.outputs = samples.seeds};
  runner.load(draft.weights.parameters, draft.weights.buffers);
  runner.forward(samples.inputs, mode, {core::Random(key), samples.rows}, passes.outputs);
  if (mode == engine::Mode::training && !draft.network.backward.empty()) {
    passes.gradient.assign(draft.network.parameter_count, std::nan(""));
    runner.backward(samples.seeds, passes.gradient);
    if (draft.input_gradient >= 0) {
      passes.input_gradient = runner.value(draft.input_gradient);
    }
  }
  return passes;
}

void on_every_target(const std::function<void(engine::Precision)>& check) {
  const std::vector<std::string> targets = kernels::available_targets();
  for (const std::string& target : targets) {
    kernels::use_target(target);
    for (const auto precision : {engine::Precision::float64, engine::Precision::float32}) {
      if (!QTest::currentTestFailed()) {
        check(precision);
        if (QTest::currentTestFailed()) {
          qInfo("on %s in %d bits", target.c_str(),
                precision == engine::Precision::float32 ? 32 : 64);
        }
      }
    }
  }
  kernels::use_target(targets.front());
}

}  // namespace ansatz::testing

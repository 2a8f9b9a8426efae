// Networks written primitive by primitive, so that the batch engine is tested without the lowering.
#pragma once

#include <functional>

#include "engine/batch.h"

namespace ansatz::testing {

class Draft {
 public:
  explicit Draft(const std::vector<int>& input_shape);

  model::Network network;
  model::Weights weights;
  int input_gradient = -1;  // the value that derive() leaves it in

  // Each returns the new value. Without operands it reads the latest, and without a shape it takes
  // that of its first operand.
  int add(model::Primitive primitive);
  int dense(int units, bool bias = true);
  int activation(kernels::Activation function);
  int convolution(model::Operation operation, const std::vector<int>& shape,
                  const model::Window& window);
  int batch_norm(double momentum);
  int layer_norm();
  int transform(const model::Transform& transform);

  // With random values. Those of a tensor that is not trained are positive, to suit a variance.
  int tensor(const std::vector<std::size_t>& shape, bool trainable = true);

  // Appends to the backward pass.
  int back(model::Primitive primitive);
  // Fills the backward pass with exact adjoints.
  Draft& derive();

  [[nodiscard]] int latest() const { return static_cast<int>(network.primitives.size()) - 1; }
};

struct Samples {
  std::vector<std::uint32_t> rows;
  std::vector<double> inputs;
  std::vector<double> seeds;
};

std::vector<double> normal_numbers(std::size_t count, std::uint64_t seed);
Samples random_samples(const Draft& draft, std::size_t count);

struct Passes {
  std::vector<double> outputs;
  std::vector<double> gradient;
  std::vector<double> input_gradient;
  bool operator==(const Passes&) const = default;
};

// A forward pass, and in training a backward pass too.
Passes run_passes(engine::BatchRunner& runner, const Draft& draft, const Samples& samples,
                  engine::Mode mode = engine::Mode::training, std::uint64_t key = 1);

// Calls check(precision) for both precisions on every instruction set, until the test fails.
void on_every_target(const std::function<void(engine::Precision)>& check);

}  // namespace ansatz::testing

// Runs plans. An executor holds the weights in its own precision and layout; each thread works in
// a Tile of its own. Whatever the precision, numbers come in and go out as doubles.
#pragma once

#include <memory>
#include <span>

#include "engine/plan.h"

namespace ansatz::engine {

enum class Precision { float32, float64 };

// The forward and backward pass on a few points, while they are in cache. Neither allocates.
class Tile {
 public:
  virtual ~Tile() = default;

  // The most points in one pass.
  [[nodiscard]] virtual std::size_t capacity() const = 0;

  // Arrays of capacity() values, which stay where they are for the tile's life.
  virtual double* input(std::size_t index) = 0;
  virtual const double* output(std::size_t field, std::size_t channel) = 0;
  // The derivative of what is being differentiated with respect to that output.
  virtual double* seed(std::size_t field, std::size_t channel) = 0;

  // Fills the outputs from the first `count` inputs, and clears the seeds.
  virtual void forward(std::size_t count) = 0;

  // Adds the parameters' adjoints, summed over the points, to the tile's gradient.
  virtual void backward() = 0;

  // Moves the tile's gradient out, which leaves it zero.
  virtual void take_gradient(std::span<double> gradient) = 0;

  // The same pass with the points kept apart: rows[parameter * stride + point]. It clears the
  // seeds, and may be repeated with others.
  virtual void jacobian(double* rows, std::size_t stride) = 0;
};

class Executor {
 public:
  virtual ~Executor() = default;

  // No tile may be at work meanwhile.
  virtual void load(std::span<const double> parameters, std::span<const double> buffers) = 0;

  [[nodiscard]] virtual std::size_t tile_capacity(const Plan& plan) const = 0;

  // The plan and the executor must outlive it.
  [[nodiscard]] virtual std::unique_ptr<Tile> make_tile(const Plan& plan) const = 0;
};

// The network must outlive it.
std::unique_ptr<Executor> cpu_executor(const model::Network& network, Precision precision);

}  // namespace ansatz::engine

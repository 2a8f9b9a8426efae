// Runs a network on a whole batch, without derivatives by the inputs. Unlike a tile, it knows every
// operation, and follows Network::backward. Numbers come in and go out as doubles, one sample after
// another. The threads change no bit of any result.
#pragma once

#include <cstdint>

#include "core/team.h"
#include "engine/executor.h"

namespace ansatz::engine {

// Dropout acts, and batch normalisation uses the batch's own statistics, only in training.
enum class Mode { training, evaluation };

// A random number depends on these, on its primitive and on its feature, and on nothing else. Noise
// on weights does not depend on the rows.
struct Chance {
  core::Random random{0};
  std::span<const std::uint32_t> rows;  // each sample's position in its data set
};

class BatchRunner {
 public:
  virtual ~BatchRunner() = default;

  virtual void load(std::span<const double> parameters, std::span<const double> buffers) = 0;

  // From now on, a batch in training is this process's share of one of so many samples, and batch
  // normalisation takes its statistics over the whole. No share may be empty.
  virtual void share(core::Team& team, std::size_t samples) = 0;

  // There are as many samples as chance.rows. Only a larger batch than any before allocates.
  virtual void forward(std::span<const double> inputs, Mode mode, const Chance& chance,
                       std::span<double> outputs) = 0;

  // After a forward pass in training. `seeds` are laid out as the outputs. Overwrites `gradient`.
  virtual void backward(std::span<const double> seeds, std::span<double> gradient) = 0;

  // Moves the running statistics toward those of the latest forward pass in training.
  virtual void update_statistics(std::span<double> buffers) const = 0;

  // A value of the latest batch, until the next load. Those of a model::Tap are always there.
  [[nodiscard]] virtual std::vector<double> value(int index) const = 0;
};

// The network must outlive it.
std::unique_ptr<BatchRunner> batch_runner(const model::Network& network, Precision precision,
                                          int threads);

// About how much memory a runner takes to train on batches of that size.
double batch_bytes(const model::Network& network, Precision precision, std::size_t samples);

}  // namespace ansatz::engine

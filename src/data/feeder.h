// Prepares the batches of an epoch ahead of the trainer, on threads of its own.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "data/data_set.h"

namespace ansatz::data {

struct Batch {
  std::vector<std::uint32_t> rows;
  std::vector<double> inputs;  // one encoded row after another
  std::vector<double> targets;
};

// For use by one thread. What it gives does not depend on the number of workers.
class Feeder {
 public:
  // With no workers, each batch is prepared when it is asked for.
  Feeder(std::shared_ptr<const Rows> rows, const Encoding& encoding, int workers);
  ~Feeder();

  // Cuts `order` into batches, of which the last may be smaller.
  void plan(std::vector<std::uint32_t> order, std::size_t batch_size);

  // Any batch of the plan, valid until the next call. Those after it are prepared meanwhile.
  const Batch& batch(std::size_t index);

 private:
  class Ring;
  std::unique_ptr<Ring> ring_;
};

}  // namespace ansatz::data

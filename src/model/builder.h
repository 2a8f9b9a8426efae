// Collects the primitives and tensors that nodes lower to. A value is the index of the primitive
// that gives it. Past a limit of graph.h, each function throws InputError before it allocates.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/network.h"

namespace ansatz::model {

// One feature of a value.
struct Feature {
  int value = 0;
  int position = 0;
};

class Builder {
 public:
  static constexpr int input = 0;  // the value that holds all the Signature's inputs

  explicit Builder(const Signature& signature);

  // What is added from now on belongs to this node.
  void begin(const std::string& node) { node_ = node; }

  [[nodiscard]] const Signature& signature() const { return network_.signature; }
  [[nodiscard]] int width(int value) const { return network_.primitives[value].width; }
  // Trainable, of every node so far.
  [[nodiscard]] std::size_t parameter_count() const { return network_.parameter_count; }

  int add(Primitive primitive);
  // Names the tensor after the node, and returns its index.
  int add(Tensor tensor);

  int activate(int value, kernels::Activation function);
  int slice(int value, int first, int width);
  int concatenate(std::span<const int> values);
  // The features side by side, in as few slices as their order allows.
  int gather(std::span<const Feature> features);
  // Stands for the output of a faulty node, so that the shapes after it can still be inferred.
  int placeholder(int width);

  // The network that computes `result`, without whatever does not lead to it.
  [[nodiscard]] Network finish(int result) const;

 private:
  Network network_;
  std::string node_;
  std::size_t feature_count_ = 0;
};

}  // namespace ansatz::model

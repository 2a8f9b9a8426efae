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

// Glorot and Bengio: the variance of a dense layer's first weights is 2 / (inputs + outputs).
double glorot_deviation(int inputs, int outputs);

class Builder {
 public:
  static constexpr int input = 0;  // the value that holds all the Signature's inputs

  explicit Builder(const Signature& signature);

  // What is added from now on belongs to this node.
  void begin(const std::string& node) {
    node_ = node;
    scale_count_ = 0;
  }

  [[nodiscard]] const Signature& signature() const { return network_.signature; }
  [[nodiscard]] int width(int value) const { return network_.primitives[value].width; }
  // Never empty: a flat value has its width.
  [[nodiscard]] std::vector<int> shape(int value) const {
    const Primitive& primitive = network_.primitives[value];
    return primitive.shape.empty() ? std::vector{primitive.width} : primitive.shape;
  }
  // Trainable, of every node so far.
  [[nodiscard]] std::size_t parameter_count() const { return network_.parameter_count; }

  int add(Primitive primitive);
  // Names the tensor after the node, and returns its index.
  int add(Tensor tensor);

  // Gives the tensors their shapes.
  int dense(int value, int units, Tensor weight, std::optional<Tensor> bias);
  // factor * value + offset, in every feature.
  int scale(int value, double factor, double offset);
  // Of two equally wide values.
  int sum(int a, int b);
  int difference(int a, int b) { return sum(a, scale(b, -1, 0)); }
  int product(int a, int b);
  // One feature.
  int constant(double number);
  // One parameter, repeated in `width` features: the weight of a dense layer that is fed a 1.
  int trainable_number(const std::string& name, double start, int width);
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
  int scale_count_ = 0;  // in this node
};

}  // namespace ansatz::model

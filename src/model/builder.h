// Collects the primitives and tensors that nodes lower to. A value is the index of the primitive
// that gives it. Past a limit of graph.h, each function throws InputError before it allocates.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "model/network.h"

namespace ansatz::model {

// On data these stand in for max_width and max_features, so that there is room for images.
constexpr int max_data_width = 1 << 24;
constexpr std::size_t max_data_features = std::size_t{1} << 26;
constexpr std::size_t max_primitives = 1000000;

// One feature of a value, or several in a row.
struct Feature {
  int value = 0;
  int position = 0;
  int count = 1;
};

// The node that primitives and tensors come from.
struct Origin {
  std::string node;   // "encoder.hidden1" within a block
  std::string owner;  // that its tensors are named after
  std::string key;    // nodes with the same key share their tensors
  bool frozen = false;
};

// What a network on data needs besides its result.
struct BackwardPass {
  std::vector<int> kept;  // values and parameter adjoints
  std::vector<Tap> taps;
  std::vector<Tap> backward_taps;
};

// Of one of a Signature's inputs or outputs, given its ports for them.
inline int variable_width(const std::vector<Port>& ports, std::size_t variable) {
  return ports.empty() ? 1 : ports[variable].width();
}

class Builder {
 public:
  static constexpr int input = 0;  // the value that holds all the Signature's inputs

  explicit Builder(const Signature& signature);

  // What is added from now on belongs to this node.
  void begin(Origin origin) { origin_ = std::move(origin); }

  [[nodiscard]] const Signature& signature() const { return network_.signature; }
  [[nodiscard]] int width(int value) const { return network_.primitives[value].width; }
  // Never empty: a flat value has its width.
  [[nodiscard]] std::vector<int> shape(int value) const {
    const Primitive& primitive = network_.primitives[value];
    return primitive.shape.empty() ? std::vector{primitive.width} : primitive.shape;
  }
  [[nodiscard]] const Primitive& primitive(int value) const { return network_.primitives[value]; }
  [[nodiscard]] const Tensor& tensor(int index) const { return network_.tensors[index]; }
  [[nodiscard]] int value_count() const { return static_cast<int>(network_.primitives.size()); }
  [[nodiscard]] std::size_t buffer_count() const { return network_.buffer_count; }
  // Trainable, of every node so far.
  [[nodiscard]] std::size_t parameter_count() const { return network_.parameter_count; }

  int add(Primitive primitive);
  // Its features do not count toward the limit: they are the gradients of some that did.
  int add_gradient(Primitive primitive);
  // Names the tensor after the node, and returns its index, or that of the one which it shares.
  int add(Tensor tensor);

  // Gives the tensors their shapes.
  int dense(int value, int units, Tensor weight, std::optional<Tensor> bias);
  // factor * value + offset, in every feature. This and the other elementwise functions keep the
  // shape of their first operand.
  int scale(int value, double factor, double offset);
  // Of two equally wide values.
  int sum(int a, int b);
  int difference(int a, int b) { return sum(a, scale(b, -1, 0)); }
  int product(int a, int b);
  // One feature.
  int constant(double number);
  int filled(const std::vector<int>& shape, double number);
  // One parameter, repeated in `width` features: the weight of a dense layer that is fed a 1.
  int trainable_number(const std::string& name, double start, int width);
  int activate(int value, kernels::Activation function);
  // To a shape of the same width.
  int reshape(int value, const std::vector<int>& shape);
  int slice(int value, int first, int width);
  int concatenate(std::span<const int> values);
  // The features side by side, in as few slices as their order allows.
  int gather(std::span<const Feature> features);
  // Stands for the output of a faulty node, so that the shapes after it can still be inferred.
  int placeholder(int width);

  // Trained models take and give the user's units, where other nodes see standardised values.
  void mark_standardised(int value, int original) { originals_[value] = original; }
  void mark_in_user_units(int value) { in_user_units_.insert(value); }
  // What an input node has standardised to give this value, or else the value itself.
  [[nodiscard]] int unstandardised(int value) const;
  [[nodiscard]] bool in_user_units(int value) const;

  // By value: whether one of `targets` is computed from it.
  [[nodiscard]] std::vector<bool> leading_to(std::span<const int> targets) const;

  // The network that computes `result`, without whatever does not lead to it or to what is kept.
  [[nodiscard]] Network finish(int result, const BackwardPass& backward = {}) const;

 private:
  void check_width(std::int64_t width) const;
  [[nodiscard]] Primitive elementwise(Operation operation, std::vector<int> operands) const;

  Network network_;
  Origin origin_;
  std::size_t feature_count_ = 0;
  std::map<std::string, int> scale_counts_;                     // by node
  std::map<std::pair<std::string, std::string>, int> tensors_;  // by Origin::key and name
  std::map<int, int> originals_;
  std::set<int> in_user_units_;
};

}  // namespace ansatz::model

// The options of the basic types of node. registry.cpp describes them, and nodes.cpp, blocks.cpp
// and formula.cpp lower them.
#pragma once

#include <cstdint>

#include "model/activations.h"
#include "model/graph.h"
#include "model/layer.h"

namespace ansatz::model {

struct Input final : NodeKind {
  std::vector<std::string> names;  // empty for all of the Signature's inputs

  [[nodiscard]] Group group() const override { return Group::ends; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::none; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Output final : NodeKind {
  std::vector<std::string> fields;  // empty for all of the Signature's outputs

  // Where its fields are among the Signature's outputs. Throws InputError as lower() does.
  [[nodiscard]] std::vector<int> field_positions(const Signature& signature) const;

  [[nodiscard]] Group group() const override { return Group::ends; }
  [[nodiscard]] std::vector<std::string> outputs() const override { return {}; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
  // Returns the value that holds its fields, which no edge can read.
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Dense final : Layer {
  std::int64_t units = 20;
  bool adaptive = false;   // a trainable slope multiplies what the activation is given
  double gain = 1;         // multiplies the deviation of the first weights
  double bias_spread = 0;  // the deviation of the first biases

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// sin(omega (W x + b)), started as by Sitzmann et al. (2020).
struct Siren final : NodeKind {
  std::int64_t units = 20;
  double omega = 30;
  bool first = false;

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Several dense layers with one activation.
struct Block : NodeKind {
  DenseActivation activation = DenseActivation::tanh;

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
};

// x + layer2(layer1(x)).
struct Residual final : Block {
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Wang, Teng and Perdikaris (2021): each layer's z becomes (1 - z) u(x) + z v(x).
struct ModifiedMlp final : Block {
  std::int64_t units = 20;
  std::int64_t layers = 3;

  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Wang, Li, Chen and Perdikaris (2024): each block gives (1 - alpha) x + alpha h, where h is three
// layers with the gates of a modified MLP between them.
struct PirateNet final : Block {
  std::int64_t blocks = 1;

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Fourier final : NodeKind {
  std::int64_t features = 16;  // frequencies; each gives a sine and a cosine
  double sigma = 1;

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// In place of each periodic feature x: sin and cos of 2π k x / period, for k = 1, 2, ...
struct Periodic final : NodeKind {
  std::vector<double> periods{2.0};  // one for all features, or one for each; 0 passes it through
  std::int64_t harmonics = 1;

  [[nodiscard]] Group group() const override { return Group::layers; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Scale final : NodeKind {
  // One number for all features, one for each channel, or one for each feature.
  std::vector<double> factor{1.0};
  std::vector<double> offset{0.0};

  [[nodiscard]] Group group() const override { return Group::layers; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Of a value with channels it computes channels, from those at the same place.
struct Formula final : NodeKind {
  std::vector<std::string> names;     // of its input's features; empty for n, or n1, n2, ...
  std::vector<std::string> formulas;  // by output feature; empty passes the input on

  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Serves every activation type, whose descriptor fixes the function.
struct Activate final : NodeKind {
  kernels::Activation function = kernels::Activation::tanh;

  [[nodiscard]] Group group() const override { return Group::activations; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Softmax final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::activations; }
  [[nodiscard]] bool suits_equations() const override { return false; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Add final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::several; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Multiply final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::several; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// The first input less the second.
struct Subtract final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::several; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Dot final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::several; }
  [[nodiscard]] std::vector<int> declared_widths() const override { return {1}; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Concatenate final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] Inputs inputs() const override { return Inputs::several; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

struct Split final : NodeKind {
  std::vector<std::int64_t> sizes{1, 1};

  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] std::vector<std::string> outputs() const override;
  [[nodiscard]] std::vector<int> declared_widths() const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

}  // namespace ansatz::model

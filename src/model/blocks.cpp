// The nodes that stand for several layers each. They lower to the same primitives as the others.
#include <cmath>

#include "model/builder.h"
#include "model/nodes.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

// Dense layers of one width and activation, whose tensors are named ID.NAME.weight and so on.
class BlockLayers {
 public:
  BlockLayers(Builder& builder, int width, DenseActivation activation)
      : builder_(builder), width_(width), activation_(activation) {}

  int operator()(const std::string& name, int x) const {
    const Fans fans{.in = builder_.width(x), .out = width_};
    const int linear =
        builder_.dense(require_flat(builder_, x), width_,
                       starting_weight(name + ".weight", Initialiser::glorot_normal, fans),
                       Tensor{.name = name + ".bias"});
    const ActivationEntry* entry = entry_of(activation_);
    return entry == nullptr ? linear : builder_.activate(linear, entry->function);
  }

 private:
  Builder& builder_;
  int width_;
  DenseActivation activation_;
};

// (1 - z) u + z v, for any z.
class Gate {
 public:
  Gate(Builder& builder, int u, int v)
      : builder_(builder), u_(u), span_(builder.difference(v, u)) {}

  int operator()(int z) const { return builder_.sum(u_, builder_.product(z, span_)); }

 private:
  Builder& builder_;
  int u_;
  int span_;
};

Gate encoder_gate(Builder& builder, const BlockLayers& layer, int x) {
  const int u = layer("u", x);
  return {builder, u, layer("v", x)};
}

}  // namespace

core::Text Block::detail(const Signature& /*signature*/) const {
  const ActivationEntry* entry = entry_of(activation);
  return entry == nullptr ? core::Text() : entry->label;
}

std::vector<int> Residual::lower(Builder& builder, std::span<const int> operands) const {
  const int x = operands.front();
  const BlockLayers layer(builder, builder.width(x), activation);
  return {builder.sum(x, layer("layer2", layer("layer1", x)))};
}

std::vector<int> ModifiedMlp::declared_widths() const {
  return {static_cast<int>(units)};
}

std::vector<int> ModifiedMlp::lower(Builder& builder, std::span<const int> operands) const {
  int x = operands.front();
  const BlockLayers layer(builder, static_cast<int>(units), activation);
  const Gate gate = encoder_gate(builder, layer, x);
  for (int number = 1; number <= layers; ++number) {
    x = gate(layer("layer" + std::to_string(number), x));
  }
  return {x};
}

std::vector<int> PirateNet::lower(Builder& builder, std::span<const int> operands) const {
  int x = operands.front();
  const int width = builder.width(x);
  const BlockLayers layer(builder, width, activation);
  const Gate gate = encoder_gate(builder, layer, x);
  for (int number = 1; number <= blocks; ++number) {
    const std::string name = "block" + std::to_string(number);
    const int first = gate(layer(name + ".layer1", x));
    const int second = gate(layer(name + ".layer2", first));
    const Gate skip(builder, x, layer(name + ".layer3", second));
    x = skip(builder.trainable_number(name + ".alpha", 0, width));
  }
  return {x};
}

std::vector<int> Siren::declared_widths() const {
  return {static_cast<int>(units)};
}

std::vector<int> Siren::lower(Builder& builder, std::span<const int> operands) const {
  const double inputs = builder.width(require_flat(builder, operands.front()));
  const auto uniform = [](const char* name, double bound) {
    return Tensor{.name = name, .fill = Fill::uniform, .deviation = bound / std::sqrt(3.0)};
  };
  const int linear =
      builder.dense(operands.front(), static_cast<int>(units),
                    uniform("weight", first ? 1 / inputs : std::sqrt(6 / inputs) / omega),
                    uniform("bias", 1 / std::sqrt(inputs)));
  return {builder.activate(builder.scale(linear, omega, 0), kernels::Activation::sin)};
}

}  // namespace ansatz::model

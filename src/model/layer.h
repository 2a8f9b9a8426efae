// The options that dense layers and convolutions share.
#pragma once

#include "model/activations.h"
#include "model/analog.h"
#include "model/initialisers.h"

namespace ansatz::model {

struct Layer : NodeKind {
  DenseActivation activation = DenseActivation::none;
  bool bias = true;
  Initialiser initialiser = Initialiser::glorot_normal;
  double l1 = 0;  // on the weight, not on the bias
  double l2 = 0;
  std::vector<WeightTransform> weight_transforms;

  [[nodiscard]] bool suits_equations() const override;

 protected:
  // Named, and with its start and its penalties.
  [[nodiscard]] Tensor weight_of(std::span<const int> shape, Fans fans) const;
  // Adds the tensors, and gives the primitive its weight, its bias and their transforms.
  void attach(Builder& builder, Primitive& primitive, Tensor weight, int biases,
              double bias_deviation = 0) const;
};

}  // namespace ansatz::model

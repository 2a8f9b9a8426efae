#include "model/layer.h"

#include "model/builder.h"

namespace ansatz::model {

bool Layer::suits_equations() const {
  return l1 == 0 && l2 == 0 && weight_transforms.empty();
}

Tensor Layer::weight_of(std::span<const int> shape, Fans fans) const {
  Tensor weight = starting_weight("weight", initialiser, fans);
  weight.shape.assign(shape.begin(), shape.end());
  weight.l1 = l1;
  weight.l2 = l2;
  return weight;
}

void Layer::attach(Builder& builder, Primitive& primitive, Tensor weight, int biases,
                   double bias_deviation) const {
  for (std::size_t index = 0; index < weight_transforms.size(); ++index) {
    try {
      if (const std::optional<Transform> step = weight_transforms[index]->transform()) {
        primitive.weight_transforms.push_back(*step);
      }
    } catch (const core::InputError& error) {
      const core::Diagnostic& fault = error.diagnostics().front();
      const std::string entry = core::child("weight_transforms", index);
      const std::string& key = fault.place.path;
      throw core::InputError({key.empty() ? entry : core::child(entry, key)}, fault.message);
    }
  }
  primitive.weight = builder.add(std::move(weight));
  if (bias) {
    primitive.bias = builder.add(Tensor{.name = "bias",
                                        .shape = {static_cast<std::size_t>(biases)},
                                        .fill = bias_deviation > 0 ? Fill::normal : Fill::zeros,
                                        .deviation = bias_deviation});
  }
}

}  // namespace ansatz::model

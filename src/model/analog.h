// The nodes that imitate analog hardware. Each also serves as a transform of a layer's weights.
#pragma once

#include <optional>

#include "model/graph.h"
#include "model/transform.h"

namespace ansatz::model {

struct AnalogKind : NodeKind {
  // None if it changes nothing. Throws InputError as lower() does.
  [[nodiscard]] virtual std::optional<Transform> transform() const = 0;

  [[nodiscard]] Group group() const final { return Group::analog; }
  [[nodiscard]] bool suits_equations() const final { return false; }
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const final;

  // The same types as the nodes, without the keys that only a node has, such as its id.
  static const core::Family& family();
};

using WeightTransform = core::Variant<AnalogKind>;

}  // namespace ansatz::model

// What the optimisers that take one gradient a step share: a bound on that gradient.
#pragma once

#include <optional>

#include "core/descriptor.h"
#include "optim/optimizer.h"

namespace ansatz::optim {

struct FirstOrder : OptimizerKind {
  std::optional<double> clip_norm;
  std::optional<double> clip_value;

  [[nodiscard]] bool stochastic() const final { return true; }

  // By the norm, then by value. The gradient is finite.
  void clip(std::span<double> gradient) const;
};

// Closes the properties of a first-order optimiser with those of its clipping.
template <class Kind>
core::Type first_order_type(core::Describe<Kind> description, const std::string& name,
                            const core::Text& label, const core::Text& help) {
  return description
      .add("clip_norm", &Kind::clip_norm, core::tr("Clip norm"),
           core::tr("A gradient that is longer than this is scaled down to it, and keeps its "
                    "direction. Try 1 if the loss has sudden spikes, as loops often give."))
      .positive()
      .unset(core::tr("no limit"))
      .add("clip_value", &Kind::clip_value, core::tr("Clip value"),
           core::tr(
               "Each entry of the gradient is cut to this magnitude. Set it if a few huge entries "
               "upset training; the clip norm is gentler, since it keeps the direction."))
      .positive()
      .unset(core::tr("no limit"))
      .type(name, label, help);
}

}  // namespace ansatz::optim

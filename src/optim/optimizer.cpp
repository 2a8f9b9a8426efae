#include "optim/optimizer.h"

#include "optim/first_order.h"
#include "optim/lbfgs.h"

namespace ansatz::optim {

const core::Family& OptimizerKind::family() {
  static const core::Family all{adam_type(), adamw_type(), sgd_type(), lbfgs_type()};
  return all;
}

}  // namespace ansatz::optim

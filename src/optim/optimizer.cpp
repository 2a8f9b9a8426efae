#include "optim/optimizer.h"

#include "optim/first_order.h"
#include "optim/lbfgs.h"
#include "optim/levenberg_marquardt.h"

namespace ansatz::optim {

const core::Family& OptimizerKind::family() {
  static const core::Family all{adam_type(), adamw_type(), sgd_type(), lbfgs_type(),
                                levenberg_marquardt_type()};
  return all;
}

}  // namespace ansatz::optim

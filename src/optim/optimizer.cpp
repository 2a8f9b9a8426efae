#include "optim/optimizer.h"

#include "optim/first_order.h"
#include "optim/lbfgs.h"
#include "optim/levenberg_marquardt.h"
#include "optim/self_scaled.h"
#include "optim/soap.h"

namespace ansatz::optim {

const core::Family& OptimizerKind::family() {
  static const core::Family all{
      adam_type(),
      adamw_type(),
      sgd_type(),
      rmsprop_type(),
      adagrad_type(),
      adadelta_type(),
      soap_type(),
      lbfgs_type(),
      self_scaled_bfgs_type(),
      self_scaled_broyden_type(),
      levenberg_marquardt_type(),
  };
  return all;
}

}  // namespace ansatz::optim

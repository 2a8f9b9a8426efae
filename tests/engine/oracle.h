// A plain scalar evaluator, against which the engine is checked. It knows only first derivatives,
// and gets higher ones by nesting dual numbers, so it shares no formula with the kernels.
#pragma once

#include "expr/pool.h"
#include "model/network.h"

namespace ansatz::testing {

// That derivative of every output, at one point.
std::vector<long double> oracle(const model::Network& network, const model::Weights& weights,
                                const std::vector<double>& point, const expr::Order& order);

}  // namespace ansatz::testing

// Small networks on data, written as JSON, and their predictions by the engine.
#pragma once

#include "exchange/export.h"
#include "exchange/onnx_import.h"

namespace ansatz::exchange {

// A standardised input of that shape.
model::Signature one_array(const std::vector<int>& shape);

// The input node "in", then `nodes`, each followed by a comma, then a dense node that gives two
// standardised numbers. A node reads the one before it, or those listed under "from", where
// "cut:part2" names an output. "block" nodes may use the block "cell". All weights are random.
Trained trained_chain(const std::string& nodes, model::Signature signature);

// With the imported weights. `signature` is the problem's.
Trained trained_import(const Imported& imported, const model::Signature& signature);

// In float64, one sample after another.
std::vector<double> predictions(const Trained& trained, const std::vector<double>& inputs);

}  // namespace ansatz::exchange

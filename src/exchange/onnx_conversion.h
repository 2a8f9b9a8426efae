// The nodes that stand for each ONNX operator on the samples of a batch.
#pragma once

#include "exchange/sketch.h"

namespace ansatz::exchange {

// A value that depends on the inputs. Reshaping it changes only how ONNX sees it.
struct Flow {
  Wire wire;
  Extents shape;  // as ONNX sees a sample
  // If it is not 0, ONNX has this many channels last, and the nodes have them first.
  int interleaved = 0;
  // After a fault the shape is hidden. So are the numbers that are computed from that shape.
  enum class Hidden { no, value, shape } hidden = Hidden::no;
};

// One operator at work. Each function throws Unsupported.
struct Conversion {
  const OnnxOperator& op;
  const OnnxFile& file;
  const std::map<std::string, Flow>& flows;
  Sketch& sketch;

  [[nodiscard]] const Flow& flow(std::size_t position = 0) const;
  [[nodiscard]] const OnnxConstant& constant(std::size_t position) const;
  [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t position) const;

  // What the model calls the layer: "fc1" for the weight "fc1.weight" or the operator "/fc1/Gemm".
  [[nodiscard]] std::string layer_name() const;

  // A node that keeps the shape of x and the order of its numbers.
  [[nodiscard]] Flow after(Flow x, const std::string& type, core::Value::Object options = {}) const;
  // The formula, of n, of each number.
  [[nodiscard]] Flow formula(Flow x, const std::string& text) const;
  // The value in the shape that ONNX sees, which must have its channels first.
  [[nodiscard]] Wire channels_first(const Flow& x) const;
};

struct Converter {
  std::vector<Flow> (*convert)(const Conversion&) = nullptr;  // one for each output
  std::vector<std::string> attributes;                        // that it understands, or may ignore
};

using Converters = std::map<std::string, Converter>;

// Elementwise operators, and those that reshape, join and cut.
Converters value_converters();
// Operators with weights or windows.
Converters layer_converters();

// With a 0 in front, for the batch.
Extents with_batch(Extents shape);

// Numbers in the order of ONNX's value x, put into that of its node.
std::vector<double> in_node_order(const Flow& x, std::span<const double> numbers);

// For a node's options.
core::Value list_value(const Extents& numbers);

}  // namespace ansatz::exchange

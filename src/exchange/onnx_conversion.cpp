#include "exchange/onnx_conversion.h"

#include "exchange/onnx_folding.h"

namespace ansatz::exchange {

const Flow& Conversion::flow(std::size_t position) const {
  require_valid(op.has_input(position));
  const auto found = flows.find(op.inputs[position]);
  if (found == flows.end()) {
    throw Unsupported{core::tr("its input number %1 is a constant, and must depend on the model's "
                               "inputs")
                          .with(position + 1)};
  }
  return found->second;
}

const OnnxConstant& Conversion::constant(std::size_t position) const {
  return op.constant(position, file.constants);
}

std::vector<double> Conversion::numbers(const std::string& key, std::size_t position) const {
  return op.numbers(key, position, file.constants);
}

std::string Conversion::layer_name() const {
  const std::string& weight = op.inputs.at(1);
  if (weight.ends_with(".weight")) {
    return weight.substr(0, weight.rfind('.'));
  }
  const std::string scope = op.name.substr(0, op.name.rfind('/'));
  return scope == op.name ? "" : scope.substr(scope.rfind('/') + 1);
}

Flow Conversion::after(Flow x, const std::string& type, core::Value::Object options) const {
  x.wire = sketch.add({type, {x.wire}, std::move(options)}, x.wire.shape);
  return x;
}

// A formula node computes whole channels, so all numbers become one channel.
Flow Conversion::formula(Flow x, const std::string& text) const {
  if (x.wire.shape.front() > 1) {
    x.wire = sketch.shaped(x.wire, {1, count_of(x.shape)});
  }
  return after(x, "formula", {{"formulas", core::Value::List{text}}});
}

Wire Conversion::channels_first(const Flow& x) const {
  if (x.interleaved != 0) {
    throw Unsupported{core::tr("its input has been transposed, which no node does")};
  }
  return sketch.shaped(x.wire, x.shape);
}

Extents with_batch(Extents shape) {
  shape.insert(shape.begin(), 0);
  return shape;
}

std::vector<double> in_node_order(const Flow& x, std::span<const double> numbers) {
  return x.interleaved == 0 ? std::vector(numbers.begin(), numbers.end())
                            : transposed(numbers, numbers.size() / x.interleaved);
}

core::Value list_value(const Extents& numbers) {
  return core::Value::List(numbers.begin(), numbers.end());
}

}  // namespace ansatz::exchange

#include "exchange/onnx_writer.h"

#include <onnx/onnx_pb.h>

#include <set>

#include "core/text.h"

namespace ansatz::exchange {
namespace {

onnx::TensorProto::DataType onnx_type(bool single) {
  return single ? onnx::TensorProto::FLOAT : onnx::TensorProto::DOUBLE;
}

void declare_value(onnx::ValueInfoProto& value, const std::string& name,
                   const std::vector<int>& shape, bool single) {
  value.set_name(name);
  onnx::TypeProto::Tensor& type = *value.mutable_type()->mutable_tensor_type();
  type.set_elem_type(onnx_type(single));
  type.mutable_shape()->add_dim()->set_dim_param("batch");
  for (const int extent : shape) {
    type.mutable_shape()->add_dim()->set_dim_value(extent);
  }
}

}  // namespace

std::string OnnxWriter::claim(const std::string& wanted) {
  const int count = ++claims_[wanted];
  return count == 1 ? wanted : claim(wanted + "_" + std::to_string(count));
}

void OnnxWriter::add_input(const std::string& name, const std::vector<int>& shape) {
  declare_value(*graph_.add_input(), name, shape, single_);
}

void OnnxWriter::add_output(const std::string& name, const std::vector<int>& shape,
                            const std::string& value) {
  if (graph_.node().empty() || graph_.node().rbegin()->output(0) != value) {
    node("Identity", {value});
  }
  graph_.mutable_node()->rbegin()->set_output(0, name);
  declare_value(*graph_.add_output(), name, shape, single_);
}

std::string OnnxWriter::node(const std::string& type, std::vector<std::string> inputs,
                             const Attributes& attributes) {
  static const std::set<std::string> single_only{"Atan",          "AveragePool", "Conv",
                                                 "ConvTranspose", "Erf",         "Resize"};
  if (!single_ && type == "Sigmoid") {
    return expand(*composite_term("sigmoid"), inputs.front());
  }
  if (single_ || !single_only.contains(type)) {
    return plain_node(type, inputs, attributes);
  }
  const auto cast = [&](const std::string& value, bool single) {
    return plain_node("Cast", {value}, {{"to", static_cast<int>(onnx_type(single))}});
  };
  // The scales of Resize are float32 in any graph.
  for (std::size_t index = 0; index < (type == "Resize" ? 1 : inputs.size()); ++index) {
    inputs[index] = cast(inputs[index], true);
  }
  return cast(plain_node(type, inputs, attributes), false);
}

std::string OnnxWriter::expand(const Term& term, const std::string& x, double p, double q) {
  if (term.head == "x") {
    return x;
  }
  if (term.arguments.empty()) {
    return scalar(term.head == "p" ? p : term.head == "q" ? q : term.number);
  }
  std::vector<std::string> inputs;
  inputs.reserve(term.arguments.size() + 1);
  for (const Term& argument : term.arguments) {
    inputs.push_back(expand(argument, x, p, q));
  }
  if (term.head == "ReduceSum") {
    inputs.push_back(integers({1}));
  }
  std::string& name = terms_[{term.head, inputs}];
  if (name.empty()) {
    name = node(term.head, inputs,
                term.head == "ReduceMax" ? Attributes{{"axes", Integers{1}}} : Attributes());
  }
  return name;
}

std::string OnnxWriter::tensor(const io::Tensor& tensor) {
  std::string& name = tensors_[{tensor.name, tensor.shape}];
  if (name.empty()) {
    name = claim(tensor.name);
    onnx::TensorProto& added = *graph_.add_initializer();
    added.set_name(name);
    added.set_data_type(onnx_type(tensor.single));
    added.mutable_dims()->Add(tensor.shape.begin(), tensor.shape.end());
    added.set_raw_data(io::tensor_bytes(tensor));
  }
  return name;
}

std::string OnnxWriter::scalar(double value) {
  return tensor(
      {.name = "number " + core::number_text(value), .values = {value}, .single = single_});
}

std::string OnnxWriter::integers(const Integers& values) {
  std::string& name = integers_[values];
  if (name.empty()) {
    name = claim("integers");
    onnx::TensorProto& added = *graph_.add_initializer();
    added.set_name(name);
    added.set_data_type(onnx::TensorProto::INT64);
    added.add_dims(std::ssize(values));
    added.mutable_int64_data()->Add(values.begin(), values.end());
  }
  return name;
}

std::string OnnxWriter::plain_node(const std::string& type, const std::vector<std::string>& inputs,
                                   const Attributes& attributes) {
  std::string name = claim(prefix_ + type);
  onnx::NodeProto& added = *graph_.add_node();
  added.set_name(name);
  added.set_op_type(type);
  added.add_output(name);
  for (const std::string& input : inputs) {
    added.add_input(input);
  }
  for (const auto& [key, value] : attributes) {
    onnx::AttributeProto& attribute = *added.add_attribute();
    attribute.set_name(key);
    if (const auto* whole = std::get_if<int>(&value)) {
      attribute.set_type(onnx::AttributeProto::INT);
      attribute.set_i(*whole);
    } else if (const auto* number = std::get_if<double>(&value)) {
      attribute.set_type(onnx::AttributeProto::FLOAT);
      attribute.set_f(static_cast<float>(*number));
    } else if (const auto* list = std::get_if<Integers>(&value)) {
      attribute.set_type(onnx::AttributeProto::INTS);
      attribute.mutable_ints()->Add(list->begin(), list->end());
    } else {
      attribute.set_type(onnx::AttributeProto::STRING);
      attribute.set_s(std::get<std::string>(value));
    }
  }
  return name;
}

}  // namespace ansatz::exchange

// An ONNX model of opset 17, from "input" [batch, inputs] to "output" [batch, outputs].
#include <onnx/onnx_pb.h>

#include <numbers>

#include "exchange/contents.h"
#include "io/file.h"
#include "io/json.h"

namespace ansatz::exchange {
namespace {

onnx::TensorProto::DataType onnx_type(bool single) {
  return single ? onnx::TensorProto::FLOAT : onnx::TensorProto::DOUBLE;
}

// Each function that adds to the graph returns the name of the new value.
class OnnxGraph {
 public:
  OnnxGraph(const Trained& trained, onnx::GraphProto& graph) : trained_(trained), graph_(graph) {}

  void build() {
    const auto& primitives = trained_.network.primitives;
    std::vector<std::string> values;
    for (const model::Primitive& primitive : primitives) {
      std::vector<std::string> inputs;
      inputs.reserve(primitive.operands.size());
      for (const int operand : primitive.operands) {
        inputs.push_back(values[operand]);
      }
      for (const io::Tensor& tensor : tensors_of(trained_, primitive)) {
        inputs.push_back(initializer(tensor));
      }
      values.push_back(translate(primitive, inputs));
    }
    if (graph_.node().empty()) {
      node("Identity", {values.back()});
    }
    graph_.mutable_node()->rbegin()->set_output(0, "output");
    graph_.set_name("network");
    declare(*graph_.add_input(), "input", primitives.front().width);
    declare(*graph_.add_output(), "output", primitives.back().width);
  }

 private:
  std::string translate(const model::Primitive& primitive, const std::vector<std::string>& inputs) {
    switch (primitive.operation) {
      case model::Operation::input:
        return "input";
      case model::Operation::dense:
        return node("Gemm", inputs, {{"transB", 1}});
      case model::Operation::activation:
        return activate(primitive.activation, inputs[0]);
      case model::Operation::add:
        return node("Add", inputs);
      case model::Operation::multiply:
        return node("Mul", inputs);
      case model::Operation::concatenate:
        return node("Concat", inputs, {{"axis", 1}});
      case model::Operation::slice:
        return node("Slice", {inputs[0], integer(primitive.first),
                              integer(primitive.first + primitive.width), integer(1)});
      case model::Operation::scale:
        return node("Add", {node("Mul", {inputs[0], inputs[1]}), inputs[2]});
      default:
        break;
    }
    throw std::logic_error("an operation that ONNX export lacks");
  }

  std::string activate(kernels::Activation function, const std::string& x) {
    switch (function) {
      case kernels::Activation::tanh:
        return node("Tanh", {x});
      case kernels::Activation::sin:
        return node("Sin", {x});
      case kernels::Activation::sigmoid:
        return node("Sigmoid", {x});
      case kernels::Activation::silu:
        return node("Mul", {x, node("Sigmoid", {x})});
      case kernels::Activation::gelu:
        return gelu(x);
      case kernels::Activation::softplus:
        return softplus(x);
      case kernels::Activation::relu:
        return node("Relu", {x});
      case kernels::Activation::leaky_relu:
        return node("Max", {x, node("Mul", {x, scalar(kernels::leaky_slope)})});
      case kernels::Activation::elu:
        return elu(x, 1);
      case kernels::Activation::selu:
        return node("Mul", {elu(x, kernels::selu_alpha), scalar(kernels::selu_scale)});
      case kernels::Activation::exp:
        return node("Exp", {x});
      case kernels::Activation::log:
        return node("Log", {x});
      case kernels::Activation::reciprocal:
        return node("Reciprocal", {x});
      case kernels::Activation::sqrt:
        return node("Sqrt", {x});
      case kernels::Activation::atan:
        return atan(x);
    }
    throw std::logic_error("an activation that ONNX export lacks");
  }

  std::string elu(const std::string& x, double alpha) {
    const std::string below = node("Sub", {node("Exp", {node("Min", {x, scalar(0)})}), scalar(1)});
    return node("Add", {node("Relu", {x}), node("Mul", {below, scalar(alpha)})});
  }

  // Opset 17 has no Gelu, and ONNX Runtime has Erf in float32 only.
  std::string gelu(const std::string& x) {
    const auto cast = [&](const std::string& value, bool single) {
      return trained_.single ? value : node("Cast", {value}, {{"to", onnx_type(single)}});
    };
    const std::string argument = node("Mul", {x, scalar(1 / std::numbers::sqrt2)});
    const std::string erf = cast(node("Erf", {cast(argument, true)}), false);
    const std::string doubled = node("Mul", {x, node("Add", {erf, scalar(1)})});
    return node("Mul", {doubled, scalar(0.5)});
  }

  // ONNX Runtime has Softplus in float32 only. This form does not overflow.
  std::string softplus(const std::string& x) {
    if (trained_.single) {
      return node("Softplus", {x});
    }
    const std::string decay = node("Exp", {node("Neg", {node("Abs", {x})})});
    const std::string bend = node("Log", {node("Add", {decay, scalar(1)})});
    return node("Add", {node("Relu", {x}), bend});
  }

  // ONNX Runtime has Atan in float32 only. The tangent of its error restores the other digits.
  std::string atan(const std::string& x) {
    if (trained_.single) {
      return node("Atan", {x});
    }
    const std::string rough = node("Atan", {node("Cast", {x}, {{"to", onnx_type(true)}})});
    const std::string angle = node("Cast", {rough}, {{"to", onnx_type(false)}});
    const std::string sine = node("Sin", {angle});
    const std::string cosine = node("Sin", {node("Add", {angle, scalar(std::numbers::pi / 2)})});
    const std::string across = node("Sub", {node("Mul", {x, cosine}), sine});
    const std::string along = node("Add", {node("Mul", {x, sine}), cosine});
    return node("Add", {angle, node("Div", {across, along})});
  }

  std::string node(const char* type, const std::vector<std::string>& inputs,
                   const core::Named<int>& attributes = {}) {
    std::string name = type + std::to_string(graph_.node_size());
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
      attribute.set_type(onnx::AttributeProto::INT);
      attribute.set_i(value);
    }
    return name;
  }

  std::string initializer(const io::Tensor& tensor) {
    onnx::TensorProto& added = *graph_.add_initializer();
    added.set_name(tensor.name);
    added.set_data_type(onnx_type(tensor.single));
    added.mutable_dims()->Add(tensor.shape.begin(), tensor.shape.end());
    added.set_raw_data(io::tensor_bytes(tensor));
    return tensor.name;
  }

  [[nodiscard]] std::string constant_name() const {
    return "constant" + std::to_string(graph_.initializer_size());
  }

  std::string scalar(double value) {
    return initializer({.name = constant_name(), .values = {value}, .single = trained_.single});
  }

  std::string integer(int value) {
    std::string name = constant_name();
    onnx::TensorProto& added = *graph_.add_initializer();
    added.set_name(name);
    added.set_data_type(onnx::TensorProto::INT64);
    added.add_dims(1);
    added.add_int64_data(value);
    return name;
  }

  void declare(onnx::ValueInfoProto& value, const char* name, int width) const {
    value.set_name(name);
    onnx::TypeProto::Tensor& type = *value.mutable_type()->mutable_tensor_type();
    type.set_elem_type(onnx_type(trained_.single));
    type.mutable_shape()->add_dim()->set_dim_param("batch");
    type.mutable_shape()->add_dim()->set_dim_value(width);
  }

  const Trained& trained_;
  onnx::GraphProto& graph_;
};

}  // namespace

void write_onnx(const Trained& trained, const std::filesystem::path& path) {
  onnx::ModelProto model;
  model.set_ir_version(8);
  model.add_opset_import()->set_version(17);
  model.set_producer_name("Ansatz");
  model.set_producer_version(ANSATZ_VERSION);
  model.set_doc_string(trained.title);
  onnx::StringStringEntryProto& entry = *model.add_metadata_props();
  entry.set_key("ansatz");
  entry.set_value(io::json_text(description_of(trained)));
  OnnxGraph(trained, *model.mutable_graph()).build();
  io::write_file(path, model.SerializeAsString());
}

}  // namespace ansatz::exchange

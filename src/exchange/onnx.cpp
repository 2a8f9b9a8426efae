// A network as an ONNX model of opset 17 that takes a batch of any size.
#include <onnx/onnx_pb.h>

#include <algorithm>

#include "exchange/contents.h"
#include "exchange/onnx_activations.h"
#include "exchange/onnx_writer.h"
#include "io/file.h"
#include "io/json.h"
#include "model/stored.h"

namespace ansatz::exchange {
namespace {

using model::Operation;

class OnnxExport {
 public:
  OnnxExport(const Trained& trained, onnx::GraphProto& graph)
      : trained_(trained),
        primitives_(trained.network.primitives),
        deployed_(deploy(trained)),
        writer_(graph, trained.single) {}

  void build() {
    const model::Signature& signature = trained_.network.signature;
    inputs_ = ends("input", signature.inputs, signature.input_ports, primitives_.front());
    const std::vector<Batch> outputs =
        ends("output", signature.outputs, signature.output_ports, primitives_.back());
    for (const Batch& input : inputs_) {
      writer_.add_input(input.name, input.shape);
    }
    values_.push_back(inputs_.size() == 1 ? inputs_.front() : Batch());
    for (std::size_t index = 1; index < primitives_.size(); ++index) {
      writer_.begin(primitives_[index].node);
      values_.push_back(translate(primitives_[index], deployed_.used[index]));
    }
    writer_.begin("output");
    int first = 0;
    for (const Batch& output : outputs) {
      const Batch part = slice(static_cast<int>(values_.size()) - 1, first, output.width());
      writer_.add_output(output.name, output.shape, shaped(part, output.shape));
      first += output.width();
    }
  }

 private:
  using Integers = OnnxWriter::Integers;
  using Used = std::vector<std::size_t>;

  // A value, and the shape that ONNX sees after the batch. It is reshaped only where an operator
  // needs another.
  struct Batch {
    std::string name;
    std::vector<int> shape;
    [[nodiscard]] int width() const { return model::Port{shape}.width(); }
  };

  // Columns and categories lie side by side. Several variables of which one has a shape cannot.
  std::vector<Batch> ends(const char* usual, const std::vector<std::string>& names,
                          const std::vector<model::Port>& ports, const model::Primitive& all) {
    const bool columns = std::ranges::all_of(ports, [](const model::Port& port) {
      return port.shape == std::vector{1} || (port.shape.size() == 1 && !port.classes.empty());
    });
    if (columns || ports.size() == 1) {
      return {{writer_.claim(usual), columns ? std::vector{all.width} : ports.front().shape}};
    }
    std::vector<Batch> each;
    each.reserve(ports.size());
    for (std::size_t index = 0; index < ports.size(); ++index) {
      each.push_back({writer_.claim(names[index]), ports[index].shape});
    }
    return each;
  }

  // Several inputs are joined only if something reads across them.
  const Batch& value(int index) {
    if (values_[index].name.empty()) {
      values_[index] = concatenate(inputs_);
    }
    return values_[index];
  }

  std::string shaped(const Batch& batch, const std::vector<int>& shape) {
    if (batch.shape == shape) {
      return batch.name;
    }
    if (shape.size() == 1) {
      return writer_.node("Flatten", {batch.name});
    }
    Integers wanted{-1};
    wanted.insert(wanted.end(), shape.begin(), shape.end());
    return writer_.node("Reshape", {batch.name, writer_.integers(wanted)});
  }

  std::string flat(const Batch& batch) { return shaped(batch, {batch.width()}); }

  // The operand in that shape, then the tensors.
  std::vector<std::string> with_tensors(int operand, const std::vector<int>& shape,
                                        const Used& used) {
    std::vector<std::string> inputs{shaped(value(operand), shape)};
    for (const std::size_t index : used) {
      inputs.push_back(writer_.tensor(deployed_.tensors[index]));
    }
    return inputs;
  }

  Batch translate(const model::Primitive& primitive, const Used& used) {
    const int operand = primitive.operands.front();
    const std::vector<int> shape = extents_of(primitive);
    switch (primitive.operation) {
      case Operation::dense:
        return {writer_.node("Gemm", with_tensors(operand, {primitives_[operand].width}, used),
                             {{"transB", 1}}),
                {primitive.width}};
      case Operation::activation:
        return {activate(primitive, value(operand).name), value(operand).shape};
      case Operation::add:
      case Operation::multiply:
        return {writer_.node(
                    primitive.operation == Operation::add ? "Add" : "Mul",
                    {shaped(value(operand), shape), shaped(value(primitive.operands[1]), shape)}),
                shape};
      case Operation::concatenate: {
        std::vector<Batch> parts;
        parts.reserve(primitive.operands.size());
        for (const int part : primitive.operands) {
          parts.push_back(value(part));
        }
        return concatenate(parts);
      }
      case Operation::slice:
        return slice(operand, primitive.first, primitive.width);
      case Operation::scale:
        return scale(value(operand), used);
      case Operation::reshape:
      case Operation::dropout:
        return value(operand);
      case Operation::batch_norm:
        return {writer_.node("BatchNormalization", with_tensors(operand, shape, used),
                             {{"epsilon", primitive.amount}, {"momentum", 1 - primitive.momentum}}),
                shape};
      case Operation::layer_norm:
        return {writer_.node("LayerNormalization", with_tensors(operand, shape, used),
                             {{"axis", 1}, {"epsilon", primitive.amount}}),
                shape};
      case Operation::softmax:
        return {writer_.node("Softmax", {flat(value(operand))}, {{"axis", 1}}), {primitive.width}};
      case Operation::transform:
        return transform(primitive.transform, value(operand));
      default:
        return {slide_window(primitive, used), shape};
    }
  }

  std::string activate(const model::Primitive& primitive, const std::string& x) {
    const Term* term = composite_term(model::stored_type(primitive));
    const auto own =
        std::ranges::find(onnx_activations, primitive.activation, &OnnxActivation::function);
    if (term != nullptr && (!trained_.single || own == onnx_activations.end())) {
      return writer_.expand(*term, x);
    }
    return writer_.node(std::string(onnx_activations.at(own - onnx_activations.begin()).type), {x});
  }

  Batch concatenate(const std::vector<Batch>& parts) {
    const std::vector<int>& first = parts.front().shape;
    const bool stacked = std::ranges::all_of(parts, [&](const Batch& part) {
      return std::equal(part.shape.begin() + 1, part.shape.end(), first.begin() + 1, first.end());
    });
    std::vector<int> shape = stacked ? first : std::vector{0};
    shape.front() = 0;
    std::vector<std::string> names;
    names.reserve(parts.size());
    for (const Batch& part : parts) {
      names.push_back(stacked ? part.name : flat(part));
      shape.front() += stacked ? part.shape.front() : part.width();
    }
    return {writer_.node("Concat", names, {{"axis", 1}}), shape};
  }

  Batch slice(int operand, int first, int width) {
    int start = 0;
    for (const Batch& input : inputs_) {
      if (operand == 0 && start == first && input.width() == width) {
        return input;
      }
      start += input.width();
    }
    Batch whole = value(operand);
    if (width == whole.width()) {
      return whole;
    }
    int channel = whole.width() / whole.shape.front();
    if (first % channel != 0 || width % channel != 0) {
      whole = {flat(whole), {whole.width()}};
      channel = 1;
    }
    whole.shape.front() = width / channel;
    return {writer_.node("Slice",
                         {whole.name, writer_.integers({first / channel}),
                          writer_.integers({(first + width) / channel}), writer_.integers({1})}),
            whole.shape};
  }

  // The numbers of an image are usually the same throughout a channel, and then written once.
  Batch scale(Batch batch, const Used& used) {
    const auto channel = static_cast<std::size_t>(batch.width() / batch.shape.front());
    for (const std::size_t position : {0, 1}) {
      io::Tensor tensor = deployed_.tensors[used[position]];
      tensor.shape.assign(batch.shape.begin(), batch.shape.end());
      std::vector<double> firsts;
      bool even = true;
      for (std::size_t index = 0; index < tensor.values.size(); ++index) {
        if (index % channel == 0) {
          firsts.push_back(tensor.values[index]);
        }
        even = even && tensor.values[index] == firsts.back();
      }
      if (even) {
        tensor.values = std::move(firsts);
        std::fill(tensor.shape.begin() + 1, tensor.shape.end(), 1);
      }
      batch.name =
          writer_.node(position == 0 ? "Mul" : "Add", {batch.name, writer_.tensor(tensor)});
    }
    return batch;
  }

  Batch transform(const model::Transform& transform, const Batch& x) {
    if (transform.kind == model::Transform::Kind::round) {
      return {writer_.expand(*composite_term("round"), x.name, transform.precision), x.shape};
    }
    if (transform.kind == model::Transform::Kind::clamp && !trained_.single) {
      return {writer_.expand(*composite_term("clamp"), x.name, transform.min, transform.max),
              x.shape};
    }
    if (transform.kind == model::Transform::Kind::clamp) {
      return {writer_.node("Clip",
                           {x.name, writer_.scalar(transform.min), writer_.scalar(transform.max)}),
              x.shape};
    }
    const double order = transform.order;
    return {order == 0 ? writer_.expand(*composite_term("normalize_max"), flat(x))
                       : writer_.expand(*composite_term("normalize"), flat(x), order, 1 / order),
            {x.width()}};
  }

  std::string slide_window(const model::Primitive& primitive, const Used& used) {
    const std::vector<int>& in = primitives_[primitive.operands.front()].shape;
    const std::vector<std::string> inputs = with_tensors(primitive.operands.front(), in, used);
    const std::size_t axes = in.size() - 1;
    const model::Window& window = primitive.window;
    const Integers size(window.size.end() - axes, window.size.end());
    const Integers stride(window.stride.end() - axes, window.stride.end());
    OnnxWriter::Attributes attributes{{"kernel_shape", size}, {"strides", stride}};
    if (primitive.operation == Operation::upsample) {
      io::Tensor scales{primitive.node + ".scales", {axes + 2}, {1, 1}, true};
      scales.values.insert(scales.values.end(), size.begin(), size.end());
      return writer_.node("Resize", {inputs[0], "", writer_.tensor(scales)},
                          {{"mode", "nearest"},
                           {"coordinate_transformation_mode", "asymmetric"},
                           {"nearest_mode", "floor"}});
    }
    if (used.empty()) {
      return writer_.node(primitive.operation == Operation::max_pool ? "MaxPool" : "AveragePool",
                          inputs, attributes);
    }
    // ONNX states the padding at both ends, and derives the size.
    const bool transposed = primitive.operation == Operation::transposed_convolution;
    Integers pads(window.padding.end() - axes, window.padding.end());
    Integers extra;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const std::int64_t before = pads[axis];
      const int windows = (transposed ? in : primitive.shape)[axis + 1];
      const int length = (transposed ? primitive.shape : in)[axis + 1];
      const std::int64_t least = (windows - 1) * stride[axis] + size[axis] - length - before;
      const bool symmetric = before >= least && before < least + stride[axis];
      pads.push_back(symmetric ? before : std::max<std::int64_t>(least, 0));
      extra.push_back(pads.back() - least);
    }
    attributes.emplace_back("pads", pads);
    if (transposed) {
      attributes.emplace_back("output_padding", extra);
    }
    return writer_.node(transposed ? "ConvTranspose" : "Conv", inputs, attributes);
  }

  const Trained& trained_;
  const std::vector<model::Primitive>& primitives_;
  Deployed deployed_;
  OnnxWriter writer_;
  std::vector<Batch> inputs_;
  std::vector<Batch> values_;  // by primitive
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
  entry.set_key(model::description_key);
  entry.set_value(io::json_text(description_of(trained)));
  model.mutable_graph()->set_name("network");
  OnnxExport(trained, *model.mutable_graph()).build();
  io::write_file(path, model.SerializeAsString());
}

}  // namespace ansatz::exchange

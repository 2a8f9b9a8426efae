#include "exchange/contents.h"

#include <algorithm>
#include <stdexcept>

#include "io/json.h"
#include "model/activations.h"

namespace ansatz::exchange {
namespace {

using core::Value;
using model::Operation;

io::Tensor stored_tensor(const Trained& trained, int index) {
  const model::Tensor& tensor = trained.network.tensors[index];
  const auto& values = tensor.trainable ? trained.weights.parameters : trained.weights.buffers;
  const double* const first = values.data() + tensor.offset;
  return {tensor.name, tensor.shape, {first, first + tensor.size()}, trained.single};
}

std::string operation_name(const model::Primitive& primitive) {
  switch (primitive.operation) {
    case Operation::input:
      return "input";
    case Operation::dense:
      return "dense";
    case Operation::activation:
      return model::activation_name(primitive.activation);
    case Operation::add:
      return "add";
    case Operation::multiply:
      return "multiply";
    case Operation::concatenate:
      return "concatenate";
    case Operation::slice:
      return "slice";
    case Operation::scale:
      return "scale";
    default:
      break;
  }
  throw std::logic_error("an operation without a name");
}

template <class Element>
Value list_of(const std::vector<Element>& elements) {
  return Value::List(elements.begin(), elements.end());
}

}  // namespace

std::vector<io::Tensor> tensors_of(const Trained& trained, const model::Primitive& primitive) {
  if (primitive.operation == Operation::scale) {
    const std::vector shape{primitive.factor.size()};
    const std::string number = primitive.ordinal == 0 ? "" : std::to_string(primitive.ordinal + 1);
    return {{primitive.node + ".factor" + number, shape, primitive.factor, trained.single},
            {primitive.node + ".offset" + number, shape, primitive.offset, trained.single}};
  }
  std::vector<io::Tensor> tensors;
  for (const int index : {primitive.weight, primitive.bias}) {
    if (index >= 0) {
      tensors.push_back(stored_tensor(trained, index));
    }
  }
  return tensors;
}

std::vector<io::Tensor> all_tensors(const Trained& trained) {
  std::vector<io::Tensor> tensors;
  for (const model::Primitive& primitive : trained.network.primitives) {
    std::ranges::move(tensors_of(trained, primitive), std::back_inserter(tensors));
  }
  for (const auto& [name, value] : trained.unknowns) {
    tensors.push_back({.name = "unknown_" + name, .values = {value}, .single = trained.single});
  }
  return tensors;
}

Value description_of(const Trained& trained) {
  Value::List operations;
  for (const model::Primitive& primitive : trained.network.primitives) {
    Value::Object entry{{"type", operation_name(primitive)},
                        {"operands", list_of(primitive.operands)},
                        {"width", primitive.width}};
    if (primitive.operation == Operation::slice) {
      entry.emplace_back("first", primitive.first);
    }
    Value::List names;
    for (const io::Tensor& tensor : tensors_of(trained, primitive)) {
      names.emplace_back(tensor.name);
    }
    if (!names.empty()) {
      entry.emplace_back("tensors", std::move(names));
    }
    operations.emplace_back(std::move(entry));
  }
  return Value::Object{
      {"title", trained.title},
      {"inputs", list_of(trained.network.signature.inputs)},
      {"outputs", list_of(trained.network.signature.outputs)},
      {"unknowns", Value::Object(trained.unknowns.begin(), trained.unknowns.end())},
      {"operations", std::move(operations)}};
}

void write_safetensors(const Trained& trained, const std::filesystem::path& path) {
  io::write_safetensors(path, {.tensors = all_tensors(trained),
                               .metadata = {{"ansatz", io::json_text(description_of(trained))}}});
}

}  // namespace ansatz::exchange

// Writes a network's description and tensors. stored_reader.cpp reads them back.
#include "model/stored.h"

#include <map>
#include <set>

#include "io/json.h"
#include "model/activations.h"

namespace ansatz::model {
namespace {

template <class Elements>
core::Value stored_list(const Elements& elements) {
  return core::Value::List(elements.begin(), elements.end());
}

std::vector<int> stored_indices(const Primitive& primitive) {
  std::vector indices{primitive.weight, primitive.bias, primitive.mean, primitive.variance};
  std::erase(indices, -1);
  return indices;
}

void add_transform_keys(const Transform& transform, core::Value::Object& entry) {
  switch (transform.kind) {
    case Transform::Kind::round:
    case Transform::Kind::stochastic_round:
      entry.emplace_back("precision", transform.precision);
      break;
    case Transform::Kind::clamp:
      entry.emplace_back("min", transform.min);
      entry.emplace_back("max", transform.max);
      break;
    case Transform::Kind::normalise:
      entry.emplace_back("order", transform.order);
      break;
    default:
      entry.emplace_back("magnitude", transform.magnitude);
  }
}

void add_operation_keys(const Primitive& primitive, core::Value::Object& entry) {
  switch (primitive.operation) {
    case Operation::slice:
      entry.emplace_back("first", primitive.first);
      break;
    case Operation::convolution:
    case Operation::transposed_convolution:
      entry.emplace_back("padding", stored_list(primitive.window.padding));
      [[fallthrough]];
    case Operation::max_pool:
    case Operation::average_pool:
    case Operation::upsample:
      entry.emplace_back("size", stored_list(primitive.window.size));
      entry.emplace_back("stride", stored_list(primitive.window.stride));
      break;
    case Operation::batch_norm:
      entry.emplace_back("momentum", primitive.momentum);
      [[fallthrough]];
    case Operation::layer_norm:
      entry.emplace_back("epsilon", primitive.amount);
      break;
    case Operation::dropout:
      entry.emplace_back("rate", primitive.amount);
      break;
    case Operation::transform:
      add_transform_keys(primitive.transform, entry);
      break;
    default:
      break;
  }
}

core::Value stored_operation(const Primitive& primitive, const std::vector<std::string>& tensors) {
  core::Value::Object entry{{"type", stored_type(primitive)},
                            {"node", primitive.node},
                            {"operands", stored_list(primitive.operands)},
                            {"width", primitive.width}};
  if (!primitive.shape.empty()) {
    entry.emplace_back("shape", stored_list(primitive.shape));
  }
  add_operation_keys(primitive, entry);
  if (!tensors.empty()) {
    entry.emplace_back("tensors", stored_list(tensors));
  }
  core::Value::List transforms;
  for (const Transform& transform : primitive.weight_transforms) {
    core::Value::Object keys{{"type", stored_type(transform.kind)}};
    add_transform_keys(transform, keys);
    transforms.emplace_back(std::move(keys));
  }
  if (!transforms.empty()) {
    entry.emplace_back("weight_transforms", std::move(transforms));
  }
  return entry;
}

core::Value stored_ports(const std::vector<Port>& ports, const std::vector<bool>& probabilities) {
  core::Value::List list;
  for (const Port& port : ports) {
    core::Value::Object entry{{"shape", stored_list(port.shape)}};
    if (!port.classes.empty()) {
      entry.emplace_back("classes", stored_list(port.classes));
    }
    if (!port.mean.empty()) {
      entry.emplace_back("mean", stored_list(port.mean));
      entry.emplace_back("deviation", stored_list(port.deviation));
    }
    if (list.size() < probabilities.size() && probabilities[list.size()]) {
      entry.emplace_back("probabilities", true);
    }
    list.emplace_back(std::move(entry));
  }
  return list;
}

core::Value stored_taps(const Network& network) {
  core::Value::List list;
  list.reserve(network.taps.size());
  for (const Tap& tap : network.taps) {
    list.emplace_back(core::Value::Object{{"id", tap.node},
                                          {"inputs", stored_list(tap.inputs)},
                                          {"outputs", stored_list(tap.outputs)}});
  }
  return list;
}

}  // namespace

std::string stored_type(Transform::Kind kind) {
  // In the order of the kinds.
  constexpr std::array names{"round",         "stochastic_round", "clamp",
                             "normalize",     "gaussian_noise",   "laplacian_noise",
                             "uniform_noise", "poisson_noise"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string stored_type(const Primitive& primitive) {
  static const std::map<Operation, std::string> names{
      {Operation::input, "input"},
      {Operation::dense, "dense"},
      {Operation::add, "add"},
      {Operation::multiply, "multiply"},
      {Operation::concatenate, "concatenate"},
      {Operation::slice, "slice"},
      {Operation::scale, "scale"},
      {Operation::reshape, "reshape"},
      {Operation::convolution, "convolution"},
      {Operation::transposed_convolution, "transposed_convolution"},
      {Operation::max_pool, "max_pool"},
      {Operation::average_pool, "average_pool"},
      {Operation::upsample, "upsample"},
      {Operation::batch_norm, "batch_norm"},
      {Operation::layer_norm, "layer_norm"},
      {Operation::dropout, "dropout"},
      {Operation::softmax, "softmax"}};
  if (primitive.operation == Operation::activation) {
    return activation_name(primitive.activation);
  }
  return primitive.operation == Operation::transform ? stored_type(primitive.transform.kind)
                                                     : names.at(primitive.operation);
}

std::vector<std::vector<std::string>> stored_names(const Network& network) {
  std::vector<std::vector<std::string>> names;
  // A loop repeats its nodes, and their scales may or may not be the same in each round.
  std::map<std::string, const Primitive*> scales;
  for (const Primitive& primitive : network.primitives) {
    std::vector<std::string>& own = names.emplace_back();
    for (const int index : stored_indices(primitive)) {
      own.push_back(network.tensors[index].name);
    }
    for (int ordinal = primitive.ordinal; primitive.operation == Operation::scale && own.empty();
         ++ordinal) {
      const std::string number = ordinal == 0 ? "" : std::to_string(ordinal + 1);
      const auto& [name, first] =
          *scales.emplace(primitive.node + ".factor" + number, &primitive).first;
      if (first == &primitive ||
          (first->factor == primitive.factor && first->offset == primitive.offset)) {
        own = {name, primitive.node + ".offset" + number};
      }
    }
  }
  return names;
}

io::Tensor stored_tensor(const Network& network, const Weights& weights, const Primitive& primitive,
                         std::size_t position, std::string name, bool single) {
  if (primitive.operation == Operation::scale) {
    const std::vector<double>& values = position == 0 ? primitive.factor : primitive.offset;
    return {std::move(name), {values.size()}, values, single};
  }
  const Tensor& tensor = network.tensors[stored_indices(primitive)[position]];
  const double* const first =
      (tensor.trainable ? weights.parameters : weights.buffers).data() + tensor.offset;
  return {std::move(name), tensor.shape, {first, first + tensor.size()}, single};
}

core::Value describe(const Network& network) {
  const Signature& signature = network.signature;
  core::Value::Object description{{"format", description_format},
                                  {"inputs", stored_list(signature.inputs)},
                                  {"outputs", stored_list(signature.outputs)}};
  if (signature.on_data()) {
    description.emplace_back("input_ports", stored_ports(signature.input_ports, {}));
    description.emplace_back("output_ports",
                             stored_ports(signature.output_ports, network.probabilities));
  }
  const std::vector<std::vector<std::string>> names = stored_names(network);
  core::Value::List operations;
  operations.reserve(names.size());
  for (const Primitive& primitive : network.primitives) {
    operations.push_back(stored_operation(primitive, names[operations.size()]));
  }
  description.emplace_back("operations", std::move(operations));
  core::Value::List fixed;
  for (const Tensor& tensor : network.tensors) {
    if (!tensor.trainable) {
      fixed.emplace_back(tensor.name);
    }
  }
  description.emplace_back("untrained", std::move(fixed));
  description.emplace_back("nodes", stored_taps(network));
  return description;
}

io::TensorFile stored_file(const Network& network, const Weights& weights, bool single) {
  io::TensorFile file{.metadata = {{description_key, io::json_text(describe(network))}}};
  const std::vector<std::vector<std::string>> names = stored_names(network);
  std::set<std::string_view> written;
  for (std::size_t index = 0; index < names.size(); ++index) {
    for (std::size_t position = 0; position < names[index].size(); ++position) {
      const std::string& name = names[index][position];
      if (written.insert(name).second) {
        file.tensors.push_back(
            stored_tensor(network, weights, network.primitives[index], position, name, single));
      }
    }
  }
  return file;
}

}  // namespace ansatz::model

#include "model/builder.h"

#include <cmath>
#include <set>

namespace ansatz::model {
namespace {

int append_tensor(Network& network, Tensor tensor) {
  std::size_t& count = tensor.trainable ? network.parameter_count : network.buffer_count;
  tensor.offset = count;
  count += tensor.size();
  network.tensors.push_back(std::move(tensor));
  return static_cast<int>(network.tensors.size()) - 1;
}

// A block's tensor "a.u.weight" could meet that of a dense node with the id "a.u".
void check_tensor_names(const Network& network) {
  std::set<std::string_view> names;
  for (const Tensor& tensor : network.tensors) {
    if (!names.insert(tensor.name).second) {
      throw core::InputError(
          core::tr("two nodes would call their weights \"%1\"; rename one of them")
              .with(tensor.name));
    }
  }
}

}  // namespace

double glorot_deviation(int inputs, int outputs) {
  return std::sqrt(2.0 / (inputs + outputs));
}

Builder::Builder(const Signature& signature) : network_{.signature = signature} {
  network_.primitives.push_back({.width = static_cast<int>(signature.inputs.size())});
}

int Builder::add(Primitive primitive) {
  if (primitive.width > max_width) {
    throw core::InputError(
        core::tr("its output would be %1 wide, and the limit is %2; use fewer features")
            .with(primitive.width, max_width));
  }
  if (feature_count_ + primitive.width > max_features) {
    throw core::InputError(core::tr("here the network passes the limit of %1 features in all; "
                                    "use fewer or narrower nodes")
                               .with(std::to_string(max_features)));
  }
  feature_count_ += primitive.width;
  primitive.node = node_;
  if (primitive.operation == Operation::scale) {
    primitive.ordinal = scale_count_++;
  }
  network_.primitives.push_back(std::move(primitive));
  return static_cast<int>(network_.primitives.size()) - 1;
}

int Builder::add(Tensor tensor) {
  if (network_.parameter_count + network_.buffer_count + tensor.size() > max_weights) {
    throw core::InputError(
        core::tr("here the network passes the limit of %1 weights; use fewer or narrower layers")
            .with(std::to_string(max_weights)));
  }
  tensor.name = node_ + "." + tensor.name;
  return append_tensor(network_, std::move(tensor));
}

int Builder::dense(int value, int units, Tensor weight, std::optional<Tensor> bias) {
  const auto rows = static_cast<std::size_t>(units);
  Primitive layer{.operation = Operation::dense, .operands = {value}, .width = units};
  weight.shape = {rows, static_cast<std::size_t>(width(value))};
  layer.weight = add(std::move(weight));
  if (bias) {
    bias->shape = {rows};
    layer.bias = add(std::move(*bias));
  }
  return add(std::move(layer));
}

int Builder::scale(int value, double factor, double offset) {
  return add(Primitive{.operation = Operation::scale,
                       .operands = {value},
                       .width = width(value),
                       .factor = std::vector(width(value), factor),
                       .offset = std::vector(width(value), offset)});
}

int Builder::sum(int a, int b) {
  return add(Primitive{.operation = Operation::add, .operands = {a, b}, .width = width(a)});
}

int Builder::product(int a, int b) {
  return add(Primitive{.operation = Operation::multiply, .operands = {a, b}, .width = width(a)});
}

int Builder::constant(double number) {
  return scale(slice(input, 0, 1), 0, number);
}

int Builder::trainable_number(const std::string& name, double start, int width) {
  const int number =
      dense(constant(1), 1, {.name = name, .fill = Fill::constant, .deviation = start}, {});
  return concatenate(std::vector(width, number));
}

int Builder::activate(int value, kernels::Activation function) {
  return add(Primitive{.operation = Operation::activation,
                       .operands = {value},
                       .width = width(value),
                       .activation = function});
}

int Builder::slice(int value, int first, int width) {
  if (width == this->width(value)) {
    return value;
  }
  return add(Primitive{
      .operation = Operation::slice, .operands = {value}, .width = width, .first = first});
}

int Builder::concatenate(std::span<const int> values) {
  if (values.size() == 1) {
    return values.front();
  }
  Primitive joined{.operation = Operation::concatenate, .operands = {values.begin(), values.end()}};
  for (const int value : values) {
    joined.width += width(value);
  }
  return add(std::move(joined));
}

int Builder::gather(std::span<const Feature> features) {
  std::vector<int> slices;
  while (!features.empty()) {
    const auto [value, first] = features.front();
    int length = 1;
    while (length < std::ssize(features) && features[length].value == value &&
           features[length].position == first + length) {
      ++length;
    }
    slices.push_back(slice(value, first, length));
    features = features.subspan(length);
  }
  return concatenate(slices);
}

int Builder::placeholder(int width) {
  network_.primitives.push_back({.width = width});
  return static_cast<int>(network_.primitives.size()) - 1;
}

Network Builder::finish(int result) const {
  std::vector<bool> needed(result + 1);
  needed[result] = true;
  for (int value = result; value >= 0; --value) {
    for (const int operand : network_.primitives[value].operands) {
      needed[operand] = needed[operand] || needed[value];
    }
  }

  Network network{.signature = network_.signature};
  std::vector<int> renumbered(needed.size());
  for (int value = 0; value <= result; ++value) {
    if (!needed[value]) {
      continue;
    }
    renumbered[value] = static_cast<int>(network.primitives.size());
    Primitive& primitive = network.primitives.emplace_back(network_.primitives[value]);
    for (int& operand : primitive.operands) {
      operand = renumbered[operand];
    }
    for (int* tensor : {&primitive.weight, &primitive.bias}) {
      if (*tensor >= 0) {
        *tensor = append_tensor(network, network_.tensors[*tensor]);
      }
    }
  }
  check_tensor_names(network);
  return network;
}

}  // namespace ansatz::model

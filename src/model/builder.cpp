#include "model/builder.h"

#include "model/shapes.h"

namespace ansatz::model {
namespace {

std::string tensor_dimensions(const Tensor& tensor) {
  return shape_text(std::vector<int>(tensor.shape.begin(), tensor.shape.end()));
}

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

// Without the values that the network lacks, whose new number is -1.
std::vector<Tap> renumbered_taps(const std::vector<Tap>& taps, const std::vector<int>& numbers) {
  std::vector<Tap> kept;
  for (const Tap& tap : taps) {
    Tap renumbered{.node = tap.node};
    for (const int value : tap.inputs) {
      if (numbers[value] >= 0) {
        renumbered.inputs.push_back(numbers[value]);
      }
    }
    for (std::size_t output = 0; output < tap.outputs.size(); ++output) {
      if (numbers[tap.outputs[output]] >= 0) {
        const int gradient = tap.gradients[output];
        renumbered.outputs.push_back(numbers[tap.outputs[output]]);
        renumbered.gradients.push_back(gradient < 0 ? -1 : numbers[gradient]);
      }
    }
    if (!renumbered.inputs.empty() || !renumbered.outputs.empty()) {
      kept.push_back(std::move(renumbered));
    }
  }
  return kept;
}

}  // namespace

Builder::Builder(const Signature& signature) : network_{.signature = signature} {
  int width = signature.on_data() ? 0 : static_cast<int>(signature.inputs.size());
  for (const Port& port : signature.input_ports) {
    width += port.width();
  }
  network_.primitives.push_back({.width = width});
}

void Builder::check_width(std::int64_t width) const {
  const int limit = signature().on_data() ? max_data_width : max_width;
  if (width > limit) {
    throw core::InputError(
        core::tr("its output would be %1 wide, and the limit is %2; use fewer features")
            .with(std::to_string(width), std::to_string(limit)));
  }
}

int Builder::add(Primitive primitive) {
  check_width(primitive.width);
  const std::size_t limit = signature().on_data() ? max_data_features : max_features;
  if (feature_count_ + primitive.width > limit) {
    throw core::InputError(core::tr("here the network passes the limit of %1 features in all; "
                                    "use fewer or narrower nodes")
                               .with(std::to_string(limit)));
  }
  feature_count_ += primitive.width;
  if (primitive.operation == Operation::scale) {
    primitive.ordinal = scale_counts_[origin_.node]++;
  }
  if (origin_.frozen) {
    primitive.momentum = 0;
  }
  if (primitive.shape.size() == 1) {
    primitive.shape.clear();
  }
  return add_gradient(std::move(primitive));
}

int Builder::add_gradient(Primitive primitive) {
  if (network_.primitives.size() > max_primitives) {
    throw core::InputError(
        core::tr("here the network passes the limit of %1 operations; use fewer nodes or rounds")
            .with(std::to_string(max_primitives)));
  }
  primitive.node = origin_.node;
  network_.primitives.push_back(std::move(primitive));
  return value_count() - 1;
}

int Builder::add(Tensor tensor) {
  const std::pair key{origin_.key, tensor.name};
  if (const auto shared = tensors_.find(key); shared != tensors_.end()) {
    const Tensor& first = network_.tensors[shared->second];
    if (first.shape != tensor.shape) {
      throw core::InputError(
          core::tr("it shares the weights \"%1\", which are %2, but its input needs %3; give both "
                   "uses inputs of one shape, or weights of their own")
              .with(first.name, tensor_dimensions(first), tensor_dimensions(tensor)));
    }
    return shared->second;
  }
  if (network_.parameter_count + network_.buffer_count + tensor.size() > max_weights) {
    throw core::InputError(
        core::tr("here the network passes the limit of %1 weights; use fewer or narrower layers")
            .with(std::to_string(max_weights)));
  }
  tensor.name = origin_.owner + "." + tensor.name;
  if (origin_.frozen) {
    tensor.trainable = false;
    tensor.l1 = 0;
    tensor.l2 = 0;
  }
  return tensors_[key] = append_tensor(network_, std::move(tensor));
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

Primitive Builder::elementwise(Operation operation, std::vector<int> operands) const {
  const Primitive& first = primitive(operands.front());
  return {.operation = operation,
          .operands = std::move(operands),
          .width = first.width,
          .shape = first.shape};
}

int Builder::scale(int value, double factor, double offset) {
  Primitive scaled = elementwise(Operation::scale, {value});
  scaled.factor.assign(scaled.width, factor);
  scaled.offset.assign(scaled.width, offset);
  return add(std::move(scaled));
}

int Builder::sum(int a, int b) {
  return add(elementwise(Operation::add, {a, b}));
}

int Builder::product(int a, int b) {
  return add(elementwise(Operation::multiply, {a, b}));
}

int Builder::constant(double number) {
  return filled({1}, number);
}

int Builder::filled(const std::vector<int>& shape, double number) {
  std::int64_t size = 1;
  for (const int length : shape) {
    size *= length;
    check_width(size);
  }
  const int available = width(input);
  if (available == 0) {
    return placeholder(static_cast<int>(size));  // The input node reports it.
  }
  std::vector<int> pieces(size / available, input);
  if (const auto rest = static_cast<int>(size % available); rest > 0) {
    pieces.push_back(slice(input, 0, rest));
  }
  return reshape(scale(concatenate(pieces), 0, number), shape);
}

int Builder::trainable_number(const std::string& name, double start, int width) {
  const int number =
      dense(constant(1), 1, {.name = name, .fill = Fill::constant, .deviation = start}, {});
  return concatenate(std::vector(width, number));
}

int Builder::activate(int value, kernels::Activation function) {
  Primitive activated = elementwise(Operation::activation, {value});
  activated.activation = function;
  return add(std::move(activated));
}

int Builder::reshape(int value, const std::vector<int>& shape) {
  if (shape == this->shape(value)) {
    return value;
  }
  // Tiles know no shapes, and there a slice of everything costs nothing.
  Primitive reshaped =
      elementwise(signature().on_data() ? Operation::reshape : Operation::slice, {value});
  reshaped.shape = shape;
  return add(std::move(reshaped));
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
  std::int64_t total = 0;
  for (const int value : values) {
    total += width(value);
  }
  check_width(total);
  return add(Primitive{.operation = Operation::concatenate,
                       .operands = {values.begin(), values.end()},
                       .width = static_cast<int>(total)});
}

int Builder::gather(std::span<const Feature> features) {
  std::vector<int> slices;
  for (auto next = features.begin(); next != features.end();) {
    Feature run = *next++;
    while (next != features.end() && next->value == run.value &&
           next->position == run.position + run.count) {
      run.count += next++->count;
    }
    slices.push_back(slice(run.value, run.position, run.count));
  }
  return concatenate(slices);
}

int Builder::placeholder(int width) {
  network_.primitives.push_back({.width = width});
  return static_cast<int>(network_.primitives.size()) - 1;
}

int Builder::unstandardised(int value) const {
  int flat = value;
  while (primitive(flat).operation == Operation::reshape) {
    flat = primitive(flat).operands.front();
  }
  return originals_.contains(flat) ? originals_.at(flat) : value;
}

bool Builder::in_user_units(int value) const {
  while (!in_user_units_.contains(value) && primitive(value).operation == Operation::reshape) {
    value = primitive(value).operands.front();
  }
  return in_user_units_.contains(value);
}

std::vector<bool> Builder::leading_to(std::span<const int> targets) const {
  std::vector<bool> leads(value_count());
  for (const int target : targets) {
    leads[target] = true;
  }
  for (int value = value_count(); value-- > 0;) {
    for (const int operand : primitive(value).operands) {
      leads[operand] = leads[operand] || leads[value];
    }
  }
  return leads;
}

Network Builder::finish(int result, const BackwardPass& backward) const {
  Network network{.signature = network_.signature};
  std::vector<int> values(value_count(), -1);
  std::vector<int> tensors(network_.tensors.size(), -1);
  int count = 0;
  const auto take = [&](const std::vector<bool>& needed, std::vector<Primitive>& list) {
    for (int value = 0; value < value_count(); ++value) {
      if (!needed[value] || values[value] >= 0) {
        continue;
      }
      values[value] = count++;
      Primitive& taken = list.emplace_back(primitive(value));
      for (int& operand : taken.operands) {
        operand = values[operand];
      }
      taken.of = taken.of < 0 ? -1 : values[taken.of];
      for (int* index : {&taken.weight, &taken.bias, &taken.mean, &taken.variance}) {
        if (*index >= 0 && tensors[*index] < 0) {
          tensors[*index] = append_tensor(network, tensor(*index));
        }
        *index = *index < 0 ? -1 : tensors[*index];
      }
    }
  };
  take(leading_to({&result, 1}), network.primitives);
  take(leading_to(backward.kept), network.backward);
  network.taps = renumbered_taps(backward.taps, values);
  network.backward_taps = renumbered_taps(backward.backward_taps, values);
  check_tensor_names(network);
  return network;
}

}  // namespace ansatz::model

// Converts the ONNX operators that are elementwise, or that reshape, join and cut.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "exchange/onnx_activations.h"
#include "exchange/onnx_conversion.h"
#include "exchange/onnx_folding.h"
#include "model/activations.h"

namespace ansatz::exchange {
namespace {

using Flows = std::vector<Flow>;

double one_number(const std::vector<double>& numbers, double absent) {
  if (numbers.size() > 1) {
    throw Unsupported{core::tr("it has several numbers where a node takes one")};
  }
  require_valid(numbers.empty() || !std::isnan(numbers.front()));
  return numbers.empty() ? absent : numbers.front();
}

Flows convert_activation(const Conversion& at) {
  const kernels::Activation function =
      std::ranges::find(onnx_activations, at.op.type, &OnnxActivation::type)->function;
  const bool leaky = function == kernels::Activation::leaky_relu;
  const bool selu = function == kernels::Activation::selu;
  const double usual_alpha = leaky ? kernels::leaky_slope : selu ? kernels::selu_alpha : 1;
  const double usual_gamma = selu ? kernels::selu_scale : 1;
  const double alpha = at.op.number("alpha", usual_alpha);
  const double gamma = at.op.number("gamma", usual_gamma);
  if (std::abs(alpha / usual_alpha - 1) > 1e-6 || std::abs(gamma / usual_gamma - 1) > 1e-6) {
    return {at.formula(
        at.flow(), leaky ? fmt::format("max(n, 0) + {}*min(n, 0)", alpha)
                         : fmt::format("{}*(max(n, 0) + {}*(exp(min(n, 0)) - 1))", gamma, alpha))};
  }
  const std::string name = model::activation_name(function);
  if (std::ranges::count(model::activations(), name, &model::ActivationEntry::name) > 0) {
    return {at.after(at.flow(), name)};
  }
  return {
      at.formula(at.flow(), function == kernels::Activation::reciprocal ? "1/n" : name + "(n)")};
}

Flows convert_function(const Conversion& at) {
  std::string name = at.op.type;
  name.front() += 'a' - 'A';
  return {at.formula(at.flow(), name + "(n)")};
}

Flows convert_power(const Conversion& at) {
  return {at.formula(at.flow(), fmt::format("n^({})", one_number(at.numbers("", 1), 1)))};
}

Flows convert_cast(const Conversion& at) {
  constexpr int to_float = 1;
  constexpr int to_double = 11;
  const double to = at.op.number("to", 0);
  if (to != to_float && to != to_double) {
    throw Unsupported{core::tr("it casts to another type than float32 or float64")};
  }
  return {at.flow()};
}

Flows convert_clip(const Conversion& at) {
  // JSON has no infinity.
  constexpr double far = std::numeric_limits<float>::max();
  return {at.after(at.flow(), "clamp",
                   {{"min", std::max(one_number(at.numbers("min", 1), -far), -far)},
                    {"max", std::min(one_number(at.numbers("max", 2), far), far)}})};
}

Flows convert_dropout(const Conversion& at) {
  return {at.after(at.flow(), "dropout", {{"rate", one_number(at.numbers("ratio", 1), 0.5)}})};
}

Flow scaled(const Conversion& at, Flow x, std::vector<double> factor, std::vector<double> offset) {
  Step step{.type = "scale",
            .operands = {x.wire},
            .factor = std::move(factor),
            .offset = std::move(offset)};
  x.wire = at.sketch.add(std::move(step), x.wire.shape);
  return x;
}

// As few numbers as a scale node after x needs for the constant.
std::vector<double> scale_numbers(const Conversion& at, const Flow& x,
                                  const OnnxConstant& constant) {
  if (constant.values->size() == 1 && constant.shape.size() <= x.shape.size() + 1) {
    return *constant.values;
  }
  Extents one_sample = with_batch(x.shape);
  one_sample.front() = 1;
  at.sketch.spend(count_of(x.shape));
  std::vector<double> numbers = in_node_order(x, broadcast(constant, one_sample));
  for (const std::size_t count : {1, x.wire.shape.front()}) {
    const std::size_t stretch = numbers.size() / count;
    std::vector<double> firsts(count);
    bool even = true;
    for (std::size_t index = 0; even && index < numbers.size(); ++index) {
      firsts[index / stretch] = numbers[index - index % stretch];
      even = numbers[index] == firsts[index / stretch];
    }
    if (even) {
      return firsts;
    }
  }
  return numbers;
}

Flow with_constant(const Conversion& at, std::size_t position) {
  const std::string& type = at.op.type;
  const bool first = position == 0;
  const Flow x = type == "Div" && first ? at.formula(at.flow(1), "1/n") : at.flow(1 - position);
  std::vector<double> numbers = scale_numbers(at, x, at.constant(position));
  for (double& number : numbers) {
    number = first ? number : type == "Div" ? 1 / number : type == "Sub" ? -number : number;
    if (!std::isfinite(number)) {
      throw Unsupported{core::tr("its constant gives numbers that are not finite")};
    }
  }
  if (type == "Mul" || type == "Div") {
    return scaled(at, x, std::move(numbers), {0});
  }
  return scaled(at, x, {type == "Sub" && first ? -1.0 : 1.0}, std::move(numbers));
}

// An operand of an elementwise operator, in the shape of the widest, or 1 wide.
Wire spread_to(const Conversion& at, const Flow& x, const Flow& widest) {
  const int width = count_of(x.shape);
  if (x.shape == widest.shape && x.interleaved == widest.interleaved) {
    return at.sketch.shaped(x.wire, widest.wire.shape);
  }
  if (x.shape.size() == widest.shape.size() && width == 1) {
    return x.wire;
  }
  if (x.shape.size() == widest.shape.size() && width == x.shape.front() &&
      width == widest.shape.front() && widest.interleaved == 0) {
    const Extents factor(widest.shape.begin() + 1, widest.shape.end());
    return at.sketch.shaped(
        at.sketch.add({"upsample", {at.channels_first(x)}, {{"factor", list_value(factor)}}},
                      widest.shape),
        widest.wire.shape);
  }
  throw Unsupported{
      core::tr("its inputs differ in shape, and not by a number for each sample or "
               "for each channel")};
}

Flows convert_arithmetic(const Conversion& at) {
  const std::string& type = at.op.type;
  require_valid(at.op.inputs.size() == 2 || type == "Sum");
  for (const std::size_t position : {0, 1}) {
    if (at.op.inputs.size() == 2 && at.file.constants.contains(at.op.inputs[position])) {
      return {with_constant(at, position)};
    }
  }
  Flows operands;
  operands.reserve(at.op.inputs.size());
  for (std::size_t position = 0; position < at.op.inputs.size(); ++position) {
    const Flow& x = at.flow(position);
    operands.push_back(type == "Div" && position == 1 ? at.formula(x, "1/n") : x);
  }
  Flow result = std::ranges::max(operands, {}, [](const Flow& x) { return count_of(x.shape); });
  if (operands.size() > 1) {
    Step step{type == "Sub" ? "subtract" : type == "Mul" || type == "Div" ? "multiply" : "add"};
    step.operands.reserve(operands.size());
    for (const Flow& x : operands) {
      step.operands.push_back(spread_to(at, x, result));
    }
    result.wire = at.sketch.add(std::move(step), result.wire.shape);
  }
  return {result};
}

// The part of a sample's shape from an axis on. Nodes know no axes before it, so those must be 1.
Extents from_axis(const Flow& x, double given) {
  const int axis = axis_within(given, x.shape.size() + 1);
  if (axis == 0 || count_of({x.shape.begin(), x.shape.begin() + axis - 1}) != 1) {
    throw Unsupported{
        core::tr("it works along the axis %1, and nodes only along the first after the batch")
            .with(axis)};
  }
  return {x.shape.begin() + axis - 1, x.shape.end()};
}

Flows convert_softmax(const Conversion& at) {
  // Before opset 13 it takes all the axes from there on together.
  const bool old = at.file.opset < 13;
  const Extents shape = from_axis(at.flow(), at.op.number("axis", old ? 1 : -1));
  if (!old && shape.front() != count_of(shape)) {
    throw Unsupported{core::tr("it works along one axis, and the node over all of a sample")};
  }
  return {at.after(at.flow(), "softmax")};
}

Flows convert_layer_norm(const Conversion& at) {
  Flow x = at.flow();
  from_axis(x, at.op.number("axis", -1));
  Step step{"layer_norm", {x.wire}, {{"epsilon", at.op.number("epsilon", 1e-5)}}};
  const std::vector<std::size_t> shape(x.wire.shape.begin(), x.wire.shape.end());
  const bool single = at.constant(1).type == OnnxConstant::Type::float32;
  step.tensors = {{"weight", shape, in_node_order(x, broadcast(at.constant(1), x.shape)), single},
                  {"bias", shape, std::vector<double>(count_of(x.shape)), single}};
  if (at.op.has_input(2)) {
    step.tensors.back().values = in_node_order(x, broadcast(at.constant(2), x.shape));
  }
  step.name = at.layer_name();
  x.wire = at.sketch.add(std::move(step), x.wire.shape);
  return {x};
}

Flows convert_reshape(const Conversion& at) {
  Flow x = at.flow();
  const core::Text mixed = core::tr("it does not keep the samples of a batch apart");
  if (at.op.type == "Flatten") {
    const double axis = at.op.number("axis", 1);
    const bool past_the_last = axis == static_cast<double>(x.shape.size() + 1);
    if (!past_the_last || count_of(x.shape) != 1) {
      from_axis(x, axis);
    }
    x.shape = {count_of(x.shape)};
  } else if (at.op.type == "Reshape") {
    std::vector<double> wanted = at.numbers("shape", 1);
    require_valid(!wanted.empty());
    const double batch = wanted.front();
    if (!std::isnan(batch) && batch != 0 && batch != -1 && batch != at.file.batch) {
      throw Unsupported{mixed};
    }
    wanted.erase(wanted.begin());
    x.shape = reshaped(x.shape, wanted);
  } else {
    const Extents shape = squeezed(at.op, with_batch(x.shape), at.file.constants);
    if (shape.front() != 0) {
      throw Unsupported{mixed};
    }
    x.shape.assign(shape.begin() + 1, shape.end());
  }
  return {x};
}

// Keras keeps channels last, and its converters transpose around each convolution. Nothing moves
// here: the nodes keep them first, and later weights are reordered.
Flows convert_transpose(const Conversion& at) {
  Flow x = at.flow();
  const Extents before = with_batch(x.shape);
  const std::vector<double> given = at.op.numbers("perm");
  std::vector<double> identity(before.size());
  std::iota(identity.begin(), identity.end(), 0);
  const core::Text fault =
      core::tr("it does more than move the channels between the first axis and the last");
  if (!std::ranges::is_permutation(given, identity) || given.front() != 0) {
    throw Unsupported{fault};
  }
  Extents moved;  // the axes that are longer than 1, in their new order
  for (std::size_t axis = 1; axis < given.size(); ++axis) {
    const auto from = static_cast<int>(given[axis]);
    x.shape[axis - 1] = before[from];
    if (before[from] > 1) {
      moved.push_back(from);
    }
  }
  if (std::ranges::is_sorted(moved)) {
    return {x};
  }
  const int leading = count_of({before.begin() + 1, before.begin() + moved.front()});
  std::ranges::rotate(moved, std::ranges::min_element(moved));
  const bool undone = x.interleaved == count_of(x.shape) / leading;
  if (!std::ranges::is_sorted(moved) || (!undone && x.interleaved != 0)) {
    throw Unsupported{fault};
  }
  x.interleaved = undone ? 0 : leading;
  return {x};
}

// The value with that axis as its first.
Wire along(const Conversion& at, Flow x, double axis) {
  x.shape = from_axis(x, axis);
  return at.channels_first(x);
}

// In the shape of x, but for the length of the axis that is the wire's first.
Flow resized(Flow x, Wire wire) {
  x.shape[x.shape.size() - wire.shape.size()] = wire.shape.front();
  x.wire = std::move(wire);
  return x;
}

Flows convert_concat(const Conversion& at) {
  Step step{"concatenate"};
  step.operands.reserve(at.op.inputs.size());
  double length = 0;
  for (std::size_t position = 0; position < at.op.inputs.size(); ++position) {
    step.operands.push_back(along(at, at.flow(position), at.op.number("axis", 1)));
    const Extents& shape = step.operands.back().shape;
    const Extents& first = step.operands.front().shape;
    require_valid(std::equal(shape.begin() + 1, shape.end(), first.begin() + 1, first.end()));
    length += shape.front();
  }
  const std::size_t count = step.operands.size();
  if (count == 1) {
    return {at.flow()};
  }
  Extents shape = step.operands.front().shape;
  if (shape.front() == 1 && count <= model::max_parts &&
      std::ranges::count(at.op.inputs, at.op.inputs.front()) == std::ssize(at.op.inputs)) {
    step = {"formula", {step.operands.front()}, {{"formulas", core::Value::List(count, "n")}}};
  }
  shape.front() = whole_within(length, 1);
  count_of(shape);
  return {resized(at.flow(), at.sketch.add(std::move(step), shape))};
}

Flows split_into(const Conversion& at, double axis, const Extents& sizes) {
  const Wire whole = along(at, at.flow(), axis);
  require_valid(std::accumulate(sizes.begin(), sizes.end(), 0.0) == whole.shape.front());
  if (sizes.size() == 1) {
    return {at.flow()};
  }
  Wire wire = at.sketch.add({"split", {whole}, {{"sizes", list_value(sizes)}}}, whole.shape);
  Flows parts;
  parts.reserve(sizes.size());
  for (const int size : sizes) {
    ++wire.part;
    wire.shape.front() = size;
    parts.push_back(resized(at.flow(), wire));
  }
  return parts;
}

Flows convert_split(const Conversion& at) {
  const double axis = at.op.number("axis", 0);
  Extents sizes;
  for (const double size : at.numbers("split", 1)) {
    sizes.push_back(whole_within(size, 1));
  }
  if (sizes.empty()) {
    const int length = from_axis(at.flow(), axis).front();
    const auto count = static_cast<int>(at.op.outputs.size());
    sizes.assign(count, (length + count - 1) / count);
    sizes.back() = whole_within(length - sizes.front() * (count - 1), 1);
  }
  return split_into(at, axis, sizes);
}

Flow kept_part(const Conversion& at, const Cut& cut) {
  require_valid(cut.axis > 0 && cut.end > cut.first);
  const int length = at.flow().shape[cut.axis - 1];
  if (cut.end - cut.first == length) {
    return at.flow();
  }
  Extents sizes{cut.first, cut.end - cut.first, length - cut.end};
  std::erase(sizes, 0);
  return split_into(at, cut.axis, sizes)[cut.first > 0 ? 1 : 0];
}

Flows convert_slice(const Conversion& at) {
  return {kept_part(at, cut_of(at.op, with_batch(at.flow().shape), at.file.constants))};
}

// PyTorch writes x[:, 0] so.
Flows convert_gather(const Conversion& at) {
  const int axis = axis_within(at.op.number("axis", 0), at.flow().shape.size() + 1);
  const int length = from_axis(at.flow(), axis).front();
  const int position = axis_within(one_number(at.numbers("", 1), length), length);
  Flow part = kept_part(at, {axis, position, position + 1});
  const auto place = part.shape.erase(part.shape.begin() + axis - 1);
  part.shape.insert(place, at.constant(1).shape.size(), 1);
  return {part};
}

Flows convert_pad(const Conversion& at) {
  if (std::ranges::any_of(at.numbers("pads", 1), [](double pad) { return pad != 0; })) {
    throw Unsupported{core::tr("only a convolution can pad its input")};
  }
  return {at.flow()};
}

}  // namespace

Converters value_converters() {
  Converters all{
      {"Identity", {[](const Conversion& at) { return Flows{at.flow()}; }}},
      {"Neg", {[](const Conversion& at) { return Flows{scaled(at, at.flow(), {-1}, {0})}; }}},
      {"Gelu", {[](const Conversion& at) { return Flows{at.after(at.flow(), "gelu")}; }}},
      {"Round", {[](const Conversion& at) {
         return Flows{at.after(at.flow(), "quantize", {{"precision", 1}})};
       }}},
      {"Pow", {convert_power}},
      {"Cast", {convert_cast, {"to", "saturate"}}},
      {"Clip", {convert_clip, {"min", "max"}}},
      {"Dropout", {convert_dropout, {"ratio", "seed"}}},
      {"Softmax", {convert_softmax, {"axis"}}},
      {"LayerNormalization", {convert_layer_norm, {"axis", "epsilon", "stash_type"}}},
      {"Flatten", {convert_reshape, {"axis"}}},
      {"Reshape", {convert_reshape, {"allowzero"}}},
      {"Squeeze", {convert_reshape, {"axes"}}},
      {"Unsqueeze", {convert_reshape, {"axes"}}},
      {"Transpose", {convert_transpose, {"perm"}}},
      {"Concat", {convert_concat, {"axis"}}},
      {"Split", {convert_split, {"axis", "split", "num_outputs"}}},
      {"Slice", {convert_slice, {"starts", "ends", "axes"}}},
      {"Gather", {convert_gather, {"axis"}}},
      {"Pad", {convert_pad, {"pads", "mode", "value"}}}};
  for (const OnnxActivation& activation : onnx_activations) {
    all[std::string(activation.type)] = {convert_activation};
  }
  all["LeakyRelu"].attributes = all["Elu"].attributes = {"alpha"};
  all["Selu"].attributes = {"alpha", "gamma"};
  for (const char* type : {"Abs", "Cos", "Tan", "Asin", "Acos", "Sinh", "Cosh"}) {
    all[type] = {convert_function};
  }
  for (const char* type : {"Add", "Sub", "Mul", "Div", "Sum"}) {
    all[type] = {convert_arithmetic};
  }
  return all;
}

}  // namespace ansatz::exchange

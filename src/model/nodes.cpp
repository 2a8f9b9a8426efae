#include "model/nodes.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "model/builder.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

std::vector<double> per_feature(const std::vector<double>& numbers, const Shape& shape,
                                const std::string& key) {
  const int width = size_of(shape);
  const auto count = std::ssize(numbers);
  if (count != 1 && count != shape.front() && count != width) {
    const core::Text fault =
        shape.size() == 1
            ? core::tr(
                  "there are %1 numbers for an input of width %2; give one number, or one "
                  "for each feature")
            : core::tr(
                  "there are %1 numbers for an input of %2; give one number, one for each "
                  "channel, or one for each value");
    throw core::InputError({key}, fault.with(count, shape_text(shape)));
  }
  std::vector<double> repeated;
  repeated.reserve(width);
  for (const double number : numbers) {
    repeated.insert(repeated.end(), width / count, number);
  }
  return repeated;
}

// That of all the operands that are more than 1 wide.
Shape common_shape(const Builder& builder, std::span<const int> operands) {
  Shape shape = builder.shape(operands.front());
  for (const int operand : operands.subspan(1)) {
    const Shape own = builder.shape(operand);
    if (builder.width(operand) == 1 || own == shape) {
      continue;
    }
    if (size_of(shape) > 1) {
      const core::Text fault =
          shape.size() == 1 && own.size() == 1
              ? core::tr(
                    "its inputs are %1 and %2 wide; make them equally wide, or one of them 1 "
                    "wide")
              : core::tr(
                    "its inputs are %1 and %2; give them the same shape, or make one of them "
                    "1 wide");
      throw core::InputError(fault.with(shape_text(shape), shape_text(own)));
    }
    shape = own;
  }
  return shape;
}

// Folds the operands from the left. One of width 1 is first repeated to the shape of the others.
int combine_elementwise(Builder& builder, Operation operation, std::span<const int> operands) {
  const Shape shape = common_shape(builder, operands);
  int result = broadcast(builder, operands.front(), shape);
  for (const int operand : operands.subspan(1)) {
    result = add_shaped(
        builder, {.operation = operation, .operands = {result, broadcast(builder, operand, shape)}},
        shape);
  }
  return result;
}

void require_two_inputs(std::span<const int> operands) {
  if (operands.size() != 2) {
    throw core::InputError(
        core::tr("it takes two inputs, but has %1; remove the other edges").with(operands.size()));
  }
}

// By adding halves, which unlike a dense layer of ones leaves no tensor among the model's weights.
int sum_of_features(Builder& builder, int value) {
  const int width = builder.width(value);
  if (width == 1) {
    return value;
  }
  const int half = width / 2;
  const int front = builder.slice(value, 0, half);
  const int total = sum_of_features(builder, builder.sum(front, builder.slice(value, half, half)));
  return width % 2 == 0 ? total : builder.sum(total, builder.slice(value, width - 1, 1));
}

}  // namespace

core::Text Dense::detail(const Signature& /*signature*/) const {
  const ActivationEntry* entry = entry_of(activation);
  return entry == nullptr ? core::Text() : entry->label;
}

std::vector<int> Dense::declared_widths() const {
  return {static_cast<int>(units)};
}

std::vector<int> Dense::lower(Builder& builder, std::span<const int> operands) const {
  const int x = require_flat(builder, operands.front());
  const auto width = static_cast<int>(units);
  Tensor weight = weight_of(Shape{width, builder.width(x)}, {.in = builder.width(x), .out = width});
  weight.deviation *= gain;
  Primitive layer{.operation = Operation::dense, .operands = {x}, .width = width};
  attach(builder, layer, std::move(weight), width, bias_spread);
  int linear = builder.add(std::move(layer));
  const ActivationEntry* entry = entry_of(activation);
  if (entry == nullptr) {
    return {linear};
  }
  if (adaptive) {
    linear = builder.product(linear, builder.trainable_number("slope", 1, width));
  }
  return {builder.activate(linear, entry->function)};
}

std::vector<int> Fourier::declared_widths() const {
  return {2 * static_cast<int>(features)};
}

std::vector<int> Fourier::lower(Builder& builder, std::span<const int> operands) const {
  const int angles = builder.dense(
      require_flat(builder, operands.front()), 2 * static_cast<int>(features),
      {.name = "weight", .trainable = false, .fill = Fill::frequencies, .deviation = sigma},
      Tensor{.name = "bias", .trainable = false, .fill = Fill::phases});
  return {builder.activate(angles, kernels::Activation::sin)};
}

std::vector<int> Periodic::lower(Builder& builder, std::span<const int> operands) const {
  const int input = require_flat(builder, operands.front());
  const std::vector<double> each = per_feature(periods, builder.shape(input), "periods");
  const auto waves = static_cast<int>(2 * harmonics);
  std::vector<int> parts;
  parts.reserve(each.size());
  for (int feature = 0; feature < std::ssize(each); ++feature) {
    const int x = builder.slice(input, feature, 1);
    if (each[feature] == 0) {
      parts.push_back(x);
      continue;
    }
    Primitive angles{.operation = Operation::scale,
                     .operands = {builder.concatenate(std::vector<int>(waves, x))},
                     .width = waves};
    for (int k = 1; k <= harmonics; ++k) {
      angles.factor.insert(angles.factor.end(), 2, 2 * std::numbers::pi * k / each[feature]);
      angles.offset.insert(angles.offset.end(), {0, std::numbers::pi / 2});
    }
    parts.push_back(builder.activate(builder.add(std::move(angles)), kernels::Activation::sin));
  }
  return {builder.concatenate(parts)};
}

std::vector<int> Scale::lower(Builder& builder, std::span<const int> operands) const {
  const Shape shape = builder.shape(operands.front());
  Primitive scale{.operation = Operation::scale};
  scale.factor = per_feature(factor, shape, "factor");
  scale.offset = per_feature(offset, shape, "offset");
  return {add_after(builder, operands.front(), std::move(scale))};
}

std::vector<int> Activate::lower(Builder& builder, std::span<const int> operands) const {
  return {builder.activate(operands.front(), function)};
}

std::vector<int> Softmax::lower(Builder& builder, std::span<const int> operands) const {
  return {add_after(builder, operands.front(), {.operation = Operation::softmax})};
}

std::vector<int> Add::lower(Builder& builder, std::span<const int> operands) const {
  return {combine_elementwise(builder, Operation::add, operands)};
}

std::vector<int> Multiply::lower(Builder& builder, std::span<const int> operands) const {
  return {combine_elementwise(builder, Operation::multiply, operands)};
}

std::vector<int> Subtract::lower(Builder& builder, std::span<const int> operands) const {
  require_two_inputs(operands);
  const std::array terms{operands[0], builder.scale(operands[1], -1, 0)};
  return {combine_elementwise(builder, Operation::add, terms)};
}

std::vector<int> Dot::lower(Builder& builder, std::span<const int> operands) const {
  require_two_inputs(operands);
  if (builder.width(operands[0]) != builder.width(operands[1])) {
    throw core::InputError(core::tr("its inputs are %1 and %2 wide; make them equally wide")
                               .with(builder.width(operands[0]), builder.width(operands[1])));
  }
  const int first = flattened(builder, operands[0]);
  return {sum_of_features(builder, builder.product(first, flattened(builder, operands[1])))};
}

std::vector<int> Concatenate::lower(Builder& builder, std::span<const int> operands) const {
  return {join_entries(builder, operands)};
}

std::vector<std::string> Split::outputs() const {
  std::vector<std::string> names;
  for (std::size_t part = 1; part <= std::min(sizes.size(), max_parts); ++part) {
    names.push_back("part" + std::to_string(part));
  }
  return names;
}

std::vector<int> Split::declared_widths() const {
  return {sizes.begin(), sizes.begin() + std::min(sizes.size(), max_parts)};
}

std::vector<int> Split::lower(Builder& builder, std::span<const int> operands) const {
  if (sizes.size() > max_parts) {
    throw core::InputError({"sizes"},
                           core::tr("there are %1 parts, and the limit is %2; split in two steps")
                               .with(sizes.size(), max_parts));
  }
  const Shape shape = builder.shape(operands.front());
  const std::int64_t total = std::reduce(sizes.begin(), sizes.end());
  if (total != shape.front()) {
    const core::Text fault =
        shape.size() == 1
            ? core::tr("the sizes add up to %1, but the input is %2 wide; make them add up to %2")
            : core::tr(
                  "the sizes add up to %1, but the input is %3, and is cut along its first "
                  "axis; make them add up to %2");
    throw core::InputError({"sizes"}, fault.with(total, shape.front(), shape_text(shape)));
  }
  std::vector<int> parts;
  int first = 0;
  for (const int size : declared_widths()) {
    parts.push_back(cut_entries(builder, operands.front(), first, size));
    first += size;
  }
  return parts;
}

}  // namespace ansatz::model

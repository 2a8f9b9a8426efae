#include "model/shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

namespace ansatz::model {

std::string shape_text(std::span<const int> shape) {
  return fmt::format("{}", fmt::join(shape, " × "));
}

int checked_size(double size) {
  // Above the Builder's limits, which have the last word.
  constexpr int largest = 1 << 30;
  if (size > largest) {
    throw core::InputError(
        core::tr("it would need more than a billion numbers in one value or weight; make it or "
                 "its input smaller"));
  }
  return static_cast<int>(size);
}

int size_of(std::span<const int> shape) {
  return checked_size(std::accumulate(shape.begin(), shape.end(), 1.0, std::multiplies()));
}

int add_shaped(Builder& builder, Primitive primitive, const Shape& shape) {
  primitive.width = size_of(shape);
  primitive.shape = shape.size() > 1 ? shape : Shape();
  return builder.add(std::move(primitive));
}

int add_after(Builder& builder, int value, Primitive primitive) {
  primitive.operands = {value};
  return add_shaped(builder, std::move(primitive), builder.shape(value));
}

int require_flat(const Builder& builder, int value) {
  const Shape shape = builder.shape(value);
  if (shape.size() > 1) {
    throw core::InputError(
        core::tr("it takes a flat value, but its input is %1; put a flatten node before it")
            .with(shape_text(shape)));
  }
  return value;
}

int flattened(Builder& builder, int value) {
  return builder.reshape(value, {builder.width(value)});
}

int broadcast(Builder& builder, int value, const Shape& shape) {
  const int width = size_of(shape);
  if (builder.width(value) == width) {
    return builder.reshape(value, shape);
  }
  if (shape.size() > 1 && builder.signature().on_data()) {
    // One operand for each pixel would make as many steps in the backward pass.
    const int row = add_shaped(builder,
                               {.operation = Operation::upsample,
                                .operands = {builder.reshape(value, {1, 1})},
                                .window = {.size = {1, width}, .stride = {1, width}}},
                               {1, width});
    return builder.reshape(row, shape);
  }
  const int number = flattened(builder, value);
  return builder.reshape(builder.concatenate(std::vector(width, number)), shape);
}

int cut_entries(Builder& builder, int value, int first, int count) {
  Shape shape = builder.shape(value);
  if (count == shape.front()) {
    return value;
  }
  const int entry = builder.width(value) / shape.front();
  shape.front() = count;
  return add_shaped(
      builder, {.operation = Operation::slice, .operands = {value}, .first = first * entry}, shape);
}

int join_entries(Builder& builder, std::span<const int> values) {
  if (values.size() == 1) {
    return values.front();
  }
  Shape shape = builder.shape(values.front());
  double entries = 0;
  for (const int value : values) {
    const Shape own = builder.shape(value);
    if (!std::equal(own.begin() + 1, own.end(), shape.begin() + 1, shape.end())) {
      throw core::InputError(
          core::tr("its inputs are %1 and %2, and may differ in the first axis only; make the "
                   "other axes agree, or put a flatten node after each")
              .with(shape_text(shape), shape_text(own)));
    }
    entries += own.front();
  }
  shape.front() = checked_size(entries);
  return add_shaped(
      builder, {.operation = Operation::concatenate, .operands = {values.begin(), values.end()}},
      shape);
}

}  // namespace ansatz::model

// What nodes do with the shapes of values. A shape is that of one sample, with its channels first,
// and is flat if it has one axis. Each function throws InputError where a shape does not fit.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/builder.h"

namespace ansatz::model {

using Shape = std::vector<int>;

// "16 × 28 × 28".
std::string shape_text(std::span<const int> shape);

// Sizes are multiplied as doubles, which cannot overflow, and become whole numbers here.
int checked_size(double size);
int size_of(std::span<const int> shape);

// Adds the primitive with this shape, and the width that follows from it.
int add_shaped(Builder& builder, Primitive primitive, const Shape& shape);
// Adds the primitive with `value` as its operand, whose shape it keeps.
int add_after(Builder& builder, int value, Primitive primitive);

// The value itself, if it is flat.
int require_flat(const Builder& builder, int value);

int flattened(Builder& builder, int value);

// A value of width 1 repeated over the shape, or the value itself if it has that shape.
int broadcast(Builder& builder, int value, const Shape& shape);

// Along the first axis, so features of a flat value and channels of an image.
int cut_entries(Builder& builder, int value, int first, int count);
int join_entries(Builder& builder, std::span<const int> values);

}  // namespace ansatz::model

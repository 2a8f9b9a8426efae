#include "exchange/onnx_folding.h"

#include <algorithm>
#include <cmath>

namespace ansatz::exchange {
namespace {

OnnxConstant with_values(const OnnxConstant& like, Extents shape, std::vector<double> values) {
  return {std::move(shape), std::make_shared<const std::vector<double>>(std::move(values)),
          like.type};
}

OnnxConstant as_list(const OnnxConstant& like, std::vector<double> values) {
  Extents shape{static_cast<int>(values.size())};
  return with_values(like, std::move(shape), std::move(values));
}

OnnxConstant fold_cast(const OnnxOperator& op, OnnxConstant constant) {
  constexpr int to_float = 1;
  constexpr int to_double = 11;
  const double to = op.number("to", 0);
  if (to == to_float || to == to_double) {
    // A cast to float32 keeps the digits, which only exports of float64 have.
    if (constant.type == OnnxConstant::Type::whole) {
      constant.type = OnnxConstant::Type::float64;
    }
    return constant;
  }
  std::vector<double> values = *constant.values;
  for (double& value : values) {
    value = std::trunc(value);
  }
  return with_values({}, constant.shape, std::move(values));
}

std::optional<OnnxConstant> fold_arithmetic(const OnnxOperator& op, const OnnxConstant& a,
                                            const OnnxConstant& b) {
  const bool wider =
      std::pair(a.values->size(), a.shape.size()) >= std::pair(b.values->size(), b.shape.size());
  const Extents& shape = wider ? a.shape : b.shape;
  std::vector<double> values = broadcast(a, shape);
  const std::vector<double> others = broadcast(b, shape);
  for (std::size_t index = 0; index < values.size(); ++index) {
    double& value = values[index];
    const double other = others[index];
    value = op.type == "Add"   ? value + other
            : op.type == "Sub" ? value - other
            : op.type == "Mul" ? value * other
                               : value / other;
    value = a.type == OnnxConstant::Type::whole ? std::trunc(value) : value;
    // A multiple of the batch's size must not pass for that size.
    if (std::isnan(value)) {
      return std::nullopt;
    }
  }
  return with_values(a, shape, std::move(values));
}

// Of a list, as a shape is.
std::optional<OnnxConstant> fold_list(const OnnxOperator& op, const OnnxConstants& constants) {
  const OnnxConstant& list = op.constant(0, constants);
  std::vector<double> values;
  if (op.type == "Gather") {
    const OnnxConstant& positions = op.constant(1, constants);
    values.reserve(positions.values->size());
    for (const double position : *positions.values) {
      values.push_back((*list.values)[axis_within(position, list.values->size())]);
    }
    return with_values(list, positions.shape, std::move(values));
  }
  if (op.type == "Slice") {
    const Cut cut = cut_of(op, list.shape, constants);
    return as_list(list, {list.values->begin() + cut.first, list.values->begin() + cut.end});
  }
  if (op.type == "Concat") {
    for (std::size_t position = 0; position < op.inputs.size(); ++position) {
      const std::vector<double> part = op.numbers("", position, constants);
      values.insert(values.end(), part.begin(), part.end());
    }
    return as_list(list, std::move(values));
  }
  return std::nullopt;
}

}  // namespace

std::optional<OnnxConstant> fold(const OnnxOperator& op, const OnnxConstants& constants) {
  OnnxConstant first = op.constant(0, constants);
  if (op.type == "Identity") {
    return first;
  }
  if (op.type == "Cast") {
    return fold_cast(op, first);
  }
  if (op.type == "Squeeze" || op.type == "Unsqueeze" || op.type == "Reshape") {
    first.shape = op.type == "Reshape" ? reshaped(first.shape, op.numbers("shape", 1, constants))
                                       : squeezed(op, first.shape, constants);
    return first;
  }
  if (op.type == "Add" || op.type == "Sub" || op.type == "Mul" || op.type == "Div") {
    return fold_arithmetic(op, first, op.constant(1, constants));
  }
  if (op.type == "Transpose" && first.shape.size() == 2 && !first.values->empty() &&
      op.number("perm", 1) == 1) {
    return with_values(first, {first.shape[1], first.shape[0]},
                       transposed(*first.values, first.shape[0]));
  }
  return first.shape.size() == 1 ? fold_list(op, constants) : std::nullopt;
}

Extents squeezed(const OnnxOperator& op, Extents shape, const OnnxConstants& constants) {
  const std::vector<double> given = op.numbers("axes", 1, constants);
  const bool adding = op.type == "Unsqueeze";
  if (given.empty() && !adding) {
    std::erase(shape, 1);
  }
  const std::size_t rank = shape.size() + (adding ? given.size() : 0);
  require_valid(rank <= 16);
  Extents axes;
  axes.reserve(given.size());
  for (const double axis : given) {
    axes.push_back(axis_within(axis, rank));
  }
  std::ranges::sort(axes);
  require_valid(std::ranges::adjacent_find(axes) == axes.end());
  int removed = 0;
  for (const int axis : axes) {
    if (adding) {
      shape.insert(shape.begin() + axis, 1);
    } else {
      require_valid(shape[axis - removed] == 1);
      shape.erase(shape.begin() + axis - removed++);
    }
  }
  return shape;
}

Extents reshaped(const Extents& shape, const std::vector<double>& wanted) {
  require_valid(wanted.size() <= 16 && std::ranges::count(wanted, -1.0) <= 1);
  Extents result;
  for (const double extent : wanted) {
    const bool copied = extent == 0 && result.size() < shape.size();
    result.push_back(copied ? shape[result.size()] : whole_within(extent == -1 ? 1 : extent, 1));
  }
  const auto open = std::ranges::find(wanted, -1.0);
  if (open != wanted.end()) {
    result[open - wanted.begin()] = count_of(shape) / std::max(count_of(result), 1);
  }
  if (count_of(result) != count_of(shape)) {
    throw Unsupported{core::tr("it does not keep the samples of a batch apart")};
  }
  return result;
}

Cut cut_of(const OnnxOperator& op, const Extents& shape, const OnnxConstants& constants) {
  const std::vector<double> starts = op.numbers("starts", 1, constants);
  const std::vector<double> ends = op.numbers("ends", 2, constants);
  const std::vector<double> axes = op.numbers("axes", 3, constants);
  require_valid(ends.size() == starts.size() && (axes.empty() || axes.size() == starts.size()));
  if (std::ranges::any_of(op.numbers("", 4, constants), [](double step) { return step != 1; })) {
    throw Unsupported{core::tr("it has steps other than 1")};
  }
  std::optional<Cut> only;
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const int axis =
        axis_within(axes.empty() ? static_cast<double>(index) : axes[index], shape.size());
    // Only "to the end" is sure to pass a batch of any size.
    const int length = shape[axis] == 0 ? 1 << 28 : shape[axis];
    const auto within = [&](double position) {
      return whole_within(std::clamp<double>(position + (position < 0 ? length : 0), 0, length), 0);
    };
    const Cut cut{axis, within(starts[index]),
                  std::max(within(starts[index]), within(ends[index]))};
    if (cut.first == 0 && cut.end == length) {
      continue;
    }
    if (only || shape[axis] == 0) {
      throw Unsupported{core::tr("it cuts the batch, or more than one axis")};
    }
    only = cut;
  }
  return only.value_or(Cut{static_cast<int>(shape.size()) - 1, 0, shape.back()});
}

std::vector<double> transposed(std::span<const double> values, std::size_t rows) {
  const std::size_t columns = values.size() / rows;
  std::vector<double> result(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) {
    result[index % columns * rows + index / columns] = values[index];
  }
  return result;
}

std::vector<double> broadcast(const OnnxConstant& constant, const Extents& shape) {
  const core::Text wider = core::tr("its constant does not fit the shape of one sample");
  if (constant.shape.size() > shape.size()) {
    throw Unsupported{wider};
  }
  Extents own = constant.shape;
  own.insert(own.begin(), shape.size() - own.size(), 1);
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (own[axis] != shape[axis] && own[axis] != 1) {
      throw Unsupported{wider};
    }
  }
  std::vector<double> values(count_of(shape));
  for (int index = 0; index < std::ssize(values); ++index) {
    int source = 0;
    int stride = 1;
    for (int rest = index, axis = static_cast<int>(shape.size()) - 1; axis >= 0; --axis) {
      source += rest % own[axis] * stride;
      stride *= own[axis];
      rest /= shape[axis];
    }
    values[index] = (*constant.values)[source];
  }
  return values;
}

}  // namespace ansatz::exchange

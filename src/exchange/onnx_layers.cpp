// Converts the ONNX operators that have weights or windows.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "exchange/onnx_conversion.h"
#include "exchange/onnx_folding.h"

namespace ansatz::exchange {
namespace {

io::Tensor tensor_from(const char* name, const OnnxConstant& constant) {
  return {name,
          {constant.shape.begin(), constant.shape.end()},
          *constant.values,
          constant.type == OnnxConstant::Type::float32};
}

std::vector<Flow> layer_output(const Conversion& at, Step step, const Extents& shape) {
  count_of(shape);
  if (!step.tensors.empty()) {
    step.name = at.layer_name();
  }
  return {{at.sketch.add(std::move(step), shape), shape}};
}

// Gemm and MatMul.
std::vector<Flow> convert_dense(const Conversion& at) {
  const Flow& x = at.flow();
  const int inputs = count_of(x.shape);
  const OnnxConstant& matrix = at.constant(1);
  if (x.shape.empty() || x.shape.back() != inputs || matrix.shape.size() != 2) {
    throw Unsupported{core::tr("it works along one axis, and the node over all of a sample")};
  }
  const bool by_unit = at.op.number("transB", 0) != 0;
  const int units = whole_within(matrix.shape[by_unit ? 0 : 1], 1);
  require_valid(matrix.shape[by_unit ? 1 : 0] == inputs);
  io::Tensor weight = tensor_from("weight", matrix);
  if (!by_unit) {
    weight.values = transposed(weight.values, inputs);
    std::ranges::reverse(weight.shape);
  }
  const double alpha = at.op.number("alpha", 1);
  for (auto row = weight.values.begin(); row != weight.values.end(); row += inputs) {
    std::ranges::transform(in_node_order(x, {row, row + inputs}), row,
                           [alpha](double value) { return alpha * value; });
  }
  Step step{"dense", {at.sketch.shaped(x.wire, {inputs})}, {{"units", units}}};
  step.tensors.push_back(std::move(weight));
  if (at.op.has_input(2)) {
    io::Tensor& bias = step.tensors.emplace_back(tensor_from("bias", at.constant(2)));
    bias.values = broadcast(at.constant(2), {1, units});
    bias.shape = {bias.values.size()};
    const double beta = at.op.number("beta", 1);
    for (double& value : bias.values) {
      value *= beta;
    }
  }
  std::vector<Flow> result = layer_output(at, std::move(step), {units});
  result.front().shape.insert(result.front().shape.begin(), x.shape.size() - 1, 1);
  return result;
}

std::vector<Flow> convert_batch_norm(const Conversion& at) {
  Step step{"batch_norm", {at.channels_first(at.flow())}};
  const Extents shape = step.operands.front().shape;
  // ONNX gives the share of the old statistics, in float32.
  const double momentum = std::round((1 - at.op.number("momentum", 0.9)) * 1e6) / 1e6;
  step.options = {{"epsilon", at.op.number("epsilon", 1e-5)}, {"momentum", momentum}};
  for (const char* name : {"weight", "bias", "mean", "variance"}) {
    const OnnxConstant& constant = at.constant(step.tensors.size() + 1);
    require_valid(constant.shape == Extents{shape.front()});
    step.tensors.push_back(tensor_from(name, constant));
  }
  std::vector<Flow> result = layer_output(at, std::move(step), shape);
  result.front().shape = at.flow().shape;
  return result;
}

Wire sequence_or_image(const Conversion& at, const Flow& x) {
  if (x.shape.size() != 2 && x.shape.size() != 3) {
    throw Unsupported{core::tr("its input has neither one nor two axes after the channels")};
  }
  return at.channels_first(x);
}

// As many whole numbers as `absent` has.
Extents window_attribute(const OnnxOperator& op, const char* key, Extents absent, int min) {
  const std::vector<double> given = op.numbers(key);
  require_valid(given.empty() || given.size() == absent.size());
  for (std::size_t index = 0; index < given.size(); ++index) {
    absent[index] = whole_within(given[index], min, 1 << 20);
  }
  return absent;
}

// Where a window's first position lies before the input, and how many positions it has. Those of a
// transposed convolution are where it crops, and how long its output is.
struct Travel {
  Extents before;
  Extents lengths;
  bool operator==(const Travel&) const = default;
};

struct Slide {
  Extents in;  // without the channels
  Extents size;
  Extents stride;
  bool transposed = false;

  // "Same" padding. The odd zero is at the end, as the nodes have it, unless `lower`.
  [[nodiscard]] Travel same(bool lower) const {
    Travel travel;
    for (std::size_t axis = 0; axis < in.size(); ++axis) {
      const int steps = (in[axis] - 1) / stride[axis];
      const int total =
          transposed ? size[axis] - stride[axis] : steps * stride[axis] + size[axis] - in[axis];
      travel.before.push_back((std::max(total, 0) + (lower ? 1 : 0)) / 2);
      travel.lengths.push_back(transposed ? count_of({in[axis], stride[axis]}) : steps + 1);
    }
    return travel;
  }

  // `pads` are those before each axis, then those after.
  [[nodiscard]] Travel padded(const Extents& pads, const Extents& extra, bool ceiling) const {
    Travel travel{{pads.begin(), pads.begin() + std::ssize(in)}};
    for (std::size_t axis = 0; axis < in.size(); ++axis) {
      const double total = pads[axis] + pads[axis + in.size()];
      const double steps = (in[axis] + total - size[axis]) / stride[axis];
      const double spread = (in[axis] - 1.0) * stride[axis] + size[axis] + extra[axis] - total;
      const double gathered = (ceiling ? std::ceil(steps) : std::floor(steps)) + 1;
      travel.lengths.push_back(whole_within(transposed ? spread : gathered, 1));
    }
    return travel;
  }

  [[nodiscard]] Travel stated(const OnnxOperator& op) const {
    const std::string automatic = op.text("auto_pad", "NOTSET");
    const Extents extra = window_attribute(op, "output_padding", Extents(in.size()), 0);
    if (automatic.starts_with("SAME")) {
      require_valid(extra == Extents(in.size()));
      return same(automatic == "SAME_LOWER");
    }
    return padded(window_attribute(op, "pads", Extents(2 * in.size()), 0), extra,
                  op.number("ceil_mode", 0) != 0);
  }
};

Slide slide_of(const OnnxOperator& op, const Extents& shape, Extents size) {
  const std::size_t axes = shape.size() - 1;
  return {{shape.begin() + 1, shape.end()},
          std::move(size),
          window_attribute(op, "strides", Extents(axes, 1), 1),
          op.type == "ConvTranspose"};
}

// The options that give that travel: the same padding at both ends, or else "same".
core::Value::Object padding_options(const Slide& slide, const Travel& travel) {
  const std::size_t axes = slide.in.size();
  Extents extra(axes);
  bool even = true;
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const std::int64_t windows = slide.transposed ? slide.in[axis] : travel.lengths[axis];
    const std::int64_t length = slide.transposed ? travel.lengths[axis] : slide.in[axis];
    const std::int64_t left =
        length + 2 * travel.before[axis] - (windows - 1) * slide.stride[axis] - slide.size[axis];
    even = even && left >= 0 && left < slide.stride[axis];
    extra[axis] = even ? static_cast<int>(left) : 0;
  }
  if (even) {
    core::Value::Object options{{"padding", list_value(travel.before)}};
    if (slide.transposed) {
      options.emplace_back("output_padding", list_value(extra));
    }
    return options;
  }
  if (travel != slide.same(false)) {
    throw Unsupported{core::tr("its pads are neither equal at both ends nor \"same\"")};
  }
  return {};
}

std::vector<Flow> convert_convolution(const Conversion& at) {
  const Wire x = sequence_or_image(at, at.flow());
  const OnnxConstant& weight = at.constant(1);
  require_valid(weight.shape.size() == x.shape.size() + 1 && !weight.values->empty());
  const Slide slide = slide_of(at.op, x.shape, {weight.shape.begin() + 2, weight.shape.end()});
  require_valid(weight.shape[slide.transposed ? 0 : 1] == x.shape.front());
  const int filters = weight.shape[slide.transposed ? 1 : 0];
  Travel travel = slide.stated(at.op);
  Step step{std::string(slide.transposed ? "transposed_conv" : "conv") +
                (slide.in.size() == 1 ? "1d" : "2d"),
            {x},
            padding_options(slide, travel),
            {tensor_from("weight", weight)}};
  step.options.insert(step.options.end(), {{"filters", filters},
                                           {"size", list_value(slide.size)},
                                           {"stride", list_value(slide.stride)}});
  if (at.op.has_input(2)) {
    require_valid(at.constant(2).shape == Extents{filters});
    step.tensors.push_back(tensor_from("bias", at.constant(2)));
  }
  travel.lengths.insert(travel.lengths.begin(), filters);
  return layer_output(at, std::move(step), travel.lengths);
}

std::vector<Flow> convert_pool(const Conversion& at) {
  const Wire x = sequence_or_image(at, at.flow());
  // GlobalMaxPool has no attributes.
  const Extents whole(x.shape.begin() + 1, x.shape.end());
  const Slide slide = slide_of(at.op, x.shape, window_attribute(at.op, "kernel_shape", whole, 1));
  Travel travel = slide.stated(at.op);
  for (std::size_t axis = 0; axis < whole.size(); ++axis) {
    if (travel.before[axis] != 0 ||
        (travel.lengths[axis] - 1.0) * slide.stride[axis] + slide.size[axis] > whole[axis]) {
      throw Unsupported{
          core::tr("its pads or its ceil_mode lead the window beyond the input, and "
                   "pooling nodes do not pad")};
    }
  }
  travel.lengths.insert(travel.lengths.begin(), x.shape.front());
  return layer_output(at,
                      {at.op.type == "AveragePool" ? "average_pool" : "max_pool",
                       {x},
                       {{"size", list_value(slide.size)}, {"stride", list_value(slide.stride)}}},
                      travel.lengths);
}

// The shape after a reduction, and which axes of a sample it takes.
std::pair<Extents, std::vector<bool>> reduction_of(const Conversion& at) {
  const Extents& shape = at.flow().shape;
  std::vector<bool> taken(shape.size() + 1, at.op.type == "GlobalAveragePool");
  if (at.op.type == "GlobalAveragePool" && !shape.empty()) {
    taken[0] = taken[1] = false;
  }
  const std::vector<double> axes = at.numbers("axes", 1);
  for (const double axis : axes) {
    taken[axis_within(axis, taken.size())] = true;
  }
  if (taken.front() || (axes.empty() && at.op.type != "GlobalAveragePool")) {
    throw Unsupported{core::tr("it does not keep the samples of a batch apart")};
  }
  taken.erase(taken.begin());
  Extents result;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (!taken[axis] || at.op.number("keepdims", 1) != 0) {
      result.push_back(taken[axis] ? 1 : shape[axis]);
    }
  }
  return {result, taken};
}

// GlobalAveragePool, and a ReduceMean that does the same.
std::vector<Flow> convert_mean(const Conversion& at) {
  auto [shape, taken] = reduction_of(at);
  Flow x = at.flow();
  if (x.interleaved != 0 && x.interleaved == x.shape.back()) {
    std::ranges::rotate(x.shape, x.shape.end() - 1);
    std::rotate(taken.begin(), taken.end() - 1, taken.end());
    x.interleaved = 0;
  }
  if (taken.front() || std::count(taken.begin(), taken.end(), false) != 1) {
    throw Unsupported{core::tr("it is not the mean of each whole channel")};
  }
  const Wire image = sequence_or_image(at, x);
  return {{at.sketch.add({"global_average_pool", {image}}, {image.shape.front()}), shape}};
}

std::vector<Flow> convert_sum(const Conversion& at) {
  const Extents shape = reduction_of(at).first;
  const Step& product = at.sketch.step(at.flow().wire);
  if (count_of(shape) != 1 || product.type != "multiply" ||
      product.operands[0].shape != product.operands[1].shape) {
    throw Unsupported{core::tr("it is not the dot product of two values")};
  }
  return {{at.sketch.add({"dot", product.operands}, {1}), shape}};
}

// Resize and Upsample.
std::vector<Flow> convert_resize(const Conversion& at) {
  const Wire x = sequence_or_image(at, at.flow());
  const bool old = at.op.type == "Upsample" || at.file.opset < 11;
  const std::string places = at.op.text("coordinate_transformation_mode", "half_pixel");
  const std::string rounding = at.op.text("nearest_mode", "round_prefer_floor");
  const bool repeats = rounding == "floor"
                           ? places == "asymmetric" || places == "tf_half_pixel_for_nn"
                           : rounding != "ceil" && places.ends_with("half_pixel");
  std::vector<double> scales = at.numbers("scales", old ? 1 : 2);
  if (scales.empty()) {
    scales = at.numbers("", 3);
    require_valid(scales.size() == x.shape.size() + 1);
    scales.front() = std::isnan(scales.front()) ? 1 : scales.front() / at.file.batch;
    std::transform(scales.begin() + 1, scales.end(), x.shape.begin(), scales.begin() + 1,
                   std::divides());
  }
  require_valid(scales.size() == x.shape.size() + 1);
  const auto whole = [](double scale) { return scale >= 1 && scale == std::floor(scale); };
  if (!(old || repeats) || scales[0] != 1 || scales[1] != 1 ||
      !std::ranges::all_of(scales, whole)) {
    throw Unsupported{core::tr("it does more than repeat each value a whole number of times")};
  }
  Extents factor;
  Extents shape = x.shape;
  for (std::size_t axis = 1; axis < shape.size(); ++axis) {
    factor.push_back(whole_within(scales[axis + 1], 1));
    shape[axis] = count_of({shape[axis], factor.back()});
  }
  return layer_output(at, {"upsample", {x}, {{"factor", list_value(factor)}}}, shape);
}

}  // namespace

Converters layer_converters() {
  return {
      {"Gemm", {convert_dense, {"alpha", "beta", "transB"}}},
      {"MatMul", {convert_dense}},
      {"BatchNormalization", {convert_batch_norm, {"epsilon", "momentum", "training_mode"}}},
      {"Conv", {convert_convolution, {"kernel_shape", "strides", "pads", "auto_pad"}}},
      {"ConvTranspose",
       {convert_convolution, {"kernel_shape", "strides", "pads", "auto_pad", "output_padding"}}},
      {"MaxPool",
       {convert_pool,
        {"kernel_shape", "strides", "pads", "auto_pad", "ceil_mode", "storage_order"}}},
      {"AveragePool",
       {convert_pool,
        {"kernel_shape", "strides", "pads", "auto_pad", "ceil_mode", "count_include_pad"}}},
      {"GlobalMaxPool", {convert_pool}},
      {"GlobalAveragePool", {convert_mean}},
      {"ReduceMean", {convert_mean, {"axes", "keepdims"}}},
      {"ReduceSum", {convert_sum, {"axes", "keepdims"}}},
      {"Upsample", {convert_resize, {"scales"}}},
      {"Resize",
       {convert_resize,
        {"coordinate_transformation_mode", "nearest_mode", "cubic_coeff_a", "exclude_outside",
         "extrapolation_value", "antialias"}}}};
}

}  // namespace ansatz::exchange

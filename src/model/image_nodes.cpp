// The nodes that move a window over a sequence, [channels, length], or over an image,
// [channels, height, width]: convolutions, pooling and upsampling.
#include <algorithm>

#include "model/describe.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

constexpr int max_window = 16384;  // also of a stride, a padding and a factor

using AxisNumbers = std::vector<std::int64_t>;  // one for all axes, or one for each

// A flat value is a sequence with one channel.
int with_channels(Builder& builder, int value) {
  const Shape shape = builder.shape(value);
  if (shape.size() > 3) {
    throw core::InputError(
        core::tr("it takes channels × length or channels × height × width, but its input is %1; "
                 "put a reshape node before it")
            .with(shape_text(shape)));
  }
  return shape.size() == 1 ? builder.reshape(value, {1, shape.front()}) : value;
}

Shape per_axis(const AxisNumbers& numbers, const Shape& input, const std::string& key) {
  const std::size_t axes = input.size() - 1;
  if (numbers.size() != 1 && numbers.size() != axes) {
    throw core::InputError({key}, core::tr("there are %1 numbers for an input of %2; give one "
                                           "number, or one for each axis after the channels")
                                      .with(numbers.size(), shape_text(input)));
  }
  Shape each(numbers.begin(), numbers.end());
  each.resize(axes, static_cast<int>(numbers.front()));
  return each;
}

Window window_from(const Shape& size, const Shape& stride, const Shape& padding = {}) {
  Window window;
  std::ranges::copy_backward(size, window.size.end());
  std::ranges::copy_backward(stride, window.stride.end());
  std::ranges::copy_backward(padding, window.padding.end());
  return window;
}

// Of a draft too, so of any numbers.
core::Text window_text(const AxisNumbers& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const std::int64_t number : numbers) {
    words.push_back(std::to_string(number));
  }
  return core::Text::plain(core::join(words, " × "));
}

// Serves the four types, whose descriptors fix `axes` and `transposed`.
struct Convolution final : Layer {
  int axes = 2;
  bool transposed = false;
  std::int64_t filters = 16;
  AxisNumbers size{3};
  AxisNumbers stride{1};
  AxisNumbers padding;  // at both ends; empty for "same"
  AxisNumbers output_padding{0};

  [[nodiscard]] Group group() const override { return Group::images; }
  [[nodiscard]] bool suits_equations() const override { return false; }

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    const core::Text window = window_text(size.size() == 1 ? AxisNumbers(axes, size[0]) : size);
    const ActivationEntry* entry = entry_of(activation);
    return entry == nullptr ? window : core::tr("%1, %2").with(window, entry->label);
  }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    check_axes(builder.shape(operands.front()));
    const int x = with_channels(builder, operands.front());
    const Shape input = builder.shape(x);
    const Shape sizes = per_axis(size, input, "size");
    const Shape strides = per_axis(stride, input, "stride");
    const auto channels = static_cast<int>(filters);
    Shape output{channels};
    Shape before;
    for (int axis = 0; axis < axes; ++axis) {
      const Extent extent = transposed ? spread(input, axis, sizes[axis], strides[axis])
                                       : gathered(input, axis, sizes[axis], strides[axis]);
      output.push_back(extent.length);
      before.push_back(extent.padding);
    }

    Shape weight = transposed ? Shape{input[0], channels} : Shape{channels, input[0]};
    weight.insert(weight.end(), sizes.begin(), sizes.end());
    const int count = size_of(weight);
    Primitive layer{
        .operation = transposed ? Operation::transposed_convolution : Operation::convolution,
        .operands = {x},
        .window = window_from(sizes, strides, before)};
    attach(builder, layer, weight_of(weight, {.in = count / channels, .out = count / input[0]}),
           channels);
    const int linear = add_shaped(builder, std::move(layer), output);
    const ActivationEntry* entry = entry_of(activation);
    return {entry == nullptr ? linear : builder.activate(linear, entry->function)};
  }

 private:
  // Of the output along one axis, and what pads the input before its first value.
  struct Extent {
    int length;
    int padding;
  };

  void check_axes(const Shape& input) const {
    if (axes == 1 && input.size() > 2) {
      throw core::InputError(
          core::tr("it takes channels × length, but its input is %1; use a 2D convolution, or put "
                   "a reshape node before it")
              .with(shape_text(input)));
    }
    if (axes == 2 && input.size() != 3) {
      throw core::InputError(
          core::tr("it takes channels × height × width, but its input is %1; put a reshape node "
                   "before it, or use a 1D convolution")
              .with(shape_text(input)));
    }
  }

  // "Same" padding puts the odd zero at the end, as Keras does.
  [[nodiscard]] Extent gathered(const Shape& input, int axis, int window, int step) const {
    const int length = input[axis + 1];
    if (padding.empty()) {
      const int steps = (length - 1) / step;
      return {steps + 1, std::max(steps * step + window - length, 0) / 2};
    }
    const int zeros = per_axis(padding, input, "padding")[axis];
    if (length + 2 * zeros < window) {
      throw core::InputError({"size"}, core::tr("a window of %1 does not fit its input of %2 with "
                                                "a padding of %3; make it smaller, or pad more")
                                           .with(window, shape_text(input), zeros));
    }
    return {(length + 2 * zeros - window) / step + 1, zeros};
  }

  // The adjoint of a convolution with the same window, so padding crops the output.
  [[nodiscard]] Extent spread(const Shape& input, int axis, int window, int step) const {
    const double length = input[axis + 1];
    const int extra = per_axis(output_padding, input, "output_padding")[axis];
    if (padding.empty()) {
      if (extra != 0) {
        throw core::InputError({"output_padding"},
                               core::tr("without a padding the output is always stride times as "
                                        "long as the input; give a padding, or set this to 0"));
      }
      return {checked_size(length * step), std::max(window - step, 0) / 2};
    }
    if (extra >= step) {
      throw core::InputError(
          {"output_padding"},
          core::tr("it is %1, but must be less than the stride, %2; lower it").with(extra, step));
    }
    const int crop = per_axis(padding, input, "padding")[axis];
    const double left = (length - 1) * step + window + extra - 2 * crop;
    if (left < 1) {
      throw core::InputError({"padding"}, core::tr("a padding of %1 crops away all that comes of "
                                                   "its input of %2; lower it")
                                              .with(crop, shape_text(input)));
    }
    return {checked_size(left), crop};
  }
};

struct WindowNode : NodeKind {
  [[nodiscard]] Group group() const final { return Group::images; }
  [[nodiscard]] bool suits_equations() const final { return false; }
};

// Values that no whole window covers are left out.
int add_pool(Builder& builder, Operation operation, int x, const Shape& size, const Shape& stride) {
  const Shape input = builder.shape(x);
  Shape output = input;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    if (size[axis] > input[axis + 1]) {
      throw core::InputError(
          {"size"}, core::tr("a window of %1 does not fit its input of %2; make it smaller, or "
                             "remove this node")
                        .with(shape_text(size), shape_text(input)));
    }
    output[axis + 1] = (input[axis + 1] - size[axis]) / stride[axis] + 1;
  }
  return add_shaped(builder,
                    {.operation = operation, .operands = {x}, .window = window_from(size, stride)},
                    output);
}

// Serves both types, whose descriptors fix the operation.
struct Pooling final : WindowNode {
  Operation operation = Operation::max_pool;
  AxisNumbers size{2};
  AxisNumbers stride;  // empty for the size

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return core::tr("size %1").with(window_text(size));
  }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    const int x = with_channels(builder, operands.front());
    const Shape input = builder.shape(x);
    const Shape sizes = per_axis(size, input, "size");
    return {add_pool(builder, operation, x, sizes,
                     stride.empty() ? sizes : per_axis(stride, input, "stride"))};
  }
};

struct GlobalPooling final : WindowNode {
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    const int x = with_channels(builder, operands.front());
    const Shape input = builder.shape(x);
    const Shape whole(input.begin() + 1, input.end());
    return {flattened(builder, add_pool(builder, Operation::average_pool, x, whole, whole))};
  }
};

struct Upsampling final : WindowNode {
  AxisNumbers factor{2};

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return core::tr("factor %1").with(window_text(factor));
  }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    const int x = with_channels(builder, operands.front());
    Shape shape = builder.shape(x);
    const Shape factors = per_axis(factor, shape, "factor");
    for (std::size_t axis = 0; axis < factors.size(); ++axis) {
      shape[axis + 1] = checked_size(static_cast<double>(shape[axis + 1]) * factors[axis]);
    }
    return {add_shaped(builder,
                       {.operation = Operation::upsample,
                        .operands = {x},
                        .window = window_from(factors, factors)},
                       shape)};
  }
};

core::Text window_size_help() {
  return core::tr(
      "The length of the window: one number, or its height and width. Raise it to take in wider "
      "patterns; 3 is usual for a convolution, and 2 for pooling.");
}

core::Describe<Convolution> describe_convolution(int axes, bool transposed) {
  Convolution initial;
  initial.axes = axes;
  initial.transposed = transposed;
  core::Describe<Convolution> description = describe_node(initial);
  description
      .add("filters", &Convolution::filters, core::tr("Filters"),
           core::tr("How many channels it gives. Raise it if even the training loss stays high; "
                    "lower it for speed. It is usual to double it after each pooling."))
      .range(1, max_width)
      .add("size", &Convolution::size, core::tr("Size"), window_size_help())
      .range(1, max_window)
      .add("stride", &Convolution::stride, core::tr("Stride"),
           core::tr(
               "How far the window moves at a time: one number, or one for each axis. Use 2 to "
               "halve the size in place of pooling or, in a transposed convolution, to double it."))
      .range(1, max_window)
      .add("padding", &Convolution::padding, core::tr("Padding"),
           transposed
               ? core::tr("How much is cropped from both ends of the output: one number, or "
                          "one for each axis. Leave it empty for an output that is stride "
                          "times as long as the input. Set it to match a model from elsewhere.")
               : core::tr("How many zeros are put at both ends: one number, or one for each "
                          "axis. Leave it empty for \"same\", which keeps the input's "
                          "length, divided by the stride; 0 is \"valid\". Use 0 if zeros at the "
                          "edges would mislead."))
      .range(0, max_window);
  if (transposed) {
    description
        .add("output_padding", &Convolution::output_padding, core::tr("Output padding"),
             core::tr("Lengthens the output at its end, by less than the stride: one number, or "
                      "one for each axis. It needs a padding. Raise it if a decoder's output comes "
                      "out just short of its target."))
        .range(0, max_window);
  }
  return with_weight_options(with_unit_options(std::move(description)));
}

core::Describe<Pooling> describe_pooling(Operation operation) {
  Pooling initial;
  initial.operation = operation;
  return describe_node(initial)
      .add("size", &Pooling::size, core::tr("Size"), window_size_help())
      .range(1, max_window)
      .add("stride", &Pooling::stride, core::tr("Stride"),
           core::tr("How far the window moves at a time: one number, or one for each axis. Leave "
                    "it empty for the size. Set it below the size for windows that overlap."))
      .range(1, max_window);
}

}  // namespace

core::Family image_types() {
  return {
      node_type(describe_convolution(1, false), "conv1d", core::tr("Conv1D"),
                core::tr("A convolution: trained filters slide along a sequence of channels × "
                         "length. A flat value is one channel.")),
      node_type(describe_convolution(2, false), "conv2d", core::tr("Conv2D"),
                core::tr("A convolution: trained filters slide over an image of channels × height "
                         "× width.")),
      node_type(describe_convolution(1, true), "transposed_conv1d", core::tr("Transposed Conv1D"),
                core::tr("A transposed convolution, which makes a sequence stride times as long, "
                         "as in a decoder.")),
      node_type(describe_convolution(2, true), "transposed_conv2d", core::tr("Transposed Conv2D"),
                core::tr("A transposed convolution, which makes an image stride times as high and "
                         "wide, as in a decoder.")),
      node_type(describe_pooling(Operation::max_pool), "max_pool", core::tr("Max pooling"),
                core::tr("The largest value in each window of each channel.")),
      node_type(describe_pooling(Operation::average_pool), "average_pool",
                core::tr("Average pooling"), core::tr("The mean of each window of each channel.")),
      node_type(describe_node<GlobalPooling>(), "global_average_pool",
                core::tr("Global average pooling"),
                core::tr("The mean of each whole channel, as a flat value.")),
      node_type(
          describe_node<Upsampling>()
              .add("factor", &Upsampling::factor, core::tr("Factor"),
                   core::tr("How often each value is repeated: one number, or one for each axis. "
                            "In a decoder, match it to the pooling or the stride that it undoes."))
              .range(1, max_window),
          "upsample", core::tr("Upsample"),
          core::tr("Enlarges a sequence or an image by repeating each value."))};
}

}  // namespace ansatz::model

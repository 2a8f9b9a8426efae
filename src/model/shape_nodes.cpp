// The nodes that give the same numbers another shape.
#include <algorithm>
#include <cmath>

#include "model/describe.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

struct Flatten final : NodeKind {
  [[nodiscard]] Group group() const override { return Group::images; }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    return {flattened(builder, operands.front())};
  }
};

struct Reshape final : NodeKind {
  static constexpr int rest = -1;  // as long as the other axes leave it
  static constexpr std::size_t max_axes = 8;

  std::vector<std::int64_t> shape{rest};

  [[nodiscard]] Group group() const override { return Group::images; }

  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override {
    if (shape.empty() || shape.size() > max_axes) {
      throw core::InputError(
          {"shape"},
          core::tr("the shape has %1 axes; give from 1 to %2").with(shape.size(), max_axes));
    }
    const auto open_axes = std::ranges::count(shape, rest);
    if (open_axes > 1 || std::ranges::count(shape, 0) > 0) {
      throw core::InputError({"shape"}, core::tr("each axis needs a length of 1 or more, and only "
                                                 "one may be -1 for whatever is left"));
    }
    double given = 1;
    for (const std::int64_t length : shape) {
      given *= length == rest ? 1 : static_cast<double>(length);
    }
    const int x = operands.front();
    const int width = builder.width(x);
    Shape wanted(shape.begin(), shape.end());
    if (open_axes == 0 ? given != width : std::fmod(width, given) != 0) {
      throw core::InputError(
          {"shape"}, core::tr("its input is %1, and these %2 numbers do not fill %3; give lengths "
                              "whose product is %2")
                         .with(shape_text(builder.shape(x)), width, shape_text(wanted)));
    }
    std::ranges::replace(wanted, rest, static_cast<int>(width / given));
    return {builder.reshape(x, wanted)};
  }
};

}  // namespace

core::Family shape_types() {
  return {
      node_type(describe_node<Flatten>(), "flatten", core::tr("Flatten"),
                core::tr("Lays an image or a sequence out in one row, channel after channel, "
                         "as a dense node needs it.")),
      node_type(describe_node<Reshape>()
                    .add("shape", &Reshape::shape, core::tr("Shape"),
                         core::tr("The length of each axis, channels first and without the batch, "
                                  "as in 1, 28, 28. One may be -1 for whatever is left. Use it to "
                                  "turn a flat value into an image before a convolution."))
                    .range(Reshape::rest, 1e9),
                "reshape", core::tr("Reshape"),
                core::tr("Gives the same numbers, in the same order, another shape."))};
}

}  // namespace ansatz::model

#include "engine/batch/layout.h"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>

namespace ansatz::engine::batch {
namespace {

using model::Operation;
using model::Primitive;

bool is_noise(const model::Transform& transform) {
  using Kind = model::Transform::Kind;
  return transform.kind == Kind::gaussian_noise || transform.kind == Kind::laplacian_noise ||
         transform.kind == Kind::uniform_noise || transform.kind == Kind::poisson_noise;
}

// If the primitive's value is a part of its operand's, where that part starts.
std::optional<std::size_t> start_in_operand(const Layout& layout, const Primitive& primitive) {
  if (primitive.operation == Operation::slice) {
    return primitive.first;
  }
  if (primitive.operation == Operation::reshape) {
    return 0;
  }
  if (primitive.operation != Operation::adjoint) {
    return std::nullopt;
  }
  const Primitive& of = *layout.steps.at(primitive.of).primitive;
  if (of.operation == Operation::concatenate) {
    std::size_t start = 0;
    for (int position = 0; position < primitive.first; ++position) {
      start += layout.steps[of.operands.at(position)].width;
    }
    return start;
  }
  if (of.operation == Operation::add || of.operation == Operation::reshape ||
      (of.operation == Operation::transform && is_noise(of.transform))) {
    return 0;
  }
  return std::nullopt;
}

// Follows a value back through slices, reshapes and concatenations.
std::vector<Piece> pieces_of(const Layout& layout, int value) {
  std::vector<Piece> pieces;
  std::vector<Piece> open{{value, 0, layout.steps[value].width}};
  while (!open.empty()) {
    Piece piece = open.back();
    open.pop_back();
    piece.first += layout.steps[piece.value].first;
    piece.value = layout.steps[piece.value].home;
    const Step& step = layout.steps[piece.value];
    if (step.primitive->operation != Operation::concatenate) {
      pieces.push_back(piece);
      continue;
    }
    const std::vector<int>& operands = step.primitive->operands;
    std::size_t end = step.width;
    for (const int operand : std::views::reverse(operands)) {
      const std::size_t start = end - layout.steps[operand].width;
      const std::size_t from = std::max(start, piece.first);
      const std::size_t to = std::min(end, piece.first + piece.width);
      if (from < to) {
        open.push_back({operand, from - start, to - from});
      }
      end = start;
    }
  }
  return pieces;
}

void place_value(Layout& layout, Step& step) {
  const Primitive& primitive = *step.primitive;
  if (const std::optional<std::size_t> start = start_in_operand(layout, primitive)) {
    const Step& operand = layout.steps.at(primitive.operands.at(0));
    step.home = operand.home;
    step.first = operand.first + *start;
    step.idle = true;
    return;
  }
  step.home = static_cast<int>(layout.steps.size());
  step.offset = layout.cells;
  // A layer normalisation keeps its statistics after its value. With an odd stride, the blocks that
  // a product reads together fall into different sets of the cache.
  step.stride = (step.width + (primitive.operation == Operation::layer_norm ? 2 : 0)) | 1U;
  layout.cells += step.stride;
}

std::ptrdiff_t place_tensor(const model::Network& network, Layout& layout,
                            const Primitive& primitive, int tensor) {
  if (tensor < 0) {
    return -1;
  }
  if (primitive.weight_transforms.empty()) {
    return static_cast<std::ptrdiff_t>(tensor_start(network, tensor));
  }
  // Transforms work on whole cells.
  const auto whole = [](std::size_t count) {
    return divide_up(count, kernels::max_lanes) * kernels::max_lanes;
  };
  const std::size_t start = whole(layout.weights);
  layout.weights = start + whole(network.tensors.at(tensor).size());
  return static_cast<std::ptrdiff_t>(start);
}

void add_step(const model::Network& network, Layout& layout, const Primitive& primitive) {
  Step step{.primitive = &primitive};
  if (primitive.operation != Operation::parameter_adjoint) {
    step.width = primitive.width;
  }
  place_value(layout, step);
  step.weight = place_tensor(network, layout, primitive, primitive.weight);
  step.bias = place_tensor(network, layout, primitive, primitive.bias);
  if (primitive.operation == Operation::batch_norm) {
    step.moments = layout.moments;
    layout.moments += channel_count(primitive);
  }
  if (primitive.operation == Operation::convolution ||
      primitive.operation == Operation::transposed_convolution) {
    const auto [height, width] = primitive.window.size;
    layout.most_taps = std::max(layout.most_taps, static_cast<std::size_t>(height) * width);
  }
  if (primitive.operation == Operation::scale && layout.steps.size() < network.primitives.size()) {
    step.inputs = pieces_of(layout, primitive.operands.at(0));
    if (std::ranges::any_of(step.inputs, [](const Piece& piece) { return piece.value != 0; })) {
      step.inputs.clear();
    }
  }
  layout.steps.push_back(std::move(step));
}

void pair_norm_adjoints(Layout& layout) {
  std::map<std::pair<int, int>, Step*> adjoints;
  for (const Operation operation : {Operation::adjoint, Operation::parameter_adjoint}) {
    for (Step& step : layout.steps) {
      const Primitive& primitive = *step.primitive;
      if (primitive.operation != operation ||
          layout.steps[primitive.of].primitive->operation != Operation::batch_norm) {
        continue;
      }
      const std::pair key{primitive.of, primitive.operands.at(0)};
      if (operation == Operation::adjoint) {
        adjoints[key] = &step;
      } else if (const auto found = adjoints.extract(key)) {
        found.mapped()->with_parameters = true;
        step.idle = true;
      }
    }
  }
}

// Whether the windows lie in bands that do not overlap, and that a worker's scratch holds.
bool pools_in_bands(const Primitive& pool, const Primitive& operand) {
  const auto [down, across] = filter_of(pool, operand).sweep;
  return down.size == down.stride && down.narrow * down.size == down.wide &&
         static_cast<std::size_t>(2 * down.size * across.wide) <= kernels::least_scratch_cells;
}

void fuse_pooled_norms(const model::Network& network, Layout& layout) {
  std::vector<Step>& steps = layout.steps;
  std::vector<int> readers(steps.size());
  std::vector<std::vector<int>> adjoints(steps.size());
  for (int index = 0; index < std::ssize(steps); ++index) {
    const Primitive& primitive = *steps[index].primitive;
    const bool paired = primitive.operation == Operation::parameter_adjoint && steps[index].idle;
    for (const int operand : primitive.operands) {
      readers[operand] += paired ? 0 : 1;
    }
    if (primitive.operation == Operation::adjoint) {
      adjoints[primitive.of].push_back(index);
    }
  }
  const auto is = [&](int index, Operation operation) {
    return steps[index].primitive->operation == operation;
  };
  const auto operand = [&](int index) { return steps[index].primitive->operands.at(0); };
  const auto feeds_only = [&](int from, int to) {
    return operand(to) == from && readers[from] == 1;
  };
  const auto fuse = [&](int first, int middle, int last) {
    steps[first].on_demand = steps[middle].on_demand = true;
    steps[last].fused_from = first;
  };
  for (int pool = 0; pool < std::ssize(network.primitives); ++pool) {
    if (!is(pool, Operation::max_pool) || !is(operand(pool), Operation::activation)) {
      continue;
    }
    const int activation = operand(pool);
    const int norm = operand(activation);
    if (!is(norm, Operation::batch_norm) || !feeds_only(norm, activation) ||
        !feeds_only(activation, pool) || !steps[norm].primitive->weight_transforms.empty() ||
        channel_count(*steps[norm].primitive) != channel_count(*steps[pool].primitive) ||
        !pools_in_bands(*steps[pool].primitive, *steps[activation].primitive)) {
      continue;
    }
    const std::array back{&adjoints[pool], &adjoints[activation], &adjoints[norm]};
    if (std::ranges::all_of(back, [](const auto* list) { return list->size() == 1; }) &&
        feeds_only(back[0]->front(), back[1]->front()) &&
        feeds_only(back[1]->front(), back[2]->front())) {
      fuse(back[0]->front(), back[1]->front(), back[2]->front());
    } else if (!back[0]->empty() || !back[1]->empty()) {
      continue;
    }
    fuse(norm, activation, pool);
  }
}

bool needs_input(const model::Network& network, const Layout& layout) {
  const auto any_input = [&](const std::vector<int>& values) {
    return std::ranges::any_of(
        values, [&](int value) { return value >= 0 && layout.steps.at(value).home == 0; });
  };
  const auto taps = [&](const model::Tap& tap) {
    return any_input(tap.inputs) || any_input(tap.outputs) || any_input(tap.gradients);
  };
  const auto reads = [&](const Step& step) {
    return !step.idle && step.inputs.empty() && any_input(step.primitive->operands);
  };
  return std::ranges::any_of(layout.steps, reads) || std::ranges::any_of(network.taps, taps) ||
         std::ranges::any_of(network.backward_taps, taps) ||
         std::ranges::any_of(layout.outputs, [](const Piece& piece) { return piece.value == 0; });
}

std::array<std::ptrdiff_t, 2> image_size(const Primitive& primitive) {
  const std::vector<int>& shape = primitive.shape;
  return {shape.size() > 2 ? shape[1] : 1, shape.size() > 1 ? shape.back() : 1};
}

}  // namespace

Layout lay_out(const model::Network& network) {
  Layout layout{.weights = network.parameter_count + network.buffer_count};
  layout.steps.reserve(network.primitives.size() + network.backward.size());
  for (const auto* pass : {&network.primitives, &network.backward}) {
    for (const Primitive& primitive : *pass) {
      add_step(network, layout, primitive);
    }
  }
  pair_norm_adjoints(layout);
  fuse_pooled_norms(network, layout);
  layout.outputs = pieces_of(layout, static_cast<int>(network.primitives.size()) - 1);
  layout.keeps_input = needs_input(network, layout);
  return layout;
}

std::size_t tensor_start(const model::Network& network, int tensor) {
  const model::Tensor& entry = network.tensors.at(tensor);
  return entry.offset + (entry.trainable ? 0 : network.parameter_count);
}

std::size_t channel_count(const Primitive& primitive) {
  return primitive.shape.empty() ? primitive.width : primitive.shape.front();
}

bool widens(const Primitive& primitive) {
  return primitive.operation == Operation::transposed_convolution ||
         primitive.operation == Operation::upsample;
}

kernels::Filter filter_of(const Primitive& primitive, const Primitive& operand) {
  if (primitive.operation == Operation::dense) {
    return {.narrow_channels = static_cast<std::size_t>(primitive.width),
            .wide_channels = static_cast<std::size_t>(operand.width)};
  }
  const Primitive& wide = widens(primitive) ? primitive : operand;
  const Primitive& narrow = widens(primitive) ? operand : primitive;
  const model::Window& window = primitive.window;
  const auto& stride = primitive.operation == Operation::upsample ? window.size : window.stride;
  const auto axis = [&](std::size_t index) {
    return kernels::Axis{image_size(wide)[index], image_size(narrow)[index], window.size[index],
                         stride[index], window.padding[index]};
  };
  return {{axis(0), axis(1)}, channel_count(narrow), channel_count(wide)};
}

}  // namespace ansatz::engine::batch

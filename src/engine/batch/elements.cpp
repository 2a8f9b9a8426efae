// Runs the operations that treat each feature by itself, stretch by stretch.
#include "engine/batch/operations.h"

namespace ansatz::engine::batch {
namespace {

// A stretch is a tile of one feature. The slopes are computed again in the backward pass, which
// costs less than keeping them in memory.
template <class T>
void activate_stretch(const State<T>& state, const Call<T>& call, const Stretch& part, T* y,
                      T* slopes) {
  const std::size_t numbers = part.count * state.lanes;
  state.pointwise.activate({.points = numbers, .stride = numbers}, 1, call.primitive.activation,
                           part.of(call.x), y, slopes);
}

template <class T>
void copy_cells(const State<T>& state, std::size_t width, kernels::Cells<T> from,
                kernels::Cells<T> to) {
  state.each_stretch(width, 2, [&](const Stretch& part) {
    std::copy_n(part.of(from), part.count * state.lanes, part.of(to));
  });
}

}  // namespace

template <class T>
void Elements<T>::forward(const State<T>& state, const Call<T>& call) {
  const model::Primitive& primitive = call.primitive;
  if (primitive.operation == model::Operation::concatenate) {
    kernels::Cells<T> rest = call.y;
    for (const int operand : primitive.operands) {
      const std::size_t width = state.layout.steps[operand].width;
      copy_cells(state, width, state.cells(operand), rest);
      rest = rest.after(width * state.lanes);
    }
    return;
  }
  const kernels::ElementKernels<T>& kernel = state.kernels.element;
  const kernels::Cells<T> other = state.cells(primitive.operands.back());
  state.each_stretch(call.step.width, 3, [&](const Stretch& part) {
    const T* x = part.of(call.x);
    T* y = part.of(call.y);
    switch (primitive.operation) {
      case model::Operation::add:
        return kernel.add(part.count, x, part.of(other), y);
      case model::Operation::multiply:
        return kernel.multiply(part.count, x, part.of(other), y);
      case model::Operation::scale:
        return kernel.scale(part.count, &primitive.factor[part.first],
                            &primitive.offset[part.first], x, y);
      default:
        return activate_stretch(state, call, part, y, state.scratch(part.worker));
    }
  });
}

template <class T>
void Elements<T>::adjoint(const State<T>& state, const Call<T>& call, int position) {
  const model::Primitive& primitive = call.primitive;
  if (primitive.operation == model::Operation::slice) {
    state.each_stretch(state.layout.steps[primitive.operands[0]].width, 1,
                       [&](const Stretch& part) {
                         std::fill_n(part.of(call.dx), part.count * state.lanes, T{0});
                       });
    return copy_cells(state, call.step.width, call.dy,
                      call.dx.after(primitive.first * state.lanes));
  }
  const kernels::ElementKernels<T>& kernel = state.kernels.element;
  const kernels::Cells<T> other =
      state.cells(position == 0 ? primitive.operands.back() : primitive.operands.front());
  state.each_stretch(call.step.width, 3, [&](const Stretch& part) {
    const T* dy = part.of(call.dy);
    T* dx = part.of(call.dx);
    if (primitive.operation == model::Operation::multiply) {
      kernel.multiply(part.count, dy, part.of(other), dx);
    } else if (primitive.operation == model::Operation::scale) {
      kernel.scale(part.count, &primitive.factor[part.first], nullptr, dy, dx);
    } else {
      T* slopes = state.scratch(part.worker);
      activate_stretch(state, call, part, dx, slopes);
      kernel.multiply(part.count, dy, slopes, dx);
    }
  });
}

template struct Elements<float>;
template struct Elements<double>;

}  // namespace ansatz::engine::batch

// Turns the callers' samples into cells, and back.
#include "engine/batch/operations.h"

namespace ansatz::engine::batch {

template <class T>
void Transfers<T>::read(const State<T>& state, int index, std::span<const double> from,
                        std::size_t width) {
  const Step& step = state.layout.steps[index];
  const bool scaled = !step.inputs.empty();
  const Piece whole{0, 0, step.width};
  const std::size_t lanes = state.lanes;
  std::size_t done = 0;
  for (const Piece& piece : scaled ? std::span(step.inputs) : std::span(&whole, 1)) {
    const kernels::Cells<T> y = state.cells(index).after(done * lanes);
    state.each_stretch(piece.width, 8, [&](const Stretch& part) {
      const std::size_t sample = part.block * lanes;
      const std::size_t feature = done + part.first;
      state.kernels.element.read(part.count, std::min(lanes, state.samples - sample),
                                 from.data() + sample * width + piece.first + part.first, width,
                                 scaled ? step.primitive->factor.data() + feature : nullptr,
                                 scaled ? step.primitive->offset.data() + feature : nullptr,
                                 part.of(y));
    });
    done += piece.width;
  }
}

template <class T>
void Transfers<T>::write(const State<T>& state, const Piece& piece, double* to, std::size_t width) {
  const Step& step = state.layout.steps[piece.value];
  const model::Primitive& primitive = *step.primitive;
  const bool scaled = primitive.operation == model::Operation::scale && step.inputs.empty();
  const std::size_t lanes = state.lanes;
  const kernels::Cells<T> x =
      state.cells(scaled ? primitive.operands[0] : piece.value).after(piece.first * lanes);
  state.each_stretch(piece.width, lanes, [&](const Stretch& part) {
    const std::size_t filled = std::min(lanes, state.samples - part.block * lanes);
    const std::size_t feature = piece.first + part.first;
    for (std::size_t lane = 0; lane < filled; ++lane) {
      const T* from = part.of(x) + lane;
      double* sample = to + (part.block * lanes + lane) * width + part.first;
      for (std::size_t i = 0; i < part.count; ++i) {
        const double value = from[i * lanes];
        sample[i] =
            scaled ? primitive.factor[feature + i] * value + primitive.offset[feature + i] : value;
      }
    }
  });
}

template struct Transfers<float>;
template struct Transfers<double>;

}  // namespace ansatz::engine::batch

// The operations on a batch, in families. Each family has a source file of its name.
#pragma once

#include "engine/batch/state.h"

namespace ansatz::engine::batch {

// Between the callers' doubles, one sample after another, and cells.
template <class T>
struct Transfers {
  // The step is the input, a scale of it, or a seed. A sample of `from` has `width` numbers.
  static void read(const State<T>& state, int index, std::span<const double> from,
                   std::size_t width);
  // If the piece is of a scale, that is applied in double precision.
  static void write(const State<T>& state, const Piece& piece, double* to, std::size_t width);
};

// Dense layers, convolutions and transposed convolutions.
template <class T>
struct Layers {
  static void forward(const State<T>& state, const Call<T>& call);
  static void adjoint(const State<T>& state, const Call<T>& call);
  static void gradient(State<T>& state, const Call<T>& call);
};

// Pooling and upsampling.
template <class T>
struct Pools {
  static void forward(const State<T>& state, const Call<T>& call);
  static void adjoint(const State<T>& state, const Call<T>& call);
};

// Batch and layer normalisation, and softmax.
template <class T>
struct Norms {
  static void forward(State<T>& state, const Call<T>& call);
  static void adjoint(State<T>& state, const Call<T>& call, bool with_parameters);
  static void gradient(State<T>& state, const Call<T>& call);
  // With the activation and the max pooling that follow a batch normalisation. The adjoint goes
  // from `pool.dy` to `norm.dx`.
  static void pooled(State<T>& state, const Call<T>& norm, const Call<T>& pool);
  static void pooled_adjoint(State<T>& state, Call<T> norm, const Call<T>& pool,
                             bool with_parameters);
  static void update_statistics(const State<T>& state, std::span<double> buffers);
};

// Activations, sums, products, scales, and the moving of features.
template <class T>
struct Elements {
  static void forward(const State<T>& state, const Call<T>& call);
  static void adjoint(const State<T>& state, const Call<T>& call, int position);
};

// Dropout, and what analog hardware does.
template <class T>
struct Transforms {
  static void forward(const State<T>& state, const Call<T>& call);
  static void adjoint(const State<T>& state, const Call<T>& call);
  // Fills the primitive's copies of its weight and bias.
  static void copy_weights(const State<T>& state, const Call<T>& call);
};

}  // namespace ansatz::engine::batch

#include <algorithm>
#include <new>
#include <utility>

#include "engine/executor.h"

namespace ansatz::engine {
namespace {

using model::Operation;

template <class T>
class AlignedArray {
 public:
  explicit AlignedArray(std::size_t size) : storage_(size + kernels::tile_alignment) {
    void* start = storage_.data();
    std::size_t space = storage_.size() * sizeof(T);
    data_ = static_cast<T*>(std::align(kernels::tile_alignment, size * sizeof(T), start, space));
  }
  AlignedArray(const AlignedArray&) = delete;
  AlignedArray& operator=(const AlignedArray&) = delete;

  [[nodiscard]] T* data() const { return data_; }

 private:
  std::vector<T> storage_;
  T* data_;
};

template <class From, class To>
void convert(const From* from, std::size_t count, To* to) {
#pragma omp simd
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = static_cast<To>(from[i]);
  }
}

// A dense layer's weight, in the two layouts that the kernels read, or its bias.
template <class T>
struct PackedTensor {
  std::vector<T> values;
  std::vector<T> transposed;
};

template <class T>
class CpuExecutor final : public Executor {
 public:
  explicit CpuExecutor(const model::Network& lowered) : network(lowered) {
    tensors.reserve(network.tensors.size());
    for (const model::Tensor& tensor : network.tensors) {
      tensors.push_back({std::vector<T>(tensor.size()),
                         std::vector<T>(tensor.shape.size() == 2 ? tensor.size() : 0)});
    }
  }

  void load(std::span<const double> parameters, std::span<const double> buffers) override {
    for (std::size_t index = 0; index < tensors.size(); ++index) {
      const model::Tensor& tensor = network.tensors[index];
      const double* values = (tensor.trainable ? parameters : buffers).data() + tensor.offset;
      PackedTensor<T>& packed = tensors[index];
      if (packed.transposed.empty()) {
        convert(values, packed.values.size(), packed.values.data());
        continue;
      }
      const std::size_t outputs = tensor.shape[0];
      const std::size_t inputs = tensor.shape[1];
      kernels::pack(values, outputs, inputs, inputs, 1, packed.values.data());
      kernels::pack(values, inputs, outputs, 1, inputs, packed.transposed.data());
    }
  }

  // Rows of up to 32 vectors: long enough to spread the cost of summing a weight's gradient across
  // lanes, and short enough for a small network's tile to stay in the nearest caches.
  [[nodiscard]] std::size_t tile_capacity(const Plan& plan) const override {
    return kernels::group_vectors * dense.lanes *
           std::max<std::size_t>(1, 8 / plan.channels.count());
  }

  [[nodiscard]] std::unique_ptr<Tile> make_tile(const Plan& plan) const override;

  const model::Network& network;
  const kernels::DenseKernels<T> dense = kernels::dense_kernels<T>();
  const kernels::PointwiseKernels<T> pointwise = kernels::pointwise_kernels<T>();
  std::vector<PackedTensor<T>> tensors;
};

// An odd number of cache lines, so that a column of a tile falls into different cache sets.
template <class T>
std::size_t padded_stride(std::size_t values) {
  constexpr std::size_t line = kernels::tile_alignment / sizeof(T);
  return (((values + line - 1) / line) | 1U) * line;
}

template <class T>
class CpuTile final : public Tile {
 public:
  CpuTile(const CpuExecutor<T>& executor, const Plan& plan)
      : executor_(executor),
        network_(executor.network),
        plan_(plan),
        low_(plan.channels.low().value_or(kernels::LowChannels())),
        capacity_(executor.tile_capacity(plan)),
        shape_{capacity_, plan.channels.count(),
               padded_stride<T>(capacity_ * plan.channels.count()), plan.channels.highest_order},
        rows_(plan.rows * shape_.stride),
        table_(plan.table_features * kernels::kept_derivatives(shape_.order) * capacity_),
        inputs_(network_.primitives.front().width * capacity_),
        outputs_(network_.primitives.back().width * shape_.channels * capacity_),
        seeds_(outputs_.size()),
        gradient_(network_.parameter_count),
        written_(network_.tensors.size()) {}

  [[nodiscard]] std::size_t capacity() const override { return capacity_; }
  double* input(std::size_t index) override { return &inputs_[index * capacity_]; }
  const double* output(std::size_t field, std::size_t channel) override {
    return &outputs_[(field * shape_.channels + channel) * capacity_];
  }
  double* seed(std::size_t field, std::size_t channel) override {
    return &seeds_[(field * shape_.channels + channel) * capacity_];
  }

  void forward(std::size_t count) override {
    const std::size_t lanes = executor_.dense.lanes;
    count_ = count;
    shape_.points = (count + lanes - 1) / lanes * lanes;
    for (std::size_t index = 0; index < network_.primitives.size(); ++index) {
      forward_primitive(index);
    }
    for_output_runs(plan_.values.back(),
                    [&](const T* run, std::size_t at) { convert(run, count, &outputs_[at]); });
    std::ranges::fill(seeds_, 0.0);
  }

  void backward() override {
    run_backward([&](const kernels::Layer& widths, const T* dy, const T* x,
                     const model::Primitive& primitive) {
      T* bias = primitive.bias < 0 ? nullptr : &gradient_[offset_of(primitive.bias)];
      executor_.dense.gradient(shape_, widths, dy, x, &gradient_[offset_of(primitive.weight)],
                               bias);
    });
  }

  void take_gradient(std::span<double> gradient) override {
    convert(gradient_.data(), gradient_.size(), gradient.data());
    std::ranges::fill(gradient_, T{0});
  }

  void jacobian(double* rows, std::size_t stride) override {
    std::fill(written_.begin(), written_.end(), false);
    run_backward([&](const kernels::Layer& widths, const T* dy, const T* x,
                     const model::Primitive& primitive) {
      // The kernel overwrites whole vectors of points, so a last few, and each further use of
      // shared weights, must go through the scratch rows.
      const bool first_weight = first_write(primitive.weight);
      const bool first_bias = primitive.bias < 0 || first_write(primitive.bias);
      if constexpr (std::is_same_v<T, double>) {
        if (count_ == shape_.points && first_weight && first_bias) {
          return executor_.dense.jacobian(
              shape_, widths, dy, x, rows + offset_of(primitive.weight) * stride,
              primitive.bias < 0 ? nullptr : rows + offset_of(primitive.bias) * stride, stride);
        }
      }
      // One output at a time, so that the rows are still in cache when they are converted.
      scratch_.resize(std::max(scratch_.size(), (widths.inputs + 1) * capacity_));
      T* bias = &scratch_[widths.inputs * capacity_];
      for (std::size_t o = 0; o < widths.outputs; ++o) {
        executor_.dense.jacobian(shape_, {1, widths.inputs}, dy + o * shape_.stride, x,
                                 scratch_.data(), bias, capacity_);
        double* first = rows + (offset_of(primitive.weight) + o * widths.inputs) * stride;
        for (std::size_t i = 0; i < widths.inputs; ++i) {
          put_row(&scratch_[i * capacity_], first_weight, first + i * stride);
        }
        if (primitive.bias >= 0) {
          put_row(bias, first_bias, rows + (offset_of(primitive.bias) + o) * stride);
        }
      }
    });
    std::ranges::fill(seeds_, 0.0);
  }

 private:
  [[nodiscard]] T* row(Row index) const { return rows_.data() + index * shape_.stride; }
  [[nodiscard]] T* operand(const model::Primitive& primitive, int position) const {
    return row(plan_.values[primitive.operands[position]]);
  }
  [[nodiscard]] std::size_t operand_width(const model::Primitive& primitive, int position) const {
    return network_.primitives[primitive.operands[position]].width;
  }
  [[nodiscard]] T* table(std::size_t primitive) const {
    return table_.data() +
           plan_.tables[primitive] * kernels::kept_derivatives(shape_.order) * capacity_;
  }
  [[nodiscard]] std::size_t offset_of(int tensor) const { return network_.tensors[tensor].offset; }
  [[nodiscard]] kernels::Layer widths_of(const model::Primitive& dense) const {
    return {static_cast<std::size_t>(dense.width), operand_width(dense, 0)};
  }

  bool first_write(int tensor) {
    const bool first = !written_[tensor];
    written_[tensor] = true;
    return first;
  }

  void put_row(const T* from, bool overwrite, double* to) const {
    if (overwrite) {
      return convert(from, count_, to);
    }
#pragma omp simd
    for (std::size_t i = 0; i < count_; ++i) {
      to[i] += from[i];
    }
  }

  // Calls visit(run of points, position in outputs_) for each channel of each field.
  template <class Visit>
  void for_output_runs(Row first, Visit visit) {
    std::size_t at = 0;
    for (int field = 0; field < network_.primitives.back().width; ++field) {
      for (std::size_t channel = 0; channel < shape_.channels; ++channel, at += capacity_) {
        visit(row(first + field) + channel * shape_.points, at);
      }
    }
  }

  // The spare lanes repeat the last point, so that they hold no NaN of their own.
  void fill_inputs(std::size_t width, T* y) {
    const bool refill = std::exchange(filled_points_, shape_.points) != shape_.points;
    for (std::size_t index = 0; index < width; ++index, y += shape_.stride) {
      convert(input(index), count_, y);
      std::fill(y + count_, y + shape_.points, y[count_ - 1]);
      for (std::size_t channel = 1; refill && channel < shape_.channels; ++channel) {
        std::fill_n(y + channel * shape_.points, shape_.points,
                    static_cast<T>(plan_.channels.input_slope(index, channel)));
      }
    }
  }

  void forward_primitive(std::size_t index) {
    const model::Primitive& primitive = network_.primitives[index];
    const kernels::PointwiseKernels<T>& pointwise = executor_.pointwise;
    const std::size_t width = primitive.width;
    T* y = row(plan_.values[index]);
    switch (primitive.operation) {
      case Operation::input:
        return fill_inputs(width, y);
      case Operation::dense:
        return executor_.dense.product(
            shape_, widths_of(primitive), executor_.tensors[primitive.weight].values.data(),
            primitive.bias < 0 ? nullptr : executor_.tensors[primitive.bias].values.data(),
            operand(primitive, 0), y);
      case Operation::activation:
        if (plan_.in_place[index]) {
          return pointwise.tanh(shape_, width, low_, y);
        }
        pointwise.activate(shape_, width, primitive.activation, operand(primitive, 0), y,
                           table(index));
        return pointwise.chain(shape_, width, plan_.channels.chain, operand(primitive, 0),
                               table(index), y);
      case Operation::add:
        return pointwise.add(shape_, width, operand(primitive, 0), operand(primitive, 1), y);
      case Operation::multiply:
        return pointwise.multiply(shape_, width, plan_.channels.product, operand(primitive, 0),
                                  operand(primitive, 1), y);
      case Operation::concatenate:
        for (int position = 0; position < std::ssize(primitive.operands); ++position) {
          y = std::copy_n(operand(primitive, position),
                          operand_width(primitive, position) * shape_.stride, y);
        }
        return;
      case Operation::slice:
        return;  // It lies within its operand's rows.
      case Operation::scale:
        return pointwise.scale(shape_, width, primitive.factor.data(), primitive.offset.data(),
                               operand(primitive, 0), y);
      default:
        throw std::logic_error("an operation that tiles lack");
    }
  }

  void operand_adjoint(const BackwardStep& step) {
    const model::Primitive& primitive = network_.primitives[step.primitive];
    const kernels::PointwiseKernels<T>& pointwise = executor_.pointwise;
    const std::size_t width = operand_width(primitive, step.operand);
    const T* dy = row(step.adjoint);
    T* dx = row(step.target);
    switch (primitive.operation) {
      case Operation::input:
        return;
      case Operation::dense:
        return executor_.dense.product(shape_, {width, widths_of(primitive).outputs},
                                       executor_.tensors[primitive.weight].transposed.data(),
                                       nullptr, dy, dx);
      case Operation::activation:
        if (plan_.in_place[step.primitive]) {
          return pointwise.tanh_adjoint(shape_, width, low_, operand(primitive, 0), dx);
        }
        return pointwise.chain_adjoint(shape_, width, plan_.channels.chain, operand(primitive, 0),
                                       table(step.primitive), dy, dx);
      case Operation::multiply:
        return pointwise.multiply(shape_, width, plan_.product_adjoint, dy,
                                  operand(primitive, 1 - step.operand), dx);
      case Operation::concatenate:
        for (int position = 0; position < step.operand; ++position) {
          dy += operand_width(primitive, position) * shape_.stride;
        }
        [[fallthrough]];
      case Operation::add:
        std::copy_n(dy, width * shape_.stride, dx);
        return;
      case Operation::slice:
        std::fill_n(dx, width * shape_.stride, T{0});
        std::copy_n(dy, primitive.width * shape_.stride, dx + primitive.first * shape_.stride);
        return;
      case Operation::scale:
        return pointwise.scale(shape_, width, primitive.factor.data(), nullptr, dy, dx);
      default:
        throw std::logic_error("an operation that tiles lack");
    }
  }

  template <class ParameterAdjoint>
  void run_backward(ParameterAdjoint parameter_adjoint) {
    for_output_runs(plan_.seeds, [&](T* run, std::size_t at) {
      convert(&seeds_[at], count_, run);
      std::fill(run + count_, run + shape_.points, T{0});
    });
    for (const BackwardStep& step : plan_.backward) {
      const model::Primitive& primitive = network_.primitives[step.primitive];
      if (step.operand < 0) {
        parameter_adjoint(widths_of(primitive), row(step.adjoint), operand(primitive, 0),
                          primitive);
        continue;
      }
      operand_adjoint(step);
      if (step.sum) {
        executor_.pointwise.add(shape_, operand_width(primitive, step.operand), row(*step.sum),
                                row(step.target), row(*step.sum));
      }
    }
  }

  const CpuExecutor<T>& executor_;
  const model::Network& network_;
  const Plan& plan_;
  kernels::LowChannels low_;
  std::size_t capacity_;
  std::size_t count_ = 0;
  std::size_t filled_points_ = 0;  // that the inputs' constant derivatives are laid out for
  kernels::TileShape shape_;
  AlignedArray<T> rows_;
  AlignedArray<T> table_;
  std::vector<double> inputs_;
  std::vector<double> outputs_;
  std::vector<double> seeds_;
  std::vector<T> gradient_;
  std::vector<T> scratch_;
  std::vector<bool> written_;  // by tensor: this pass has written its rows of the Jacobian
};

template <class T>
std::unique_ptr<Tile> CpuExecutor<T>::make_tile(const Plan& plan) const {
  return std::make_unique<CpuTile<T>>(*this, plan);
}

}  // namespace

std::unique_ptr<Executor> cpu_executor(const model::Network& network, Precision precision) {
  if (precision == Precision::float32) {
    return std::make_unique<CpuExecutor<float>>(network);
  }
  return std::make_unique<CpuExecutor<double>>(network);
}

}  // namespace ansatz::engine

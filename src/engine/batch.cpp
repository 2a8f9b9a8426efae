// Hands each primitive of a pass to the family of operations that runs it.
#include "engine/batch.h"

#include <stdexcept>

#include "engine/batch/operations.h"

namespace ansatz::engine {
namespace batch {
namespace {

enum class Family { layers, pools, norms, transforms, elements };

Family family_of(model::Operation operation) {
  using enum model::Operation;
  switch (operation) {
    case dense:
    case convolution:
    case transposed_convolution:
      return Family::layers;
    case max_pool:
    case average_pool:
    case upsample:
      return Family::pools;
    case batch_norm:
    case layer_norm:
    case softmax:
      return Family::norms;
    case dropout:
    case transform:
      return Family::transforms;
    case activation:
    case add:
    case multiply:
    case concatenate:
    case slice:
    case scale:
    case reshape:
      return Family::elements;
    default:
      throw std::logic_error("an operation that is out of place in its pass");
  }
}

void require_size(std::size_t size, std::size_t expected) {
  if (size != expected) {
    throw std::logic_error("an array of the wrong size for its network and batch");
  }
}

template <class T>
class Runner final : public BatchRunner {
 public:
  Runner(const model::Network& network, int threads)
      : network_(network), state_(network, threads) {}

  void load(std::span<const double> parameters, std::span<const double> buffers) override {
    require_size(parameters.size(), network_.parameter_count);
    require_size(buffers.size(), network_.buffer_count);
    convert(parameters, state_.weights());
    convert(buffers, state_.weights() + parameters.size());
  }

  void share(core::Team& team, std::size_t samples) override {
    state_.team = &team;
    state_.team_samples = samples;
  }

  void forward(std::span<const double> inputs, Mode mode, const Chance& chance,
               std::span<double> outputs) override {
    const std::size_t input_width = network_.primitives.front().width;
    require_size(inputs.size(), chance.rows.size() * input_width);
    require_size(outputs.size(), chance.rows.size() * output_width());
    computed_ = 0;
    demanded_ = 0;
    state_.start_batch(mode, chance);
    if (state_.samples == 0) {
      return;
    }
    if (state_.layout.keeps_input) {
      Transfers<T>::read(state_, 0, inputs, input_width);
    }
    for (computed_ = 1; computed_ < forward_count(); ++computed_) {
      const Step& step = state_.layout.steps[computed_];
      if (!step.inputs.empty()) {
        Transfers<T>::read(state_, computed_, inputs, input_width);
      } else if (!step.on_demand) {
        run(computed_);
      }
    }
    double* place = outputs.data();
    for (const Piece& piece : state_.layout.outputs) {
      Transfers<T>::write(state_, piece, place, output_width());
      place += piece.width;
    }
  }

  void backward(std::span<const double> seeds, std::span<double> gradient) override {
    require_size(seeds.size(), state_.samples * output_width());
    require_size(gradient.size(), network_.parameter_count);
    state_.start_gradient(gradient);
    demanded_ = 0;
    if (state_.samples > 0) {
      for (computed_ = forward_count(); computed_ < std::ssize(state_.layout.steps); ++computed_) {
        const Step& step = state_.layout.steps[computed_];
        if (step.primitive->operation == model::Operation::seed) {
          Transfers<T>::read(state_, computed_, seeds, output_width());
        } else if (!step.on_demand) {
          run(computed_);
        }
      }
    }
    state_.finish_gradient();
  }

  void update_statistics(std::span<double> buffers) const override {
    require_size(buffers.size(), network_.buffer_count);
    Norms<T>::update_statistics(state_, buffers);
  }

  [[nodiscard]] std::vector<double> value(int index) const override {
    const Step& step = state_.layout.steps.at(index);
    if (index >= computed_ || (step.home == 0 && !state_.layout.keeps_input)) {
      return {};
    }
    for (; step.on_demand && demanded_ <= index; ++demanded_) {
      if (state_.layout.steps[demanded_].on_demand) {
        run(demanded_);
      }
    }
    std::vector<double> numbers(state_.samples * step.width);
    Transfers<T>::write(state_, {step.home, step.first, step.width}, numbers.data(), step.width);
    return numbers;
  }

 private:
  [[nodiscard]] int forward_count() const { return static_cast<int>(network_.primitives.size()); }
  [[nodiscard]] std::size_t output_width() const { return network_.primitives.back().width; }

  void convert(std::span<const double> from, T* to) const {
    constexpr std::size_t share = 16384;
    state_.spread(divide_up(from.size(), share), from.size() / 4, [&](std::size_t index, int) {
      const std::size_t first = index * share;
      state_.kernels.element.convert(std::min(share, from.size() - first), &from[first],
                                     to + first);
    });
  }

  void run(int index) const {
    const Step& step = state_.layout.steps[index];
    const model::Operation operation = step.primitive->operation;
    if (step.idle) {
      return;
    }
    if (operation == model::Operation::adjoint) {
      return run_adjoint(index);
    }
    if (operation == model::Operation::parameter_adjoint) {
      return run_gradient(*step.primitive);
    }
    const Call<T> call = state_.call(index);
    if (step.fused_from >= 0) {
      return Norms<T>::pooled(state_, state_.call(step.fused_from), call);
    }
    if (!call.primitive.weight_transforms.empty()) {
      Transforms<T>::copy_weights(state_, call);
    }
    switch (family_of(operation)) {
      case Family::layers:
        return Layers<T>::forward(state_, call);
      case Family::pools:
        return Pools<T>::forward(state_, call);
      case Family::norms:
        return Norms<T>::forward(state_, call);
      case Family::transforms:
        return Transforms<T>::forward(state_, call);
      case Family::elements:
        return Elements<T>::forward(state_, call);
    }
  }

  void run_adjoint(int index) const {
    const Step& step = state_.layout.steps[index];
    const model::Primitive& adjoint = *step.primitive;
    Call<T> call = state_.call(adjoint.of, adjoint.first);
    call.dy = state_.cells(adjoint.operands.at(0));
    call.dx = state_.cells(index);
    if (step.fused_from >= 0) {
      const model::Primitive& first = *state_.layout.steps[step.fused_from].primitive;
      Call<T> pool = state_.call(first.of);
      pool.dy = state_.cells(first.operands.at(0));
      return Norms<T>::pooled_adjoint(state_, call, pool, step.with_parameters);
    }
    switch (family_of(call.primitive.operation)) {
      case Family::layers:
        return Layers<T>::adjoint(state_, call);
      case Family::pools:
        return Pools<T>::adjoint(state_, call);
      case Family::norms:
        return Norms<T>::adjoint(state_, call, step.with_parameters);
      case Family::transforms:
        return Transforms<T>::adjoint(state_, call);
      case Family::elements:
        return Elements<T>::adjoint(state_, call, adjoint.first);
    }
  }

  void run_gradient(const model::Primitive& adjoint) const {
    Call<T> call = state_.call(adjoint.of);
    call.dy = state_.cells(adjoint.operands.at(0));
    if (family_of(call.primitive.operation) == Family::layers) {
      Layers<T>::gradient(state_, call);
    } else if (call.weight != nullptr || call.bias != nullptr) {
      Norms<T>::gradient(state_, call);
    }
  }

  const model::Network& network_;
  mutable State<T> state_;
  int computed_ = 0;          // the steps before it have values of the latest batch
  mutable int demanded_ = 0;  // likewise, of those on demand
};

}  // namespace
}  // namespace batch

std::unique_ptr<BatchRunner> batch_runner(const model::Network& network, Precision precision,
                                          int threads) {
  if (precision == Precision::float32) {
    return std::make_unique<batch::Runner<float>>(network, threads);
  }
  return std::make_unique<batch::Runner<double>>(network, threads);
}

double batch_bytes(const model::Network& network, Precision precision, std::size_t samples) {
  const batch::Layout layout = batch::lay_out(network);
  const bool single = precision == Precision::float32;
  const std::size_t lanes =
      single ? kernels::cell_kernels<float>().lanes : kernels::cell_kernels<double>().lanes;
  const auto blocks = static_cast<double>(batch::divide_up(samples, lanes));
  const double cells = blocks * static_cast<double>(layout.cells) +
                       static_cast<double>(batch::scratch_cells(layout));
  return (cells * static_cast<double>(lanes) + static_cast<double>(layout.weights)) *
         (single ? sizeof(float) : sizeof(double));
}

}  // namespace ansatz::engine

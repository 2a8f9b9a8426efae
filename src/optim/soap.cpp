#include "optim/soap.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/parallel.h"
#include "kernels/product.h"
#include "kernels/vector.h"
#include "optim/eigenvectors.h"

namespace ansatz::optim {
namespace {

using kernels::Strided;

// The size of the basis along a side of a weight matrix; 0 if that side is not rotated.
std::size_t basis_size(const Soap& options, std::size_t side) {
  return side > 1 && side <= static_cast<std::size_t>(options.largest_side) ? side : 0;
}

// The running mean of GGᵀ or GᵀG for the gradient G, and its eigenvectors.
struct SoapSide {
  std::size_t size;
  std::vector<double> covariance = std::vector<double>(size * size);
  std::vector<double> basis = std::vector<double>(size * size);

  [[nodiscard]] Strided rotation(bool back) const {
    const Strided rows{basis.data(), size, size};
    return back ? rows.transposed() : rows;
  }
};

// The bases of one weight matrix. Each call takes vectors of the whole point, and touches only
// that matrix's part of them.
class SoapLayer {
 public:
  SoapLayer(const Soap& options, const Size::Block& block)
      : block_(block),
        sides_{SoapSide{basis_size(options, block.rows)},
               SoapSide{basis_size(options, block.columns)}} {}

  // Into the bases, or back out of them.
  void rotate(std::span<double> whole, bool back) {
    const std::span part = part_of(whole);
    const Strided matrix{part.data(), block_.rows, block_.columns};
    if (sides_[0].size > 0) {
      multiplier_.multiply(sides_[0].rotation(back), matrix, part);
    }
    if (sides_[1].size > 0) {
      multiplier_.multiply(matrix, sides_[1].rotation(!back), part);
    }
  }

  void observe(std::span<double> gradient, double keep) {
    Strided matrix{part_of(gradient).data(), block_.rows, block_.columns};
    for (SoapSide& side : sides_) {
      if (side.size > 0) {
        work_.resize(side.covariance.size());
        multiplier_.multiply(matrix, matrix.transposed(), work_);
        std::ranges::transform(
            side.covariance, work_, side.covariance.begin(),
            [keep](double old, double fresh) { return keep * old + (1 - keep) * fresh; });
      }
      matrix = matrix.transposed();
    }
  }

  void find_bases() {
    for (SoapSide& side : sides_) {
      if (side.size > 0) {
        find_eigenvectors(side.covariance, side.size, side.basis);
      }
    }
  }

  // Adam's two moments are held in the bases, and follow them.
  void refresh_bases(std::span<double> mean, std::span<double> square) {
    rotate(mean, true);
    const std::vector<std::size_t> rows = iterate(sides_[0], block_.rows);
    const std::vector<std::size_t> columns = iterate(sides_[1], block_.columns);
    rotate(mean, false);
    const std::span part = part_of(square);
    work_.assign(part.begin(), part.end());
    for (std::size_t row = 0; row < block_.rows; ++row) {
      for (std::size_t column = 0; column < block_.columns; ++column) {
        part[row * block_.columns + column] = work_[rows[row] * block_.columns + columns[column]];
      }
    }
  }

  void sync(core::Archive archive) {
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      if (sides_[side].size > 0) {
        archive.sync(core::child("covariance", side), sides_[side].covariance);
        archive.sync(core::child("basis", side), sides_[side].basis);
      }
    }
  }

 private:
  [[nodiscard]] std::span<double> part_of(std::span<double> whole) const {
    return whole.subspan(block_.offset, block_.rows * block_.columns);
  }

  // One round of orthogonal iteration, with the vectors sorted by their estimated eigenvalues.
  // Returns where each stood before.
  std::vector<std::size_t> iterate(SoapSide& side, std::size_t length) {
    std::vector<std::size_t> order(length);
    std::iota(order.begin(), order.end(), 0);
    if (side.size == 0) {
      return order;
    }
    const auto row = [length](std::span<double> matrix, std::size_t index) {
      return matrix.subspan(index * length, length);
    };
    work_.resize(side.basis.size());
    multiplier_.multiply(side.rotation(false), {side.covariance.data(), length, length}, work_);
    std::vector<double> eigenvalues(length);
    for (std::size_t index = 0; index < length; ++index) {
      eigenvalues[index] = kernels::dot(row(work_, index), row(side.basis, index));
    }
    std::ranges::stable_sort(order, std::greater(), [&](auto index) { return eigenvalues[index]; });
    for (std::size_t index = 0; index < length; ++index) {
      std::ranges::copy(row(work_, order[index]), row(side.basis, index).begin());
    }
    orthonormalise(side.basis, length);
    return order;
  }

  Size::Block block_;
  std::array<SoapSide, 2> sides_;
  kernels::Multiplier multiplier_;
  std::vector<double> work_;
};

class SoapStepper final : public Stepper {
 public:
  SoapStepper(Soap options, const Size& size)
      : options_(std::move(options)),
        gradient_(size.all),
        awake_(size.all),
        mean_(size.all),
        square_(size.all) {
    layers_.reserve(size.blocks.size());
    for (const Size::Block& block : size.blocks) {
      layers_.push_back(std::make_unique<SoapLayer>(options_, block));
    }
  }

  StepResult step(Objective& objective, std::span<double> point, double rate) override {
    const double loss = objective.gradient(point, gradient_);
    if (kernels::all_finite(gradient_)) {
      options_.clip(gradient_);
    }
    if (!std::isfinite(loss) || !std::isfinite(kernels::dot(gradient_, gradient_))) {
      return {.loss = loss, .finite = false};
    }
    ++steps_;
    const auto for_layers = [&](const std::function<void(SoapLayer&)>& task) {
      core::parallel_for(layers_.size(), objective.crew().threads,
                         [&](std::size_t index, int) { task(*layers_[index]); });
    };
    direction_ = gradient_;
    for_layers([&](SoapLayer& layer) {
      layer.observe(gradient_, options_.beta2);
      if (steps_ == 1) {
        layer.find_bases();
      }
      layer.rotate(direction_, false);
    });
    apply_adam();
    for_layers([&](SoapLayer& layer) {
      layer.rotate(direction_, true);
      if (steps_ % options_.every == 0) {
        layer.refresh_bases(mean_, square_);
      }
    });
    // The rotations mix all entries, but one that has never had a gradient must stay.
    for (std::size_t i = 0; i < point.size(); ++i) {
      awake_[i] = gradient_[i] != 0 ? 1 : awake_[i];
      point[i] -= awake_[i] * rate * options_.learning_rate * direction_[i];
    }
    return {.loss = loss};
  }

  void sync(core::Archive archive) override {
    archive.sync("steps", steps_);
    archive.sync("awake", awake_);
    archive.sync("mean", mean_);
    archive.sync("square", square_);
    for (std::size_t index = 0; index < layers_.size(); ++index) {
      layers_[index]->sync(archive.section(core::child("layers", index)));
    }
  }

 private:
  // Replaces the rotated gradient by Adam's step for it.
  void apply_adam() {
    const double beta1 = options_.beta1;
    const double beta2 = options_.beta2;
    const double unbias_mean = 1 / (1 - std::pow(beta1, steps_));
    const double unbias_square = 1 / (1 - std::pow(beta2, steps_));
    for (std::size_t i = 0; i < direction_.size(); ++i) {
      mean_[i] = beta1 * mean_[i] + (1 - beta1) * direction_[i];
      square_[i] = beta2 * square_[i] + (1 - beta2) * direction_[i] * direction_[i];
      direction_[i] =
          unbias_mean * mean_[i] / (std::sqrt(square_[i] * unbias_square) + options_.epsilon);
    }
  }

  Soap options_;
  std::int64_t steps_ = 0;
  std::vector<std::unique_ptr<SoapLayer>> layers_;
  std::vector<double> gradient_;
  std::vector<double> direction_;
  std::vector<double> awake_;  // 0 or 1
  std::vector<double> mean_;
  std::vector<double> square_;
};

}  // namespace

std::unique_ptr<Stepper> Soap::start(const Size& size) const {
  return std::make_unique<SoapStepper>(*this, size);
}

// Two matrices for each rotated side, and about three for the products of the larger.
double Soap::state_size(const Size& size) const {
  double numbers = 5.0 * static_cast<double>(size.all);
  for (const Size::Block& block : size.blocks) {
    const double left = std::pow(basis_size(*this, block.rows), 2);
    const double right = std::pow(basis_size(*this, block.columns), 2);
    const auto entries = static_cast<double>(block.rows * block.columns);
    numbers += 2 * (left + right) + 3 * std::max({left, right, entries});
  }
  return numbers;
}

core::Type soap_type() {
  constexpr core::Limits share{.min = 0, .max = 1, .below_max = true};
  core::Describe<Soap> description;
  description
      .add("learning_rate", &Soap::learning_rate, core::tr("Learning rate"),
           core::tr("The size of a step. Lower it if the loss jumps about or becomes NaN; raise it "
                    "if the loss falls steadily but slowly."))
      .positive()
      .add("beta1", &Soap::beta1, core::tr("Beta 1"),
           core::tr("How much of the running mean of the gradient a step keeps. Raise it to smooth "
                    "the noise of small batches; lower it if the loss swings up and down."))
      .limits(share)
      .add("beta2", &Soap::beta2, core::tr("Beta 2"),
           core::tr(
               "How much of the running means of the gradient's squares and covariances a step "
               "keeps. Raise it for small, noisy batches; lower it if the loss has sudden spikes."))
      .limits(share)
      .add("epsilon", &Soap::epsilon, core::tr("Epsilon"),
           core::tr("Added to the gradient's scale before dividing by it. Lower it if progress "
                    "stalls once the gradients are tiny."))
      .positive()
      .add("every", &Soap::every, core::tr("Every"),
           core::tr("The steps between two updates of the eigenvectors. Lower it for better steps; "
                    "raise it if wide layers make the steps slow."))
      .at_least(1)
      .add("largest_side", &Soap::largest_side, core::tr("Largest side"),
           core::tr("A side of a weight matrix that is longer than this is not rotated, which "
                    "saves time and memory. Lower it if very wide layers make the steps slow."))
      .range(1, 16384);
  return first_order_type(
      description, "soap", core::tr("SOAP"),
      core::tr("Adam along the principal directions of each layer's gradients. It gains more "
               "digits than Adam, takes batches, and suits networks that are too large for "
               "the second-order methods."));
}

}  // namespace ansatz::optim

#include "optim/self_scaled.h"

#include <algorithm>
#include <cmath>

#include "core/descriptor.h"
#include "kernels/symmetric.h"
#include "kernels/vector.h"
#include "optim/quasi_newton.h"

namespace ansatz::optim {
namespace {

// The update divides the old estimate by tau. Phi is 1 for BFGS and 0 for DFP.
struct BroydenChoice {
  double tau = 1;
  double phi = 1;
};

// b = sᵀH⁻¹s / yᵀs and h = yᵀHy / yᵀs, in a space of that many dimensions.
BroydenChoice choose_update(bool broyden, double b, double h, double dimensions) {
  const double k = std::min(1.0, 1 / b);
  const double a = b * h - 1;
  // Where Hy is parallel to s, a is 0 and all members of the family are the same.
  if (!broyden || a < 1e-12 || dimensions < 2) {
    return {.tau = k};
  }
  const double r = std::min(1.0, h * (1 - std::sqrt(a / (1 + a))));
  const double theta = std::max((r - 1) / a, std::min(1 / r, (1 - b) / b));
  const double sigma = 1 + a * theta;
  if (!(sigma > 0)) {
    return {.tau = k};
  }
  const double p = std::pow(sigma, 1 / (1 - dimensions));
  return {.tau = theta <= 0 ? std::min(k * p, sigma) : k * std::min(p, 1 / theta),
          .phi = (1 - theta) / sigma};
}

// The estimate is a stored matrix M with one update pending. A step applies that update and forms
// My and Mg in a single pass over M; the next direction then follows from vectors alone.
//
// A parameter joins M when its gradient first differs from zero. Until then its row is zero and it
// counts as `unit_` on the diagonal, where the scaling of a long run would otherwise overflow.
class DenseInverse final : public InverseHessian {
 public:
  DenseInverse(bool broyden, std::size_t size)
      : broyden_(broyden),
        size_(size),
        lower_(kernels::triangle_size(size)),
        pending_(size),
        sweep_(size) {}

  [[nodiscard]] bool blank() const override { return unit_ == 0; }

  void forget() override {
    std::ranges::fill(lower_, 0.0);
    pending_ = kernels::RankTwoUpdate(size_);
    unit_ = 0;
    multiplied_.clear();
  }

  void descend(std::span<const double> gradient, std::span<double> direction,
               int threads) override {
    if (!std::ranges::equal(gradient, multiplied_)) {
      sweep(kernels::RankTwoUpdate(size_), gradient, gradient, threads);
    }
    for (std::size_t i = 0; i < size_; ++i) {
      direction[i] = diagonal(i) == 0 ? -unit_ * gradient[i] : -pending_.scale * products_[1][i];
    }
    for (std::size_t k = 0; k < 2; ++k) {
      kernels::add_scaled(direction, -kernels::dot(pending_.right[k], gradient), pending_.left[k]);
    }
  }

  void learn(const Secant& secant, int threads) override {
    const double c = secant.curvature;
    const double unit = c / kernels::dot(secant.y, secant.y);
    // The first estimate is the identity times `unit`, so the objective's scale does not matter.
    const double b = secant.expected_curvature / c / (blank() ? unit : 1);
    const double dimensions = admit(secant, blank() ? unit : unit_);
    sweep(pending_, secant.y, secant.gradient, threads);
    const std::vector<double>& w = products_[0];
    const double q = kernels::dot(secant.y, w);
    if (!std::isfinite(q * b) || q <= 0 || b <= 0) {
      forget();  // rounding has cost the estimate its definiteness
      return;
    }
    // With w = Hy and v = s/c - w/q: [H - wwᵀ/q + phi q vvᵀ] / tau + ssᵀ/c, multiplied out.
    const auto [tau, phi] = choose_update(broyden_, b, q / c, dimensions);
    const double ss = (phi * q / c / tau + 1) / c;
    const double sw = -phi / c / tau;
    const double ww = (phi - 1) / q / tau;
    pending_.scale = 1 / tau;
    for (std::size_t i = 0; i < size_; ++i) {
      pending_.right[0][i] = secant.s[i];
      pending_.right[1][i] = w[i];
      pending_.left[0][i] = ss * secant.s[i] + sw * w[i];
      pending_.left[1][i] = sw * secant.s[i] + ww * w[i];
    }
    unit_ = unit;
  }

  // The product with the gradient is not stored: forming it again gives the same bits.
  void sync(core::Archive archive) override {
    archive.sync("unit", unit_);
    archive.sync("lower", lower_);
    archive.sync("scale", pending_.scale);
    for (std::size_t k = 0; k < 2; ++k) {
      archive.sync(core::child("left", k), pending_.left[k]);
      archive.sync(core::child("right", k), pending_.right[k]);
    }
  }

 private:
  double& diagonal(std::size_t i) { return lower_[kernels::triangle_size(i) + i]; }

  // Lets the parameters of this step join. Returns how many have joined so far.
  double admit(const Secant& secant, double entry) {
    double count = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      if (diagonal(i) == 0 && (secant.s[i] != 0 || secant.y[i] != 0)) {
        diagonal(i) = entry / pending_.scale;
      }
      count += diagonal(i) != 0 ? 1 : 0;
    }
    return count;
  }

  void sweep(const kernels::RankTwoUpdate& update, std::span<const double> change,
             std::span<const double> gradient, int threads) {
    sweep_.run(lower_, update, {change, gradient}, products_, threads);
    multiplied_.assign(gradient.begin(), gradient.end());
  }

  bool broyden_;
  std::size_t size_;
  double unit_ = 0;  // yᵀs / yᵀy of the latest step
  std::vector<double> lower_;
  kernels::RankTwoUpdate pending_;
  kernels::SymmetricSweep sweep_;
  std::vector<double> multiplied_;  // products_[1] is M times this
  kernels::VectorPair products_;
};

}  // namespace

std::unique_ptr<Stepper> SelfScaled::start(const Size& size) const {
  return quasi_newton(std::make_unique<DenseInverse>(broyden, size.all), size.all);
}

// Half the matrix, and the vectors of the search, the update and the sweep's bands.
double SelfScaled::state_size(const Size& size) const {
  return (0.5 * static_cast<double>(size.all + 1) + 60) * static_cast<double>(size.all);
}

core::Type self_scaled_bfgs_type() {
  return core::Describe<SelfScaled>().type(
      "self_scaled_bfgs", core::tr("Self-scaled BFGS"),
      core::tr("BFGS with the whole inverse Hessian, scaled at every step. It gains far more "
               "digits than L-BFGS, for up to about ten thousand parameters. Use it in float64."));
}

core::Type self_scaled_broyden_type() {
  SelfScaled initial;
  initial.broyden = true;
  return core::Describe<SelfScaled>(initial).type(
      "self_scaled_broyden", core::tr("Self-scaled Broyden"),
      core::tr("Like self-scaled BFGS, but it chooses each update from Broyden's family. Usually "
               "the better of the two, at the same cost. Use it in float64."));
}

}  // namespace ansatz::optim

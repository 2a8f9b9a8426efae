#include "optim/lbfgs.h"

#include <algorithm>

#include "core/descriptor.h"
#include "kernels/vector.h"
#include "optim/quasi_newton.h"

namespace ansatz::optim {
namespace {

// The latest secant pairs in a ring, applied by the two-loop recursion.
class RecentSecants final : public InverseHessian {
 public:
  RecentSecants(std::size_t history, std::size_t size)
      : history_(history),
        size_(size),
        steps_(history * size),
        changes_(history * size),
        curvatures_(history),
        shares_(history) {}

  [[nodiscard]] bool blank() const override { return learnt_ == 0; }
  void forget() override { learnt_ = 0; }

  void descend(std::span<const double> gradient, std::span<double> direction,
               int /*threads*/) override {
    std::ranges::transform(gradient, direction.begin(), std::negate());
    const std::size_t oldest = learnt_ - std::min(learnt_, history_);
    for (std::size_t pair = learnt_; pair-- > oldest;) {
      const std::size_t slot = pair % history_;
      shares_[slot] = kernels::dot(row(steps_, slot), direction) / curvatures_[slot];
      kernels::add_scaled(direction, -shares_[slot], row(changes_, slot));
    }
    const std::size_t newest = (learnt_ - 1) % history_;
    const double scale =
        curvatures_[newest] / kernels::dot(row(changes_, newest), row(changes_, newest));
    for (double& component : direction) {
      component *= scale;
    }
    for (std::size_t pair = oldest; pair < learnt_; ++pair) {
      const std::size_t slot = pair % history_;
      const double back = kernels::dot(row(changes_, slot), direction) / curvatures_[slot];
      kernels::add_scaled(direction, shares_[slot] - back, row(steps_, slot));
    }
  }

  void learn(const Secant& secant, int /*threads*/) override {
    const std::size_t slot = learnt_++ % history_;
    std::ranges::copy(secant.s, row(steps_, slot).begin());
    std::ranges::copy(secant.y, row(changes_, slot).begin());
    curvatures_[slot] = secant.curvature;
  }

  void sync(core::Archive archive) override {
    archive.sync("learnt", learnt_);
    archive.sync("steps", steps_);
    archive.sync("changes", changes_);
    archive.sync("curvatures", curvatures_);
  }

 private:
  [[nodiscard]] std::span<double> row(std::vector<double>& ring, std::size_t slot) const {
    return std::span(ring).subspan(slot * size_, size_);
  }

  std::size_t history_;
  std::size_t size_;
  std::size_t learnt_ = 0;
  std::vector<double> steps_;
  std::vector<double> changes_;
  std::vector<double> curvatures_;
  std::vector<double> shares_;
};

}  // namespace

std::unique_ptr<Stepper> Lbfgs::start(const Size& size) const {
  return quasi_newton(std::make_unique<RecentSecants>(history, size.all), size.all);
}

core::Type lbfgs_type() {
  return core::Describe<Lbfgs>()
      .add("history", &Lbfgs::history, core::tr("History"),
           core::tr("How many past steps describe the curvature. More gives better steps, and "
                    "costs time and memory. Raise it if the loss creeps; lower it if a large "
                    "network runs out of memory."))
      .range(1, 10000)
      .type("lbfgs", core::tr("L-BFGS"),
            core::tr("A quasi-Newton method with a strong Wolfe search. It takes all points at "
                     "once, and gains digits after Adam has stalled. Use it in float64."));
}

}  // namespace ansatz::optim

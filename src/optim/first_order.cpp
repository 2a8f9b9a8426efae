#include "optim/first_order.h"

#include <cmath>

#include "core/descriptor.h"
#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

class GradientStepper : public Stepper {
 public:
  explicit GradientStepper(std::size_t size) : gradient_(size) {}

  StepResult step(Objective& objective, std::span<double> point, double rate) final {
    const double loss = objective.gradient(point, gradient_);
    if (!std::isfinite(loss) || !kernels::all_finite(gradient_)) {
      return {.loss = loss, .finite = false};
    }
    update(point, gradient_, rate);
    return {.loss = loss};
  }

 private:
  virtual void update(std::span<double> point, std::span<const double> gradient, double rate) = 0;

  std::vector<double> gradient_;
};

// Kingma and Ba (2015), with the decoupled decay of Loshchilov and Hutter (2019).
class AdamStepper final : public GradientStepper {
 public:
  AdamStepper(Adam options, const Size& size)
      : GradientStepper(size.all),
        options_(std::move(options)),
        weights_(size.weights),
        mean_(size.all),
        square_(size.all) {}

  void sync(core::Archive archive) override {
    archive.sync("steps", steps_);
    archive.sync("mean", mean_);
    archive.sync("square", square_);
  }

 private:
  void update(std::span<double> point, std::span<const double> gradient, double rate) override {
    ++steps_;
    const double beta1 = options_.beta1;
    const double beta2 = options_.beta2;
    const double learning_rate = rate * options_.learning_rate;
    if (options_.weight_decay > 0) {
      for (double& weight : point.first(weights_)) {
        weight *= 1 - learning_rate * options_.weight_decay;
      }
    }
    const double length = learning_rate / (1 - std::pow(beta1, steps_));
    const double unbias = 1 / (1 - std::pow(beta2, steps_));
    for (std::size_t i = 0; i < point.size(); ++i) {
      mean_[i] = beta1 * mean_[i] + (1 - beta1) * gradient[i];
      square_[i] = beta2 * square_[i] + (1 - beta2) * gradient[i] * gradient[i];
      point[i] -= length * mean_[i] / (std::sqrt(square_[i] * unbias) + options_.epsilon);
    }
  }

  Adam options_;
  std::size_t weights_;
  double steps_ = 0;
  std::vector<double> mean_;
  std::vector<double> square_;
};

class SgdStepper final : public GradientStepper {
 public:
  SgdStepper(Sgd options, std::size_t size)
      : GradientStepper(size), options_(std::move(options)), velocity_(size) {}

  void sync(core::Archive archive) override { archive.sync("velocity", velocity_); }

 private:
  void update(std::span<double> point, std::span<const double> gradient, double rate) override {
    for (std::size_t i = 0; i < point.size(); ++i) {
      velocity_[i] = options_.momentum * velocity_[i] + gradient[i];
    }
    kernels::add_scaled(point, -rate * options_.learning_rate, velocity_);
  }

  Sgd options_;
  std::vector<double> velocity_;
};

constexpr core::Limits below_one{.min = 0, .max = 1, .below_max = true};

template <class T>
core::Describe<T> with_learning_rate(T initial) {
  core::Describe<T> describe(std::move(initial));
  describe
      .add("learning_rate", &T::learning_rate, core::tr("Learning rate"),
           core::tr("The size of a step. Lower it if the loss jumps about or becomes NaN; raise it "
                    "if the loss falls steadily but slowly."))
      .positive();
  return describe;
}

core::Describe<Adam> adam_properties(Adam initial) {
  return with_learning_rate(std::move(initial))
      .add("beta1", &Adam::beta1, core::tr("Beta 1"),
           core::tr("How much of the running mean of the gradient a step keeps."))
      .limits(below_one)
      .add("beta2", &Adam::beta2, core::tr("Beta 2"),
           core::tr("How much of the running mean of the squared gradient a step keeps. Try 0.99 "
                    "if the loss has sudden spikes."))
      .limits(below_one)
      .add("epsilon", &Adam::epsilon, core::tr("Epsilon"),
           core::tr("Added to the gradient's scale before dividing by it."))
      .positive();
}

}  // namespace

std::unique_ptr<Stepper> Adam::start(const Size& size) const {
  return std::make_unique<AdamStepper>(*this, size);
}

std::unique_ptr<Stepper> Sgd::start(const Size& size) const {
  return std::make_unique<SgdStepper>(*this, size.all);
}

core::Type adam_type() {
  return adam_properties(Adam()).type(
      "adam", core::tr("Adam"),
      core::tr("Scales each weight's step by its recent gradients. The usual first stage."));
}

core::Type adamw_type() {
  Adam initial;
  initial.weight_decay = 0.01;
  return adam_properties(initial)
      .add("weight_decay", &Adam::weight_decay, core::tr("Weight decay"),
           core::tr("Each step shrinks the weights by this times the learning rate. Unknown "
                    "coefficients are not shrunk."))
      .at_least(0)
      .type("adamw", core::tr("AdamW"),
            core::tr("Adam with weights that decay, which helps against overfitting noisy data."));
}

core::Type sgd_type() {
  return with_learning_rate(Sgd())
      .add("momentum", &Sgd::momentum, core::tr("Momentum"),
           core::tr("How much of the last step is carried into the next; 0 is plain descent."))
      .limits(below_one)
      .type("sgd", core::tr("SGD"), core::tr("Gradient descent with momentum."));
}

}  // namespace ansatz::optim

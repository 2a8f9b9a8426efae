#include "optim/first_order.h"

#include <cmath>

#include "kernels/descent.h"
#include "kernels/vector.h"

namespace ansatz::optim {
namespace {

template <class Options>
class GradientStepper : public Stepper {
 public:
  GradientStepper(Options options, const Size& size)
      : options_(std::move(options)), gradient_(size.all) {}

  StepResult step(Objective& objective, std::span<double> point, double rate) final {
    const double loss = objective.gradient(point, gradient_);
    if (!std::isfinite(loss) || !kernels::all_finite(gradient_)) {
      return {.loss = loss, .finite = false};
    }
    options_.clip(gradient_);
    update(options_, {point, gradient_, rate * options_.learning_rate, objective.crew().threads});
    return {.loss = loss};
  }

 private:
  virtual void update(const Options& options, kernels::Descent descent) = 0;

  Options options_;
  std::vector<double> gradient_;
};

// Kingma and Ba (2015), with the decoupled decay of Loshchilov and Hutter (2019), and AMSGrad of
// Reddi, Kale and Kumar (2018).
class AdamStepper final : public GradientStepper<Adam> {
 public:
  AdamStepper(const Adam& options, const Size& size)
      : GradientStepper(options, size),
        weights_(size.weights),
        mean_(size.all),
        square_(size.all),
        largest_(options.amsgrad ? size.all : 0) {}

  void sync(core::Archive archive) override {
    archive.sync("steps", steps_);
    archive.sync("mean", mean_);
    archive.sync("square", square_);
    if (!largest_.empty()) {
      archive.sync("largest", largest_);
    }
  }

 private:
  void update(const Adam& options, kernels::Descent descent) override {
    ++steps_;
    const double shrink = 1 - descent.length * options.weight_decay;
    const double length = descent.length / (1 - std::pow(options.beta1, steps_));
    const auto descend = [&](std::size_t first, std::size_t count, double factor) {
      const auto part = [&](std::span<double> whole) {
        return whole.empty() ? whole : whole.subspan(first, count);
      };
      kernels::descend(
          {part(descent.point), descent.gradient.subspan(first, count), length, descent.threads},
          kernels::AdamUpdate{.mean = part(mean_),
                              .square = part(square_),
                              .largest = part(largest_),
                              .beta1 = options.beta1,
                              .beta2 = options.beta2,
                              .unbias = 1 / (1 - std::pow(options.beta2, steps_)),
                              .epsilon = options.epsilon,
                              .shrink = factor});
    };
    descend(0, weights_, shrink);
    descend(weights_, mean_.size() - weights_, 1);
  }

  std::size_t weights_;
  double steps_ = 0;
  std::vector<double> mean_;
  std::vector<double> square_;
  std::vector<double> largest_;
};

// With Nesterov's momentum the point is where Sutskever et al. (2013) look ahead to, so that the
// gradient is taken at the point itself.
class SgdStepper final : public GradientStepper<Sgd> {
 public:
  SgdStepper(const Sgd& options, const Size& size)
      : GradientStepper(options, size), velocity_(size.all) {}

  void sync(core::Archive archive) override { archive.sync("velocity", velocity_); }

 private:
  void update(const Sgd& options, kernels::Descent descent) override {
    kernels::descend(descent,
                     kernels::MomentumUpdate{velocity_, options.momentum, options.nesterov});
  }

  std::vector<double> velocity_;
};

// Duchi, Hazan and Singer (2011).
class AdagradStepper final : public GradientStepper<Adagrad> {
 public:
  AdagradStepper(const Adagrad& options, const Size& size)
      : GradientStepper(options, size), square_(size.all, options.initial_sum) {}

  void sync(core::Archive archive) override { archive.sync("square", square_); }

 private:
  void update(const Adagrad& options, kernels::Descent descent) override {
    kernels::descend(descent, kernels::RootUpdate{.square = square_, .epsilon = options.epsilon});
  }

  std::vector<double> square_;
};

// Tieleman and Hinton (2012).
class RmspropStepper final : public GradientStepper<Rmsprop> {
 public:
  RmspropStepper(const Rmsprop& options, const Size& size)
      : GradientStepper(options, size),
        square_(size.all),
        velocity_(options.momentum > 0 ? size.all : 0) {}

  void sync(core::Archive archive) override {
    archive.sync("square", square_);
    if (!velocity_.empty()) {
      archive.sync("velocity", velocity_);
    }
  }

 private:
  void update(const Rmsprop& options, kernels::Descent descent) override {
    kernels::descend(descent, kernels::RootUpdate{.square = square_,
                                                  .velocity = velocity_,
                                                  .keep = options.rho,
                                                  .take = 1 - options.rho,
                                                  .epsilon = options.epsilon,
                                                  .momentum = options.momentum});
  }

  std::vector<double> square_;
  std::vector<double> velocity_;
};

// Zeiler (2012).
class AdadeltaStepper final : public GradientStepper<Adadelta> {
 public:
  AdadeltaStepper(const Adadelta& options, const Size& size)
      : GradientStepper(options, size), square_(size.all), step_square_(size.all) {}

  void sync(core::Archive archive) override {
    archive.sync("square", square_);
    archive.sync("step_square", step_square_);
  }

 private:
  void update(const Adadelta& options, kernels::Descent descent) override {
    kernels::descend(descent,
                     kernels::AdadeltaUpdate{square_, step_square_, options.rho, options.epsilon});
  }

  std::vector<double> square_;
  std::vector<double> step_square_;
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

template <class T>
core::Describe<T> with_epsilon(core::Describe<T> describe) {
  return describe
      .add("epsilon", &T::epsilon, core::tr("Epsilon"),
           core::tr(
               "Added to the gradient's scale before dividing by it. Lower it if progress stalls "
               "once the gradients are tiny. In Adadelta, raise it for longer first steps."))
      .positive();
}

template <class T>
core::Describe<T> with_momentum(core::Describe<T> describe) {
  return describe
      .add("momentum", &T::momentum, core::tr("Momentum"),
           core::tr("How much of the last step is carried into the next; 0 is plain descent. Lower "
                    "it if the loss swings up and down; if you raise it, lower the learning rate."))
      .limits(below_one);
}

template <class T>
core::Describe<T> with_rho(core::Describe<T> describe) {
  return describe
      .add("rho", &T::rho, core::tr("Rho"),
           core::tr("How much of the running means of squares a step keeps. Raise it if small "
                    "batches make the steps erratic; lower it if the loss has sudden spikes."))
      .limits(below_one);
}

core::Describe<Adam> adam_properties(Adam initial) {
  return with_epsilon(
             with_learning_rate(std::move(initial))
                 .add("beta1", &Adam::beta1, core::tr("Beta 1"),
                      core::tr("How much of the running mean of the gradient a step keeps. Raise "
                               "it to smooth the noise of small batches; lower it if the loss "
                               "swings up and down."))
                 .limits(below_one)
                 .add("beta2", &Adam::beta2, core::tr("Beta 2"),
                      core::tr("How much of the running mean of the squared gradient a step "
                               "keeps. Try 0.99 if the loss has sudden spikes."))
                 .limits(below_one))
      .add("amsgrad", &Adam::amsgrad, core::tr("AMSGrad"),
           core::tr("Whether a step is scaled by the largest mean square so far, and not by the "
                    "latest. Steps then stay small after rare, large gradients. Try it if the loss "
                    "keeps leaping up late in training."));
}

}  // namespace

std::unique_ptr<Stepper> Adam::start(const Size& size) const {
  return std::make_unique<AdamStepper>(*this, size);
}

std::unique_ptr<Stepper> Sgd::start(const Size& size) const {
  return std::make_unique<SgdStepper>(*this, size);
}

std::unique_ptr<Stepper> Adagrad::start(const Size& size) const {
  return std::make_unique<AdagradStepper>(*this, size);
}

std::unique_ptr<Stepper> Rmsprop::start(const Size& size) const {
  return std::make_unique<RmspropStepper>(*this, size);
}

std::unique_ptr<Stepper> Adadelta::start(const Size& size) const {
  return std::make_unique<AdadeltaStepper>(*this, size);
}

core::Type adam_type() {
  return first_order_type(
      adam_properties(Adam()), "adam", core::tr("Adam"),
      core::tr("Scales each weight's step by its recent gradients. The usual first stage."));
}

core::Type adamw_type() {
  Adam initial;
  initial.weight_decay = 0.01;
  return first_order_type(
      adam_properties(initial)
          .add("weight_decay", &Adam::weight_decay, core::tr("Weight decay"),
               core::tr("Each step shrinks the weights by this times the learning rate. Unknown "
                        "coefficients are not shrunk. Raise it if the model overfits; lower it if "
                        "even the training loss stays high."))
          .at_least(0),
      "adamw", core::tr("AdamW"),
      core::tr("Adam with weights that decay, which helps against overfitting noisy data."));
}

core::Type sgd_type() {
  return first_order_type(
      with_momentum(with_learning_rate(Sgd()))
          .add("nesterov", &Sgd::nesterov, core::tr("Nesterov"),
               core::tr("Whether the gradient is taken where the momentum leads, which damps "
                        "overshooting. Turn it on if the loss swings under a high momentum.")),
      "sgd", core::tr("SGD"), core::tr("Gradient descent with momentum."));
}

core::Type adagrad_type() {
  return first_order_type(
      with_epsilon(with_learning_rate(Adagrad())
                       .add("initial_sum", &Adagrad::initial_sum, core::tr("Initial sum"),
                            core::tr("Where the sum of squared gradients starts. Raise it for "
                                     "shorter first steps."))
                       .at_least(0)),
      "adagrad", core::tr("Adagrad"),
      core::tr("Scales each weight's step by all its gradients so far, so steps shrink by "
               "themselves. It suits inputs that are seldom active."));
}

core::Type rmsprop_type() {
  return first_order_type(
      with_epsilon(with_momentum(with_rho(with_learning_rate(Rmsprop())))), "rmsprop",
      core::tr("RMSprop"),
      core::tr("Divides each weight's step by the root mean square of its recent gradients."));
}

core::Type adadelta_type() {
  return first_order_type(
      with_epsilon(with_rho(with_learning_rate(Adadelta()))), "adadelta", core::tr("Adadelta"),
      core::tr("Scales each weight's step by the ratio of its recent steps to its recent "
               "gradients, so the learning rate can stay at 1."));
}

}  // namespace ansatz::optim

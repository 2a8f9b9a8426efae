#include "model/analog.h"

#include <fmt/format.h>

#include <cmath>

#include "model/describe.h"
#include "model/leakage.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

constexpr core::Limits precision_limits{.min = 1e-9, .max = 1e9};
constexpr core::Limits magnitude_limits{.min = 0, .max = 1e9};
constexpr core::Limits leakage_limits{.min = 0, .max = 1, .above_min = true, .below_max = true};

std::string three_digits(double figure) {
  return fmt::format("{:.3g}", figure);
}

struct Quantise final : AnalogKind {
  double precision = 16;
  bool stochastic = false;

  [[nodiscard]] Rule usual_rule() const override { return Rule::straight_through; }

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return (stochastic ? core::tr("precision %1, stochastic") : core::tr("precision %1"))
        .with(precision);
  }

  [[nodiscard]] std::optional<Transform> transform() const override {
    return Transform{
        .kind = stochastic ? Transform::Kind::stochastic_round : Transform::Kind::round,
        .precision = precision};
  }
};

struct Clamp final : AnalogKind {
  double min = -1;
  double max = 1;

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return core::tr("%1 to %2").with(min, max);
  }

  [[nodiscard]] std::optional<Transform> transform() const override {
    if (min > max) {
      throw core::InputError(
          {"max"},
          core::tr("the maximum %1 is below the minimum %2; raise it, or lower the minimum")
              .with(max, min));
    }
    return Transform{.kind = Transform::Kind::clamp, .min = min, .max = max};
  }
};

struct Normalise final : AnalogKind {
  double order = 2;

  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    return core::Text::plain("L" + (order == 0 ? "∞" : core::number_text(order)));
  }

  [[nodiscard]] std::optional<Transform> transform() const override {
    if (order > 0 && order < 1) {
      throw core::InputError({"order"}, core::tr("the order %1 gives no norm; use 1 or more, or 0 "
                                                 "for the largest magnitude")
                                            .with(order));
    }
    return Transform{.kind = Transform::Kind::normalise, .order = order};
  }
};

// Serves every type of noise, whose descriptor fixes the kind.
struct Noise final : AnalogKind {
  Transform::Kind kind = Transform::Kind::gaussian_noise;
  std::optional<double> magnitude;
  std::optional<double> precision;
  std::optional<double> leakage;

  // The figure that follows from the other two.
  [[nodiscard]] core::Text detail(const Signature& /*signature*/) const override {
    if (!in_range()) {
      return {};
    }
    if (magnitude && precision) {
      return core::tr("leakage %1").with(three_digits(noise_leakage(kind, *magnitude, *precision)));
    }
    if (magnitude && leakage) {
      const std::optional<double> derived = noise_precision(kind, *magnitude, *leakage);
      return derived ? core::tr("precision %1").with(three_digits(*derived)) : core::Text();
    }
    const std::optional<double> size =
        precision && leakage ? noise_magnitude(kind, *precision, *leakage) : magnitude;
    return size ? core::tr("magnitude %1").with(three_digits(*size)) : core::Text();
  }

  [[nodiscard]] std::optional<Transform> transform() const override {
    const double size = magnitude ? checked_magnitude() : derived_magnitude();
    return size == 0 ? std::nullopt : std::optional(Transform{.kind = kind, .magnitude = size});
  }

 private:
  // A draft is shown whatever its numbers are.
  [[nodiscard]] bool in_range() const {
    const auto within = [](std::optional<double> figure, const core::Limits& limits) {
      return !figure || (*figure >= limits.min && *figure <= limits.max);
    };
    return within(magnitude, magnitude_limits) && within(precision, precision_limits) &&
           within(leakage, leakage_limits);
  }

  [[nodiscard]] double derived_magnitude() const {
    if (!precision || !leakage) {
      throw core::InputError(core::tr(
          "the noise has no size yet; give its magnitude, or its precision and its leakage"));
    }
    const std::optional<double> derived = noise_magnitude(kind, *precision, *leakage);
    if (!derived) {
      throw core::InputError({"leakage"},
                             core::tr("no magnitude gives a leakage of %1 at a precision of %2; "
                                      "raise the precision, or give the magnitude instead")
                                 .with(*leakage, *precision));
    }
    return *derived;
  }

  [[nodiscard]] double checked_magnitude() const {
    if (!leakage) {
      return *magnitude;
    }
    const std::optional<double> fitting = noise_precision(kind, *magnitude, *leakage);
    if (!precision) {
      if (!fitting) {
        throw core::InputError({"leakage"},
                               core::tr("no precision gives a leakage of %1 at a magnitude of %2; "
                                        "lower the leakage, or leave it out")
                                   .with(*leakage, *magnitude));
      }
      return *magnitude;
    }
    // Any of the three may have been copied from detail(), which rounds it.
    const auto near = [](std::optional<double> derived, double given) {
      return derived && std::abs(*derived - given) <= 0.01 * given;
    };
    const double actual = noise_leakage(kind, *magnitude, *precision);
    if (!near(actual, *leakage) && !near(fitting, *precision) &&
        !near(noise_magnitude(kind, *precision, *leakage), *magnitude)) {
      throw core::InputError({"leakage"},
                             core::tr("a magnitude of %1 at a precision of %2 gives a leakage of "
                                      "%3, not %4; leave one of the three out")
                                 .with(*magnitude, *precision, three_digits(actual), *leakage));
    }
    return *magnitude;
  }
};

core::Type quantise_type() {
  return node_type(
      describe_node<Quantise>()
          .add("precision", &Quantise::precision, core::tr("Precision"),
               core::tr("The levels are 1 / precision apart. Match it to your hardware: b bits "
                        "between 0 and 1 need 2^b - 1, so 15 for 4 bits."))
          .limits(precision_limits)
          .add("stochastic", &Quantise::stochastic, core::tr("Stochastic"),
               core::tr("Whether a value goes to one of its two neighbouring levels by chance, so "
                        "that it is right on average. Otherwise it goes to the nearest. Turn it on "
                        "if values smaller than half a level must not be lost.")),
      "quantize", core::tr("Quantise"),
      core::tr("Reduced precision: rounds each value to evenly spaced levels. By default the "
               "gradient passes straight through."));
}

core::Type clamp_type() {
  return node_type(describe_node<Clamp>()
                       .add("min", &Clamp::min, core::tr("Minimum"),
                            core::tr("Lower values become this one. Set it to the least that your "
                                     "device can hold, such as 0 for an intensity of light."))
                       .add("max", &Clamp::max, core::tr("Maximum"),
                            core::tr("Higher values become this one. Set it to the level at which "
                                     "your device saturates.")),
                   "clamp", core::tr("Clamp"),
                   core::tr("Keeps each value within a range, as a device that saturates does."));
}

core::Type normalise_type() {
  // Higher powers overflow in single precision.
  constexpr int max_order = 16;
  return node_type(
      describe_node<Normalise>()
          .add("order", &Normalise::order, core::tr("Order"),
               core::tr("The p of the norm: 1 for the sum of the magnitudes, 2 for the length, and "
                        "0 for the largest magnitude. Use 0 before rounding weights, so that they "
                        "fill the range of levels."))
          .range(0, max_order),
      "normalize", core::tr("Lp normalise"),
      core::tr("Divides a sample, or a whole tensor of weights, by its Lp norm, so that every "
               "value is within ±1."));
}

// `meaning` explains the magnitude.
core::Type noise_type(Transform::Kind kind, const std::string& name, const core::Text& label,
                      const core::Text& help, const core::Text& meaning) {
  Noise initial;
  initial.kind = kind;
  return node_type(describe_node(initial)
                       .add("magnitude", &Noise::magnitude, core::tr("Magnitude"),
                            core::tr("%1 Give it, or else the precision and the leakage. Match it "
                                     "to your device, or set 0 to compare with no noise.")
                                .with(meaning))
                       .limits(magnitude_limits)
                       .unset(core::tr("derived"))
                       .add("precision", &Noise::precision, core::tr("Precision"),
                            core::tr("The levels that the leakage refers to are 1 / precision "
                                     "apart. The noise itself does not round. Give it with the "
                                     "leakage, and match it to the rounding before the noise."))
                       .limits(precision_limits)
                       .unset(core::tr("derived"))
                       .add("leakage", &Noise::leakage, core::tr("Leakage"),
                            core::tr("The chance that the noise carries a value to another level. "
                                     "Give it with the precision if you know your device's error "
                                     "rate; raise it to train for a noisier one."))
                       .limits(leakage_limits)
                       .unset(core::tr("derived")),
                   name, label, help);
}

}  // namespace

std::vector<int> AnalogKind::lower(Builder& builder, std::span<const int> operands) const {
  const std::optional<Transform> step = transform();
  if (!step) {
    return {operands.front()};
  }
  return {add_after(builder, operands.front(),
                    {.operation = Operation::transform, .transform = *step})};
}

core::Family analog_types() {
  using Kind = Transform::Kind;
  return {quantise_type(),
          clamp_type(),
          normalise_type(),
          noise_type(
              Kind::gaussian_noise, "gaussian_noise", core::tr("Gaussian noise"),
              core::tr("Adds normal noise, such as thermal noise, in training and in evaluation."),
              core::tr("The standard deviation.")),
          noise_type(Kind::laplacian_noise, "laplacian_noise", core::tr("Laplacian noise"),
                     core::tr("Adds noise with exponential tails, in training and in evaluation."),
                     core::tr("The b of the density exp(-|n| / b) / 2b.")),
          noise_type(Kind::uniform_noise, "uniform_noise", core::tr("Uniform noise"),
                     core::tr("Adds noise that is evenly spread within a bound, in training and in "
                              "evaluation."),
                     core::tr("The bound on either side of 0.")),
          noise_type(Kind::poisson_noise, "poisson_noise", core::tr("Poisson noise"),
                     core::tr("Shot noise: counts each value in quanta that arrive by chance, in "
                              "training and in evaluation. Its leakage is that of a signal of 1."),
                     core::tr("The size of one quantum, such as a photon."))};
}

const core::Family& AnalogKind::family() {
  static const core::Family types = [] {
    const core::Properties of_nodes = node_type(describe_node<Clamp>(), "", {}, {}).properties;
    core::Family list = analog_types();
    for (core::Type& type : list) {
      std::erase_if(type.properties, [&of_nodes](const core::Property& property) {
        return core::find_property(of_nodes, property.key) != nullptr;
      });
    }
    return list;
  }();
  return types;
}

}  // namespace ansatz::model

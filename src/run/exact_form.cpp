#include "run/exact_form.h"

#include <algorithm>
#include <cmath>

#include "expr/printer.h"
#include "model/formula.h"
#include "run/loci.h"

namespace ansatz::run {
namespace {

// The field, or its derivative across a slice, is prescribed on a locus.
struct Pin {
  std::size_t condition = 0;
  int field = 0;
  int order = 0;
  expr::Id value = 0;
  Locus locus;
};

[[noreturn]] void refuse_pin(const Pin& pin, const core::Text& cause) {
  throw core::InputError(core::Diagnostics{exact_refusal(pin.condition, cause)});
}

// Solves the condition for the one value or derivative that it reads.
Pin pin_of(expr::Pool& pool, std::size_t condition, expr::Id residual, const Locus& locus) {
  using Kind = expr::Variable::Kind;
  for (int axis = 0; axis < std::ssize(locus.normal); ++axis) {
    residual = pool.substitute(residual, {{{Kind::normal, axis}, locus.normal[axis]}});
  }
  const auto beyond_inputs = [&pool](expr::Id id) {
    std::vector<expr::Variable> variables = pool.variables({&id, 1});
    std::erase_if(variables, [](const expr::Variable& each) { return each.kind == Kind::input; });
    return variables;
  };
  const std::vector<expr::Variable> read = beyond_inputs(residual);
  if (std::ranges::count(read, Kind::unknown, &expr::Variable::kind) > 0) {
    throw core::InputError(core::tr("it uses an unknown, which the network cannot read"));
  }
  if (read.size() != 1 || read[0].kind != Kind::field || read[0].site != 0 ||
      !beyond_inputs(pool.partial(residual, read[0])).empty()) {
    throw core::InputError(core::tr("it must give one field by a formula, as u = sin(x) does"));
  }
  const int order = expr::total_order(read[0].order);
  if (order > 0 && (!locus.slice || read[0].order.at(locus.slice->input) != order)) {
    throw core::InputError(
        core::tr("a derivative can be exact only across a face of a box, or at "
                 "one time"));
  }
  const expr::Id rest = pool.substitute(residual, {{read[0], pool.constant(0)}});
  const expr::Id value = pool.divide(pool.negate(rest), pool.partial(residual, read[0]));
  return {condition, read[0].index, order, value, locus};
}

// Whether the shape fills the corners of its bounds, as a box with holes does.
bool has_box_corners(const problem::System& system) {
  const std::size_t dimension = system.equations.space.size();
  std::vector<double> point(dimension);
  for (unsigned corner = 0; system.geometry && corner < 1U << dimension; ++corner) {
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      point[axis] =
          ((corner >> axis) & 1U) == 0 ? system.bounds[axis].min : system.bounds[axis].max;
    }
    if (!system.geometry->contains(point)) {
      return false;
    }
  }
  return true;
}

// Builds the form of one field. Throws InputError at the condition that it cannot meet.
class FormBuilder {
 public:
  FormBuilder(const problem::System& system, const Coordinates& probes, expr::Pool& pool)
      : system_(system),
        probes_(probes),
        pool_(pool),
        space_(static_cast<int>(system.equations.space.size())),
        knots_(probes.size()) {}

  ExactForm build(std::vector<Pin> pins) {
    if (pins.size() > max_loci) {
      refuse_pin(pins.back(),
                 core::tr("its field would be exact in more than %1 places").with(max_loci));
    }
    const std::size_t first = pins.front().condition;
    std::ranges::stable_partition(pins, [](const Pin& pin) { return pin.locus.whole; });
    sort_pins(pins);

    ExactForm form = unpinned();
    for (int input = 0; input < space_; ++input) {
      interpolate_along(input, form);
    }
    form = blended(form);
    for (int input = space_; input < std::ssize(knots_); ++input) {
      interpolate_along(input, form);
    }

    for (const Pin& pin : pins) {
      check_met(pin, form.base);
    }
    // A power of two costs no accuracy.
    const double scale = std::exp2(-std::round(std::log2(largest(form.factor, probes_))));
    return {form.base, pool_.multiply(pool_.constant(scale), form.factor), first};
  }

 private:
  ExactForm unpinned() { return {pool_.constant(0), pool_.constant(1)}; }

  static expr::Variable input_variable(int input) { return {expr::Variable::Kind::input, input}; }

  // The derivative of that order across the slice, on it.
  expr::Id trace(expr::Id id, Locus::Slice slice, int order) {
    for (int taken = 0; taken < order; ++taken) {
      id = pool_.partial(id, input_variable(slice.input));
    }
    return pool_.substitute(id, {{input_variable(slice.input), pool_.constant(slice.at)}});
  }

  // The greatest magnitude, or a NaN if there is one and it is not to be skipped.
  double largest(expr::Id id, const Coordinates& points, bool only_finite = false) {
    const std::vector<double> values = problem::values_of(
        pool_, id, points[0].size(),
        [&points](const expr::Variable& input) { return points[input.index].data(); });
    double most = 0;
    for (const double value : values) {
      if (!only_finite && !std::isfinite(value)) {
        return std::nan("");
      }
      most = std::isfinite(value) ? std::max(most, std::abs(value)) : most;
    }
    return most;
  }

  [[nodiscard]] double span_of(int input) const {
    return system_.bounds[input].max - system_.bounds[input].min;
  }

  // Into knots along the inputs, and others. One that repeats an earlier one is left out, since a
  // second zero of the factor would pin a derivative too.
  void sort_pins(std::vector<Pin>& pins) {
    const bool coons = has_box_corners(system_) || std::ranges::any_of(pins, [&](const Pin& pin) {
                         return pin.order > 0 && pin.locus.slice->input < space_;
                       });
    for (auto pin = pins.begin(); pin != pins.end(); ++pin) {
      const std::optional<Locus::Slice>& slice = pin->locus.slice;
      const bool is_knot = slice && (coons || slice->input >= space_);
      const double unit = slice ? std::pow(span_of(slice->input), pin->order) : 1;
      magnitude_ = std::max(magnitude_, unit * largest(pin->value, probes_, true));
      pin->value = is_knot ? trace(pin->value, *slice, 0) : pin->value;
      check_data(*pin);
      magnitude_ = std::max(magnitude_, unit * largest(pin->value, probes_));
      const auto covers = [&](const Pin& earlier) {
        return earlier.order == pin->order &&
               largest(earlier.locus.level, pin->locus.samples) < 1e-12;
      };
      if (std::none_of(pins.begin(), pin, covers)) {
        (is_knot ? knots_[slice->input] : others_).push_back(*pin);
      }
    }
    for (const Pin& pin : pins) {
      check_inputs(pin);
    }
  }

  void check_data(const Pin& pin) {
    if (const auto op = model::unsupported_function(pool_, pin.value)) {
      refuse_pin(pin, core::tr("a network cannot compute %1").with(expr::function_name(*op)));
    }
    for (const expr::Id part : pool_.below({&pin.value, 1})) {
      using enum expr::Operator;
      if (const expr::Operator op = pool_.node(part).op; op == abs || op == min || op == max) {
        refuse_pin(pin, core::tr("the kink of %1 would run through the whole solution")
                            .with(expr::function_name(op)));
      }
    }
    if (std::isnan(largest(pin.value, probes_))) {
      refuse_pin(pin, core::tr("its formula is not finite all over the problem"));
    }
  }

  // Whether the value and the slope are the same at both ends of an input.
  bool repeats(expr::Id id, int input, double scale) {
    const auto [min, max] = system_.bounds[input];
    return std::ranges::all_of(std::array{0, 1}, [&, min = min, max = max](int order) {
      const expr::Id gap =
          pool_.subtract(trace(id, {input, max}, order), trace(id, {input, min}, order));
      return largest(gap, probes_) * std::pow(max - min, order) <= 1e-9 * scale;
    });
  }

  void check_inputs(const Pin& pin) {
    const problem::Equations& equations = system_.equations;
    const std::vector<std::string> inputs = equations.inputs();
    const std::string& field = equations.fields[pin.field];
    for (const expr::Variable& read : pool_.variables(std::array{pin.value, pin.locus.level})) {
      const std::string& name = inputs[read.index];
      if (system_.periodic[read.index] && !(repeats(pin.value, read.index, magnitude_) &&
                                            repeats(pin.locus.level, read.index, 1))) {
        refuse_pin(pin, core::tr("its formula or its place does not repeat smoothly in %1, so the "
                                 "solution would not be periodic")
                            .with(name));
      }
      for (const auto& [owner, allowed] : equations.depends_on) {
        if (owner == field && std::ranges::count(allowed, name) == 0) {
          refuse_pin(pin, core::tr("it would make %1 depend on %2").with(field, name));
        }
      }
    }
  }

  // The polynomial whose prescribed value or derivative is 1 at one knot and 0 at the others, in
  // Newton's form.
  expr::Id cardinal(const std::vector<Pin>& knots, const Pin& chosen) {
    expr::Id sum = pool_.constant(0);
    expr::Id product = pool_.constant(1);
    for (const Pin& knot : knots) {
      const expr::Id lack = pool_.subtract(pool_.constant(&knot == &chosen ? 1 : 0),
                                           trace(sum, *knot.locus.slice, knot.order));
      const expr::Id coefficient =
          pool_.divide(lack, trace(product, *knot.locus.slice, knot.order));
      sum = pool_.add(sum, pool_.multiply(coefficient, product));
      product = pool_.multiply(product, knot.locus.level);
    }
    return sum;
  }

  // Adds the Hermite interpolant of what the base still lacks. Input after input, this gives the
  // Boolean sum of Coons and Gordon, which keeps what was met before if the data agree at corners.
  void interpolate_along(int input, ExactForm& form) {
    std::vector<Pin>& knots = knots_[input];
    const auto rank = [](const Pin& knot) { return std::pair(knot.locus.slice->at, knot.order); };
    std::ranges::sort(knots, {}, rank);
    for (const Pin& knot : knots) {
      if (knot.order > 0 &&
          std::ranges::count(knots, std::pair(knot.locus.slice->at, knot.order - 1), rank) == 0) {
        refuse_pin(knot, core::tr("a derivative can be exact only where the field's value and its "
                                  "lower derivatives are exact too"));
      }
    }
    const expr::Id before = form.base;
    for (const Pin& knot : knots) {
      const expr::Id lack =
          pool_.subtract(knot.value, trace(before, *knot.locus.slice, knot.order));
      form.base = pool_.add(form.base, pool_.multiply(cardinal(knots, knot), lack));
      form.factor = pool_.multiply(form.factor, knot.locus.level);
    }
  }

  // Transfinite interpolation between the box's form and the other loci: each formula is weighted
  // by the inverse square of its factor.
  ExactForm blended(const ExactForm& box) {
    std::vector<ExactForm> parts;
    if (!pool_.constant_value(box.factor)) {
      parts.push_back(box);
    }
    for (const Pin& pin : others_) {
      if (const auto same = std::ranges::find(parts, pin.value, &ExactForm::base);
          same != parts.end()) {
        same->factor = pool_.multiply(same->factor, pin.locus.level);
      } else {
        parts.push_back({pin.value, pin.locus.level});
      }
    }
    if (parts.size() < 2) {
      return parts.empty() ? box : parts.front();
    }
    // Below rounding, but it keeps 0/0 from a corner where two parts meet.
    const expr::Id floor = pool_.constant(1e-32);
    ExactForm form = unpinned();
    expr::Id total = pool_.constant(0);
    for (const ExactForm& part : parts) {
      expr::Id weight = pool_.constant(1);
      for (const ExactForm& other : parts) {
        const expr::Id square = pool_.add(pool_.multiply(other.factor, other.factor), floor);
        weight = &other == &part ? weight : pool_.multiply(weight, square);
      }
      total = pool_.add(total, weight);
      form.base = pool_.add(form.base, pool_.multiply(weight, part.base));
      form.factor = pool_.multiply(form.factor, part.factor);
    }
    form.base = pool_.divide(form.base, total);
    return form;
  }

  void check_met(const Pin& pin, expr::Id base) {
    const std::optional<Locus::Slice>& slice = pin.locus.slice;
    const expr::Id given = slice ? trace(base, *slice, pin.order) : base;
    const double gap = largest(pool_.subtract(given, pin.value), pin.locus.samples);
    const double unit = slice ? std::pow(span_of(slice->input), pin.order) : 1;
    if (std::isnan(gap)) {
      refuse_pin(pin,
                 core::tr("the formulas of its field's exact conditions are not finite on it"));
    }
    if (gap * unit > 1e-11 * magnitude_) {
      refuse_pin(pin, core::tr("it disagrees with another exact condition where the two meet"));
    }
  }

  const problem::System& system_;
  const Coordinates& probes_;
  expr::Pool& pool_;
  int space_;
  std::vector<std::vector<Pin>> knots_;  // by input
  std::vector<Pin> others_;
  double magnitude_ = 0;  // of the data, against which rounding is judged
};

}  // namespace

core::Diagnostic exact_refusal(std::size_t condition, const core::Text& cause) {
  return {{core::child("problem.conditions", condition) + ".exact"},
          core::tr("it cannot be exact: %1; turn Exact off to train it instead").with(cause)};
}

std::vector<std::optional<ExactForm>> exact_forms(const problem::System& system, expr::Pool& pool,
                                                  core::Diagnostics& diagnostics) {
  const problem::Equations& equations = system.equations;
  std::vector<std::optional<ExactForm>> forms(equations.fields.size());
  if (std::ranges::none_of(equations.conditions, &problem::Condition::exact)) {
    return forms;
  }
  const Coordinates probes = problem_probes(system);
  std::vector<std::vector<Pin>> pins(forms.size());
  for (std::size_t domain = 0; domain < system.domains.size(); ++domain) {
    for (const std::size_t index : system.domains[domain].conditions) {
      if (!equations.conditions[index].exact) {
        continue;
      }
      try {
        const std::vector<Locus> loci = loci_of(system, domain, probes, pool);
        const expr::Id residual = expr::parse_equation(pool, equations.conditions[index].equation,
                                                       system.domains[domain].scope);
        for (const Locus& locus : loci) {
          const Pin pin = pin_of(pool, index, residual, locus);
          pins[pin.field].push_back(pin);
        }
      } catch (const core::InputError& error) {
        diagnostics.push_back(exact_refusal(index, error.diagnostics().front().message));
      }
    }
  }
  for (std::size_t field = 0; field < forms.size(); ++field) {
    try {
      if (!pins[field].empty()) {
        forms[field] = FormBuilder(system, probes, pool).build(pins[field]);
      }
    } catch (const core::InputError& error) {
      const core::Diagnostic& fault = error.diagnostics().front();
      diagnostics.push_back(fault.place.path.empty()
                                ? exact_refusal(pins[field].front().condition, fault.message)
                                : fault);
    }
  }
  return forms;
}

}  // namespace ansatz::run

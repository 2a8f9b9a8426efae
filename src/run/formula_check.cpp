#include "run/formula_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "problem/declarations.h"
#include "problem/system.h"

namespace ansatz::run {
namespace {

using ReadKind = expr::Variable::Kind;

constexpr std::int64_t checked_points = 4096;
constexpr std::int64_t integrated_points = 65536;
// Relative to the terms. The first passes numbers typed or stored with seven digits.
constexpr double pointwise_tolerance = 1e-6;
constexpr double integral_tolerance = 1e-3;

geometry::Sampler even_sampler(std::int64_t points) {
  geometry::Sampler sampler("sobol");
  sampler->points = points;
  return sampler;
}

double root_mean_square(const std::vector<double>& values) {
  const double norm =
      std::accumulate(values.begin(), values.end(), 0.0,
                      [](double sum, double value) { return std::hypot(sum, value); });
  return norm / std::sqrt(static_cast<double>(values.size()));
}

// The problem without what cannot change a residual, so that faults there do not stand in the way.
problem::Equations bare_equations(problem::Equations equations) {
  equations.exact.clear();
  equations.reference.clear();
  for (problem::Domain& domain : equations.domains) {
    domain.sampling = even_sampler(checked_points);
  }
  for (problem::Condition& condition : equations.conditions) {
    condition = {
        .name = condition.name, .domain = condition.domain, .equation = condition.equation};
  }
  return equations;
}

class FormulaChecker {
 public:
  explicit FormulaChecker(problem::System system)
      : system_(std::move(system)),
        inputs_(system_.equations.inputs()),
        formulas_(system_.equations.fields.size()),
        unknowns_(system_.equations.unknowns.size()),
        everywhere_(points_in(problem::whole_region(system_), checked_points)) {}

  void take(const core::Named<core::Formula>& formulas, const core::Named<double>& unknowns) {
    core::Diagnostics diagnostics;
    const expr::Scope declared = problem::declare(system_.equations, diagnostics);
    expr::Scope scope = problem::formula_scope(declared);
    for (const auto& [name, value] : unknowns) {
      const auto unknown = std::ranges::find(declared.unknowns, name);
      if (unknown == declared.unknowns.end()) {
        throw core::InputError(core::tr("the problem has no unknown \"%1\"").with(name));
      }
      unknowns_[unknown - declared.unknowns.begin()] = value;
      scope.constants.emplace_back(name, value);
    }
    for (const auto& [name, formula] : formulas) {
      try {
        take_formula(name, formula, scope);
      } catch (const core::InputError& error) {
        problem::report_at(core::child("formulas", name), error, diagnostics);
        diagnostics.back().place.label = core::tr("formula of \"%1\"").with(name);
      }
    }
    if (core::has_errors(diagnostics)) {
      throw core::InputError(std::move(diagnostics));
    }
  }

  std::vector<ConditionCheck> check_all() {
    std::vector<ConditionCheck> checks(system_.residuals.size());
    for (std::size_t domain = 0; domain < system_.domains.size(); ++domain) {
      for (const std::size_t condition : system_.domains[domain].conditions) {
        checks[condition] = check_condition(condition, domain);
        checks[condition].name = core::Text::plain(system_.equations.conditions[condition].name);
      }
    }
    for (std::size_t input = 0; input < inputs_.size(); ++input) {
      if (system_.periodic[input]) {
        check_period(input, checks);
      }
    }
    return checks;
  }

 private:
  // The points at which a residual is read, and the values there of the variables read so far.
  struct Sites {
    problem::PointSet set;
    geometry::Points partners;
    std::map<expr::Variable, std::vector<double>> values;
  };

  static geometry::Points points_in(const geometry::Region& region, std::int64_t count) {
    return geometry::sample(region, even_sampler(count), core::Random(0).fork("formula"));
  }

  void take_formula(const std::string& name, const core::Formula& formula,
                    const expr::Scope& scope) {
    const std::vector<std::string>& fields = system_.equations.fields;
    const std::size_t field = std::ranges::find(fields, name) - fields.begin();
    if (field == fields.size()) {
      throw core::InputError(
          core::tr("there is no field \"%1\"; the fields are %2").with(name, core::join(fields)));
    }
    const expr::Id id = expr::parse_formula(system_.pool, formula.text, scope);
    for (const expr::Variable& input : system_.pool.variables({&id, 1})) {
      if (std::ranges::count(system_.field_inputs[field], static_cast<std::size_t>(input.index)) ==
          0) {
        throw core::InputError(core::tr("the problem says that %1 does not depend on %2")
                                   .with(name, inputs_[input.index]));
      }
    }
    formulas_[field] = id;
  }

  ConditionCheck check_condition(std::size_t condition, std::size_t domain) {
    const expr::Id residual = system_.residuals[condition];
    const problem::CompiledDomain& compiled = system_.domains[domain];
    const bool averaged = system_.averaged[condition];
    Sites sites{.set = compiled.given};
    if (system_.equations.domains[domain].generated()) {
      sites.set.points = points_in(compiled.region, averaged ? integrated_points : checked_points);
    }
    if (std::ranges::any_of(system_.pool.variables({&residual, 1}), &expr::Variable::site)) {
      sites.partners = geometry::opposite_points(compiled.region, sites.set.points);
    }
    return averaged ? check_mean(residual, sites, compiled.free_dimensions > 0)
                    : check_points(residual, sites);
  }

  void check_period(std::size_t input, std::vector<ConditionCheck>& checks) {
    Sites sites{.set = {.points = everywhere_}, .partners = everywhere_};
    std::ranges::fill(sites.set.points.coordinates[input], system_.bounds[input].min);
    std::ranges::fill(sites.partners.coordinates[input], system_.bounds[input].max);
    expr::Pool& pool = system_.pool;
    for (int field = 0; field < std::ssize(formulas_); ++field) {
      for (const bool slope : {false, true}) {
        expr::Order order{};
        order[input] = slope ? 1 : 0;
        const expr::Id here = pool.variable({ReadKind::field, field, order});
        const expr::Id there = pool.variable({ReadKind::field, field, order, 1});
        checks.push_back(check_points(pool.subtract(here, there), sites));
        checks.back().name =
            (slope ? core::tr("%1_%2 periodic in %2") : core::tr("%1 periodic in %2"))
                .with(system_.equations.fields[field], inputs_[input]);
      }
    }
  }

  [[nodiscard]] core::Text lack_of(expr::Id residual) const {
    for (const expr::Variable& read : system_.pool.variables({&residual, 1})) {
      if (read.kind == ReadKind::field && !formulas_[read.index]) {
        return core::tr("%1 has no formula").with(system_.equations.fields[read.index]);
      }
      if (read.kind == ReadKind::unknown && !unknowns_[read.index]) {
        return core::tr("%1 has no value").with(system_.equations.unknowns[read.index].name);
      }
    }
    return {};
  }

  ConditionCheck check_points(expr::Id residual, Sites& sites) {
    ConditionCheck check{.lack = lack_of(residual)};
    if (!check.lack.empty()) {
      return check;
    }
    const std::vector<double> values = values_at(residual, sites);
    const auto worst = std::ranges::max_element(
        values, {}, [](double value) { return std::isnan(value) ? HUGE_VAL : std::abs(value); });
    check.rms = root_mean_square(values);
    check.largest = std::abs(*worst);
    for (std::size_t input = 0; input < inputs_.size(); ++input) {
      check.where.emplace_back(inputs_[input],
                               sites.set.points.coordinates[input][worst - values.begin()]);
    }
    judge(check, root_mean_square(values_at(size_of_terms(residual), sites)), pointwise_tolerance);
    return check;
  }

  ConditionCheck check_mean(expr::Id residual, Sites& sites, bool estimated) {
    ConditionCheck check{.lack = lack_of(residual)};
    if (!check.lack.empty()) {
      return check;
    }
    const auto count = static_cast<double>(sites.set.points.size());
    const auto mean = [&](const std::vector<double>& values) {
      return std::accumulate(values.begin(), values.end(), 0.0) / count;
    };
    const std::vector<double> values = values_at(residual, sites);
    const double size = mean(values_at(size_of_terms(residual), sites));
    check.rms = check.largest = std::abs(mean(values));
    // The standard error of independent points, which even ones stay well below.
    const double scatter = root_mean_square(values) / std::sqrt(count) / size;
    judge(check, size, estimated ? std::max(integral_tolerance, scatter) : pointwise_tolerance);
    return check;
  }

  static void judge(ConditionCheck& check, double size, double tolerance) {
    check.relative = check.rms == 0 ? 0 : check.rms / size;
    check.verdict = check.relative <= tolerance ? Verdict::holds : Verdict::fails;
  }

  // The expression with no cancellation between its terms. A field counts with at least its usual
  // size, since u = 0 on a boundary has nothing else to be measured against.
  expr::Id size_of_terms(expr::Id root) {
    using enum expr::Operator;
    expr::Pool& pool = system_.pool;
    std::unordered_map<expr::Id, expr::Id> sizes;
    for (const expr::Id id : pool.below({&root, 1})) {
      const expr::Node node = pool.node(id);
      const std::optional<expr::Variable> read = pool.as_variable(id);
      expr::Id size = pool.apply(abs, id);
      if (read && read->kind == ReadKind::field) {
        size = pool.apply(max, size, pool.constant(usual_size(*read)));
      } else if (node.op == add || node.op == subtract) {
        size = pool.add(sizes.at(node.a), sizes.at(node.b));
      } else if (node.op == multiply) {
        size = pool.multiply(sizes.at(node.a), sizes.at(node.b));
      } else if (node.op == divide) {
        size = pool.divide(sizes.at(node.a), pool.apply(abs, node.b));
      } else if (node.op == gate) {
        size = pool.gate(node.a, sizes.at(node.b));
      } else if (node.op == negate || node.op == abs) {
        size = sizes.at(node.a);
      } else if (node.op == sqrt) {
        size = pool.apply(sqrt, sizes.at(node.a));
      }
      sizes[id] = size;
    }
    return sizes.at(root);
  }

  // A derivative that vanishes is still left with the rounding of the field, which is some 1e-16 of
  // it; this share of the field, times the tolerance, covers that.
  double usual_size(const expr::Variable& read) {
    double rounding = 1e-8 * mean_magnitude({ReadKind::field, read.index});
    for (std::size_t input = 0; input < inputs_.size(); ++input) {
      rounding /=
          std::pow(system_.bounds[input].max - system_.bounds[input].min, read.order[input]);
    }
    return mean_magnitude(read) + rounding;
  }

  double mean_magnitude(const expr::Variable& read) {
    double sum = 0;
    for (const double value : formula_at(read, everywhere_)) {
      sum += std::isfinite(value) ? std::abs(value) : 0;
    }
    return sum / static_cast<double>(everywhere_.size());
  }

  std::vector<double> formula_at(const expr::Variable& read, const geometry::Points& points) {
    expr::Id id = *formulas_[read.index];
    for (int input = 0; input < expr::max_inputs; ++input) {
      for (int done = 0; done < read.order[input]; ++done) {
        id = system_.pool.total_derivative(id, input);
      }
    }
    return problem::values_of(system_.pool, id, points.size(), [&](const expr::Variable& input) {
      return points.coordinates[input.index].data();
    });
  }

  std::vector<double> values_at(expr::Id root, Sites& sites) {
    const geometry::Points& points = sites.set.points;
    for (const expr::Variable& read : system_.pool.variables({&root, 1})) {
      if (sites.values.contains(read)) {
        continue;
      }
      std::vector<double>& values = sites.values[read];
      if (read.kind == ReadKind::field) {
        values = formula_at(read, read.site == 0 ? points : sites.partners);
      } else if (read.kind == ReadKind::unknown) {
        values.assign(points.size(), *unknowns_[read.index]);
      } else if (read.kind == ReadKind::column) {
        values = sites.set.columns[read.index];
      } else {
        values = (read.kind == ReadKind::normal ? points.normals : points.coordinates)[read.index];
      }
    }
    return problem::values_of(system_.pool, root, points.size(), [&](const expr::Variable& read) {
      return sites.values.at(read).data();
    });
  }

  problem::System system_;
  std::vector<std::string> inputs_;
  std::vector<std::optional<expr::Id>> formulas_;  // by field
  std::vector<std::optional<double>> unknowns_;
  geometry::Points everywhere_;
};

}  // namespace

std::vector<core::Choice> choices_of(Verdict /*tag*/) {
  return {{"holds", core::tr("holds")},
          {"fails", core::tr("fails")},
          {"unchecked", core::tr("not checked")}};
}

std::vector<ConditionCheck> check_formula(const project::Project& project,
                                          const std::filesystem::path& folder,
                                          const core::Named<core::Formula>& formulas,
                                          const core::Named<double>& unknowns) {
  core::Diagnostics diagnostics;
  problem::System system =
      problem::compile(bare_equations(project.equations()), folder, diagnostics);
  std::erase_if(diagnostics, [](const core::Diagnostic& diagnostic) {
    return diagnostic.severity != core::Severity::error;
  });
  if (!diagnostics.empty()) {
    project::label_places(project::project_value(project), diagnostics);
    throw core::InputError(std::move(diagnostics));
  }
  FormulaChecker checker(std::move(system));
  checker.take(formulas, unknowns);
  return checker.check_all();
}

core::Text remark_of(const ConditionCheck& check) {
  std::vector<std::string> coordinates;
  coordinates.reserve(check.where.size());
  for (const auto& [name, value] : check.where) {
    coordinates.push_back(fmt::format("{} = {:.4g}", name, value));
  }
  return check.lack.empty() ? core::Text::plain(core::join(coordinates)) : check.lack;
}

}  // namespace ansatz::run

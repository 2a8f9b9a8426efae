#include "problem/residuals.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ansatz::problem {
namespace {

using Role = expr::Variable::Kind;

// `field` is the variable of its value, at one site.
expr::Variable second_derivative(expr::Variable field, std::size_t input) {
  field.order = engine::along(input, 2);
  return field;
}

// The weights w, with a first non-zero of 1, such that `root` reads the field's second derivatives
// only through the sum of w[i] d²/dx_i². All zero if it reads none, and nothing if there are no
// such weights.
std::optional<std::vector<double>> second_order_weights(expr::Pool& pool, expr::Id root,
                                                        const expr::Variable& field,
                                                        std::size_t inputs) {
  std::vector<double> weights(inputs);
  std::optional<expr::Scaled> first;
  for (std::size_t input = 0; input < inputs; ++input) {
    const expr::Id slope = pool.partial(root, second_derivative(field, input));
    if (pool.constant_value(slope) == 0) {
      continue;
    }
    const expr::Scaled scaled = pool.split_factor(slope);
    first = first.value_or(scaled);
    weights[input] = scaled.factor / first->factor;
    if (scaled.rest != first->rest || !std::isnormal(weights[input])) {
      return std::nullopt;
    }
  }
  return weights;
}

// The weights of a Laplacian that can stand in for all second derivatives in `roots`, or none.
std::vector<double> common_laplacian(expr::Pool& pool, std::span<const expr::Id> roots,
                                     std::size_t inputs) {
  std::vector<double> common;
  for (const expr::Id root : roots) {
    std::set<expr::Variable> fields;
    for (const expr::Variable& variable : pool.variables({&root, 1})) {
      const int order = expr::total_order(variable.order);
      if (order > 2 || (order == 2 && std::ranges::max(variable.order) < 2)) {
        return {};
      }
      if (order == 2) {
        fields.insert({Role::field, variable.index, {}, variable.site});
      }
    }
    for (const expr::Variable& field : fields) {
      const auto weights = second_order_weights(pool, root, field, inputs);
      if (!weights || (!common.empty() && *weights != common)) {
        return {};
      }
      common = *weights;
    }
  }
  return common;
}

// The v for which `roots` read every field's first derivative along `input` only through v times
// that, plus its second derivative along `kept`. It is 0 if there is none.
double common_drift(expr::Pool& pool, std::span<const expr::Id> roots, std::size_t input,
                    std::size_t kept) {
  constexpr double widest_ratio = 1e12;  // far from what overflows in float32
  double common = 0;
  for (const expr::Id root : roots) {
    for (expr::Variable field : pool.variables({&root, 1})) {
      if (field.order != engine::along(input) && field.order != engine::along(kept, 2)) {
        continue;
      }
      const expr::Scaled second =
          pool.split_factor(pool.partial(root, second_derivative(field, kept)));
      field.order = engine::along(input);
      const expr::Scaled first = pool.split_factor(pool.partial(root, field));
      const double ratio = first.factor / second.factor;
      const bool usable = std::isnormal(ratio) && std::abs(ratio) < widest_ratio;
      if (first.rest != second.rest || !usable || (common != 0 && ratio != common)) {
        return 0;
      }
      common = ratio;
    }
  }
  return common;
}

// One channel in place of several: weights on second derivatives, and on those first derivatives
// that nothing else needs. Both are empty if that would save no channel.
struct Collapse {
  std::vector<double> laplacian;
  std::vector<double> drift;
};

// Leaves one second derivative of each field, which from here on stands for the whole channel.
Collapse collapse(expr::Pool& pool, std::span<expr::Id> roots, std::size_t inputs) {
  const std::vector<double> laplacian = common_laplacian(pool, roots, inputs);
  const std::size_t kept = std::ranges::find(laplacian, 1.0) - laplacian.begin();
  if (kept == laplacian.size()) {
    return {};
  }
  std::vector<double> drift(inputs);
  std::size_t terms = 0;
  for (std::size_t input = 0; input < inputs; ++input) {
    drift[input] = laplacian[input] == 0 ? common_drift(pool, roots, input, kept) : 0;
    terms += laplacian[input] != 0 || drift[input] != 0 ? 1 : 0;
  }
  if (terms < 2) {
    return {};
  }
  std::map<expr::Variable, expr::Id> zeros;
  for (const expr::Variable& variable : pool.variables(roots)) {
    const int order = expr::total_order(variable.order);
    const std::size_t input = std::ranges::max_element(variable.order) - variable.order.begin();
    if ((order == 2 && input != kept) || (order == 1 && drift[input] != 0)) {
      zeros[variable] = pool.constant(0);
    }
  }
  for (expr::Id& root : roots) {
    root = pool.substitute(root, zeros);
  }
  return {laplacian, drift};
}

// Fills the channels, reads and unknowns, and returns their variables in the order of the leaves.
std::vector<expr::Variable> choose_leaves(const std::vector<expr::Variable>& variables,
                                          const Collapse& joint, Residuals& residuals) {
  const auto collapsed = [&](const expr::Variable& variable) {
    return !joint.laplacian.empty() && expr::total_order(variable.order) == 2;
  };
  std::vector<expr::Variable> trained;
  std::vector<expr::Order> orders;
  for (const expr::Variable& variable : variables) {
    if (variable.kind == Role::field) {
      trained.push_back(variable);
      orders.push_back(collapsed(variable) ? expr::Order{} : variable.order);
    }
  }
  residuals.channels = engine::channels_for(orders, joint.laplacian, joint.drift);
  for (const expr::Variable& variable : trained) {
    residuals.reads.push_back({static_cast<std::size_t>(variable.index),
                               collapsed(variable) ? residuals.channels.laplacian_channel()
                                                   : *residuals.channels.find(variable.order),
                               static_cast<std::size_t>(variable.site)});
  }
  for (const expr::Variable& variable : variables) {
    if (variable.kind == Role::unknown) {
      trained.push_back(variable);
      residuals.unknowns.push_back(variable.index);
    }
  }
  return trained;
}

std::vector<expr::Id> ids_of(expr::Pool& pool, const std::vector<expr::Variable>& variables) {
  std::vector<expr::Id> ids;
  ids.reserve(variables.size());
  for (const expr::Variable& variable : variables) {
    ids.push_back(pool.variable(variable));
  }
  return ids;
}

// Lists the residuals' conditions, and returns their expressions.
std::vector<expr::Id> residual_roots(const System& system, std::size_t domain, expr::Pool& pool,
                                     Residuals& residuals) {
  const std::vector<std::size_t>& stated = system.domains[domain].conditions;
  residuals.conditions = stated;
  residuals.stated_count = stated.size();
  residuals.averaged = !stated.empty() && system.averaged[stated.front()];
  std::vector<expr::Id> roots;
  roots.reserve(stated.size());
  for (const std::size_t condition : stated) {
    roots.push_back(system.residuals[condition]);
  }
  for (const std::size_t condition : stated) {
    const double factor = std::sqrt(system.equations.conditions[condition].gradient_weight);
    for (const expr::Id gradient : system.gradients[condition]) {
      if (pool.constant_value(gradient) != 0) {
        roots.push_back(pool.multiply(pool.constant(factor), gradient));
        residuals.conditions.push_back(condition);
      }
    }
  }
  return roots;
}

}  // namespace

Residuals compile_residuals(const System& system, std::size_t domain) {
  Residuals residuals;
  expr::Pool pool = system.pool;
  std::vector<expr::Id> roots = residual_roots(system, domain, pool, residuals);
  const Collapse joint = collapse(pool, roots, system.bounds.size());
  const std::vector<expr::Variable> trained =
      choose_leaves(pool.variables(roots), joint, residuals);
  if (std::ranges::count(residuals.reads, 1U, &Read::site) > 0) {
    residuals.partner_region = system.domains[domain].region;
  }

  const std::size_t count = roots.size();
  for (std::size_t residual = 0; residual < count; ++residual) {
    for (std::size_t leaf = 0; leaf < trained.size(); ++leaf) {
      const expr::Id slope = pool.partial(roots[residual], trained[leaf]);
      if (pool.constant_value(slope) != 0) {
        residuals.slopes.push_back({residual, leaf});
        roots.push_back(slope);
      }
    }
  }

  std::vector<expr::Id> leaves = pool.fixed_parts(roots);
  residuals.fixed_count = leaves.size();
  residuals.point_variables = pool.variables(leaves);
  residuals.fixed = expr::Program(pool, ids_of(pool, residuals.point_variables), leaves);
  std::ranges::copy(ids_of(pool, trained), std::back_inserter(leaves));
  residuals.values = expr::Program(pool, leaves, std::span(roots).first(count));
  residuals.values_and_slopes = expr::Program(pool, leaves, roots);
  return residuals;
}

Sample make_sample(const Residuals& residuals, PointSet set) {
  Sample sample{.set = std::move(set), .averaged = residuals.averaged};
  sample.fixed.assign(residuals.fixed_count, std::vector<double>(sample.size()));
  if (sample.size() == 0) {
    return sample;
  }
  if (residuals.partner_region) {
    sample.partners =
        geometry::opposite_points(*residuals.partner_region, sample.set.points).coordinates;
  }
  std::vector<const double*> leaves;
  leaves.reserve(residuals.point_variables.size());
  for (const expr::Variable& variable : residuals.point_variables) {
    const auto& arrays = variable.kind == Role::input    ? sample.set.points.coordinates
                         : variable.kind == Role::normal ? sample.set.points.normals
                                                         : sample.set.columns;
    leaves.push_back(arrays[variable.index].data());
  }
  std::vector<double*> parts;
  parts.reserve(sample.fixed.size());
  for (std::vector<double>& part : sample.fixed) {
    parts.push_back(part.data());
  }
  std::vector<double> scratch;
  residuals.fixed.run(leaves, parts, sample.size(), scratch);
  return sample;
}

}  // namespace ansatz::problem

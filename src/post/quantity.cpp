#include "post/quantity.h"

#include <algorithm>

#include "engine/evaluate.h"
#include "expr/lexer.h"
#include "problem/declarations.h"
#include "run/assessment.h"

namespace ansatz::post {
namespace {

using VariableKind = expr::Variable::Kind;

expr::Scope declared_scope(const problem::System& system) {
  core::Diagnostics none;
  return problem::declare(system.equations, none);
}

expr::Id parse_quantity(expr::Pool& pool, std::string_view text, const expr::Scope& scope) {
  const bool equation =
      std::ranges::count(expr::tokenize(text), expr::Token::Kind::equals, &expr::Token::kind) > 0;
  return equation ? expr::parse_equation(pool, text, scope)
                  : expr::parse_formula(pool, text, scope);
}

std::optional<expr::Id> with_exact_fields(expr::Pool& pool, expr::Id root,
                                          const problem::System& system) {
  std::map<expr::Variable, expr::Id> formulas;
  for (const expr::Variable& read : pool.variables({&root, 1})) {
    if (read.kind != VariableKind::field) {
      continue;
    }
    if (!system.exact[read.index]) {
      return std::nullopt;
    }
    expr::Id formula = pool.copy_from(system.pool, *system.exact[read.index]);
    for (int input = 0; input < expr::max_inputs; ++input) {
      for (int time = 0; time < read.order.at(input); ++time) {
        formula = pool.total_derivative(formula, input);
      }
    }
    formulas.emplace(read, formula);
  }
  return pool.substitute(root, formulas);
}

}  // namespace

Quantity::Quantity(const problem::System& system, std::string_view text, bool normals) {
  expr::Scope scope = declared_scope(system);
  scope.normals = normals;
  root_ = parse_quantity(pool_, text, scope);
  if (const std::optional<expr::Id> exact = with_exact_fields(pool_, root_, system)) {
    exact_root_ = *exact;
    truth_ = Truth::formula;
  } else if (field() && system.reference && !system.reference->fields[*field()].empty()) {
    truth_ = Truth::table;
  }
}

std::optional<std::size_t> Quantity::field() const {
  const std::optional<expr::Variable> read = pool_.as_variable(root_);
  if (read && read->kind == VariableKind::field && expr::total_order(read->order) == 0) {
    return read->index;
  }
  return std::nullopt;
}

std::vector<double> Quantity::values(const run::Solution& solution, const geometry::Points& points,
                                     int threads) const {
  return evaluate(root_, solution, points, threads);
}

std::vector<double> Quantity::exact_values(const run::Solution& solution,
                                           const geometry::Points& points) const {
  return evaluate(exact_root_, solution, points, 1);
}

std::vector<double> Quantity::evaluate(expr::Id root, const run::Solution& solution,
                                       const geometry::Points& points, int threads) const {
  if (points.size() == 0) {
    return {};
  }
  std::map<expr::Variable, std::vector<double>> leaves;
  std::vector<expr::Variable> reads;
  std::vector<engine::Derivative> wanted;
  for (const expr::Variable& read : pool_.variables({&root, 1})) {
    if (read.kind == VariableKind::field) {
      reads.push_back(read);
      wanted.push_back({static_cast<std::size_t>(read.index), read.order});
    } else if (read.kind == VariableKind::unknown) {
      leaves[read].assign(points.size(), solution.snapshot.unknowns.at(read.index));
    } else {
      leaves[read] =
          (read.kind == VariableKind::input ? points.coordinates : points.normals).at(read.index);
    }
  }
  if (!wanted.empty()) {
    const run::Job& job = *solution.job;
    auto outputs =
        engine::evaluate(job.network, solution.snapshot.weights, compute_for(job, 1).precision,
                         points.coordinates, wanted, threads);
    for (std::size_t index = 0; index < reads.size(); ++index) {
      leaves[reads[index]] = std::move(outputs[index]);
    }
  }
  return problem::values_of(pool_, root, points.size(),
                            [&](const expr::Variable& read) { return leaves.at(read).data(); });
}

std::vector<Offer> offered_quantities(const problem::System& system) {
  std::vector<Offer> offers;
  offers.reserve(system.equations.fields.size());
  for (const std::string& field : system.equations.fields) {
    offers.push_back({Offer::Kind::field, field, field});
  }
  for (const auto& [name, formula] : system.equations.definitions) {
    offers.push_back({Offer::Kind::definition, name, name});
  }
  for (std::size_t domain = 0; domain < system.domains.size(); ++domain) {
    const problem::Domain& stated = system.equations.domains[domain];
    for (const std::size_t index : system.domains[domain].conditions) {
      if (stated.on == problem::On::interior && stated.at.empty()) {
        const problem::Condition& condition = system.equations.conditions[index];
        offers.push_back({Offer::Kind::residual, condition.name, condition.equation});
      }
    }
  }
  // Those with normals, partners or integrals have no value at a point inside.
  const expr::Scope scope = declared_scope(system);
  std::erase_if(offers, [&](const Offer& offer) {
    try {
      expr::Pool pool;
      parse_quantity(pool, offer.text, scope);
      return false;
    } catch (const core::InputError&) {
      return true;
    }
  });
  return offers;
}

}  // namespace ansatz::post

#include "problem/integral_domains.h"

#include <algorithm>

#include "problem/quadrature.h"

namespace ansatz::problem {

std::optional<IntegralDomains> set_integrals_apart(const System& system) {
  const auto averaged = [&](std::size_t condition) { return system.averaged[condition]; };
  std::optional<IntegralDomains> apart;
  for (std::size_t domain = 0; domain < system.domains.size(); ++domain) {
    if (std::ranges::none_of(system.domains[domain].conditions, averaged)) {
      continue;
    }
    if (!apart) {
      apart = {system, std::vector<std::vector<double>>(system.domains.size())};
    }
    const Domain& stated = system.equations.domains[domain];
    CompiledDomain own = system.domains[domain];
    std::erase_if(own.conditions, std::not_fn(averaged));
    std::vector<std::size_t>& pointwise = apart->system.domains[domain].conditions;
    std::erase_if(pointwise, averaged);
    if (stated.generated()) {
      // A count that is meant for other conditions may be far too many for every batch.
      const bool counted = pointwise.empty() && stated.sampling;
      Quadrature rule = quadrature_of(own.region, counted ? (*stated.sampling)->points : 0);
      own.given = {.points = std::move(rule.points)};
      apart->shares.push_back(std::move(rule.shares));
    } else {
      const std::size_t count = own.given.points.size();
      apart->shares.emplace_back(count, 1 / static_cast<double>(count));
    }
    apart->system.equations.domains.push_back({.name = stated.name, .on = On::points});
    apart->system.domains.push_back(std::move(own));
  }
  return apart;
}

}  // namespace ansatz::problem

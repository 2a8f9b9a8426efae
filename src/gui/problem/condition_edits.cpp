#include "gui/problem/condition_edits.h"

#include <algorithm>
#include <set>

#include "geometry/assembly.h"
#include "geometry/outline.h"
#include "gui/problem/domain_edits.h"
#include "gui/problem/shape_edits.h"
#include "io/table.h"

namespace ansatz::gui {
namespace {

void add_named_condition(problem::Equations& problem, const std::string& domain,
                         const std::string& equation) {
  std::vector<std::string> names(problem.conditions.size());
  std::ranges::transform(problem.conditions, names.begin(), &problem::Condition::name);
  problem.conditions.push_back({unused_name(domain, names), domain, equation});
}

// False if that leaves the domain with no face.
bool give_up_face(problem::Equations& problem, std::size_t domain,
                  const geometry::Geometry& geometry, std::size_t face) {
  std::vector<std::string>& parts = problem.domains[domain].parts;
  std::set<std::size_t> faces;
  for (const geometry::Outline& outline : geometry::outlines(geometry, parts)) {
    faces.insert(outline.face);
  }
  if (faces.erase(face) == 0) {
    return true;
  }
  // Faces that are only now given a name come last, since the geometry does not know that name.
  parts.clear();
  for (const bool named : {true, false}) {
    for (const std::size_t kept : faces) {
      if (geometry.assembly().faces()[kept].part.empty() != named) {
        toggle_face(problem, domain, geometry, kept);
      }
    }
  }
  return !faces.empty();
}

}  // namespace

std::size_t set_face_condition(problem::Equations& problem, const geometry::Geometry& geometry,
                               std::size_t face, const BoundaryOffer& offer) {
  add_domain(problem, problem::On::boundary);
  toggle_face(problem, problem.domains.size() - 1, geometry, face);
  problem::Domain own = std::move(problem.domains.back());
  problem.domains.pop_back();

  for (std::size_t index = problem.domains.size(); offer.whole && index-- > 0;) {
    problem::Domain& other = problem.domains[index];
    if (other.on == problem::On::boundary && other.at.empty() &&
        !give_up_face(problem, index, geometry, face)) {
      std::erase_if(problem.conditions, [&](const problem::Condition& condition) {
        return condition.domain == other.name;
      });
      problem.domains.erase(problem.domains.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
  own.name = unused_name(offer.name, domain_names(problem));
  problem.domains.push_back(own);
  for (const std::string& equation : offer.equations) {
    add_named_condition(problem, own.name, equation);
  }
  return problem.conditions.size() - offer.equations.size();
}

void add_measurements(problem::Equations& problem, const std::string& name,
                      const std::vector<std::string>& headers) {
  problem::Domain domain{.name = unused_name("measured", domain_names(problem)),
                         .on = problem::On::table,
                         .file = name};
  const io::Table table{.names = headers};
  for (const std::string& field : problem.fields) {
    if (const std::optional<std::size_t> column = table.find(field)) {
      const std::string& symbol =
          domain.columns.emplace_back(field + "_data", headers[*column]).first;
      add_named_condition(problem, domain.name, std::string(field).append(" = ").append(symbol));
    }
  }
  if (domain.columns.empty()) {
    add_named_condition(problem, domain.name, "");
  }
  problem.domains.push_back(std::move(domain));
}

}  // namespace ansatz::gui

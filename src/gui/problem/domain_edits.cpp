#include "gui/problem/domain_edits.h"

#include <numeric>
#include <set>

#include "geometry/assembly.h"
#include "geometry/outline.h"
#include "gui/problem/shape_edits.h"

namespace ansatz::gui {
namespace {

using problem::On;

bool is_held(const problem::Domain& domain, const std::string& coordinate) {
  return std::ranges::any_of(domain.at, [&](const auto& held) { return held.first == coordinate; });
}

// Of time or a parameter.
double usual_value(const problem::Equations& problem, std::size_t input) {
  const std::size_t first = problem.inputs().size() - problem.parameters.size();
  if (input < first) {
    return problem.time.value_or(problem::TimeSpan()).min;
  }
  const problem::Parameter& parameter = problem.parameters[input - first];
  return std::midpoint(parameter.min, parameter.max);
}

}  // namespace

std::string domain_path(std::size_t domain) {
  return core::child("problem.domains", domain);
}

std::optional<std::size_t> domain_at(const problem::Equations& problem, const std::string& path) {
  for (std::size_t domain = 0; domain < problem.domains.size(); ++domain) {
    if (domain_path(domain) == path) {
      return domain;
    }
  }
  return std::nullopt;
}

std::vector<std::string> domain_names(const problem::Equations& problem) {
  std::vector<std::string> names;
  std::ranges::transform(problem.domains, std::back_inserter(names), &problem::Domain::name);
  return names;
}

void add_domain(problem::Equations& problem, On on) {
  constexpr std::array stems{"inside", "boundary", "interface", "points", "table"};
  problem::Domain domain{.name =
                             unused_name(stems.at(static_cast<int>(on)), domain_names(problem))};
  set_domain_kind(domain, on);
  problem.domains.push_back(std::move(domain));
}

void add_usual_domain(problem::Equations& problem) {
  const auto lacks = [&](On on, bool sliced) {
    return std::ranges::none_of(problem.domains, [&](const problem::Domain& domain) {
      return domain.on == on && domain.at.empty() != sliced;
    });
  };
  const bool wants_boundary = !problem.space.empty() && lacks(On::boundary, false);
  if (lacks(On::interior, false)) {
    add_domain(problem, On::interior);
  } else if (!wants_boundary && problem.time && lacks(On::interior, true)) {
    problem.domains.push_back({.name = unused_name("start", domain_names(problem)),
                               .at = {{problem.time->name, problem.time->min}},
                               .sampling = geometry::Sampler()});
  } else {
    add_domain(problem, problem.space.empty() ? On::points : On::boundary);
  }
}

void rename_domain(problem::Equations& problem, std::size_t domain, const std::string& name) {
  const std::string old = std::exchange(problem.domains.at(domain).name, name);
  if (std::ranges::count(domain_names(problem), old) > 0) {
    return;
  }
  for (problem::Condition& condition : problem.conditions) {
    if (condition.domain == old) {
      condition.domain = name;
    }
  }
}

void set_domain_kind(problem::Domain& domain, On on) {
  problem::Domain changed{.name = domain.name, .on = on, .at = domain.at};
  if (changed.generated()) {
    changed.sampling = domain.sampling.value_or(geometry::Sampler());
  }
  domain = std::move(changed);
}

void hold_coordinate(problem::Equations& problem, std::size_t domain, const std::string& coordinate,
                     std::optional<double> value) {
  problem::Domain& edited = problem.domains.at(domain);
  std::vector<std::string> free = problem.inputs();
  std::erase_if(free,
                [&](const auto& name) { return name != coordinate && is_held(edited, name); });
  const auto column = std::ranges::find(free, coordinate) - free.begin();
  const auto held =
      std::ranges::find(edited.at, coordinate, &core::Named<double>::value_type::first);
  const bool was_held = held != edited.at.end();
  for (std::vector<double>& point : edited.points) {
    if (column == std::ssize(free) || point.size() + (was_held ? 1 : 0) != free.size()) {
      continue;
    }
    if (value && !was_held) {
      point.erase(point.begin() + column);
    } else if (!value && was_held) {
      point.insert(point.begin() + column, held->second);
    }
  }
  if (value && was_held) {
    held->second = *value;
  } else if (value) {
    edited.at.emplace_back(coordinate, *value);
  } else if (was_held) {
    edited.at.erase(held);
  }
}

std::vector<bool> parts_picked(const problem::Domain& domain, const geometry::Geometry& geometry,
                               const std::vector<std::string>& names) {
  const auto covered = [&](const std::vector<std::string>& parts) {
    return domain.on == On::boundary ? geometry::faces_in(geometry, parts) : parts;
  };
  const std::vector<std::string> own = covered(domain.parts);
  const std::set<std::string> taken(own.begin(), own.end());
  std::vector<bool> picked;
  for (const std::string& name : names) {
    const std::vector<std::string> wanted = covered({name});
    picked.push_back(!wanted.empty() && std::ranges::all_of(wanted, [&](const std::string& part) {
      return taken.contains(part);
    }));
  }
  return picked;
}

void toggle_part(problem::Domain& domain, const geometry::Geometry& geometry,
                 const std::string& part) {
  const bool picked = parts_picked(domain, geometry, {part})[0];
  std::vector<std::string> toggled{part};
  if (domain.on == On::boundary) {
    toggled = geometry::faces_in(geometry, toggled);
    domain.parts = geometry::faces_in(geometry, domain.parts);
  }
  for (const std::string& name : toggled) {
    std::erase(domain.parts, name);
    if (!picked) {
      domain.parts.push_back(name);
    }
  }
  if (domain.on == On::boundary) {
    domain.parts = geometry::shortest_parts(geometry, domain.parts);
  }
}

void toggle_face(problem::Equations& problem, std::size_t domain,
                 const geometry::Geometry& geometry, std::size_t face) {
  const geometry::Assembly::PlacedFace& placed = geometry.assembly().faces().at(face);
  if (!placed.part.empty()) {
    toggle_part(problem.domains.at(domain), geometry, placed.part);
    return;
  }
  std::vector<PlacedShape> primitives = shapes_of(problem);
  std::erase_if(primitives, [](const PlacedShape& each) {
    return each.shape->as<geometry::Primitive>() == nullptr;
  });
  geometry::Shape& owner = *shape_at(problem, primitives.at(placed.solid).path);
  if (owner->name.empty()) {
    owner->name = unused_name(owner.type().name, shape_names(problem));
  }
  problem.domains.at(domain).parts.push_back(
      placed.face.name.empty() ? owner->name : owner->name + "." + placed.face.name);
}

void toggle_point(problem::Equations& problem, std::size_t domain, std::span<const double> point,
                  std::span<const double> reach) {
  problem::Domain& edited = problem.domains.at(domain);
  const std::vector<std::string> inputs = problem.inputs();
  std::vector<double> listed;
  std::vector<double> margins;
  for (std::size_t input = 0; input < inputs.size(); ++input) {
    if (!is_held(edited, inputs[input])) {
      const bool given = input < point.size();
      listed.push_back(given ? point[input] : usual_value(problem, input));
      margins.push_back(given ? reach[input] : std::numeric_limits<double>::infinity());
    }
  }
  const auto near = std::ranges::find_if(edited.points, [&](const std::vector<double>& other) {
    bool close = other.size() == listed.size();
    for (std::size_t axis = 0; close && axis < listed.size(); ++axis) {
      close = std::abs(other[axis] - listed[axis]) <= margins[axis];
    }
    return close;
  });
  if (near == edited.points.end()) {
    edited.points.push_back(listed);
  } else {
    edited.points.erase(near);
  }
}

void add_condition(problem::Equations& problem, std::optional<std::size_t> preferred) {
  if (problem.domains.empty()) {
    add_usual_domain(problem);
  }
  const auto bare = std::ranges::find_if(problem.domains, [&](const problem::Domain& domain) {
    return std::ranges::count(problem.conditions, domain.name, &problem::Condition::domain) == 0;
  });
  const std::string& domain =
      bare != problem.domains.end() ? bare->name : problem.domains.at(preferred.value_or(0)).name;
  std::vector<std::string> names;
  std::ranges::transform(problem.conditions, std::back_inserter(names), &problem::Condition::name);
  problem.conditions.push_back({.name = unused_name(domain, names), .domain = domain});
}

}  // namespace ansatz::gui

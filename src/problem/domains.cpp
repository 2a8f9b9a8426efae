#include "problem/domains.h"

#include <algorithm>

#include "problem/declarations.h"
#include "problem/tables.h"

namespace ansatz::problem {

DomainCompiler::DomainCompiler(System& system, std::size_t index, std::filesystem::path folder,
                               core::Diagnostics& diagnostics)
    : system_(system),
      domain_(system.equations.domains[index]),
      compiled_(system.domains[index]),
      path_(core::child("problem.domains", index)),
      folder_(std::move(folder)),
      diagnostics_(diagnostics) {}

void DomainCompiler::fault(std::string_view key, const core::Text& message) {
  diagnostics_.push_back({{key.empty() ? path_ : core::child(path_, key)}, message});
  compiled_.sound = false;
}

bool DomainCompiler::build_scope(const expr::Scope& declared) {
  compiled_.sound = !declared.inputs.empty() && system_.bounds.size() == declared.inputs.size();
  compiled_.scope = declared;
  compiled_.scope.partners = domain_.on == On::boundary && declared.space_count > 0;
  compiled_.scope.normals =
      compiled_.scope.partners || (domain_.on == On::interface && declared.space_count > 0);
  if (domain_.on != On::table) {
    return true;
  }
  if (domain_.file.empty()) {
    fault("file", core::tr("choose the file that holds the table"));
    return false;
  }
  std::vector<std::string> equations;
  equations.reserve(compiled_.conditions.size());
  for (const std::size_t condition : compiled_.conditions) {
    equations.push_back(system_.equations.conditions[condition].equation);
  }
  try {
    const TableFile table(folder_ / domain_.file, domain_.columns);
    if (const core::Text misfit = mapping_fault(table, declared); !misfit.empty()) {
      fault("columns", misfit);
      return false;
    }
    compiled_.scope.columns = column_symbols(table, declared, equations);
  } catch (const core::InputError& error) {
    report_at(core::child(path_, "file"), error, diagnostics_);
    compiled_.sound = false;
    return false;
  }
  return true;
}

void DomainCompiler::build_points() {
  if (!compiled_.sound || domain_.generated()) {
    return;
  }
  if (domain_.on == On::points) {
    list_points();
  } else {
    read_points();
  }
  if (compiled_.sound) {
    warn_of_strays();
  }
}

void DomainCompiler::check_keys() {
  const auto unused = [&](bool given, const char* key) {
    if (given) {
      diagnostics_.push_back({{core::child(path_, key)},
                              core::tr("a domain of this kind does not use it"),
                              core::Severity::warning});
    }
  };
  unused(!domain_.generated() && !domain_.parts.empty(), "parts");
  unused(!domain_.generated() && domain_.sampling.has_value(), "sampling");
  unused(domain_.on != On::points && !domain_.points.empty(), "points");
  unused(domain_.on != On::table && !domain_.file.empty(), "file");
  unused(domain_.on != On::table && !domain_.columns.empty(), "columns");
}

void DomainCompiler::fix_inputs() {
  const std::vector<std::string>& inputs = compiled_.scope.inputs;
  compiled_.region.fixed.resize(inputs.size());
  for (const auto& [name, value] : domain_.at) {
    const auto input = std::ranges::find(inputs, name);
    if (input == inputs.end()) {
      fault("at", core::tr("\"%1\" is not a coordinate; the coordinates are %2")
                      .with(name, core::join(inputs)));
    } else {
      compiled_.region.fixed[input - inputs.begin()] = value;
    }
  }
}

bool DomainCompiler::check_parts() {
  if (!system_.geometry && (domain_.on != On::interior || !domain_.parts.empty())) {
    fault(domain_.on != On::interior ? "on" : "parts",
          core::tr("a problem without space has no boundary and no parts; for the initial state, "
                   "take the interior at the first time"));
    return false;
  }
  for (const std::string& part : domain_.parts) {
    const bool excludes = part.starts_with('-');
    if (excludes && domain_.on != On::interior) {
      fault("parts", core::tr("only an interior can leave a part out, as \"%1\" does; list the "
                              "parts that this domain covers")
                         .with(part));
    } else if (!system_.geometry->knows_part(part)) {
      fault("parts", core::tr("the shape has no part \"%1\"; the nearest is \"%2\"")
                         .with(part, (excludes ? "-" : "") +
                                         core::nearest(part, system_.geometry->part_names())));
    }
  }
  return compiled_.sound;
}

void DomainCompiler::build_region() {
  check_keys();
  geometry::Region& region = compiled_.region;
  if (domain_.generated()) {
    region = whole_region(system_);
    region.boundary = domain_.on == On::boundary;
    region.interface = domain_.on == On::interface;
    region.parts = domain_.parts;
  }
  fix_inputs();
  if (!compiled_.sound || !domain_.generated() || !check_parts()) {
    return;
  }
  compiled_.free_dimensions = geometry::free_dimensions(region);
  if (compiled_.free_dimensions < 0 && region.interface) {
    fault("", core::tr("it holds no point; an interface is where the surface of a part runs inside "
                       "the shape"));
  } else if (compiled_.free_dimensions < 0) {
    fault("", core::tr("it holds no point; check that its parts and held coordinates lie in the "
                       "shape and in the span of time"));
  }
}

std::vector<std::string> DomainCompiler::free_inputs() const {
  std::vector<std::string> names;
  for (std::size_t input = 0; input < compiled_.scope.inputs.size(); ++input) {
    if (!compiled_.region.fixed[input]) {
      names.push_back(compiled_.scope.inputs[input]);
    }
  }
  return names;
}

void DomainCompiler::set_coordinates(std::vector<std::vector<double>> free, std::size_t count) {
  std::size_t next = 0;
  for (const std::optional<double>& held : compiled_.region.fixed) {
    compiled_.given.points.coordinates.push_back(held ? std::vector(count, *held)
                                                      : std::move(free[next++]));
  }
}

void DomainCompiler::list_points() {
  const std::vector<std::string> names = free_inputs();
  if (domain_.points.empty() && !names.empty()) {
    fault("points", core::tr("it holds no point; list at least one"));
    return;
  }
  std::vector<std::vector<double>> free(names.size());
  for (std::size_t point = 0; point < domain_.points.size(); ++point) {
    const std::vector<double>& values = domain_.points[point];
    if (values.size() != names.size()) {
      fault("points", core::tr("point %1 has %2 numbers, but needs %3 (%4)")
                          .with(point + 1, values.size(), names.size(), core::join(names)));
      return;
    }
    for (std::size_t input = 0; input < names.size(); ++input) {
      free[input].push_back(values[input]);
    }
  }
  set_coordinates(std::move(free), std::max<std::size_t>(1, domain_.points.size()));
}

void DomainCompiler::read_points() {
  std::vector<expr::Id> roots;
  roots.reserve(compiled_.conditions.size());
  for (const std::size_t condition : compiled_.conditions) {
    roots.push_back(system_.residuals[condition]);
  }
  std::vector<std::string> names = free_inputs();
  std::size_t next = names.size();
  std::vector<int> used;
  for (const expr::Variable& variable : system_.pool.variables(roots)) {
    if (variable.kind == expr::Variable::Kind::column) {
      used.push_back(variable.index);
      names.push_back(compiled_.scope.columns[variable.index]);
    }
  }
  if (names.empty()) {
    fault("file", core::tr("no column of the table is used"));
    return;
  }
  try {
    std::vector<std::vector<double>> columns =
        TableFile(folder_ / domain_.file, domain_.columns).read(names);
    const std::size_t rows = columns.front().size();
    compiled_.given.columns.resize(compiled_.scope.columns.size());
    for (const int column : used) {
      compiled_.given.columns[column] = std::move(columns[next++]);
    }
    set_coordinates(std::move(columns), rows);
  } catch (const core::InputError& error) {
    report_at(core::child(path_, "file"), error, diagnostics_);
    compiled_.sound = false;
  }
}

// Only against the bounds, with a margin: measurements on a curved edge are rounded to either side.
void DomainCompiler::warn_of_strays() {
  const geometry::Points& points = compiled_.given.points;
  for (std::size_t input = 0; input < system_.bounds.size(); ++input) {
    const geometry::Interval span = system_.bounds[input];
    const double margin = 1e-3 * (span.max - span.min);
    const auto strays = std::ranges::count_if(points.coordinates[input], [&](double value) {
      return value < span.min - margin || value > span.max + margin;
    });
    if (strays > 0) {
      diagnostics_.push_back(
          {{path_},
           core::tr("%1 of its %2 points have %3 outside %4 to %5; check the units")
               .with(strays, points.size(), compiled_.scope.inputs[input], span.min, span.max),
           core::Severity::warning});
    }
  }
}

void check_sampled(const System& system, core::Diagnostics& diagnostics) {
  const std::vector<Domain>& domains = system.equations.domains;
  const auto sampled = [](const Domain& domain) { return !domain.generated() || domain.sampling; };
  bool listed = false;
  for (std::size_t index = 0; index < domains.size(); ++index) {
    if (sampled(domains[index]) || system.domains[index].conditions.empty()) {
      continue;
    }
    core::Text message = core::tr("a condition uses it, so give it a sampler");
    if (!listed) {
      core::Text list;
      for (const Domain& domain : domains) {
        const core::Text entry = sampled(domain) ? core::tr("\"%1\" sampled").with(domain.name)
                                                 : core::tr("\"%1\" not sampled").with(domain.name);
        list = list.empty() ? entry : core::tr("%1, %2").with(list, entry);
      }
      message = core::tr("%1 (domains: %2)").with(message, list);
      listed = true;
    }
    diagnostics.push_back({{core::child("problem.domains", index) + ".sampling"}, message});
  }
}

}  // namespace ansatz::problem

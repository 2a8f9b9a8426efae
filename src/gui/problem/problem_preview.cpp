#include "gui/problem/problem_preview.h"

#include "geometry/assembly.h"
#include "gui/common/document.h"
#include "gui/problem/shape_edits.h"
#include "problem/declarations.h"

namespace ansatz::gui {
namespace {

// Gives the sorted ends of intervals a second coordinate.
void widen_intervals(ShapePreview& preview, const std::vector<double>& ends, double low,
                     double high) {
  for (geometry::Outline& edge : preview.edges) {
    edge.points = {{edge.points[0][0], low}, {edge.points[0][0], high}};
  }
  for (std::size_t end = 1; end < ends.size(); end += 2) {
    preview.loops.push_back(
        {{ends[end - 1], low}, {ends[end], low}, {ends[end], high}, {ends[end - 1], high}});
  }
  preview.bounds = {{ends.empty() ? 0 : ends.front(), low}, {ends.empty() ? 1 : ends.back(), high}};
}

ShapePreview preview_shape(const problem::Equations& problem, const std::filesystem::path& folder) {
  constexpr double half_bar = 0.12;
  ShapePreview preview;
  core::Diagnostics ignored;
  if (problem.shape) {
    preview.geometry =
        geometry::Geometry::compile(*problem.shape, problem.space, "", ignored, folder);
  }
  std::vector<std::string> primitives;
  std::optional<geometry::Cell> drafted;
  for (const PlacedShape& placed : shapes_of(problem)) {
    if (placed.shape->as<geometry::Primitive>() != nullptr) {
      primitives.push_back(placed.path);
    }
    for (const geometry::Vector& point : plane_contour(*placed.shape)) {
      drafted = hull(drafted.value_or(geometry::Cell{point, point}), {point, point});
    }
  }
  preview.bounds = drafted.value_or(preview.bounds);
  std::vector<double> ends;
  if (preview.geometry) {
    preview.bounds = preview.geometry->assembly().bounds();
    preview.edges = geometry::outlines(*preview.geometry);
    for (const geometry::Outline& edge : preview.edges) {
      preview.owners.push_back(primitives[preview.geometry->assembly().faces()[edge.face].solid]);
      ends.push_back(edge.points[0][0]);
    }
  }
  std::ranges::sort(ends);
  if (problem.space.size() == 2) {
    preview.loops = geometry::closed_loops(preview.edges);
  } else if (problem.space.size() == 1) {
    widen_intervals(preview, ends, problem.time ? problem.time->min : -half_bar,
                    problem.time ? problem.time->max : half_bar);
  } else if (problem.space.empty() && problem.time) {
    widen_intervals(preview, {problem.time->min, problem.time->max}, -half_bar, half_bar);
  }
  return preview;
}

void thin_to_preview(std::vector<std::vector<double>>& columns) {
  for (std::vector<double>& column : columns) {
    if (column.size() > most_previewed_points) {
      for (std::size_t kept = 0; kept < most_previewed_points; ++kept) {
        column[kept] = column[kept * column.size() / most_previewed_points];
      }
      column.resize(most_previewed_points);
      column.shrink_to_fit();
    }
  }
}

std::vector<DomainPreview> preview_domains(project::Project project,
                                           const std::filesystem::path& folder) {
  std::vector<DomainPreview> previews;
  if (!project.on_equations() || project.equations().domains.size() > problem::max_entries) {
    return previews;
  }
  project.equations().reference.clear();
  for (problem::Domain& domain : project.equations().domains) {
    DomainPreview& preview = previews.emplace_back();
    const std::int64_t asked = domain.sampling ? (*domain.sampling)->points : 0;
    const bool capped =
        asked > std::int64_t{most_previewed_points} && asked <= geometry::max_points;
    if (capped) {
      (*domain.sampling)->points = most_previewed_points;
    }
    try {
      preview.points = run::sample_domain(project, folder, domain.name);
    } catch (const std::exception&) {
      // The document's own check reports why.
      continue;
    }
    const std::size_t found = preview.points.size();
    preview.count = capped && found == most_previewed_points ? asked : found;
    thin_to_preview(preview.points.coordinates);
    thin_to_preview(preview.points.normals);
  }
  return previews;
}

}  // namespace

ProblemPreview::ProblemPreview(Document& document, QObject* parent)
    : QObject(parent), document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    outlined_.reset();
    shape_.clear();
    domains_.clear();
  });
  connect(&document, &Document::changed, this, &ProblemPreview::follow_document);
  follow_document();
}

void ProblemPreview::follow_document() {
  const problem::Equations& problem = document_.project().equations();
  problem::Equations body{.space = problem.space, .shape = problem.shape, .time = problem.time};
  if (outlined_ != body) {
    outlined_ = body;
    shape_.request([body = std::move(body), folder = document_.folder()] {
      return preview_shape(body, folder);
    });
  }
  domains_.request([project = document_.project(), folder = document_.folder()] {
    return preview_domains(project, folder);
  });
}

}  // namespace ansatz::gui

// Reads an STL file, and checks that its triangles close.
#include <assimp/scene.h>

#include <assimp/Importer.hpp>
#include <charconv>
#include <deque>
#include <limits>
#include <mutex>

#include "geometry/shape_files.h"
#include "geometry/solid.h"
#include "io/file.h"

namespace ansatz::geometry {
namespace {

constexpr std::size_t max_creases = 3000;
constexpr std::size_t remembered_meshes = 4;

// STL has single precision. A number that is 0.1 but for that becomes 0.1, so that it is flush with
// other shapes; and what is only the rounding of a sine becomes 0, so that seams close.
double restored(float single, double largest) {
  if (std::abs(single) < 1e-9 * largest) {
    return 0;
  }
  std::array<char, 32> text{};
  const char* end =
      std::to_chars(text.begin(), text.end(), single, std::chars_format::scientific, 5).ptr;
  double decimal = 0;
  std::from_chars(text.data(), end, decimal);
  const double noise = 2 * std::numeric_limits<float>::epsilon() * std::abs(decimal);
  return std::abs(decimal - single) <= noise ? decimal : single;
}

// Without those that repeat a corner.
std::vector<Triangle> stl_triangles(const std::string& bytes, const core::Place& place) {
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "stl");
  if (scene == nullptr) {
    throw core::InputError(place, core::tr("this is no STL file, or it is cut short; export it "
                                           "again as binary or ASCII STL"));
  }
  std::vector<aiVector3D> points;
  for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
    points.insert(points.end(), mesh->mVertices, mesh->mVertices + mesh->mNumVertices);
  }
  if (points.size() / 3 > max_triangles) {
    throw core::InputError(place,
                           core::tr("a mesh may have %1 triangles, but this has %2; coarsen it")
                               .with(max_triangles, points.size() / 3));
  }
  double largest = 0;
  for (const aiVector3D& point : points) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z)) {
      throw core::InputError(place, core::tr("a vertex is not finite; export the mesh again"));
    }
    largest = std::max<double>(largest,
                               std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}));
  }
  std::vector<Triangle> triangles;
  triangles.reserve(points.size() / 3);
  for (std::size_t first = 0; first + 2 < points.size(); first += 3) {
    std::array<Vector, 3> corners;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const aiVector3D& point = points[first + corner];
      corners[corner] = {restored(point.x, largest), restored(point.y, largest),
                         restored(point.z, largest)};
    }
    if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
      triangles.emplace_back(corners);
    }
  }
  return triangles;
}

struct MeshEdge {
  const Triangle* triangle = nullptr;
  int corner = 0;

  [[nodiscard]] auto ends() const {
    return std::minmax(triangle->corners[corner].values,
                       triangle->corners[(corner + 1) % 3].values);
  }
};

// The same edges come next to each other.
std::vector<MeshEdge> sorted_edges(const std::vector<Triangle>& triangles) {
  std::vector<MeshEdge> edges;
  edges.reserve(3 * triangles.size());
  for (const Triangle& triangle : triangles) {
    for (int corner = 0; corner < 3; ++corner) {
      edges.push_back({&triangle, corner});
    }
  }
  std::ranges::sort(edges, [](MeshEdge a, MeshEdge b) { return a.ends() < b.ends(); });
  return edges;
}

void require_closed(const std::vector<Triangle>& triangles, const core::Place& place) {
  const std::vector<MeshEdge> edges = sorted_edges(triangles);
  for (auto edge = edges.begin(); edge != edges.end(); edge += 2) {
    const auto next = std::find_if(edge, edges.end(),
                                   [&](MeshEdge other) { return other.ends() != edge->ends(); });
    if (next - edge != 2) {
      const auto [from, to] = edge->ends();
      throw core::InputError(
          place, core::tr("the mesh is not closed: the edge from (%1, %2, %3) to (%4, %5, %6) "
                          "belongs to %7 of its triangles, not to 2; make it watertight")
                     .with(from[0], from[1], from[2], to[0], to[1], to[2], next - edge));
    }
  }
}

Patches creases_of(const Mesh& mesh) {
  constexpr double sharp_cosine = 0.85;
  const std::vector<MeshEdge> edges = sorted_edges(mesh.triangles());
  Patches creases;
  for (std::size_t index = 1; index < edges.size(); ++index) {
    const MeshEdge& edge = edges[index];
    if (edge.ends() == edges[index - 1].ends() &&
        dot(edge.triangle->normal, edges[index - 1].triangle->normal) < sharp_cosine) {
      creases.push_back(edge.triangle->side(edge.corner));
    }
  }
  std::ranges::stable_sort(creases, std::greater(),
                           [](const auto& crease) { return crease->parameters().measure(); });
  creases.resize(std::min(creases.size(), max_creases));
  return creases;
}

ClosedMesh closed_mesh(const std::string& bytes, double scale, const core::Place& place) {
  std::vector<Triangle> triangles = stl_triangles(bytes, place);
  require_closed(triangles, place);
  for (Triangle& triangle : triangles) {
    const auto& [a, b, c] = triangle.corners;
    triangle = Triangle({scale * a, scale * b, scale * c});
    if (std::max(length(a), std::max(length(b), length(c))) > max_magnitude) {
      throw core::InputError(place,
                             core::tr("a vertex is beyond the limit of %1; choose a smaller scale")
                                 .with(max_magnitude));
    }
  }
  // Needles close a mesh, but have no normal.
  std::erase_if(triangles, [](const Triangle& triangle) {
    const Vector diagonal = triangle.bounds().max - triangle.bounds().min;
    return triangle.area <= 1e-12 * dot(diagonal, diagonal);
  });
  if (triangles.size() < 4) {
    throw core::InputError(place, core::tr("the mesh encloses nothing; export a solid body"));
  }
  auto mesh = std::make_shared<Mesh>(std::move(triangles));
  mesh->face_outward();
  double volume = 0;
  for (const Triangle& triangle : mesh->triangles()) {
    volume += triangle.area * dot(triangle.normal, triangle.corners[0] - mesh->bounds().min) / 3;
  }
  return {mesh, creases_of(*mesh), volume};
}

}  // namespace

std::shared_ptr<const ClosedMesh> read_stl(const std::filesystem::path& file, double scale) {
  struct Remembered {
    std::string bytes;
    double scale = 1;
    std::shared_ptr<const ClosedMesh> mesh;
  };
  static std::mutex mutex;
  static std::deque<Remembered> recent;

  std::string bytes = io::read_file(file, max_stl_bytes);
  const std::scoped_lock lock(mutex);
  for (const Remembered& known : recent) {
    if (known.scale == scale && known.bytes == bytes) {
      return known.mesh;
    }
  }
  auto mesh = std::make_shared<ClosedMesh>(
      closed_mesh(bytes, scale, {.label = core::Text::plain(file.string())}));
  recent.push_front({std::move(bytes), scale, mesh});
  recent.resize(std::min(recent.size(), remembered_meshes));
  return mesh;
}

}  // namespace ansatz::geometry

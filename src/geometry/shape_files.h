// The files from which shapes are read. The readers throw InputError, labelled with the file.
#pragma once

#include <filesystem>
#include <string>

#include "geometry/mesh.h"

namespace ansatz::geometry {

constexpr std::size_t max_triangles = 500'000;
constexpr std::size_t max_stl_bytes = std::size_t{200} << 20;

// From the columns that are named after the two coordinates, or else from the only two.
std::vector<std::vector<double>> read_vertices(const std::filesystem::path& file,
                                               std::span<const std::string> space);

struct ClosedMesh {
  std::shared_ptr<const Mesh> mesh;  // with outward normals
  Patches creases;                   // the longest of its sharp edges
  double volume = 0;
};

// Binary or text. The last few are remembered by content, since every edit compiles the shape anew.
std::shared_ptr<const ClosedMesh> read_stl(const std::filesystem::path& file, double scale);

}  // namespace ansatz::geometry

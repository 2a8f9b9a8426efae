// The solid that a closed mesh of triangles encloses.
#include "geometry/shape_files.h"
#include "geometry/solid.h"

namespace ansatz::geometry {
namespace {

class MeshSolid final : public Solid {
 public:
  explicit MeshSolid(std::shared_ptr<const ClosedMesh> closed)
      : closed_(std::move(closed)), mesh_(closed_->mesh.get()) {}

  [[nodiscard]] Cell bounds() const override { return mesh_->bounds(); }
  [[nodiscard]] double measure() const override { return closed_->volume; }

  [[nodiscard]] Side relate(const Cell& cell, double tolerance) const override {
    if (!touches(cell, bounds(), tolerance)) {
      return Side::outside;
    }
    if (mesh_->find(cell, tolerance,
                    [&](const Triangle& triangle) { return triangle.meets(cell, tolerance); })) {
      return Side::border;
    }
    return mesh_->encloses(cell.center(), tolerance) ? Side::inside : Side::outside;
  }

  [[nodiscard]] std::vector<Face> faces(std::span<const std::string> /*space*/) const override {
    return {{"", mesh_patch(closed_->mesh), {}, closed_->creases}};
  }

  [[nodiscard]] std::vector<Vector> facet_normals(const Vector& point,
                                                  double tolerance) const override {
    std::vector<Vector> normals;
    mesh_->find({point, point}, tolerance, [&](const Triangle& triangle) {
      if (triangle.meets({point, point}, tolerance)) {
        normals.push_back(triangle.normal);
      }
      return false;
    });
    return normals;
  }

  [[nodiscard]] std::vector<double> facet_cuts(const Patch& curve,
                                               double tolerance) const override {
    std::vector<const Triangle*> near;
    gather(curve, curve.parameters(), tolerance, 8, near);
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    Vector parameter = curve.parameters().min;
    const int axis = curve.parameters().longest_axis();
    std::vector<double> cuts;
    for (const Triangle* triangle : near) {
      for (const double cut : curve.cuts(triangle->plane(), tolerance)) {
        parameter[axis] = cut;
        const Vector point = curve.at(parameter).point;
        if (triangle->meets({point, point}, 8 * tolerance)) {
          cuts.push_back(cut);
        }
      }
    }
    return cuts;
  }

 private:
  // The triangles near a stretch of a curve, which is halved while they are many.
  void gather(const Patch& curve, const Cell& stretch, double tolerance, int halvings,
              std::vector<const Triangle*>& near) const {
    constexpr std::size_t few = 32;
    const std::size_t before = near.size();
    const bool many = mesh_->find(curve.enclose(stretch), tolerance, [&](const Triangle& triangle) {
      near.push_back(&triangle);
      return halvings > 0 && near.size() > before + few;
    });
    if (many) {
      near.resize(before);
      const int axis = stretch.longest_axis();
      for (const Cell& half : stretch.split(axis, stretch.center()[axis])) {
        gather(curve, half, tolerance, halvings - 1, near);
      }
    }
  }

  std::shared_ptr<const ClosedMesh> closed_;
  const Mesh* mesh_;
};

}  // namespace

core::Type Stl::type() {
  return describe_shape<Stl>()
      .add("file", &Stl::file, core::tr("File"),
           core::tr("A closed mesh of triangles, as binary or ASCII STL. Put bodies that touch "
                    "into separate files, and join them with a union."))
      .required()
      .add("scale", &Stl::scale, core::tr("Scale"),
           core::tr("Multiplies its coordinates: 0.001 turns millimetres into metres. Change it if "
                    "the file's unit of length is not that of your equations."))
      .positive()
      .type("stl", core::tr("STL solid"), core::tr("A solid from a CAD program."));
}

std::unique_ptr<Solid> Stl::compile(const Site& site) const {
  if (site.dimension() != 3) {
    site.fault(
        "",
        core::tr("an STL solid needs three coordinates, but there are %1").with(site.dimension()));
    return nullptr;
  }
  if (file.empty()) {
    site.fault("file", core::tr("there is no file; choose an STL file"));
    return nullptr;
  }
  if (!site.size("scale", scale)) {
    return nullptr;
  }
  try {
    return std::make_unique<MeshSolid>(read_stl(site.folder / file, scale));
  } catch (const core::InputError& error) {
    site.fault("file", error);
    return nullptr;
  }
}

bool Stl::fill(const Cell& /*room*/, int dimension) {
  return dimension == 3;
}

bool Stl::adapt(const Cell& /*room*/, int dimension) {
  return dimension == 3;
}

}  // namespace ansatz::geometry

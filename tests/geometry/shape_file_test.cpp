// Polygons from tables, and solids from STL files that the tests write.
#include <fmt/format.h>

#include <bit>

#include "geometry/outline.h"
#include "geometry/shapes.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class ShapeFileTest : public QObject {
  Q_OBJECT

  using Facets = std::vector<std::array<Vector, 3>>;

  // Two triangles for each of rows × columns cells of a surface.
  template <class At>
  static void add_sheet(Facets& facets, int rows, int columns, const At& at) {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        facets.push_back({at(row, column), at(row + 1, column), at(row + 1, column + 1)});
        facets.push_back({at(row, column), at(row + 1, column + 1), at(row, column + 1)});
      }
    }
  }

  // Opposite faces are wound the same way, so three point inward.
  static Facets cube(double low, double high) {
    Facets facets;
    for (int face = 0; face < 6; ++face) {
      add_sheet(facets, 2, 2, [&](int row, int column) {
        Vector point;
        point[face % 3] = face < 3 ? low : high;
        point[(face + 1) % 3] = std::lerp(low, high, row / 2.0);
        point[(face + 2) % 3] = std::lerp(low, high, column / 2.0);
        return point;
      });
    }
    return facets;
  }

  static Facets torus(int steps) {
    Facets facets;
    add_sheet(facets, 2 * steps, steps, [&](int row, int column) {
      const double ring = 2 + std::cos(2 * M_PI * column / steps);
      return Vector{ring * std::cos(M_PI * row / steps), ring * std::sin(M_PI * row / steps),
                    std::sin(2 * M_PI * column / steps)};
    });
    return facets;
  }

  static std::string as_text(const Facets& facets) {
    std::string text = "solid part\r\n";
    for (const auto& facet : facets) {
      text += "facet normal 0 0 0\r\n outer loop\r\n";
      for (const Vector& point : facet) {
        text += fmt::format("  vertex {:e} {:e} {:e}\r\n", point[0], point[1], point[2]);
      }
      text += " endloop\r\nendfacet\r\n";
    }
    return text + "endsolid part\r\n";
  }

  // Some programs start even a binary file with "solid".
  static std::string as_binary(const Facets& facets) {
    std::string bytes = fmt::format("{:80}", "solid part");
    const auto append = [&](auto value) {
      bytes.append(std::bit_cast<std::array<char, 4>>(value).data(), 4);
    };
    append(static_cast<std::uint32_t>(facets.size()));
    for (const auto& facet : facets) {
      bytes.append(12, '\0');
      for (int index = 0; index < 9; ++index) {
        append(static_cast<float>(facet[index / 3][index % 3]));
      }
      bytes.append(2, '\0');
    }
    return bytes;
  }

  [[nodiscard]] Shape solid(const std::string& bytes) const {
    return from_file("stl", folder_.file("part.stl", bytes));
  }

  [[nodiscard]] Shape outline(const std::string& text) const {
    return from_file("polygon", folder_.file("outline.csv", text));
  }

  static std::string refusal(const Shape& shape, int dimension) {
    return testing::error_of([&] { compiled(shape, dimension); });
  }

  testing::ScratchFolder folder_;

 private slots:
  void tables_of_vertices_are_read_as_they_are_saved() {
    for (const char* text :
         {"x,y\n0,0\n4,0\n0,1.5\n", "0,0\n4,0\n0,1.5\n0,0", "\uFEFF0;0\r\n4;0\r\n0;1,5\r\n",
          "# a wing\n 0  0\n 4  0\n\n 0  1.5\n", "0\t0\n4\t0\n0\t1.5\n", "% y x\n0 0\n0 4\n1.5 0\n",
          "id,Y (m),X (m)\nA,0,0\nB,0,4\nC,1.5,0\n", "A wing\n\n0,0\n4,0\n0,1.5\n",
          "east,north\n0,0\n4,0\n0,1.5\n0,0\n"}) {
      const Region region = interior(outline(text), 2);
      QCOMPARE(measure(region), 3);
      QCOMPARE(region.geometry->bounds()[0].max, 4);
      QCOMPARE(region.geometry->part_names().back(), "polygon.edge3");
    }
  }

  void faulty_tables_name_the_cause() {
    VERIFY_CONTAINS(refusal(outline("0,0\n4,0\n0,one\n"), 2), "outline.csv, line 3: a vertex is");
    VERIFY_CONTAINS(refusal(outline("n/a,0\n4,0\n0,1\n4,4\n"), 2), "line 1: a vertex is");
    VERIFY_CONTAINS(refusal(outline("a,b,c\n1,2,3\n"), 2), "name two of them x and y");
    VERIFY_CONTAINS(refusal(outline("0,0\n1,1\n1,0\n0,1\n"), 2), "shape.file: edges 1 and 3");
    VERIFY_CONTAINS(refusal(outline(""), 2), "no rows of numbers");
    VERIFY_CONTAINS(refusal(from_file("polygon", folder_ / "absent.csv"), 2), "absent.csv");
    Shape both = outline("0,0\n4,0\n0,3\n");
    both.as<Polygon>()->vertices = {{0, 0}};
    VERIFY_CONTAINS(refusal(both, 2), "not both");
  }

  void files_are_found_from_the_folder_and_listed() {
    QVERIFY(exists(folder_.file("a.csv", "0,0\n4,0\n0,3\n")));
    Shape shape = combined("union", {ball("", {0, 0}, 1), from_file("polygon", "a.csv")});
    core::Diagnostics diagnostics;
    QVERIFY(Geometry::compile(shape, Names{"x", "y"}, "", diagnostics, folder_.path()));
    QCOMPARE(file_names(shape).size(), 1U);
    QCOMPARE(*file_names(shape)[0], "a.csv");
  }

  void a_cube_is_a_box_in_either_form_and_any_winding() {
    for (const std::string& bytes : {as_text(cube(0.1, 0.7)), as_binary(cube(0.1, 0.7))}) {
      const Region skin = boundary(solid(bytes), 3);
      QCOMPARE(skin.geometry->bounds()[1].min, 0.1);
      QCOMPARE(measure(skin), 6 * 0.36);
      QCOMPARE(measure(interior(solid(bytes), 3)), 0.216);
      QCOMPARE(drawn(interior(solid(bytes), 3), "grid", 125).size(), 125U);
      for (const std::string& sampler : sampler_names()) {
        const Points points = drawn(skin, sampler, 60);
        const Points partners = opposite_points(skin, points);
        for (std::size_t row = 0; row < 60; ++row) {
          const Vector point = row_of(points.coordinates, row, 3);
          const Vector normal = row_of(points.normals, row, 3);
          VERIFY_NEAR(dot(point - Vector{0.4, 0.4, 0.4}, normal), 0.3, 1e-15);
          VERIFY_NEAR(length(point - 0.6 * normal - row_of(partners.coordinates, row, 3)), 0,
                      1e-15);
        }
      }
      for (const double level : {0.3, 0.4}) {
        QCOMPARE(measure(slice_of(skin, {level})), 2.4);
        QCOMPARE(measure(slice_of(skin, {level, level})), 2);
      }
      QCOMPARE(measure(slice_of(skin, {0.7})), 0.36);
      QVERIFY(outlines(*skin.geometry).size() >= 24);
    }
  }

  void a_mesh_is_scaled_and_combined() {
    Shape part = solid(as_binary(cube(0, 1000)));
    part.as<Stl>()->scale = 0.001;
    const Shape joined = combined("union", {part, box("next", {1, 0, 0}, {2, 1, 1})});
    VERIFY_NEAR(measure(boundary(joined, 3)), 10, 1e-3);
    const Shape bitten = combined("difference", {ball("", {0, 0, 0}, 0.5), part});
    VERIFY_NEAR(measure(slice_of(boundary(bitten, 3), {0.3})), 0.6 * M_PI + 0.8, 1e-12);
  }

  void a_shell_within_a_shell_is_a_cavity() {
    Facets facets = cube(0, 3);
    std::ranges::copy(cube(1, 2), std::back_inserter(facets));
    const Region region = interior(solid(as_text(facets)), 3);
    QCOMPARE(measure(region), 26);
    QVERIFY(!region.geometry->contains(Numbers{1.5, 1.5, 1.5}));
    QVERIFY(region.geometry->contains(Numbers{0.5, 1.5, 1.5}));
  }

  void a_torus_holds_what_its_formula_says() {
    const Region region = interior(solid(as_binary(torus(40))), 3);
    VERIFY_NEAR(measure(region) / (4 * M_PI * M_PI), 1, 0.01);
    const core::Random random(3);
    for (int probe = 0; probe < 3000; ++probe) {
      Numbers point(3);
      for (int axis = 0; axis < 3; ++axis) {
        const double value = 6 * random.uniform(3 * probe + axis) - 3;
        // Round numbers send rays through vertices and along edges.
        point[axis] = probe % 2 == 0 ? value : std::round(2 * value) / 2;
      }
      const double depth = 1 - std::hypot(std::hypot(point[0], point[1]) - 2, point[2]);
      QVERIFY(std::abs(depth) < 0.01 || region.geometry->contains(point) == (depth > 0));
    }
  }

  void faulty_meshes_name_the_cause() {
    Facets open = cube(0, 2);
    open.erase(open.begin());
    VERIFY_CONTAINS(refusal(solid(as_text(open)), 3),
                    "not closed: the edge from (0, 0, 0) to (0, 1, 0) belongs to 1 of");
    const std::string whole = as_binary(cube(0, 1));
    for (const std::string& bytes :
         {std::string(), std::string("x,y\n1,2\n"), whole.substr(0, 500)}) {
      VERIFY_CONTAINS(refusal(solid(bytes), 3), "part.stl");
    }
    VERIFY_CONTAINS(refusal(solid(as_binary(cube(0, INFINITY))), 3), "not finite");
    VERIFY_CONTAINS(refusal(solid(whole), 2), "needs three coordinates");
    VERIFY_CONTAINS(refusal(Shape("stl"), 3), "choose an STL file");
  }
};

ANSATZ_SUITE(ShapeFileTest)

}  // namespace ansatz::geometry::shapes

#include "shape_file_test.moc"

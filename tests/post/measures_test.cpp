#include <cstring>
#include <numbers>

#include "io/scratch_folder.h"
#include "post/comparison.h"
#include "post/linear_solution.h"
#include "post/statistics.h"
#include "post/values.h"
#include "run/errors.h"
#include "support/suite.h"

namespace ansatz::post {
namespace {

using std::numbers::pi;

// u = x + 10 t on [0, 4]² less the unit disc about (2, 2).
run::Solution on_holed_plate() {
  return testing::linear_solution(R"("space": ["x", "y"], "time": {"min": 0, "max": 2},
      "fields": ["u"], "shape": {"type": "difference", "of": [
        {"type": "box", "name": "plate", "min": [0, 0], "max": [4, 4]},
        {"type": "ball", "name": "hole", "center": [2, 2], "radius": 1}]})",
                                  {1, 0, 10, 0});
}

// An array of a VTK file, by the offset in its tag and the count of bytes before its data.
template <class Number>
std::vector<Number> vtk_array(const std::string& file, const std::string& name) {
  const std::size_t tag = file.find("Name=\"" + name + "\"");
  const std::size_t offset = std::stoul(file.substr(file.find("offset=\"", tag) + 8));
  const char* data = &file[file.find('_', file.find("<AppendedData")) + 1 + offset];
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, data, sizeof bytes);
  std::vector<Number> values(bytes / sizeof(Number));
  std::memcpy(values.data(), data + sizeof bytes, bytes);
  return values;
}

}  // namespace

class MeasuresTest : public QObject {
  Q_OBJECT

 private slots:
  void an_integral_over_the_shape_is_at_the_held_time_or_over_all() {
    const Statistics held = statistics_of(on_holed_plate(), "u", {}, {{}, {}, 1.0});
    VERIFY_NEAR(*held.measure, 16 - pi, 1e-6);
    VERIFY_NEAR(*held.integral, 12 * (16 - pi), 1e-5);
    VERIFY_NEAR(held.mean, 12, 1e-6);
    QCOMPARE(held.least.value, 10.0);
    QCOMPARE(held.greatest.value, 14.0);
    const Statistics all = statistics_of(on_holed_plate(), "u", {}, {{}, {}, {}});
    VERIFY_NEAR(*all.integral, 24 * (16 - pi), 1e-4);
    QCOMPARE(all.greatest.value, 24.0);
  }

  void a_flux_through_a_boundary_obeys_gauss() {
    const auto flux = [](const Extent& extent) {
      return *statistics_of(on_holed_plate(), "dn(u^2)", extent, {{}, {}, 0.0}).integral;
    };
    // lap(x^2) is 2, and the hole's normal points into it.
    VERIFY_NEAR(flux({Extent::Kind::boundary}), 2 * (16 - pi), 1e-9);
    VERIFY_NEAR(flux({Extent::Kind::part, "hole"}), -2 * pi, 1e-9);
    VERIFY_NEAR(flux({Extent::Kind::part, "plate.x_max"}), 32, 1e-9);
    VERIFY_CONTAINS(testing::error_of([] { statistics_of(on_holed_plate(), "dn(u)", {}, {}); }),
                    "only a boundary");
  }

  void an_extreme_inside_is_found_to_many_digits() {
    const Statistics found =
        statistics_of(on_holed_plate(), "-(u - 0.7)^2 - (y - pi)^2", {}, {{}, {}, 0.0});
    VERIFY_NEAR(found.greatest.value, 0, 1e-11);
    VERIFY_NEAR(found.greatest.at[1], pi, 1e-5);
  }

  void errors_are_measured_against_a_formula_or_a_table_given_later() {
    const run::Solution solution = on_holed_plate();
    QVERIFY(run::errors_of(solution).fields.empty());
    const run::Misfit shifted =
        run::errors_of(compared(solution, {{{"u", {"x + 10*t + 0.5"}}}})).all;
    VERIFY_NEAR(shifted.rms(), 0.5, 1e-12);
    VERIFY_NEAR(shifted.largest, 0.5, 1e-12);

    const testing::ScratchFolder folder;
    const run::Misfit tabled =
        run::errors_of(
            compared(solution, {.table = folder.file("u.csv", "t;x;y;U\n0;0;1;3\n0;4;1;4\n")}))
            .all;
    QCOMPARE(tabled.relative_l2(), 0.6);
    QCOMPARE(tabled.largest, 3.0);
    QCOMPARE(tabled.rms(), std::sqrt(4.5));
    VERIFY_CONTAINS(testing::error_of([&] {
                      compared(solution, {{{"u", {"x +"}}}});
                    }),
                    "exact solution of \"u\"");
  }

  void a_table_has_the_nodes_inside_and_the_quantity() {
    const io::Table table = picture_table(
        on_holed_plate(), {.quantity = "-2*u", .at = {0, 0, 1}, .resolution = 3}, false);
    QCOMPARE(table.names, (std::vector<std::string>{"x", "y", "t", "u", "-2*u"}));
    QCOMPARE(table.columns[4], (std::vector<double>{-20, -24, -28, -20, -28, -20, -24, -28}));
  }

  void vtk_cells_are_counterclockwise_quads_that_spare_the_hole() {
    const std::string file = vtk_file(
        on_holed_plate(), {.quantity = "if(x < 9, 2*u, 0)", .at = {0, 0, 0}, .resolution = 5});
    VERIFY_CONTAINS(file, R"(NumberOfPoints="24" NumberOfCells="12")");
    const auto points = vtk_array<double>(file, "Points");
    const auto corners = vtk_array<std::int64_t>(file, "connectivity");
    QCOMPARE(vtk_array<std::uint8_t>(file, "types"), std::vector<std::uint8_t>(12, 9));
    double area = 0;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const std::size_t from = 3 * corners[corner];
      const std::size_t to = 3 * corners[corner / 4 * 4 + (corner + 1) % 4];
      area += (points[from] * points[to + 1] - points[to] * points[from + 1]) / 2;
    }
    QCOMPARE(area, 12.0);
    QCOMPARE(vtk_array<double>(file, "if(x &#60; 9, 2*u, 0)").back(), 8.0);
  }

  void vtk_of_a_solid_fills_it_with_hexahedra() {
    const run::Solution solution = testing::linear_solution(
        R"("space": ["x", "y", "z"], "fields": ["u"],
           "shape": {"type": "box", "name": "cube", "min": [0, 0, 0], "max": [1, 1, 1]})",
        {1, 2, 4, 0});
    const std::string file = vtk_file(solution, {.quantity = "u", .resolution = 2});
    QCOMPARE(vtk_array<std::int64_t>(file, "connectivity"),
             (std::vector<std::int64_t>{0, 1, 3, 2, 4, 5, 7, 6}));
    QCOMPARE(vtk_array<double>(file, "u"), (std::vector<double>{0, 1, 2, 3, 4, 5, 6, 7}));
  }
};

ANSATZ_SUITE(MeasuresTest)

}  // namespace ansatz::post

#include "measures_test.moc"

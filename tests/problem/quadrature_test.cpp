#include "problem/quadrature.h"

#include <fmt/format.h>

#include <cmath>

#include "problem/posed.h"
#include "problem/system.h"
#include "support/suite.h"

namespace ansatz::problem {
namespace {

const double half_turn = std::acos(-1.0);

// `members` hold a domain, which is the first.
geometry::Region first_region(const std::string& members) {
  core::Diagnostics diagnostics;
  const System system =
      compile(testing::posed(R"("fields": ["u"], )" + members, {}), {}, diagnostics);
  if (!system.domains.front().sound) {
    throw core::InputError(diagnostics);
  }
  return system.domains.front().region;
}

std::string shaped(int dimension, const std::string& shape, const std::string& domain) {
  const std::array spaces{R"(["x"])", R"(["x", "y"])", R"(["x", "y", "z"])"};
  return fmt::format(R"("space": {}, "shape": {}, "domains": [{{"name": "d", {}}}])",
                     spaces.at(dimension - 1), shape, domain);
}

double moment_of(const Quadrature& rule, std::size_t input, int power) {
  double sum = 0;
  for (std::size_t point = 0; point < rule.shares.size(); ++point) {
    sum += rule.shares[point] * std::pow(rule.points.coordinates[input][point], power);
  }
  return sum * rule.measure;
}

}  // namespace

class QuadratureTest : public QObject {
  Q_OBJECT
 private slots:
  void it_gives_the_measure_and_the_second_moment_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<double>("measure");
    QTest::addColumn<double>("moment");  // of the first input
    QTest::addColumn<double>("tolerance");
    const auto row = [](const char* name, const std::string& members) -> QTestData& {
      return QTest::newRow(name) << QString::fromStdString(members);
    };
    const std::string inside = R"("on": "interior")";
    const std::string around = R"("on": "boundary")";
    const std::string rod = R"({"type": "box", "min": [1], "max": [3]})";
    const std::string disk = R"({"type": "ball", "center": [0, 0], "radius": 1})";
    const std::string square = R"({"type": "box", "min": [-2, -2], "max": [2, 2]})";
    const std::string ball = R"({"type": "ball", "center": [0, 0, 0], "radius": 1})";
    const std::string cube = R"({"type": "box", "min": [0, 0, 0], "max": [1, 1, 1]})";
    const auto of = [](const std::string& type, const std::string& a, const std::string& b) {
      return fmt::format(R"({{"type": "{}", "of": [{}, {}]}})", type, a, b);
    };
    row("span of time", R"("time": {"max": 3}, "domains": [{"name": "d", "on": "interior"}])")
        << 3.0 << 9.0 << 1e-13;
    row("ends of a rod", shaped(1, rod, around)) << 2.0 << 10.0 << 1e-13;
    row("rod in time", R"("time": {"max": 3}, )" + shaped(1, rod, inside)) << 6.0 << 26.0 << 1e-13;
    row("square", shaped(2, square, inside)) << 16.0 << 64.0 / 3 << 1e-13;
    row("circle", shaped(2, disk, around)) << 2 * half_turn << half_turn << 1e-13;
    row("disk", shaped(2, disk, inside)) << half_turn << half_turn / 4 << 1e-10;
    row("plate with a hole", shaped(2, of("difference", square, disk), inside))
        << 16 - half_turn << 64.0 / 3 - half_turn / 4 << 1e-10;
    row("triangle",
        shaped(2, R"({"type": "polygon", "vertices": [[0, 0], [4, 0], [0, 3]]})", inside))
        << 6.0 << 16.0 << 1e-10;
    // Above the chord y = 1/2, which ends at x = ±√3/2.
    const std::string upper = R"({"type": "box", "min": [-2, 0.5], "max": [2, 2]})";
    row("segment of a disk", shaped(2, of("intersection", disk, upper), inside))
        << half_turn / 3 - std::sqrt(3) / 4 << half_turn / 12 - 3 * std::sqrt(3) / 32 << 1e-10;
    row("faces of a cube", shaped(3, cube, around)) << 6.0 << 7.0 / 3 << 1e-13;
    row("sphere", shaped(3, ball, around)) << 4 * half_turn << 4 * half_turn / 3 << 1e-12;
    row("ball", shaped(3, ball, inside)) << 4 * half_turn / 3 << 4 * half_turn / 15 << 1e-9;
    const std::string ellipse =
        R"({"type": "ellipse", "center": [0, 0], "semi_axes": [2, 1], "angle": 45})";
    row("turned ellipse", shaped(2, ellipse, inside)) << 2 * half_turn << 1.25 * half_turn << 1e-10;
    const std::string can =
        R"({"type": "cylinder", "bottom": [0, 0, 0], "top": [0, 0, 2], "radius": 1})";
    row("cylinder", shaped(3, can, inside)) << 2 * half_turn << half_turn / 2 << 1e-9;
    row("faces of a cylinder", shaped(3, can, around)) << 6 * half_turn << 2.5 * half_turn << 1e-6;
    const std::string corner =
        R"({"type": "simplex", "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]})";
    row("tetrahedron", shaped(3, corner, inside)) << 1.0 / 6 << 1.0 / 60 << 1e-9;
    row("faces of a tetrahedron", shaped(3, corner, around))
        << (3 + std::sqrt(3)) / 2 << (2 + std::sqrt(3)) / 12 << 1e-4;
    // Three quarter disks and an eighth of a sphere: trimmed surfaces take the net.
    row("faces of an octant", shaped(3, of("intersection", ball, cube), around))
        << 5 * half_turn / 4 << half_turn / 8 + half_turn / 6 << 3e-3;
  }

  void it_gives_the_measure_and_the_second_moment() {
    QFETCH(QString, members);
    QFETCH(double, measure);
    QFETCH(double, moment);
    QFETCH(double, tolerance);
    const Quadrature rule = quadrature_of(first_region(members.toStdString()));
    VERIFY_NEAR(moment_of(rule, 0, 0), measure, tolerance * measure);
    VERIFY_NEAR(moment_of(rule, 0, 2), moment, tolerance * moment);
  }

  void parameters_are_averaged_and_have_no_measure() {
    const Quadrature rule = quadrature_of(first_region(
        R"("parameters": [{"name": "k", "min": 0, "max": 3}], )" +
        shaped(1, R"({"type": "box", "min": [0], "max": [2]})", R"("on": "interior")")));
    VERIFY_NEAR(rule.measure, 2, 1e-13);
    VERIFY_NEAR(moment_of(rule, 1, 2), 6, 1e-12);
  }

  void more_points_resolve_a_higher_power() {
    const geometry::Region rod = first_region(
        shaped(1, R"({"type": "box", "min": [0], "max": [1]})", R"("on": "interior")"));
    VERIFY_NEAR(10001 * moment_of(quadrature_of(rod, 1000), 0, 10000), 1, 1e-9);
  }
};

ANSATZ_SUITE(QuadratureTest)

}  // namespace ansatz::problem

#include "quadrature_test.moc"

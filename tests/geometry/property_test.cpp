// Holds every sampler, on typical and on random shapes, against the independent inside test.
#include <numeric>
#include <set>

#include "geometry/shapes.h"
#include "support/suite.h"

namespace ansatz::geometry::shapes {

class PropertyTest : public QObject {
  Q_OBJECT

  // Lattices put points on rims and corners, so it is enough that `holds` a hair away.
  template <class Holds>
  static bool holds_near(const Vector& point, int dimension, double hair, const Holds& holds) {
    const core::Random random(7);
    for (int attempt = 0; attempt < 300; ++attempt) {
      Vector nudge;
      for (int axis = 0; axis < dimension; ++axis) {
        nudge[axis] = hair * random.normal(3 * attempt + axis);
      }
      if (holds(point + nudge)) {
        return true;
      }
    }
    return false;
  }

  static QString fault_at(const Shape& shape, const Region& region, const Points& points,
                          std::size_t row) {
    const int dimension = region.geometry->dimension();
    const Vector point = row_of(points.coordinates, row, dimension);
    const auto inside = [&](const Vector& near) { return truly_inside(shape, near); };
    const double time = points.coordinates.back()[row];
    const bool in_span = !region.time || (time >= region.time->min && time <= region.time->max);
    if (!in_span) {
      return "outside the time span";
    }
    if (!region.boundary) {
      return holds_near(point, dimension, 1e-9, inside) ? "" : "outside";
    }
    const Vector normal = row_of(points.normals, row, dimension);
    const auto leaves = [&](const Vector& near) {
      const Vector on = near - dot(near - point, normal) * normal;
      return inside(on - 1e-9 * normal) && !inside(on + 1e-9 * normal);
    };
    if (!(std::abs(length(normal) - 1) < 1e-14)) {
      return "no unit normal";
    }
    // Along any other direction, the tangent plane would part from the surface by more than 1e-9.
    // Where a ball touches a flat face, the shape is only that thick a little farther off.
    const bool outward =
        holds_near(point, dimension, 1e-6, leaves) || holds_near(point, dimension, 1e-3, leaves);
    return outward ? "" : "not an outward normal";
  }

  // The first fault of any sampler, or nothing.
  static QString fault_in(const Shape& shape, const Region& region, int count) {
    for (const std::string& sampler : sampler_names()) {
      const Points points = drawn(region, sampler, count, count);
      const int dimension = region.geometry->dimension();
      std::set<std::pair<std::array<double, 3>, double>> different;
      for (std::size_t row = 0; row < points.size(); ++row) {
        const Vector point = row_of(points.coordinates, row, dimension);
        different.emplace(point.values, points.coordinates.back()[row]);
        if (const QString fault = fault_at(shape, region, points, row); !fault.isEmpty()) {
          return QString::asprintf("%s, (%.12g, %.12g, %.12g): ", sampler.c_str(), point[0],
                                   point[1], point[2]) +
                 fault;
        }
      }
      const auto expected = free_dimensions(region) == 0 ? std::ssize(different) : count;
      if (std::ssize(points) != expected || std::ssize(different) != expected) {
        return QString("%1: %2 points, %3 different, not %4")
            .arg(sampler.c_str())
            .arg(points.size())
            .arg(different.size())
            .arg(expected);
      }
    }
    return {};
  }

 private slots:
  void typical_shapes_get_exact_counts_in_the_right_place() {
    const std::vector<std::pair<Shape, int>> typical{
        {box("rod", {-1}, {1}), 1},
        {box("beam", {0}, {3}), 1},
        {box("square", {0, 0}, {1, 1}), 2},
        {plate_with_holes(), 2},
        {ball("ball", {0, 0, 0}, 1), 3},
        {box("slab", {0, 0, 0}, {4, 2, 0.1}), 3},
        {ellipse("oval", {5, 5}, {2, 1}, 30), 2},
        {ellipse("egg", {1, 2, 3}, {1, 2, 0.5}), 3},
        {simplex("peak", {{0, 0, 0}, {0, 2, 1}, {2, 0, 0}, {1, 1, 3}}), 3},
        {cylinder("pipe", {0, 0, 0}, {1, 2, 2}, 0.5), 3}};
    for (const auto& [shape, dimension] : typical) {
      for (Region region : {interior(shape, dimension), boundary(shape, dimension)}) {
        for (const int count : {1, 2, 7, 150}) {
          region.time.reset();
          region.fixed.clear();
          QCOMPARE(fault_in(shape, region, count), "");
          region.time = {1, 3};
          QCOMPARE(fault_in(shape, region, count), "");
          region.fixed.resize(dimension);
          region.fixed.emplace_back(1);
          QCOMPARE(fault_in(shape, region, count), "");
        }
      }
    }
  }

  void random_shapes_agree_with_set_theory_data() {
    QTest::addColumn<int>("dimension");
    QTest::addColumn<bool>("on_lattice");
    QTest::addColumn<bool>("varied");
    for (int dimension = 1; dimension <= 3; ++dimension) {
      QTest::addRow("%dD anywhere", dimension) << dimension << false << false;
      QTest::addRow("%dD with shared faces", dimension) << dimension << true << false;
      QTest::addRow("%dD varied", dimension) << dimension << false << true;
      QTest::addRow("%dD varied, with shared faces", dimension) << dimension << true << true;
    }
  }

  void random_shapes_agree_with_set_theory() {
    QFETCH(int, dimension);
    QFETCH(bool, on_lattice);
    QFETCH(bool, varied);
    int sampled = 0;
    const int seeds = (dimension == 3 ? 12 : 50) / (varied ? 2 : 1);
    for (int seed = 0; seed < seeds; ++seed) {
      const core::Random random(seed);
      const Shape shape = (varied ? varied_shape : random_shape)(dimension, on_lattice, random);
      Region region;
      const std::string refusal = testing::error_of([&] { region = interior(shape, dimension); });
      for (int probe = 0; probe < 200; ++probe) {
        Numbers point(dimension);
        for (int axis = 0; axis < dimension; ++axis) {
          point[axis] = 4 * random.fork(100 + axis).uniform(probe) - 2;
        }
        QCOMPARE(refusal.empty() && region.geometry->contains(point),
                 truly_inside(shape, Vector::of(point)));
      }
      if (!refusal.empty()) {
        VERIFY_CONTAINS(refusal, "nothing is left");
        continue;
      }
      ++sampled;
      for (const bool on_boundary : {false, true}) {
        region.boundary = on_boundary;
        region.time = seed % 3 == 0 ? std::optional<Interval>({0, 1}) : std::nullopt;
        const QString fault = fault_in(shape, region, 40 + seed);
        QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1, %2").arg(seed).arg(fault)));
      }
    }
    QVERIFY(sampled >= (varied ? 3 : 6));
  }

  void slices_of_random_solids_lie_on_their_faces() {
    int sliced = 0;
    for (int seed = 0; seed < 24; ++seed) {
      const Shape shape = varied_shape(3, seed % 2 == 0, core::Random(500 + seed));
      Region region;
      if (!testing::error_of([&] { region = boundary(shape, 3); }).empty()) {
        continue;
      }
      region.fixed.resize(3);
      for (const int axis : {seed % 3, (seed + 1) % 3}) {
        region.fixed[axis] = 0.137 + 0.01 * axis;
        if (free_dimensions(region) >= 0) {
          const QString fault = fault_in(shape, region, 30);
          QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1, %2").arg(seed).arg(fault)));
          ++sliced;
        }
      }
    }
    QVERIFY(sliced >= 16);
  }

  // By the divergence theorem. It fails if a part of the boundary is missing or counted twice.
  void the_normals_of_a_closed_boundary_cancel() {
    for (int seed = 0; seed < 64; ++seed) {
      const int dimension = seed < 30 || seed > 47 ? 2 : 3;
      Region region;
      const Shape shape = (seed < 40 ? random_shape : varied_shape)(dimension, seed % 2 == 0,
                                                                    core::Random(1000 + seed));
      if (!testing::error_of([&] { region = boundary(shape, dimension); }).empty()) {
        continue;
      }
      for (const Numbers& normal : drawn(region, "sobol", 2048).normals) {
        VERIFY_NEAR(std::accumulate(normal.begin(), normal.end(), 0.0) / 2048, 0, 0.02);
      }
    }
  }
};

ANSATZ_SUITE(PropertyTest)

}  // namespace ansatz::geometry::shapes

#include "property_test.moc"

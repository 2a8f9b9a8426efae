#include "problem/system.h"

#include "io/scratch_folder.h"
#include "problem/posed.h"
#include "support/suite.h"

namespace ansatz::problem {
namespace {

std::string faults_of(const Equations& equations, const std::filesystem::path& folder = {}) {
  core::Diagnostics diagnostics;
  compile(equations, folder, diagnostics);
  std::string lines;
  for (const core::Diagnostic& diagnostic : diagnostics) {
    lines += diagnostic.place.path + ": " + diagnostic.message.str() + "\n";
  }
  return lines;
}

Equations rod_with(const std::string& members, const std::vector<std::string>& conditions) {
  return testing::posed(testing::on_a_rod + members, conditions);
}

const char* const table_domain = R"("domains": [{"name": "d", "on": "table", "file": "d.csv"}])";

}  // namespace

class SystemTest : public QObject {
  Q_OBJECT
 private slots:
  void faults_name_their_place_and_cause_data() {
    QTest::addColumn<QString>("members");
    QTest::addColumn<QString>("condition");
    QTest::addColumn<QString>("fault");
    const QString point = R"("domains": [{"name": "d", "on": "points", "points": [[0]]}])";
    const auto domain = [](const char* keys) {
      return QString(R"("domains": [{"name": "d", "sampling": {"type": "auto"}, %1}])").arg(keys);
    };
    QTest::newRow("empty domain") << domain(R"("on": "interior", "at": {"x": 2})") << "d: u = 0"
                                  << "problem.domains.0: it holds no point";
    QTest::newRow("part") << domain(R"("on": "boundary", "parts": ["rod.xmin"])") << "d: u = 0"
                          << R"(the nearest is "rod.x_min")";
    QTest::newRow("held name") << domain(R"("on": "interior", "at": {"t": 0})") << "d: u = 0"
                               << R"(domains.0.at: "t" is not a coordinate)";
    QTest::newRow("point") << domain(R"("on": "points", "points": [[0, 1]])") << "d: u = 0"
                           << "point 1 has 2 numbers, but needs 1 (x)";
    QTest::newRow("stray") << domain(R"("on": "points", "points": [[20]])") << "d: u = 0"
                           << "have x outside 0 to 1";
    QTest::newRow("domain") << point << "e: u = 0"
                            << R"(there is no domain "e")";
    QTest::newRow("no field") << point << "d: x = 0"
                              << "conditions.0.equation: it depends on no field";
    QTest::newRow("clash") << point + R"(, "constants": {"x": 1})"
                           << "d: u = 0"
                           << "already the name of a coordinate";
    QTest::newRow("constant") << point + R"(, "constants": {"k": "1/0"})"
                              << "d: u = k"
                              << "problem.constants.k: ";
    QTest::newRow("bounds") << point + R"(, "unknowns": [{"name": "k", "start": 0, "min": 1}])"
                            << "d: u = k"
                            << "unknowns.0.start: the start 0 lies outside";
    QTest::newRow("idle") << point + R"(, "unknowns": [{"name": "k"}])"
                          << "d: u = 0"
                          << "unknowns.0: no condition uses it";
    QTest::newRow("exact") << point + R"(, "exact": {"w": "x"})"
                           << "d: u = 0"
                           << R"(there is no field "w")";
  }

  void faults_name_their_place_and_cause() {
    QFETCH(QString, members);
    QFETCH(QString, condition);
    QFETCH(QString, fault);
    VERIFY_CONTAINS(faults_of(rod_with(members.toStdString(), {condition.toStdString()})),
                    fault.toStdString());
  }

  void an_unsampled_domain_in_use_is_refused_with_a_list_of_all() {
    const std::string domains = R"("domains": [
      {"name": "inside", "on": "interior", "sampling": {"type": "auto"}},
      {"name": "ends", "on": "boundary"}])";
    QCOMPARE(faults_of(rod_with(domains, {"inside: u = 0"})), "");
    VERIFY_CONTAINS(faults_of(rod_with(domains, {"inside: u = 0", "ends: u = 0"})),
                    R"("inside" sampled, "ends" not sampled)");
  }

  void an_empty_draft_says_what_it_lacks() {
    const std::string faults = faults_of({});
    VERIFY_CONTAINS(faults, "no coordinate");
    VERIFY_CONTAINS(faults, "no field");
    VERIFY_CONTAINS(faults, "no condition");
  }

  void table_columns_are_symbols_in_any_case_and_with_units() {
    const testing::ScratchFolder folder;
    (void)folder.file("d.csv", "Probe;X (m);Measured (K)\nfirst;0,25;3\nsecond;0,5;4\n");
    core::Diagnostics diagnostics;
    const System system =
        compile(rod_with(table_domain, {"d: u = measured"}), folder.path(), diagnostics);
    QVERIFY(diagnostics.empty());
    const PointSet& given = system.domains[0].given;
    QCOMPARE(given.points.coordinates[0], (std::vector{0.25, 0.5}));
    QCOMPARE(std::ranges::count(given.columns, std::vector{3.0, 4.0}), 1);
  }

  void a_table_without_a_coordinate_is_refused() {
    const testing::ScratchFolder folder;
    (void)folder.file("d.csv", "position,m\n0.5,1\n");
    VERIFY_CONTAINS(faults_of(rod_with(table_domain, {"d: u = m"}), folder.path()),
                    R"(there is no column "x"; the columns are position, m)");
  }

  void a_reference_loads_as_a_solver_exports_it() {
    const testing::ScratchFolder folder;
    (void)folder.file("r.dat",
                      "% Model: plate.mph\n% Nodes: 2\n% X        Y       u (1)\n"
                      "0.5    0.25     1\n0    1     2E-1\n");
    core::Diagnostics diagnostics;
    const System system =
        compile(testing::posed(testing::on_a_square + std::string(R"("reference": "r.dat")"), {}),
                folder.path(), diagnostics);
    QVERIFY(system.reference);
    QCOMPARE(system.reference->coordinates[1], (std::vector{0.25, 1.0}));
    QCOMPARE(system.reference->fields, (std::vector<std::vector<double>>{{1, 0.2}, {}}));
  }

  void exact_formulas_use_the_constants() {
    core::Diagnostics diagnostics;
    const System system =
        compile(rod_with(R"("constants": {"a": 2, "b": "a^2"}, "exact": {"u": "b*x"})", {}), {},
                diagnostics);
    QCOMPARE(exact_values(system, 0, {{0.5, 2}}), (std::vector{2.0, 8.0}));
  }
};

ANSATZ_SUITE(SystemTest)

}  // namespace ansatz::problem

#include "system_test.moc"

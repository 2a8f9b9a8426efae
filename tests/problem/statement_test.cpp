#include "io/scratch_folder.h"
#include "problem/posed.h"
#include "problem/system.h"
#include "problem/table_file.h"
#include "support/suite.h"

namespace ansatz::problem {
namespace {

// A rod of length 4 over a time of 6, and a parameter a from 1 to 2.
constexpr const char* stated_rod = R"("space": ["x"], "time": {"max": 6}, "fields": ["u", "k"],
  "shape": {"type": "box", "name": "rod", "min": [0], "max": [4]},
  "parameters": [{"name": "a", "min": 1, "max": 2}],
  "domains": [
    {"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 64}},
    {"name": "start", "on": "interior", "at": {"t": 0, "a": 1}, "sampling": {"type": "auto"}},
    {"name": "ends", "on": "boundary", "sampling": {"type": "auto"}},
    {"name": "one", "on": "points", "at": {"t": 3}, "points": [[1, 1.5]]}])";

struct Stated {
  core::Diagnostics diagnostics;
  System system;

  explicit Stated(const Equations& equations, const std::filesystem::path& folder = {})
      : system(compile(equations, folder, diagnostics)) {}

  [[nodiscard]] std::string errors() const {
    std::string lines;
    for (const core::Diagnostic& diagnostic : diagnostics) {
      if (diagnostic.severity == core::Severity::error) {
        lines += diagnostic.place.path + ": " + diagnostic.message.str() + "\n";
      }
    }
    return lines;
  }

  double value(expr::Id root, const core::Named<double>& point) {
    std::map<expr::Variable, double> values;
    for (const auto& [name, number] : point) {
      const expr::Id id = expr::parse_formula(system.pool, name, system.domains[0].scope);
      values[*system.pool.as_variable(id)] = number;
    }
    return values_of(system.pool, root, 1, [&](const auto& read) { return &values.at(read); })[0];
  }
};

Equations rod_stating(const std::string& members, const std::vector<std::string>& conditions) {
  return testing::posed(stated_rod + (members.empty() ? "" : ", " + members), conditions);
}

// Laid out as COMSOL writes a solution at two times.
constexpr const char* swept_export =
    "% Model:    rod.mph\n% Nodes:    2\n"
    "% X                 T (K) @ t=0         T (K) @ t=0.5\n"
    "0     300    301\n1     310    311\n";

}  // namespace

class StatementTest : public QObject {
  Q_OBJECT

 private slots:
  void definitions_nest_and_are_differentiated() {
    Stated stated(rod_stating(
        R"json("definitions": {"c": "1 + x^2", "flux": "-c*u_x", "out": "c*dn(u)"}, "exact": {"u": "a*c"})json",
        {"in: flux_x = 0", "in: d(flux, x) = 0", "ends: out = 0"}));
    QCOMPARE(stated.errors(), "");
    QCOMPARE(stated.system.residuals[0], stated.system.residuals[1]);
    QCOMPARE(stated.value(stated.system.residuals[0], {{"x", 2}, {"u_x", 3}, {"u_xx", 7}}), -47.0);
    QCOMPARE(exact_values(stated.system, 0, {{2}, {0}, {1.5}}), std::vector{7.5});
  }

  void a_faulty_definition_is_reported_once_at_its_place() {
    const Stated stated(
        rod_stating(R"("definitions": {"f": "2*oops"})", {"in: f_x = 0", "in: f = 1"}));
    QCOMPARE(stated.diagnostics.size(), 1U);
    QCOMPARE(stated.diagnostics[0].place.path, "problem.definitions.f");
    QCOMPARE(stated.diagnostics[0].place.column, 3);
  }

  void parameters_are_inputs_after_time() {
    const Stated stated(
        rod_stating(R"("periodic": ["x"], "depends_on": {"k": ["a", "x"]})", {"in: u_a = k"}));
    QCOMPARE(stated.errors(), "");
    QCOMPARE(stated.system.equations.time_input(), std::optional<std::size_t>(1));
    QCOMPARE(stated.system.periodic, (std::vector{true, false, false}));
    QCOMPARE(stated.system.field_inputs,
             (std::vector<std::vector<std::size_t>>{{0, 1, 2}, {0, 2}}));
    const auto points = domain_points(stated.system, 0, core::Random(0)).points.coordinates;
    QCOMPARE(points.size(), 3U);
    VERIFY_NEAR(std::ranges::min(points[2]), 1.02, 0.02);
    VERIFY_NEAR(std::ranges::max(points[2]), 1.98, 0.02);
    QCOMPARE(stated.system.domains[3].given.points.coordinates,
             (std::vector<std::vector<double>>{{1}, {3}, {1.5}}));
  }

  void integrals_take_the_measure_of_their_domain() {
    Stated stated(rod_stating("", {"start: integral(u) = 1", "one: mean(k) = 0", "in: u = 0"}));
    QVERIFY(stated.diagnostics.empty());
    QCOMPARE(stated.system.averaged, (std::vector{true, true, false}));
    QCOMPARE(stated.value(stated.system.residuals[0], {{"u", 2}}), 7.0);
    VERIFY_CONTAINS(Stated(rod_stating("", {"in: mean(u) = 0"})).diagnostics.at(0).message.str(),
                    "over t too");
  }

  void gradients_follow_the_free_inputs_in_units_of_half_their_extent() {
    Equations equations =
        rod_stating(R"("depends_on": {"k": ["x"]})", {"in: k*u = a", "start: u = x"});
    equations.conditions[0].gradient_weight = equations.conditions[1].gradient_weight = 0.1;
    Stated stated(equations);
    const std::vector<expr::Id> slopes = stated.system.gradients[0];
    const core::Named<double> point{{"k", 2},   {"k_x", 3},  {"u", 5},
                                    {"u_x", 7}, {"u_t", 11}, {"u_a", 13}};
    QCOMPARE(slopes.size(), 3U);
    QCOMPARE(stated.value(slopes[0], point), 2.0 * (3 * 5 + 2 * 7));
    QCOMPARE(stated.value(slopes[1], point), 3.0 * (2 * 11));
    QCOMPARE(stated.value(slopes[2], point), 0.5 * (2 * 13 - 1));
    QCOMPARE(stated.system.gradients[1].size(), 1U);
    equations.conditions[0].equation = "u_xxxx = 0";
    equations.conditions[1].domain = "ends";
    VERIFY_CONTAINS(Stated(equations).errors(),
                    "0.gradient_weight: a gradient weight differentiates");
    VERIFY_CONTAINS(Stated(equations).errors(), "1.gradient_weight: only an equation");
  }

  void faults_name_their_place_and_cause() {
    const std::vector<std::array<const char*, 3>> rows{
        {R"("periodic": ["a"])", "in: u = 0", R"(periodic: "a" is not a coordinate)"},
        {R"("depends_on": {"w": ["x"]})", "in: u = 0", "depends_on.w: there is no field"},
        {R"("depends_on": {"k": ["y"]})", "in: u = 0", R"(depends_on.k: "y" is not)"},
        {R"("depends_on": {"k": []})", "in: u = 0", "depends_on.k: name at least one"},
        {R"("definitions": {"f": "g", "g": "u"})", "in: u = 0",
         R"(definitions.f: "g" is not defined yet)"},
        {R"("definitions": {"a": "u"})", "in: u = 0", "already the name of a parameter"},
        {R"("definitions": {"f": "nx*u"})", "in: f = 0", "equation: f needs a normal"},
        {R"("definitions": {"f": "u"}, "exact": {"k": "f"})", "in: u = 0",
         R"(exact.k: "f" reads a field)"},
        {"", "in: u = opposite(u)", "only a boundary domain"},
        {"", "one: integral(u) = 1", "use mean()"}};
    for (const auto& [members, condition, fault] : rows) {
      VERIFY_CONTAINS(Stated(rod_stating(members, {condition})).errors(), fault);
    }
    Equations crowded = rod_stating("", {"in: u = 0"});
    crowded.parameters.resize(7);
    VERIFY_CONTAINS(Stated(crowded).errors(), "parameters: there are 7, but the limit is 6");
  }

  void a_solvers_export_loads_once_its_columns_are_mapped() {
    const testing::ScratchFolder folder;
    (void)folder.file("d.dat",
                      "% Description:   Temperature\n% Z        comp1.T (K)     u (1)\n0.5     300 "
                      "   1\n1     310    2\n");
    Equations equations = testing::posed(
        testing::on_a_rod +
            std::string(
                R"("reference": "d.dat", "domains": [{"name": "d", "on": "table", "file": "d.dat"}])"),
        {"d: u = if(x < 2 and x > 0, seen, 0)"});
    VERIFY_CONTAINS(Stated(equations, folder.path()).errors(),
                    "the columns are Z, comp1.T (K), u (1)");
    equations.domains[0].columns = {{"x", "Z"}, {"seen", "comp1.T (K)"}};
    equations.reference_columns = {{"x", "Z"}, {"u", "comp1.T (K)"}};
    const Stated stated(equations, folder.path());
    QCOMPARE(stated.errors(), "");
    QCOMPARE(stated.system.domains[0].given.points.coordinates[0], (std::vector{0.5, 1.0}));
    QCOMPARE(std::ranges::count(stated.system.domains[0].given.columns, std::vector{300.0, 310.0}),
             1);
    QCOMPARE(stated.system.reference->fields[0], (std::vector{300.0, 310.0}));

    equations.domains[0].columns[1].first = "u";
    equations.reference_columns[1].second = "T";
    VERIFY_CONTAINS(Stated(equations, folder.path()).errors(),
                    "columns: \"u\" is declared already");
    VERIFY_CONTAINS(Stated(equations, folder.path()).errors(), "there is no column \"T\" for u");
  }

  void a_sweep_is_unfolded_into_rows() {
    const testing::ScratchFolder folder;
    const TableFile table(folder.file("r.dat", swept_export));
    QCOMPARE(table.headers(), (std::vector<std::string>{"X", "t", "T (K)"}));
    QCOMPARE(
        table.read(std::vector<std::string>{"x", "t", "T"}),
        (std::vector<std::vector<double>>{{0, 1, 0, 1}, {0, 0, 0.5, 0.5}, {300, 310, 301, 311}}));
    VERIFY_CONTAINS(testing::error_of([&] {
                      (void)table.read(std::vector<std::string>{"x", "T"});
                    }),
                    "several values of t");
  }

  void the_head_of_a_table_passes_over_columns_of_text() {
    const testing::ScratchFolder folder;
    const TableFile table(folder.file("d.csv", "probe,x,u\nfirst,1,4\nsecond,2,5\nthird,3,6\n"));
    QCOMPARE(table.head(9, 2), (std::vector<std::vector<double>>{{}, {1, 2}, {4, 5}}));
  }
};

ANSATZ_SUITE(StatementTest)

}  // namespace ansatz::problem

#include "statement_test.moc"

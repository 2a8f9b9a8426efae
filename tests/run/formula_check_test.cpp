#include "run/formula_check.h"

#include <numbers>

#include "problem/posed.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

constexpr const char* checked_rod = R"("space": ["x"], "time": {"max": 1}, "fields": ["u", "v"],
  "shape": {"type": "box", "name": "rod", "min": [0], "max": [1]}, "unknowns": [{"name": "k"}],
  "domains": [{"name": "in", "on": "interior"}, {"name": "start", "on": "interior", "at": {"t": 0}},
              {"name": "ends", "on": "boundary"},
              {"name": "left", "on": "boundary", "parts": ["rod.x_min"]}])";

// A disk of radius 2, with a core of radius 1.
constexpr const char* checked_disk = R"("space": ["x", "y"], "fields": ["u", "v"],
  "shape": {"type": "union", "of": [{"type": "ball", "name": "disk", "center": [0, 0], "radius": 2},
                                    {"type": "ball", "name": "core", "center": [0, 0], "radius": 1}]},
  "parameters": [{"name": "a", "min": 1, "max": 3}], "definitions": {"s": "x^2 + y^2"},
  "domains": [{"name": "core", "on": "interior", "parts": ["core"]},
              {"name": "shell", "on": "interior", "parts": ["-core"]},
              {"name": "seam", "on": "interface", "parts": ["core"]},
              {"name": "rim", "on": "boundary", "at": {"a": 2}}])";

std::vector<ConditionCheck> checks_of(const std::string& members,
                                      const std::vector<std::string>& conditions,
                                      const core::Named<core::Formula>& formulas,
                                      const core::Named<double>& unknowns = {}) {
  return check_formula({.problem = testing::posed(members, conditions)}, {}, formulas, unknowns);
}

std::string verdicts_of(const std::vector<ConditionCheck>& checks) {
  std::string letters;
  for (const ConditionCheck& check : checks) {
    letters += choices_of(check.verdict)[static_cast<int>(check.verdict)].name.front();
  }
  return letters;
}

}  // namespace

class FormulaCheckTest : public QObject {
  Q_OBJECT

 private slots:
  void a_solution_holds_in_any_units_and_a_wrong_sign_fails() {
    for (const std::string scale : {"1e-12", "1", "1e12"}) {
      const auto checks = checks_of(checked_rod,
                                    {"in: u_t = k*u_xx", "ends: u = 0", "in: u_t = -k*u_xx",
                                     "in: u_t = 1.0001*k*u_xx", "in: v = u"},
                                    {{"u", {scale + "*exp(-k*pi^2*t)*sin(pi*x)"}}}, {{"k", 0.1}});
      QCOMPARE(verdicts_of(checks), "hhffu");
      VERIFY_NEAR(checks[2].where[0].second, 0.5, 0.1);
      VERIFY_NEAR(checks[2].where[1].second, 0, 0.05);
      QCOMPARE(remark_of(checks[4]).str(), "v has no formula");
    }
  }

  void a_periodic_condition_compares_the_two_ends() {
    const std::vector<std::string> conditions{"left: u = opposite(u)", "ends: u_x = opposite(u_x)"};
    const auto checks = checks_of(checked_rod + std::string(R"(, "periodic": ["x"])"), conditions,
                                  {{"u", {"x + t"}}, {"v", {"cos(2*pi*x)*t"}}});
    QCOMPARE(verdicts_of(checks), "fhfhhh");
    VERIFY_NEAR(checks[0].rms * checks[0].rms, 1, 1e-9);
    QCOMPARE(checks[2].name.str(), "u periodic in x");
    QCOMPARE(verdicts_of(checks_of(checked_rod, conditions, {{"u", {"sin(2*pi*(x - t))"}}})), "hh");
  }

  void an_initial_velocity_is_no_flux() {
    const auto checks = checks_of(checked_rod, {"start: u_t = 1", "in: u = k"}, {{"u", {"3*t"}}});
    VERIFY_NEAR(checks[0].largest, 2, 1e-12);
    VERIFY_NEAR(checks[0].relative, 0.5, 1e-6);
    QCOMPARE(remark_of(checks[1]).str(), "k has no value");
  }

  // The core conducts a times as well as the shell.
  void subdomains_meet_at_an_interface() {
    const auto checks = checks_of(
        checked_disk,
        {"core: a*lap(u) = 4", "shell: lap(v) = 0", "seam: u = v", "seam: a*dn(u) = dn(v)",
         "seam: dn(u) = dn(v)", "seam: dn(v) = 2", "shell: if(s < 1, 1, 0) = lap(v)"},
        {{"u", {"(s - 1)/a"}}, {"v", {"log(s)"}}});
    QCOMPARE(verdicts_of(checks), "hhhhfhh");
  }

  void integrals_are_taken_over_their_domain() {
    const auto checks = checks_of(
        checked_disk,
        {"rim: integral(dn(u)) = 32*pi", "rim: integral(dn(u)) = 31*pi", "core: mean(u) = 1"},
        {{"u", {"a*s"}}});
    QCOMPARE(verdicts_of(checks), "hfh");
    VERIFY_NEAR(checks[1].rms, std::numbers::pi, 1e-6);
  }

  void a_formula_that_is_not_finite_fails_where_it_is_not() {
    const auto checks = checks_of(checked_rod, {"in: u^2 = x - 0.25"}, {{"u", {"sqrt(x - 0.25)"}}});
    QCOMPARE(verdicts_of(checks), "f");
    QVERIFY(checks[0].where[0].second < 0.25);
  }

  void faults_are_named() {
    const auto fault = [](const char* condition, const char* field, const char* formula) {
      return testing::error_of([&] {
        checks_of(checked_rod + std::string(R"(, "depends_on": {"v": ["x"]})"), {condition},
                  {{field, {formula}}});
      });
    };
    VERIFY_CONTAINS(fault("in: u = 0", "u", "2*y"), "formula of \"u\", column 3: unknown name");
    VERIFY_CONTAINS(fault("in: u = 0", "w", "x"), "there is no field \"w\"");
    VERIFY_CONTAINS(fault("in: u = 0", "v", "x*t"), "v does not depend on t");
    VERIFY_CONTAINS(fault("in: u =", "u", "x"), "condition \"c0\"");
  }
};

ANSATZ_SUITE(FormulaCheckTest)

}  // namespace ansatz::run

#include "formula_check_test.moc"

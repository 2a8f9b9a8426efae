#include "core/random.h"
#include "expr/names.h"
#include "expr/workbench.h"
#include "support/suite.h"

// Last, because moc cannot read it as the first standard header.
#include <numbers>

namespace ansatz::expr {

class PoolTest : public QObject {
  Q_OBJECT

  static std::string random_formula(const core::Random& random, int depth) {
    if (depth == 0) {
      return std::array{"x", "y", "0.7", "(-x)"}[random.bits(0) % 4];
    }
    QString form =
        std::array{"(A + B)",     "(A - B)",          "A*B", "A/(2 + sin(B))", "(-A)*cos(B)",
                   "tanh(A)^3*B", "atan2(A, 1 + B^2)"}[random.bits(0) % 7];
    form.replace("A", random_formula(random.fork(1), depth - 1).c_str());
    form.replace("B", random_formula(random.fork(2), depth - 1).c_str());
    return "(" + form.toStdString() + ")";
  }

  static void compare_with_central_difference(const std::string& formula) {
    Workbench bench;
    const auto at = [&](const std::string& text, double x) {
      return bench.value(text, {{"x", x}, {"y", 0.9}});
    };
    const double step = 1e-6;
    const double expected = (at(formula, 0.4 + step) - at(formula, 0.4 - step)) / (2 * step);
    const double error = at("d(" + formula + ", x)", 0.4) - expected;
    QVERIFY2(std::abs(error) < 1e-7 * (1 + std::abs(expected)), formula.c_str());
  }

 private slots:
  void equal_expressions_have_one_id() {
    Workbench bench;
    for (const auto& [a, b] : core::Named<std::string>{{"x*u + 1", "1 + u*x"},
                                                       {"0*u + 1*x/1 - 0", "x"},
                                                       {"x - -y", "x + y"},
                                                       {"u_xt", "d(u_t, x)"},
                                                       {"lap(u)", "u_xx + u_yy"},
                                                       {"dn(u)", "nx*u_x + ny*u_y"},
                                                       {"lap(k*t + x)", "0"},
                                                       {"d(u*v, t)", "u_t*v + u*v_t"}}) {
      QVERIFY2(bench.parse(a) == bench.parse(b), a.c_str());
    }
  }

  void every_function_has_the_derivative_of_its_values() {
    for (const std::string& name : function_names()) {
      if (name == "atan2" || name == "min" || name == "max" || name == "pow") {
        compare_with_central_difference(name + "(x^2, 3*x)");
      } else if (name == "if") {
        compare_with_central_difference("if(x < 2*y and x > -5, x^3, log(x))");
      } else if (name == "lap" || find_function(name)) {
        compare_with_central_difference(name + (name == "acosh" ? "(4*x)" : "(x*y)"));
      }
    }
    compare_with_central_difference("x^1.5 + 2^x + x^-3 + (-x)^70 + abs(-x)");
  }

  void random_formulas_have_the_derivative_of_their_values() {
    for (int seed = 0; seed < 200; ++seed) {
      compare_with_central_difference(random_formula(core::Random(seed), 3));
    }
  }

  void high_derivatives_are_exact() {
    Workbench bench;
    const double quarter = std::numbers::pi / 4;
    VERIFY_NEAR(bench.value("d(d(d(d(sin(2*x), x), x), x), x)", {{"x", quarter}}), 16, 1e-12);
    QCOMPARE(bench.value("lap(x^3 + y^2)", {{"x", 2}, {"y", 1}}), 14.0);
    QCOMPARE(bench.value("lap(lap(u))", {{"u_xxxx", 1}, {"u_xxyy", 10}, {"u_yyyy", 100}}), 121.0);
  }

  void powers_have_finite_derivatives_at_zero() {
    Workbench bench;
    const auto slope = [&](const char* text, const char* by) {
      const Id derivative = bench.pool.partial(bench.parse(text), bench.variable(by));
      return bench.evaluate(derivative, {{"u", 0}, {"k", 2.5}});
    };
    QCOMPARE(slope("u^3 + u^2 + u^1 + u^0", "u"), 1.0);
    QCOMPARE(slope("u^k", "u"), 0.0);
    QCOMPARE(slope("u^k", "k"), 0.0);
  }

  void rounding_follows_the_typed_order() {
    for (int i = 1; i < 100; ++i) {
      Workbench bench{.scope = {.inputs = {"x"}, .constants = {{"a", i * 0.1}}}};
      QVERIFY(bench.value("sqrt(1 - (x/a)^2)", {{"x", i * 0.1}}) == 0);
    }
  }

  void a_partial_holds_the_other_variables_fixed() {
    Workbench bench;
    const Id residual = bench.parse("u_t + u*u_x - k*u_xx");
    QCOMPARE(bench.pool.partial(residual, bench.variable("u")), bench.parse("u_x"));
    QCOMPARE(bench.pool.partial(residual, bench.variable("k")), bench.parse("-u_xx"));
    QCOMPARE(bench.pool.partial(residual, bench.variable("x")), bench.parse("0"));
    QCOMPARE(bench.pool.variables({&residual, 1}).size(), 5U);
  }

  void second_derivatives_share_their_rest() {
    Workbench bench;
    for (const auto& [text, ratio] :
         core::Named<double>{{"u_t - lap(u)/6", 1},
                             {"u_t - k*(u_xx + u_yy)", 1},
                             {"u_yy - 4*u_xx", -4},
                             {"(1 + u^2)*lap(u)", 1},
                             {"-2*k*x*u_xx*t/y + u_yy/y*(t*x)*k/2", -4}}) {
      const auto split = [&, id = bench.parse(text)](const char* by) {
        return bench.pool.split_factor(bench.pool.partial(id, bench.variable(by)));
      };
      QCOMPARE(split("u_xx").rest, split("u_yy").rest);
      QCOMPARE(split("u_xx").factor / split("u_yy").factor, ratio);
    }
  }

  void factor_times_rest_is_the_expression() {
    for (int seed = 0; seed < 200; ++seed) {
      Workbench bench;
      const core::Named<double> point{{"x", 0.3}, {"y", -1.2}};
      const Id id = bench.parse(random_formula(core::Random(seed), 2));
      const Scaled split = bench.pool.split_factor(id);
      VERIFY_NEAR(split.factor * bench.evaluate(split.rest, point), bench.evaluate(id, point),
                  1e-13);
    }
  }

  void substitution_is_simultaneous_and_simplifies() {
    Workbench bench;
    const Id result = bench.pool.substitute(bench.parse("u - sin(v) + x*k"),
                                            {{bench.variable("u"), bench.parse("v")},
                                             {bench.variable("v"), bench.parse("u")},
                                             {bench.variable("k"), bench.parse("0")}});
    QCOMPARE(result, bench.parse("v - sin(u)"));
  }

  void fixed_parts_are_the_largest_without_fields_or_unknowns() {
    Workbench bench;
    const std::array roots{bench.parse("2*u*y + k*nx - sin(pi*x)*measured"), bench.parse("t^2"),
                           bench.parse("3")};
    std::vector expected{bench.parse("y"), bench.parse("nx"), bench.parse("sin(pi*x)*measured"),
                         bench.parse("t^2")};
    std::sort(expected.begin(), expected.end());
    QCOMPARE(bench.pool.fixed_parts(roots), expected);
  }
};

ANSATZ_SUITE(PoolTest)

}  // namespace ansatz::expr

#include "pool_test.moc"

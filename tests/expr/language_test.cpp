#include <random>

#include "expr/workbench.h"
#include "support/suite.h"

namespace ansatz::expr {

class LanguageTest : public QObject {
  Q_OBJECT

  static Statement statement(Workbench& bench, const char* text) {
    return parse_statement(bench.pool, text, bench.scope, [] { return 4.0; });
  }

 private slots:
  void tests_compare_and_combine() {
    const core::Named<double> rows{{"x < 1", 0},
                                   {"x <= 1", 1},
                                   {"x > 1", 0},
                                   {"x ≥ 1", 1},
                                   {"0 < x < y", 1},
                                   {"0 < y < x", 0},
                                   {"x < 2 or y < 0 and x < 0", 1},
                                   {"(x < 2 or y < 0) and x < 0", 0},
                                   {"x < 2 or y < 3", 1},
                                   {"(x + 1)*2 > y", 1},
                                   {"((x < 2))", 1},
                                   {"(if(x < 0, 5, 1) + 1) > 3", 0},
                                   {"(if(x < 0, 5, 1) < 3)", 1},
                                   {"x > 2 and log(x - 2) < 1", 0}};
    for (const auto& [test, expected] : rows) {
      QVERIFY2(Workbench().value("if(" + test + ", 1,0)", {{"x", 1}, {"y", 2}}) == expected,
               test.c_str());
    }
  }

  void the_branch_not_taken_may_be_nan() {
    Workbench bench;
    QCOMPARE(bench.value("if(x > 0, sqrt(x), x^2)", {{"x", -3}}), 9.0);
    QCOMPARE(bench.value("d(d(y*if(x > 0, sqrt(x), x^2), x), x)", {{"x", -3}, {"y", 2}}), 4.0);
    const Id slope =
        bench.pool.partial(bench.parse("if(u > 0, log(u)^2, 3*u)"), bench.variable("u"));
    QCOMPARE(bench.evaluate(slope, {{"u", 0}}), 3.0);
    QCOMPARE(bench.value("if(nu > 1, 1/(nu - 0.25), 7)"), 7.0);
    QVERIFY(std::isnan(bench.value("if(u > 0, 1, 2)", {{"u", NAN}})));
  }

  void a_choice_and_its_derivative_are_those_of_the_branch_taken() {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> spread(-2, 2);
    Workbench bench;
    const std::string text = "if(x > 0 and y > x, log(x)*y, if(x <= -1 or y < 0, x^3, sin(x)))";
    for (int trial = 0; trial < 100; ++trial) {
      const double x = spread(random);
      const double y = spread(random);
      const double other = x <= -1 || y < 0 ? 3 * x * x : std::cos(x);
      VERIFY_NEAR(bench.value("d(" + text + ", x)", {{"x", x}, {"y", y}}),
                  x > 0 && y > x ? y / x : other, 1e-12);
    }
  }

  void opposite_reads_fields_at_the_partner() {
    Workbench bench;
    bench.scope.partners = true;
    QCOMPARE(bench.variable("opposite(v_x)"), (Variable{Variable::Kind::field, 1, {1}, 1}));
    QCOMPARE(bench.parse("d(opposite(k*t*u), y)"), bench.parse("k*t*opposite(u_y)"));
  }

  void a_field_is_constant_along_the_inputs_that_it_lacks() {
    Workbench bench;
    bench.scope.field_inputs = {{0, 1, 2}, {0}};
    QCOMPARE(bench.parse("v_xt"), bench.pool.constant(0));
    QCOMPARE(bench.parse("d(v*u, t)"), bench.parse("v*u_t"));
    QCOMPARE(bench.parse("lap(v)"), bench.parse("v_xx"));
  }

  void an_integral_is_the_mean_times_the_measure() {
    Workbench bench;
    const Statement both = statement(bench, "k*integral(u^2) - mean(x*v)/2 = 1");
    QVERIFY(both.averaged);
    QCOMPARE(bench.evaluate(both.residual, {{"k", 2}, {"u", 3}, {"x", 5}, {"v", 2}}), 66.0);
    QVERIFY(!statement(bench, "u = 1").averaged);
  }

  void misuse_is_explained() {
    const std::vector<std::pair<std::string, const char*>> rows{
        {"u = x < 1", "belongs in the test"},
        {"u = if(x, 1, 2)", "a test compares"},
        {"u = if(x = 1, 1, 2)", "a test compares"},
        {"u = if(x < 1, 1)", "write if(test"},
        {"u = if(x < 1, 1, 2, 3)", "write if(test"},
        {"u = if(x < 1 && y < 1, 1, 2)", "the words and, or"},
        {"u = if(x < 1", "not closed"},
        {"u = if(" + std::string(1000, '(') + "x < 1", "nested more than"},
        {"u = opposite(x*u)", "not coordinates of space"},
        {"u = opposite(dn(u))", "not coordinates of space"},
        {"u = opposite(opposite(u))", "another opposite()"},
        {"integral(u)^2 = 1", "linear in its integrals"},
        {"1/mean(u) = 1", "linear in its integrals"},
        {"if(mean(u) < 1, 1, 2) = k", "linear in its integrals"},
        {"u = mean(u)", "only constants and unknowns"},
        {"integral(u) = x", "only constants and unknowns"},
        {"mean(u - mean(u)) = 0", "cannot hold another"},
        {"d(integral(u), t) = 0", "has no derivative"}};
    for (const auto& row : rows) {
      Workbench bench;
      bench.scope.partners = true;
      VERIFY_CONTAINS(testing::error_of([&] { statement(bench, row.first.c_str()); }), row.second);
    }
    VERIFY_CONTAINS(testing::error_of([] { Workbench().parse("opposite(u)"); }), "only a boundary");
    VERIFY_CONTAINS(testing::error_of([] { Workbench().parse("mean(u)"); }), "only a condition");
  }

  void random_tokens_parse_or_are_refused_with_a_column() {
    const std::array words{"if(",   "if(x<",     "(",     ")",    ")", ",", ",",
                           "<",     ">=",        " and ", " or ", "u", "x", "1",
                           "mean(", "opposite(", "d(",    "=",    "*", "-"};
    std::mt19937 random(3);
    for (int trial = 0; trial < 2000; ++trial) {
      std::string text;
      for (auto left = random() % 12; left > 0; --left) {
        text += words.at(random() % words.size());
      }
      Workbench bench;
      try {
        statement(bench, text.c_str());
      } catch (const core::InputError& error) {
        const int column = error.diagnostics().front().place.column;
        QVERIFY2(column >= 1 && column <= std::ssize(text) + 1, text.c_str());
      }
    }
  }
};

ANSATZ_SUITE(LanguageTest)

}  // namespace ansatz::expr

#include "language_test.moc"

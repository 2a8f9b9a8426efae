#include "drafts.h"
#include "expr/printer.h"
#include "support/suite.h"

namespace ansatz::model {

class FormulaTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;

  // Its input is twice the coordinates x and t.
  static Lowered lower_formula(const std::string& text, const List& names = {"a", "b"}) {
    const Graph graph =
        make_graph({make_node("in", "input"), make_node("twice", "scale", {{"factor", List{2}}}),
                    make_node("it", "formula", {{"names", names}, {"formulas", List{"t", text}}}),
                    make_node("out", "output")},
                   {"in twice it out"});
    return lower(graph, {{"x", "t"}, {"u", "v"}, {{"k", 3}}, 1});
  }

  static double value_of(const std::string& text, double x, const List& names = {"a", "b"}) {
    return evaluate(lower_formula(text, names).network.value(), {}, {x, 5})[1];
  }

  static expr::Id random_expression(expr::Pool& pool, const core::Random& random, int depth) {
    using enum expr::Operator;
    constexpr std::array operators{add, subtract, multiply, divide, negate, power, max, sin};
    if (depth == 0) {
      return random.bits(0) % 3 == 0 ? pool.constant(random.normal(1))
                                     : pool.variable({expr::Variable::Kind::input,
                                                      static_cast<int>(random.bits(2) % 2)});
    }
    const expr::Operator op = operators[random.bits(0) % operators.size()];
    const expr::Id a = random_expression(pool, random.fork(1), depth - 1);
    const expr::Id b = random_expression(pool, random.fork(2), depth - 1);
    if (op == power) {
      return pool.power(pool.apply(abs, a), b);
    }
    return pool.apply(op, a, expr::arity(op) == 2 ? b : a);
  }

 private slots:
  void formulas_read_features_coordinates_and_constants() {
    VERIFY_NEAR(value_of("x*(1-x)*a + k*sin(pi*x) - b/t", 0.5), 0.25 + 3 - 2, 1e-15);
    QCOMPARE(value_of("n2 - n1", 1, {}), 8.0);
    QCOMPARE(value_of("2*k", 1), 6.0);
    QCOMPARE(value_of("x^101*x^-100", -2), -2.0);
    QCOMPARE(value_of("lap(x^3*t^2)", 1), 150.0);
  }

  void every_function_is_right_to_rounding() {
    for (const double x : {1e-9, 0.3, 1.0}) {
      const std::map<std::string, double> expected{{"cos(x)", std::cos(x)},
                                                   {"tan(x)", std::tan(x)},
                                                   {"asin(-x)", -std::asin(x)},
                                                   {"acos(-x)", std::acos(-x)},
                                                   {"atan(x)", std::atan(x)},
                                                   {"sinh(x)", std::sinh(x)},
                                                   {"cosh(x)", std::cosh(x)},
                                                   {"sech(x)", 1 / std::cosh(x)},
                                                   {"tanh(x)", std::tanh(x)},
                                                   {"exp(-x)", std::exp(-x)},
                                                   {"log(x)", std::log(x)},
                                                   {"log10(x)", std::log10(x)},
                                                   {"sqrt(x)", std::sqrt(x)},
                                                   {"x^(2/3)", std::cbrt(x * x)},
                                                   {"2^x", std::exp2(x)},
                                                   {"t^x", std::pow(5, x)},
                                                   {"x^-2", 1 / (x * x)},
                                                   {"abs(x - 0.5)", std::abs(x - 0.5)},
                                                   {"min(x, 0.5)", std::min(x, 0.5)},
                                                   {"max(0.5, x)", std::max(x, 0.5)}};
      for (const auto& [text, value] : expected) {
        QVERIFY2(std::abs(value_of(text, x) - value) <= 4e-15 * std::abs(value), text.c_str());
      }
    }
  }

  void a_refusal_names_the_column_and_the_cause() {
    const std::map<std::string, std::string> faults{
        {"a + erf(x)", "column 5: a network cannot compute erf"},
        {"a*if(x < 1, 1, 2)", "column 3: a network cannot compute if"},
        {"a + b_x", "column 5: a formula has the values of its input, but not their derivatives"},
        {"2*d(a, x)", "column 3: a formula has the values"},
        {"x*u", "column 3: unknown name \"u\""},
        {"(a", "column 1: this bracket is not closed"}};
    for (const auto& [text, fault] : faults) {
      VERIFY_CONTAINS(faults_of(lower_formula(text)), "model.nodes.2.formulas.1, " + fault);
    }
    VERIFY_CONTAINS(faults_of(lower_formula("a", {"a"})), "names: there are 1 names for an input");
    VERIFY_CONTAINS(faults_of(lower_formula("a", {"a", "k"})), "names: \"k\" already names");
    VERIFY_CONTAINS(faults_of(lower_formula("a", {"a", "2b"})), "names: \"2b\" is not a name");
  }

  void a_printed_expression_lowers_to_its_own_value() {
    const expr::Scope scope{.inputs = {"x", "t"}};
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      expr::Pool pool;
      const expr::Id root = random_expression(pool, core::Random(seed), 3);
      const expr::Id at = pool.substitute(
          root, {{{.index = 0}, pool.constant(0.7)}, {{.index = 1}, pool.constant(5)}});
      const double expected = pool.constant_value(at).value();
      const std::string text = expr::formula_text(pool, root, scope);
      if (std::abs(expected) < 1e3 && text.find("nan") == std::string::npos &&
          text.find("inf") == std::string::npos) {
        QVERIFY2(std::abs(value_of(text, 0.7) - expected) < 1e-10, text.c_str());
        ++compared;
      }
    }
    QVERIFY(compared > 100);
  }
};

ANSATZ_SUITE(FormulaTest)

}  // namespace ansatz::model

#include "formula_test.moc"

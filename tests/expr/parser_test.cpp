#include "core/random.h"
#include "expr/workbench.h"
#include "support/suite.h"

// Last, because moc cannot read it as the first standard header.
#include <numbers>

namespace ansatz::expr {

class ParserTest : public QObject {
  Q_OBJECT

  static std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) {
      result += text;
    }
    return result;
  }

  static core::Diagnostic fault_of(Workbench& bench, const std::string& equation) {
    try {
      parse_equation(bench.pool, equation, bench.scope);
    } catch (const core::InputError& error) {
      return error.diagnostics().at(0);
    }
    return {};
  }

 private slots:
  void formulas_have_their_mathematical_value() {
    const double pi = std::numbers::pi;
    const core::Named<double> rows{{"1 + 2*3 - 4/8", 6.5},
                                   {"8 - 2 - 1", 5},
                                   {"8/2/2", 2},
                                   {"2^3^2", 512},
                                   {"2**3", 8},
                                   {"-x^2", -4},
                                   {"2^-x", 0.25},
                                   {"(-x)^3 + x^-2", -7.75},
                                   {"- - x*+3", 6},
                                   {"1e-3 + .5 + 2. + 1E+1", 12.501},
                                   {"nu*pi", pi / 4},
                                   {"ln(e^x) + log(exp(1)) + log10(1000)", 6},
                                   {"sin(pi/6) + cos(pi/3) + tan(pi/4)", 2},
                                   {"asin(1) + acos(0.5) + atan(1)", 13 * pi / 12},
                                   {"atan2(x, -x)", 3 * pi / 4},
                                   {"sinh(ln(x)) + 10*cosh(ln(x))", 13.25},
                                   {"tanh(ln(x)) + 10*sech(ln(x))", 8.6},
                                   {"exp(asinh(0.75) + acosh(1.25) + atanh(0.6))", 8},
                                   {"sqrt(8*x) + abs(-x) + sign(-x) + pow(4, 1.5)", 13},
                                   {"min(x,3) + 10*max(0,5)", 52},
                                   {"step(x) + 2*heaviside(x - 2) + 4*step(-x)", 2},
                                   {"erf(x/2)", 0.8427007929497149},
                                   {"2·π − 3×x² + 1e−1\u00A0÷\t2", 2 * pi - 11.95}};
    for (const auto& [text, expected] : rows) {
      const double value = Workbench().value(text, {{"x", 2}});
      QVERIFY2(std::abs(value - expected) < 1e-13, text.c_str());
    }
  }

  void an_equation_is_left_minus_right() {
    Workbench bench;
    QCOMPARE(bench.evaluate(parse_equation(bench.pool, "u_t = 1", bench.scope), {{"u_t", 3}}), 2.0);
  }

  void derivatives_are_spelled_with_any_names() {
    Workbench bench{.scope = {.inputs = {"x1", "x2", "θ"}, .fields = {"u", "ux", "u_1", "ψ"}}};
    const auto field = [](int index, Order order) {
      return Variable{Variable::Kind::field, index, order};
    };
    QVERIFY(bench.variable("u_x1x2") == field(0, {1, 1}));
    QVERIFY(bench.variable("u_x2_x1") == field(0, {1, 1}));
    QVERIFY(bench.variable("ux_x2") == field(1, {0, 1}));
    QVERIFY(bench.variable("u_1_x1x1x1x1") == field(2, {4}));
    QVERIFY(bench.variable("ψ_θθ") == field(3, {0, 0, 2}));
    bench.scope.inputs = {"x", "y", "xy"};
    VERIFY_CONTAINS(fault_of(bench, "u_xy = 0").message.str(), "several ways");
  }

  // The second derivatives of (x^3 + y^2, x y^2) at (2, 1).
  void a_laplacian_keeps_long_field_names_apart() {
    Workbench bench{.scope = {.inputs = {"x", "y"}, .space_count = 2, .fields = {"ux", "uy"}}};
    const core::Named<double> point{{"ux_xx", 12}, {"ux_yy", 2}, {"uy_xx", 0}, {"uy_yy", 4}};
    QCOMPARE(bench.value("lap(ux)", point), 14.0);
    QCOMPARE(bench.value("lap(uy)", point), 4.0);
  }

  void declared_names_win() {
    Workbench bench;
    bench.scope.constants = {{"pi", 3}, {"e", 10}, {"nx", 100}, {"u_x", 1000}, {"d", 10000}};
    QCOMPARE(bench.value("pi + e + nx + u_x + d"), 11113.0);
    VERIFY_CONTAINS(fault_of(bench, "d(u, x) = 0").message.str(), "hides the function");
  }

  void names_start_with_a_letter() {
    for (const char* name : {"u", "Re_2", "ν", "ω₀", "温度"}) {
      QVERIFY2(is_name(name), name);
    }
    for (const char* name : {"", "2u", "_u", "a b", "a-b", "a×b", "x²", "a\xC3", "\xC3z"}) {
      QVERIFY2(!is_name(name), name);
    }
  }

  void faults_have_a_place_and_a_way_out_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<int>("column");
    QTest::addColumn<int>("length");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* text, int column, int length, const char* message) {
      QTest::newRow(text) << text << column << length << message;
    };
    row("u_t + u_z = 0", 7, 3, "unknown name \"u_z\"; the coordinates are x, y, t");
    row("π·u = nuu", 7, 3, "such as \"nu\"");
    row("uxx = 0", 1, 3, "such as \"u_xx\"");
    row("u = Sin(x)", 5, 3, "the nearest known one is \"sin\"");
    row("u = 2x", 5, 2, "write 2*x");
    row("u = (x)(y)", 7, 2, "an operator is missing");
    row("u(x, t) = 0", 1, 1, "not a function");
    row("u = sin x", 5, 3, "write sin(...)");
    row(" u + 1 ", 2, 5, "has no \"=\"");
    row(" ", 1, 1, "empty");
    row("u = v = 0", 7, 1, "second \"=\"");
    row("u == 0", 4, 1, "second \"=\"");
    row("u =", 3, 1, "missing after \"=\"");
    row("u * / 2 = 0", 5, 1, "missing before \"/\"");
    row("sin(u = 0", 4, 1, "not closed");
    row("u) = 0", 2, 1, "closes nothing");
    row("u = 0,5", 6, 1, "decimal point");
    row("u = sin(0,5*x)", 10, 1, "decimal point");
    row("u = max(x)", 5, 6, "two arguments, not 1");
    row("u = x + 1/0", 9, 3, "divides by zero");
    row("u = x*sqrt(-nu)", 7, 9, "not a finite real number");
    row("u = 1e999", 5, 5, "out of range");
    row("u'' = 0", 2, 1, "write derivatives as");
    row("u = [x]", 5, 1, "round brackets");
    row("0 = u_xxyyt", 5, 7, "up to order 4");
    row("0 = lap(u_xxx)", 5, 10, "up to order 4");
    row("0 = d(u*measured, x)", 5, 16, "column \"measured\"");
    row("0 = dn(dn(u))", 5, 9, "the normal has no derivative");
    row("0 = d(u, k)", 10, 1, "the coordinates are x, y, t");
    row("0 = d(u)", 5, 4, "d(expression, coordinate)");
    row("0 = d(u, x, 2)", 11, 1, "nested for a higher order");
    row("0 = nz", 5, 2, "components are nx, ny");
  }

  void faults_have_a_place_and_a_way_out() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    Workbench bench;
    const core::Diagnostic fault = fault_of(bench, text.toStdString());
    VERIFY_CONTAINS(fault.message.str(), message.toStdString());
    QTEST(fault.place.column, "column");
    QTEST(fault.place.length, "length");
  }

  void what_the_scope_lacks_is_refused() {
    Workbench bench{.scope = {.inputs = {"t"}, .fields = {"u"}}};
    VERIFY_CONTAINS(fault_of(bench, "dn(u) = 0").message.str(), "only a boundary");
    VERIFY_CONTAINS(fault_of(bench, "nx = u").message.str(), "only a boundary");
    VERIFY_CONTAINS(fault_of(bench, "lap(u) = 0").message.str(), "there are none");
    VERIFY_CONTAINS(testing::error_of([&] { bench.parse("u = 1"); }), "a formula has no \"=\"");
  }

  void a_long_flat_sum_is_parsed_differentiated_and_run() {
    QCOMPARE(Workbench().value("d(0" + repeated("+x*y", 20000) + ", x)", {{"y", 2}}), 40000.0);
  }

  void limits_are_stated() {
    Workbench bench;
    const auto message = [&](const std::string& text) {
      return fault_of(bench, "u = " + text).message.str();
    };
    QCOMPARE(message(repeated("(", max_nesting) + "x" + repeated(")", max_nesting)), "");
    for (const char* opening : {"(", "-", "x^", "sin("}) {
      VERIFY_CONTAINS(message(repeated(opening, 20000) + "x"), "nested more than 200 deep");
    }
    VERIFY_CONTAINS(message(repeated("x+", 60000)), "longer than the limit");
    VERIFY_CONTAINS(message("u_" + repeated("x", 256)), "up to order 4");
    VERIFY_CONTAINS(message(repeated("d(", 60) + "exp(sin(x)/x)" + repeated(", x)", 60)),
                    "expand into more than");
  }

  void any_text_parses_or_has_a_fault_within_it() {
    const QStringList pieces = QString(
                                   "u u_x x k 2 .5 e π + - * / ^ ( ) , = sin( max( d( lap( dn( "
                                   "nx ² _ . measured ,x)")
                                   .split(' ');
    const core::Random random(7);
    Workbench bench;
    for (int round = 0; round < 3000; ++round) {
      QString text;
      for (int i = 0; i <= round % 9; ++i) {
        text += pieces[random.fork(round).bits(i) % pieces.size()];
      }
      const core::Diagnostic fault = fault_of(bench, text.toStdString());
      const core::Place& place = fault.place;
      QVERIFY2(fault.message.empty() || (place.column >= 1 && place.length >= 1 &&
                                         place.column + place.length - 1 <= text.size()),
               qPrintable(text));
    }
  }
};

ANSATZ_SUITE(ParserTest)

}  // namespace ansatz::expr

#include "parser_test.moc"

#include <algorithm>
#include <numeric>

#include "expr/workbench.h"
#include "support/suite.h"

namespace ansatz::expr {

class ProgramTest : public QObject {
  Q_OBJECT

 private slots:
  void every_kind_of_root_is_filled_for_any_count() {
    Workbench bench;
    // The second leaf is an expression, whose variable the caller need not supply.
    const std::array leaves{bench.parse("x"), bench.parse("sin(y)")};
    std::vector<Id> ids;
    for (const char* text : {"x*x", "(x*x + 1)*(x - 2) - (3 - x)*sin(y)", "x", "7", "x*x"}) {
      ids.push_back(bench.parse(text));
    }
    const Program program(bench.pool, leaves, ids);
    std::vector<double> scratch;
    for (const std::size_t count : {0, 1, 17, 128, 1000}) {
      std::vector<double> x(count);
      std::iota(x.begin(), x.end(), 0);
      const std::vector<double> sine(count, 0.5);
      std::vector results(ids.size(), std::vector<double>(count + 1, -1));
      std::vector<double*> roots(ids.size());
      std::ranges::transform(results, roots.begin(), [](auto& values) { return values.data(); });
      program.run(std::array<const double*, 2>{x.data(), sine.data()}, roots, count, scratch);
      for (std::size_t i = 0; i < count; ++i) {
        const double square = x[i] * x[i];
        const std::array<double, 5> expected{square, (square + 1) * (x[i] - 2) - (3 - x[i]) / 2,
                                             x[i], 7, square};
        for (std::size_t root = 0; root < ids.size(); ++root) {
          QCOMPARE(results[root][i], expected[root]);
          QCOMPARE(results[root][count], -1.0);
        }
      }
    }
  }

  void scratch_does_not_grow_with_the_length_of_a_sum() {
    const auto scratch_size = [](int terms) {
      Workbench bench;
      std::string text = "x";
      for (int i = 2; i < terms; ++i) {
        text += " + sin(" + std::to_string(i) + "*x)";
      }
      const Program program(bench.pool, std::array{bench.parse("x")},
                            std::array{bench.parse(text)});
      std::vector<double> scratch;
      program.run({}, {}, 0, scratch);
      return scratch.size();
    };
    QCOMPARE(scratch_size(500), scratch_size(5));
  }

  void no_function_swallows_a_nan() {
    for (const char* text : {"min(u, 1)", "min(1, u)", "max(u, 1)", "max(1, u)", "sign(u)",
                             "step(u)", "abs(u)", "1^u", "u^x", "exp(u)", "atan2(x, u)"}) {
      QVERIFY2(std::isnan(Workbench().value(text, {{"u", NAN}, {"x", 0}})), text);
    }
  }
};

ANSATZ_SUITE(ProgramTest)

}  // namespace ansatz::expr

#include "program_test.moc"

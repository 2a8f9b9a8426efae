#include "kernels/matrix.h"

#include <numeric>

#include "core/random.h"
#include "kernels/targets.h"
#include "support/suite.h"

namespace ansatz::kernels {
namespace {

void fill_normal(Matrix& matrix, std::size_t rows, std::size_t columns) {
  matrix.resize(rows, columns);
  const core::Random random(rows);
  for (std::size_t column = 0; column < columns; ++column) {
    for (std::size_t row = 0; row < rows; ++row) {
      matrix.column(column)[row] = random.normal(column * rows + row);
    }
  }
}

// A x or Aᵀ x, by the definition.
std::vector<double> plain_product(const Matrix& a, bool transposed, const std::vector<double>& x) {
  std::vector<double> y(transposed ? a.columns() : a.rows());
  for (std::size_t column = 0; column < a.columns(); ++column) {
    for (std::size_t row = 0; row < a.rows(); ++row) {
      y[transposed ? column : row] += a.column(column)[row] * x[transposed ? row : column];
    }
  }
  return y;
}

std::vector<double> counting(std::size_t size) {
  std::vector<double> values(size);
  std::iota(values.begin(), values.end(), 1);
  return values;
}

}  // namespace

class MatrixTest : public QObject {
  Q_OBJECT
 private slots:
  void cleanup() { use_target(available_targets().front()); }

  void products_follow_their_definition() {
    Matrix a;
    fill_normal(a, 1100, 131);
    std::vector<double> y(1100);
    multiply(a, counting(131), y, {2});
    std::vector<double> expected = plain_product(a, false, counting(131));
    for (std::size_t i = 0; i < y.size(); ++i) {
      VERIFY_NEAR(y[i], expected[i], 1e-9);
    }
    y.resize(131);
    multiply_transposed(a, counting(1100), y, {2});
    expected = plain_product(a, true, counting(1100));
    for (std::size_t i = 0; i < y.size(); ++i) {
      VERIFY_NEAR(y[i], expected[i], 1e-8);
    }
  }

  void shifted_gram_systems_are_solved_on_every_target_whatever_the_threads() {
    for (const std::string& target : available_targets()) {
      use_target(target);
      for (const auto& [rows, columns] : {std::pair(1, 1), {7, 24}, {301, 73}, {170, 290}}) {
        Matrix a;
        fill_normal(a, rows, columns);
        for (const bool by_rows : {false, true}) {
          const std::vector<double> x = counting(by_rows ? rows : columns);
          std::vector<double> right = plain_product(a, !by_rows, plain_product(a, by_rows, x));
          std::ranges::transform(right, x, right.begin(),
                                 [](double b, double c) { return b + 2 * c; });
          const auto solved = [&](int threads) {
            GramSolver solver;
            solver.form(a, by_rows ? GramSolver::Of::rows : GramSolver::Of::columns, {threads});
            std::vector<double> values = right;
            if (solver.factor(50, {threads}) && solver.factor(2, {threads})) {
              solver.solve(values);
            }
            return values;
          };
          const std::vector<double> found = solved(1);
          for (std::size_t i = 0; i < x.size(); ++i) {
            VERIFY_NEAR(found[i], x[i], 1e-9);
          }
          QVERIFY(found == solved(3));
        }
      }
    }
  }

  void a_matrix_that_is_not_positive_is_reported() {
    Matrix a;
    fill_normal(a, 5, 100);
    GramSolver solver;
    solver.form(a, GramSolver::Of::columns, {});
    QVERIFY(!solver.factor(-1e-3, {}));
  }
};

ANSATZ_SUITE(MatrixTest)

}  // namespace ansatz::kernels

#include "matrix_test.moc"

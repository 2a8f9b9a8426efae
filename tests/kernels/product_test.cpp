#include "kernels/product.h"

#include "core/random.h"
#include "kernels/targets.h"
#include "support/suite.h"

namespace ansatz::kernels {

class ProductTest : public QObject {
  Q_OBJECT
 private slots:
  void cleanup() { use_target(available_targets().front()); }

  void products_follow_their_definition_on_every_target() {
    const core::Random random(1);
    std::vector<double> numbers(9000);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = random.normal(i);
    }
    for (const std::string& target : available_targets()) {
      use_target(target);
      Multiplier multiplier;
      for (const auto [rows, depth, columns] :
           {std::array<std::size_t, 3>{9, 300, 26}, {1, 1, 1}, {50, 3, 1}, {8, 24, 48}}) {
        const Strided a = Strided{numbers.data(), depth, rows}.transposed();
        const Strided b{numbers.data() + 5, depth, columns};
        std::vector<double> c(rows * columns);
        multiplier.multiply(a, b, c);
        for (std::size_t entry = 0; entry < c.size(); ++entry) {
          double sum = 0;
          for (std::size_t k = 0; k < depth; ++k) {
            sum += a.data[k * rows + entry / columns] * b.data[k * columns + entry % columns];
          }
          VERIFY_NEAR(c[entry], sum, 1e-12);
        }
      }
    }
  }

  void a_product_may_overwrite_its_operands() {
    std::vector<double> matrix{1, 2, 3, 4};
    Multiplier().multiply({matrix.data(), 2, 2}, {matrix.data(), 2, 2}, matrix);
    QCOMPARE(matrix, (std::vector<double>{7, 10, 15, 22}));
  }
};

ANSATZ_SUITE(ProductTest)

}  // namespace ansatz::kernels

#include "product_test.moc"

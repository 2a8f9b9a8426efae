#include "kernels/symmetric.h"

#include "core/random.h"
#include "kernels/targets.h"
#include "support/suite.h"

namespace ansatz::kernels {
namespace {

std::vector<double> normal_vector(std::size_t size, std::uint64_t seed) {
  const core::Random random(seed);
  std::vector<double> values(size);
  for (std::size_t i = 0; i < size; ++i) {
    values[i] = random.normal(i);
  }
  return values;
}

}  // namespace

class SymmetricTest : public QObject {
  Q_OBJECT
 private slots:
  void cleanup() { use_target(available_targets().front()); }

  void a_sweep_follows_its_definition_on_every_target_whatever_the_threads() {
    for (const std::size_t size : {1, 7, 30, 531}) {
      const std::vector<double> first = normal_vector(triangle_size(size), 1);
      const VectorPair factors{normal_vector(size, 2), normal_vector(size, 3)};
      RankTwoUpdate update(size);
      update.scale = 0.75;
      update.left = {normal_vector(size, 4), normal_vector(size, 5)};
      update.right = {update.left[1], update.left[0]};
      std::vector<double> expected = first;
      VectorPair expected_products{std::vector<double>(size), std::vector<double>(size)};
      for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j < size; ++j) {
          const std::size_t place = triangle_size(std::max(i, j)) + std::min(i, j);
          expected[place] = 0.75 * first[place] + update.left[0][i] * update.right[0][j] +
                            update.left[1][i] * update.right[1][j];
          expected_products[0][i] += expected[place] * factors[0][j];
          expected_products[1][i] += expected[place] * factors[1][j];
        }
      }
      for (const std::string& target : available_targets()) {
        use_target(target);
        const auto swept = [&](int threads) {
          std::pair<std::vector<double>, VectorPair> result{first, {}};
          SymmetricSweep(size).run(result.first, update, {factors[0], factors[1]}, result.second,
                                   threads);
          return result;
        };
        const auto found = swept(1);
        QVERIFY(std::ranges::equal(found.first, expected,
                                   [](double a, double b) { return std::abs(a - b) < 1e-13; }));
        for (std::size_t i = 0; i < size; ++i) {
          VERIFY_NEAR(found.second[0][i], expected_products[0][i], 1e-11);
          VERIFY_NEAR(found.second[1][i], expected_products[1][i], 1e-11);
        }
        QVERIFY(found == swept(3));
      }
    }
  }
};

ANSATZ_SUITE(SymmetricTest)

}  // namespace ansatz::kernels

#include "symmetric_test.moc"

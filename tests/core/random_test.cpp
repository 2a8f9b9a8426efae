#include "core/random.h"

#include <numeric>

#include "support/suite.h"

namespace ansatz::core {

class RandomTest : public QObject {
  Q_OBJECT
 private slots:
  // Each tolerance is about four standard errors.
  void moments_are_those_of_the_distributions() {
    constexpr int count = 40000;
    const Random random(0);
    const Random other = random.fork("other");
    std::array<double, 5> sums{};
    for (int i = 0; i < count; ++i) {
      const double normal = random.normal(i);
      sums[0] += random.uniform(i) / count;
      sums[1] += normal / count;
      sums[2] += normal * normal / count;
      sums[3] += normal * other.normal(i) / count;
      sums[4] += normal * random.normal(i + 1) / count;
    }
    VERIFY_NEAR(sums[0], 0.5, 0.006);
    VERIFY_NEAR(sums[1], 0, 0.02);
    VERIFY_NEAR(sums[2], 1, 0.03);
    VERIFY_NEAR(sums[3], 0, 0.02);
    VERIFY_NEAR(sums[4], 0, 0.02);
  }

  void every_permutation_is_equally_likely() {
    std::map<std::vector<std::uint32_t>, int> counts;
    for (std::uint64_t seed = 0; seed < 6000; ++seed) {
      ++counts[Random(seed).permutation(3)];
    }
    QCOMPARE(counts.size(), 6U);
    for (const auto& [order, count] : counts) {
      VERIFY_NEAR(count, 1000, 120);
    }
  }
};

ANSATZ_SUITE(RandomTest)

}  // namespace ansatz::core

#include "random_test.moc"

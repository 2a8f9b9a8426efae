#include "data/split.h"

#include <set>

#include "data/batches.h"
#include "support/suite.h"

namespace ansatz::data {

class SplitTest : public QObject {
  Q_OBJECT
 private slots:
  void sizes_are_rounded_not_truncated() {
    QCOMPARE(split_sizes({}, 90), (ByPart<std::size_t>{{63, 18, 9, 0}}));
    QCOMPARE(split_sizes({0.8, 0.2, 0, 0}, 11), (ByPart<std::size_t>{{9, 2, 0, 0}}));
    QCOMPARE(split_sizes({}, 1), (ByPart<std::size_t>{{1, 0, 0, 0}}));
    QCOMPARE(split_sizes({0.5, 0.1, 0, 0}, 100), (ByPart<std::size_t>{{50, 10, 0, 0}}));
  }

  void parts_are_disjoint_and_lose_no_row() {
    const core::Random random(1);
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
      const core::Random own = random.fork(trial);
      const double train = own.uniform(0);
      const double test = (1 - train) * own.uniform(1);
      const double validation = (1 - train - test) * own.uniform(2);
      const std::size_t rows = own.bits(3) % 60;
      std::multiset<std::uint32_t> seen;
      for (const auto& part :
           split_rows({train, test, validation, 1 - train - test - validation}, rows, own)) {
        seen.insert(part.begin(), part.end());
      }
      QCOMPARE(seen.size(), rows);
      QCOMPARE(std::set(seen.begin(), seen.end()).size(), rows);
    }
  }

  void training_rows_follow_the_seed_and_ignore_other_shares() {
    const auto rows = [](const Split& split, std::uint64_t seed) {
      return split_rows(split, 95, core::Random(seed))[Part::train];
    };
    QCOMPARE(rows({}, 3), rows({0.7, 0.2, 0, 0}, 3));
    QVERIFY(rows({}, 3) != rows({}, 4));
  }

  void stratified_parts_keep_their_sizes_and_train_every_class() {
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
      const core::Random random(trial);
      std::vector<std::uint32_t> classes(10 + trial % 70);
      for (std::size_t row = 0; row < classes.size(); ++row) {
        classes[row] = static_cast<std::uint32_t>(5 * std::pow(random.uniform(row), 4));
      }
      const auto parts = stratify_rows({}, classes, random);
      QCOMPARE(sizes_of(parts), split_sizes({}, classes.size()));
      std::set<std::uint32_t> seen;
      for (const auto& part : parts) {
        seen.insert(part.begin(), part.end());
      }
      QCOMPARE(seen.size(), classes.size());
      std::set<std::uint32_t> trained;
      for (const std::uint32_t row : parts[Part::train]) {
        trained.insert(classes[row]);
      }
      QCOMPARE(trained, std::set(classes.begin(), classes.end()));
    }
  }

  void shares_above_one_are_refused_with_their_sum() {
    core::Diagnostics diagnostics;
    check_split({}, "split", diagnostics);
    QVERIFY(diagnostics.empty());
    check_split({0.8, 0.2, 0.1, 0}, "split", diagnostics);
    VERIFY_CONTAINS(diagnostics.at(0).text().str(), "sum to 1.1");
  }

  void the_last_partial_batch_counts_by_its_size() {
    const Batches batches({10}, 4);
    QCOMPARE(batches.count(), 3U);
    QCOMPARE(batches.range(2, 0).size(), 2U);
    VERIFY_NEAR(batches.share(0) + batches.share(1) + 6 * batches.share(2), 2.0, 1e-15);
  }

  void each_batch_takes_its_share_of_each_set() {
    const Batches batches({800, 200, 1}, 100);
    std::size_t next = 0;
    for (std::size_t batch = 0; batch < batches.count(); ++batch) {
      QCOMPARE(batches.range(batch, 0).begin, next);
      next = batches.range(batch, 0).end;
      VERIFY_NEAR(static_cast<double>(batches.range(batch, 1).size()), 200 * batches.share(batch),
                  1);
      QCOMPARE(batches.range(batch, 2).size(), 1U);
    }
    QCOMPARE(next, 800U);
  }
};

ANSATZ_SUITE(SplitTest)

}  // namespace ansatz::data

#include "split_test.moc"

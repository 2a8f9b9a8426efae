#include "multilabel/metrics.h"

#include "io/scratch_folder.h"
#include "multilabel/costs.h"
#include "multilabel/ranking.h"
#include "support/suite.h"

namespace ansatz::multilabel {

class MetricsTest : public QObject {
  Q_OBJECT

 private slots:
  // The first row has the labels 0 and 3, found at the ranks 1 and 3. The second has the label 2,
  // found at rank 4, and the third has none. The label L is worth L + 1.
  void a_case_worked_by_hand() {
    const Lists truth{{0, 2, 3, 3}, {0, 3, 2}, 6};
    const Lists ranking{{0, 5, 10, 15}, {0, 1, 3, 4, 5, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4}, 6};
    const core::Named<double> all =
        ranking_metrics(ranking, truth, 0, 3, [](std::uint32_t label) { return label + 1.0; });
    const double second = 1 / std::log2(3);
    const double fourth = 1 / std::log2(5);
    const double best_ndcg = (4 + second) / (1 + second) + 3;
    const core::Named<double> expected{{"P@1", 1.0 / 3},
                                       {"P@3", 2.0 / 9},
                                       {"P@5", 3.0 / 15},
                                       {"R@1", 0.25},
                                       {"R@3", 0.5},
                                       {"R@5", 1},
                                       {"nDCG@1", 0.5},
                                       {"nDCG@3", 1.5 / (1 + second) / 2},
                                       {"nDCG@5", (1.5 / (1 + second) + fourth) / 2},
                                       {"PSP@1", 1.0 / 7},
                                       {"PSP@3", 5.0 / 8},
                                       {"PSP@5", 1},
                                       {"PSR@1", 0.5 / 5},
                                       {"PSR@3", 2.5 / 5.5},
                                       {"PSR@5", 1},
                                       {"PSnDCG@1", 1.0 / 7},
                                       {"PSnDCG@3", 3 / (1 + second) / best_ndcg},
                                       {"PSnDCG@5", (3 / (1 + second) + 3 * fourth) / best_ndcg},
                                       {"coverage@1", 1.0 / 3},
                                       {"coverage@3", 2.0 / 3},
                                       {"coverage@5", 1}};
    QCOMPARE(all.size(), expected.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      QCOMPARE(all[index].first, expected[index].first);
      VERIFY_NEAR(all[index].second, 100 * expected[index].second, 1e-12);
    }
  }

  void a_label_of_one_row_has_the_inverse_propensity_ln_n() {
    const Encoding encoding{.rows = 1000, .label_rows = {1, 7}};
    Classifier classifier{
        .cost = 2, .weighting = Weighting::propensity, .propensity_a = 0.5, .propensity_b = 1};
    const double rare = std::log(1000);
    VERIFY_NEAR(inverse_propensity(classifier, encoding, 0), rare, 1e-12);
    VERIFY_NEAR(inverse_propensity(classifier, encoding, 1), 1 + (rare - 1) / 2, 1e-12);
    VERIFY_NEAR(costs_of(classifier, encoding, "").at(1).positive, 2 * rare, 1e-5);
    classifier.weighting = Weighting::propensity_negatives;
    VERIFY_NEAR(costs_of(classifier, encoding, "").at(1).negative, 2 / rare, 1e-6);
  }

  void weights_of_labels_come_from_a_table() {
    const testing::ScratchFolder folder;
    const auto costs = [&](const char* table) {
      const Classifier classifier{
          .cost = 2, .weighting = Weighting::file, .weighting_file = folder.file("w.csv", table)};
      return costs_of(classifier, {.rows = 9, .label_rows = {1, 1, 1}}, "");
    };
    const std::vector<Cost> read = costs("Negative;Label;Positive\n0,5;2;4\n");
    QVERIFY(read[0].positive == 2 && read[2].positive == 8 && read[2].negative == 1);
    VERIFY_CONTAINS(testing::error_of([&] { costs("label,positive\n3,1\n"); }),
                    "there is no label 3");
    VERIFY_CONTAINS(testing::error_of([&] { costs("label,positive\n1,0\n"); }),
                    "the label 1 has the weight 0");
  }

  void ties_go_to_the_lower_label_and_a_failed_label_is_never_named() {
    const Matrix rows{{{0, 1, 2}, {0, 1}, 2}, {2, 1}};
    Ranker ranker(rows, 5, 2);
    ranker.add(std::array{Label{{.label = 7}, {0}, {0.5}}}, 0);
    ranker.add(std::array{Label{{.label = 1, .outcome = Outcome::failed}}}, 0);
    ranker.add(std::array{Label{{.label = 4}, {0, 1}, {0.5, -1}}}, 1);
    QCOMPARE(ranking_text(ranker.ranking(), 0, 2), "4:1 7:1\n7:0 4:-1\n");
  }
};

ANSATZ_SUITE(MetricsTest)

}  // namespace ansatz::multilabel

#include "metrics_test.moc"

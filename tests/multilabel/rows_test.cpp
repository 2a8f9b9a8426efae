// Reading rows, and encoding them.
#include "io/array_bytes.h"
#include "io/scratch_folder.h"
#include "multilabel/data_set.h"
#include "multilabel/rows_file.h"
#include "multilabel/sparse_text.h"
#include "multilabel/tagged_rows.h"
#include "support/suite.h"

namespace ansatz::multilabel {

class RowsTest : public QObject {
  Q_OBJECT

  static Rows three_rows() {
    return {.features = {{{0, 2, 3, 3}, {0, 3, 1}, 4}, {0.5, -2, 100}},
            .labels = {{0, 2, 2, 3}, {0, 2, 1}, 3}};
  }

  static std::string npy_matrix(int rows, const std::vector<double>& values) {
    return testing::npy_bytes("<f8", fmt::format("{}, {}", rows, values.size() / rows),
                              testing::bytes_of(values));
  }

  static Matrix encoded(const Problem& problem, const std::string& fitted,
                        const std::string& text) {
    const Rows training = parse_rows(fitted, "");
    const Rows rows = parse_rows(text, "");
    Rows result;
    encode(problem, fit_encoding(problem, training, all_rows(training)), rows, all_rows(rows),
           result);
    return result.features;
  }

 private slots:
  void rows_are_the_same_however_they_are_typed() {
    for (const char* text : {"3 4 3\n0,2 0:0.5 3:-2\n 1:100\n1\n", "0,2 0:0.5 3:-2\n1:100\n1",
                             "3 4 3\r\n0,2 0:.5 3:-2. \r\n\r\n 1:1E2\r\n1 \r\n\r\n",
                             "3 4 3\r0,2 0:0.5 3:-2\r 1:100\r1\r",
                             "Tags, saved 12:30\n\n3\t4\t3\n2, 0,2\t3:-2\t0:+0.5\n1:100 2:0\n1\n",
                             "# by scikit-learn\n#\n0 ,2 0:0.5 3:-2 # first\n 1:100\n+1\n"}) {
      QVERIFY2(parse_rows(text, "") == three_rows(), text);
    }
  }

  void an_empty_line_is_a_row_if_the_header_counts_it() {
    const Rows rows = parse_rows("3 2 2\n0 0:1\n\n1 1:1\n\n", "");
    QCOMPARE(rows.labels.starts, (std::vector<std::size_t>{0, 1, 1, 2}));
  }

  void indices_from_one_keep_their_numbers() {
    const Rows rows = parse_rows("1 2 3\n1,3 1:1 2:1\n", "");
    QCOMPARE(rows.features.columns, 3U);
    QCOMPARE(rows.labels.indices, (std::vector<std::uint32_t>{1, 3}));
  }

  void a_broken_line_is_refused_by_its_number() {
    for (const auto& [line, cause] : std::map<std::string, std::string>{
             {"cat 0:1", "\"cat\" is not a label"},
             {"-1 0:1", "\"-1\" is not a label"},
             {"99999999999 0:1", "is not a label"},
             {"1 2 0:1", "\"2\" is not a feature"},
             {"1 qid:3 0:1", "\"qid:3\" is not a feature"},
             {"1 0:0,5", "\"0:0,5\" has no finite value"},
             {"1 0:nan", "\"0:nan\" has no finite value"},
             {"1 0:1e39", "\"0:1e39\" has no finite"},
             {"1 0:", "\"0:\" has no finite value"},
             {"1 2:1 0:1 2:3", "the feature 2 is given twice"},
             {"1 4:1", "the feature 4, but the header says that there are 4"},
             {"3 0:1", "the label 3, but the header says that there are 3"}}) {
      const std::string text = "2 4 3\n0 0:1\n# note\n" + line;
      const std::string error = testing::error_of([&] { parse_rows(text, "tags.txt"); });
      VERIFY_CONTAINS(error, "tags.txt, line 4: ");
      VERIFY_CONTAINS(error, cause);
    }
    VERIFY_CONTAINS(testing::error_of([] { parse_rows("3 4 3\n0 0:1\n", ""); }),
                    "3 rows, but 1 lines");
  }

  void a_mangled_file_is_refused_or_gives_rows_in_range() {
    const std::string clean = testing::tagged_rows(4, 9, 3);
    const std::string letters = "0123456789 ,:.-e#\n\r\tx";
    int accepted = 0;
    for (std::uint64_t trial = 0; trial < 3000; ++trial) {
      const core::Random random = core::Random(1).fork(trial);
      std::string text = clean;
      for (std::uint64_t edit = 0; edit <= trial % 3; ++edit) {
        text[random.bits(2 * edit) % text.size()] =
            letters[random.bits(2 * edit + 1) % letters.size()];
      }
      Rows rows;
      accepted += testing::error_of([&] { rows = parse_rows(text, ""); }).empty() ? 1 : 0;
      QCOMPARE(rows.features.rows(), rows.labels.rows());
      for (const Lists* lists : std::array<const Lists*, 2>{&rows.features, &rows.labels}) {
        for (std::size_t row = 0; row < lists->rows(); ++row) {
          const std::span<const std::uint32_t> indices = (*lists)[row];
          QVERIFY(std::ranges::adjacent_find(indices, std::greater_equal()) == indices.end());
          QVERIFY(indices.empty() || indices.back() < lists->columns);
        }
      }
    }
    QVERIFY(accepted > 100 && accepted < 2900);
  }

  void dense_features_take_their_labels_from_text_or_a_matrix() {
    const testing::ScratchFolder folder;
    const auto dense =
        folder.file("x.npy", npy_matrix(3, {0.5, 0, 0, -2, 0, 100, 0, 0, 0, 0, 0, 0}));
    QVERIFY(*read_rows(folder.file("a.txt", "0,2\n\n1\n"), dense) == three_rows());
    QVERIFY(*read_rows(folder.file("b.txt", "3 3\n0:1 2:1\n\n1:1\n"), dense) == three_rows());
    QVERIFY(*read_rows(folder.file("c.npy", npy_matrix(3, {1, 0, 1, 0, 0, 0, 0, 1, 0})), dense) ==
            three_rows());
    QVERIFY(read_rows(dense)->features == three_rows().features);
    VERIFY_CONTAINS(testing::error_of([&] { read_rows(folder.file("d.txt", "0\n1\n"), dense); }),
                    "it has 2 rows, but x.npy has 3");
  }

  void rows_are_normalised_before_the_bias_joins() {
    QCOMPARE(encoded({}, "0 0:1 1:1", "0:3 1:-4\n0").values,
             (std::vector<float>{0.6F, -0.8F, 1, 1}));
    // The model has no feature 7.
    QCOMPARE(encoded({}, "0 0:1 1:1", "0:3 7:4").values, (std::vector<float>{0.6F, 1}));
  }

  void transforms_keep_signs() {
    Problem problem{.transform = Transform::sqrt, .normalize_rows = false, .bias = false};
    QCOMPARE(encoded(problem, "0 1:1", "0:9 1:-4").values, (std::vector<float>{3, -2}));
    problem.transform = Transform::log;
    VERIFY_NEAR(encoded(problem, "0 1:1", "1:-6.3890561").values.at(0), -2, 1e-6);
  }

  void idf_comes_from_the_training_rows_alone() {
    const Problem problem{.tf_idf = true, .normalize_rows = false, .bias = false};
    const Matrix matrix = encoded(problem, "0 0:1 1:5\n0 0:2\n0 0:3", "0:2 1:2");
    VERIFY_NEAR(matrix.values.at(0), 2, 1e-6);
    VERIFY_NEAR(matrix.values.at(1), 2 * (1 + std::log(2)), 1e-6);
  }

  // SplitMix64 begins with 0xe220a8397b1dcdaf for the seed 0, and 6457827717110365317 for 1234567.
  void hashing_follows_splitmix() {
    Problem problem{.hash_features = 256, .normalize_rows = false, .bias = false};
    const Matrix matrix = encoded(problem, "0 0:1", "0:2\n1234567:3");
    QCOMPARE(matrix.indices, (std::vector<std::uint32_t>{0xaf, 6457827717110365317 % 256}));
    QCOMPARE(matrix.values, (std::vector<float>{-2, 3}));
    problem.hash_features = 1;
    QCOMPARE(encoded(problem, "0 0:1", "0:2 1234567:3").values, std::vector<float>{1});
  }
};

ANSATZ_SUITE(RowsTest)

}  // namespace ansatz::multilabel

#include "rows_test.moc"

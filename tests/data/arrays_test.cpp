#include "data/gathered.h"
#include "data/preview.h"
#include "io/array_bytes.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::data {

using testing::idx_bytes;
using testing::npy_bytes;

class ArraysTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;
  Source source_;

  ArraySource& arrays() { return *source_.as<ArraySource>(); }
  DataSet loaded() { return load(source_, folder_.path(), all_for_training, 1); }
  std::string fault() {
    return testing::error_of([&] { loaded(); });
  }

  void choose(const std::string& inputs, const std::string& targets) {
    source_ = Source("arrays");
    arrays().inputs = {{.file = folder_.file("x.npy", inputs)}};
    arrays().targets = {{.file = folder_.file("y.npy", targets)}};
  }

  static std::string reals(const char* shape, const Numbers& numbers) {
    return npy_bytes("=f8", shape, testing::bytes_of(numbers));
  }

 private slots:
  void idx_images_find_their_labels_and_test_files() {
    io::write_file(folder_ / "train-images-idx3-ubyte", idx_bytes(8, {2, 1, 2}, "\2\2\6\6"));
    io::write_file(folder_ / "train-labels-idx1-ubyte", idx_bytes(8, {2}, "\7\3"));
    io::write_file(folder_ / "t10k-images-idx3-ubyte", idx_bytes(8, {1, 1, 2}, "\xFF\1"));
    const auto picked = folder_.file("t10k-labels-idx1-ubyte", idx_bytes(8, {1}, "\7"));
    source_ = guess_source(folder_.path(), picked.filename());
    const DataSet set = loaded();
    QCOMPARE(set.encoding.inputs.at(0), (Variable{"x", {1, 1, 2}, {}, {4}, {2}}));
    QCOMPARE(set.encoding.targets.at(0).classes, (Names{"3", "7"}));
    QCOMPARE(Gathered(set).inputs, (Numbers{2, 2, 6, 6, 255, 1}));
    QCOMPARE(Gathered(set).targets, (Numbers{1, 0, 1}));
    QCOMPARE(set.parts[Part::test], std::vector{2U});
    arrays().standardise = false;
    QCOMPARE(loaded().encoding.inputs.at(0).deviation, Numbers{255});
  }

  void an_archive_gives_training_test_and_other_samples() {
    const auto file = folder_ / "set.npz";
    testing::write_zip(file, {{"x_test.npy", reals("1, 2", {5, 6})},
                              {"x_train.npy", reals("2, 2", {1, 2, 3, 8})},
                              {"y_train.npy", reals("2,", {10, 20})},
                              {"y_test.npy", reals("1,", {30})}});
    source_ = guess_source(folder_.path(), "set.npz");
    const DataSet set = loaded();
    QCOMPARE(set.encoding.inputs.at(0).mean, (Numbers{2, 5}));
    QCOMPARE(Gathered(set).targets, (Numbers{10, 20, 30}));
    const auto rows = load_like(source_, set.encoding, std::vector{file}, Targets::needed);
    QCOMPARE(Gathered(*rows, set.encoding).inputs, (Numbers{5, 6}));
    const std::vector wider{folder_.file("w.npy", reals("1, 3", {1, 2, 3}))};
    VERIFY_CONTAINS(
        testing::error_of([&] { load_like(source_, set.encoding, wider, Targets::ignored); }),
        "the shape [3], but those of \"x\" have [2]");
    arrays().inputs[0].key = "z";
    VERIFY_CONTAINS(fault(), "no array \"z\"; the keys are x_test, x_train");
  }

  void colour_bytes_move_their_channels_first() {
    choose(npy_bytes("|u1", "1, 1, 2, 3", "\1\2\3\4\5\6"), reals("1,", {0}));
    QCOMPARE(loaded().encoding.inputs.at(0).shape, (std::vector<std::int64_t>{3, 1, 2}));
    QCOMPARE(Gathered(loaded()).inputs, (Numbers{1, 4, 2, 5, 3, 6}));
  }

  void integer_targets_are_classes_unless_said_otherwise() {
    choose(reals("2,", {1, 2}), npy_bytes("|i1", "2,", "\2\1"));
    arrays().targets[0].classes = {"cat", "dog", "owl"};
    QCOMPARE(Gathered(loaded()).targets, (Numbers{2, 1}));
    arrays().targets[0].classes = {"cat", "dog"};
    VERIFY_CONTAINS(fault(), "sample 0: the class is 2");
    arrays().targets[0].categorical = false;
    QCOMPARE(loaded().encoding.targets.at(0).mean, Numbers{1.5});
  }

  void faults_name_the_array_and_the_sample() {
    choose(reals("2, 2", {1, 2, 3, NAN}), reals("2,", {1, 2}));
    VERIFY_CONTAINS(fault(), "x.npy, sample 1: entry 1 is not a finite number");
    choose(reals("3,", {1, 2, 3}), reals("2,", {1, 2}));
    VERIFY_CONTAINS(fault(), "y.npy: it has 2 samples, but \"x\" has 3");
    arrays().inputs[0].test_file = "x.npy";
    VERIFY_CONTAINS(fault(), "\"y\" has no test samples");
    choose(reals("0, 2", {}), reals("", {1}));
    VERIFY_CONTAINS(fault(), "the shape is [0, 2]");
    choose(reals("2,", {1, 2}), reals("2,", {1, 2}));
    arrays().loss = Loss{.type = LossType::binary_cross_entropy};
    VERIFY_CONTAINS(fault(), "sample 1: \"y\" is 2, but a cross-entropy needs");
  }
};

ANSATZ_SUITE(ArraysTest)

}  // namespace ansatz::data

#include "arrays_test.moc"

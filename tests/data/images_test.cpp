#include "data/gathered.h"
#include "data/preview.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::data {

class ImagesTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  void put(const char* name, const char* bytes) {
    std::filesystem::create_directories((folder_ / name).parent_path());
    io::write_file(folder_ / name, bytes);
  }

  DataSet loaded(const Source& source) { return load(source, folder_.path(), all_for_training, 1); }

 private slots:
  void folders_name_the_classes() {
    put("pets/train/k10/a.pgm", "P5 4 4 255 \5\5\5\5\5\5\5\5\5\5\5\5\5\5\5\5");
    put("pets/train/k9/a.pgm", "P5 2 1 255 \1\2");
    put("pets/train/k9/._a.pgm", "hidden");
    put("pets/train/k9/Thumbs.db", "other");
    put("pets/train/k9/b.webp", "unsupported");
    put("pets/train/loose.pgm", "P5 2 1 255 \1\2");
    put("pets/test/k9/b.ppm", "P6 2 1 255 \7\7\7\3\3\3");
    const Source source = guess_source(folder_.path(), "pets");
    const DataSet set = loaded(source);
    QCOMPARE(set.encoding.targets.at(0).classes, (Names{"k9", "k10"}));
    QCOMPARE(Gathered(set).inputs, (Numbers{1, 2, 5, 5, 7, 3}));
    QCOMPARE(Gathered(set).targets, (Numbers{0, 1, 0}));
    QCOMPARE(set.parts[Part::test], std::vector{2U});
    QCOMPARE(set.rows->place(1).str(), "k10/a.pgm");
    VERIFY_CONTAINS(lines_of(set.warnings), "such as k9/b.webp");
    VERIFY_CONTAINS(lines_of(set.warnings), "in no folder of a class: 1");

    const std::vector one{folder_ / "pets/train/k10/a.pgm"};
    const auto rows = load_like(source, set.encoding, one, Targets::needed);
    QCOMPARE(Gathered(*rows, set.encoding).targets, Numbers{1});

    put("pets/train/k9/c.png", "broken");
    VERIFY_CONTAINS(testing::error_of([&] { loaded(source); }), "c.png: the image cannot be read");
  }

  void images_without_classes_are_their_own_targets() {
    put("flat/a.pgm", "P5 2 1 255 \1\2");
    Source source = guess_source(folder_.path(), "flat");
    source.as<ImageSource>()->colour = true;
    QCOMPARE(Gathered(loaded(source)).targets, (Numbers{1, 2, 1, 2, 1, 2}));
    source.as<ImageSource>()->reconstruct = false;
    VERIFY_CONTAINS(testing::error_of([&] { loaded(source); }), "have no classes");
  }

  void a_loop_of_links_ends_with_a_message() {
    put("loop/a/a.pgm", "P5 1 1 255 \1");
    std::filesystem::create_directory_symlink("..", folder_ / "loop/a/up");
    VERIFY_CONTAINS(testing::error_of([&] { guess_source(folder_.path(), "loop"); }), "8 deep");
  }
};

ANSATZ_SUITE(ImagesTest)

}  // namespace ansatz::data

#include "images_test.moc"

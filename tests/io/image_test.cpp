#include "io/image.h"

#include <stb/stb_image_write.h>

#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::io {

class ImageTest : public QObject {
  Q_OBJECT

  using Levels = std::vector<std::uint8_t>;

  testing::ScratchFolder folder_;

  static Levels levels_of(const std::filesystem::path& file, const ImageShape& shape) {
    Levels levels(shape.channels * shape.height * shape.width);
    read_image(file, shape, levels.data());
    return levels;
  }

 private slots:
  void colours_come_channels_first_on_white() {
    const Levels red_blue_clear{255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0};
    const auto file = folder_ / "a.PNG";
    QVERIFY(stbi_write_png(file.c_str(), 3, 1, 4, red_blue_clear.data(), 0) != 0);
    QCOMPARE(kind_of_file(file), FileKind::image);
    QCOMPARE(levels_of(file, image_shape(file)), (Levels{255, 0, 255, 0, 0, 255, 0, 255, 255}));
    // 0.299 and 0.114 of 255.
    QCOMPARE(levels_of(file, {1, 1, 3}), (Levels{76, 29, 255}));
  }

  void an_image_is_stretched_to_the_shape() {
    const auto file = folder_.file("a.pgm", "P5\n# by GIMP\n4 2\n255\nAAAAaaaa");
    QCOMPARE(levels_of(file, {3, 1, 1}), Levels(3, ('A' + 'a') / 2));
    const Levels narrow = levels_of(file, {1, 2, 1});
    QVERIFY(narrow[0] < narrow[1]);
  }

  void broken_and_huge_images_are_named() {
    const auto fault = [&](const char* bytes) {
      return testing::error_of([&] { levels_of(folder_.file("b.png", bytes), {1, 2, 2}); });
    };
    VERIFY_CONTAINS(fault(""), "b.png: the image cannot be read");
    VERIFY_CONTAINS(fault("<html>"), "b.png: the image cannot be read");
    VERIFY_CONTAINS(fault("P5 90 90 255 abc"), "cut short");
    VERIFY_CONTAINS(fault("P5 2 2 255 abc"), "cut short");
    VERIFY_CONTAINS(fault("P5 30000 30000 255 abc"), "30000 by 30000 pixels");
  }
};

ANSATZ_SUITE(ImageTest)

}  // namespace ansatz::io

#include "image_test.moc"

#include "multilabel/weights_file.h"

#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::multilabel {

class WeightsFileTest : public QObject {
  Q_OBJECT

  // The header has 16 bytes, and a label 56 and 8 for each weight.
  static constexpr std::size_t first_end = 16 + 56 + 16;

  testing::ScratchFolder folder_;
  std::string bytes_;

 private slots:
  void initTestCase() {
    WeightsWriter::create(folder_ / "whole", {10, 5});
    WeightsWriter(folder_ / "whole", 16)
        .append(std::array{Label{{.label = 3, .nonzeros = 2, .loss_after = 7}, {1, 9}, {0.5, -1}},
                           Label{{.label = 0}}});
    bytes_ = io::read_file(folder_ / "whole");
  }

  void labels_come_back_in_ascending_order() {
    const WeightsFile file(folder_ / "whole");
    QCOMPARE(bytes_.size(), first_end + 56);
    QVERIFY(file.find(0) == 0 && file.find(3) == 1 && !file.find(2));
    QCOMPARE(file.reports().at(1).loss_after, 7);
    QCOMPARE(file.read(1).features, (std::vector<std::uint32_t>{1, 9}));
    QCOMPARE(file.read(1).weights, (std::vector<float>{0.5, -1}));
  }

  void a_file_cut_at_any_byte_keeps_its_whole_labels() {
    for (std::size_t size = 16; size < bytes_.size(); ++size) {
      const WeightsFile file(folder_.file("cut", bytes_.substr(0, size)));
      QCOMPARE(file.reports().size(), size < first_end ? 0U : 1U);
      QCOMPARE(file.sound_bytes(), size < first_end ? 16 : first_end);
    }
  }

  void a_changed_byte_never_gives_a_wrong_label() {
    for (std::size_t place = 16; place < first_end; ++place) {
      std::string damaged = bytes_;
      damaged[place] ^= 0x10;
      const auto path = folder_.file("damaged", damaged);
      VERIFY_CONTAINS(testing::error_of([&] { const WeightsFile file(path); }),
                      "damaged at byte 16");
      QVERIFY(WeightsFile(path, WeightsFile::Damage::stop_there).reports().empty());
    }
  }
};

ANSATZ_SUITE(WeightsFileTest)

}  // namespace ansatz::multilabel

#include "weights_file_test.moc"

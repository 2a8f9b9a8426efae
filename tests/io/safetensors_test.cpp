#include "io/safetensors.h"

#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::io {

class SafetensorsTest : public QObject {
  Q_OBJECT

  // As the specification lays it out, for a header below 256 bytes.
  static std::string by_hand(const std::string& header, const std::string& data) {
    return static_cast<char>(header.size()) + std::string(7, '\0') + header + data;
  }

  static TensorFile example() {
    return {.tensors = {{"w", {2, 1}, {0.1, -HUGE_VAL}}, {"k", {}, {0.5}, true}, {"none", {0}, {}}},
            .metadata = {{"title", "\"θ\"\n"}}};
  }

 private slots:
  void the_specified_layout_is_read() {
    const testing::ScratchFolder folder;
    const std::string header = R"({"a":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}})";
    const std::string data("\x00\x00\x80\x3f\x00\x00\x00\xc0", 8);
    const Tensor tensor = read_safetensors(folder.file("a", by_hand(header, data))).tensors.at(0);
    QCOMPARE(tensor.values, (std::vector<double>{1, -2}));
    QCOMPARE(tensor_bytes(tensor), data);
  }

  void tensors_and_metadata_round_trip() {
    const testing::ScratchFolder folder;
    const TensorFile written = example();
    write_safetensors(folder / "a", written);
    const TensorFile read = read_safetensors(folder / "a");
    QCOMPARE(read.metadata, written.metadata);
    QCOMPARE(read.tensors.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) {
      QCOMPARE(read.tensors[i].name, written.tensors[i].name);
      QCOMPARE(read.tensors[i].shape, written.tensors[i].shape);
      QCOMPARE(read.tensors[i].values, written.tensors[i].values);
      QCOMPARE(read.tensors[i].single, written.tensors[i].single);
    }
  }

  void a_truncated_file_is_refused() {
    const testing::ScratchFolder folder;
    write_safetensors(folder / "a", example());
    for (auto size = std::filesystem::file_size(folder / "a"); size-- > 0;) {
      std::filesystem::resize_file(folder / "a", size);
      VERIFY_CONTAINS(testing::error_of([&] { read_safetensors(folder / "a"); }), "cut short");
    }
  }

  void a_header_that_lies_is_refused() {
    const testing::ScratchFolder folder;
    for (const char* header :
         {R"([])", R"({"a":1})", R"({"a":{"dtype":"F64","shape":[2],"data_offsets":[0,8]}})",
          R"({"a":{"dtype":"F64","shape":[-1,-1],"data_offsets":[0,8]}})",
          R"({"a":{"dtype":"F64","shape":[1],"data_offsets":[8,16]}})"}) {
      const auto path = folder.file("a", by_hand(header, "12345678"));
      VERIFY_CONTAINS(testing::error_of([&] { read_safetensors(path); }), "damaged");
    }
  }
};

ANSATZ_SUITE(SafetensorsTest)

}  // namespace ansatz::io

#include "safetensors_test.moc"

#include <zlib.h>

#include "core/random.h"
#include "io/array_bytes.h"
#include "io/array_file.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::io {

using namespace std::string_literals;
using testing::idx_bytes;
using testing::npy_bytes;

class ArrayTest : public QObject {
  Q_OBJECT

  using Numbers = std::vector<double>;
  using Axes = std::vector<std::int64_t>;

  testing::ScratchFolder folder_;

  static Numbers numbers_of(const Array& array) {
    Numbers numbers(array.size());
    array.copy(0, array.size(), 1, numbers.data());
    return numbers;
  }

  Array array_of(const std::string& bytes) { return read_array(folder_.file("a", bytes)); }

  std::string fault_of(const std::string& bytes) {
    return testing::error_of([&] { array_of(bytes); });
  }

  std::string gzipped(const std::string& bytes) {
    gzFile file = gzopen((folder_ / "z").c_str(), "wb");
    gzwrite(file, bytes.data(), bytes.size());
    gzclose(file);
    return read_file(folder_ / "z");
  }

 private slots:
  void every_npy_type_reads_in_both_byte_orders() {
    const std::vector<std::tuple<std::string, std::string, double>> cases{
        {"b1", "\1", 1},
        {"u1", "\xFE", 254},
        {"i1", "\xFE", -2},
        {"u2", "\xFF\xFE", 65534},
        {"i2", "\xFF\xFE", -2},
        {"u4", "\xFF\xFF\xFF\xFE", 4294967294.0},
        {"i4", "\xFF\xFF\xFF\xFE", -2},
        {"u8", "\x80\0\0\0\0\0\0\0"s, 0x1p63},
        {"i8", "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFE", -2},
        {"f2", "\xC1\0"s, -2.5},
        {"f2", "\x7B\xFF", 65504},
        {"f2", "\0\1"s, 0x1p-24},
        {"f4", "\xC0\x20\0\0"s, -2.5},
        {"f8", "\xC0\x04\0\0\0\0\0\0"s, -2.5}};
    for (const auto& [type, big, value] : cases) {
      const std::string little(big.rbegin(), big.rend());
      QCOMPARE(numbers_of(array_of(npy_bytes('>' + type, "2,", big + big))), Numbers(2, value));
      QCOMPARE(numbers_of(array_of(npy_bytes('<' + type, "1,", little))), Numbers{value});
    }
  }

  void fortran_order_gives_the_same_array() {
    const core::Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
      Axes shape(3);
      std::string axes;
      for (int axis = 0; axis < 3; ++axis) {
        shape[axis] = 1 + static_cast<int>(random.bits(3 * trial + axis) % 4);
        axes += std::to_string(shape[axis]) + "L, ";
      }
      Numbers expected;
      Numbers stored(shape[0] * shape[1] * shape[2]);
      for (std::size_t at = 0; at < stored.size(); ++at) {
        const std::size_t row = at / shape[2];
        stored[row / shape[1] + shape[0] * (row % shape[1] + shape[1] * (at % shape[2]))] =
            expected.emplace_back(at);
      }
      const Array array = array_of(npy_bytes("=f8", axes, testing::bytes_of(stored), true));
      QCOMPARE(array.shape(), shape);
      QCOMPARE(numbers_of(array), expected);
    }
  }

  void idx_is_big_endian_and_may_be_gzipped() {
    const std::string bytes = idx_bytes(0x0B, {2, 1}, "\1\2\xFF\xFF");
    for (const std::string& file : {bytes, gzipped(bytes)}) {
      QCOMPARE(array_of(file).shape(), (Axes{2, 1}));
      QCOMPARE(numbers_of(array_of(file)), (Numbers{258, -1}));
      QVERIFY(is_array_file(folder_ / "a"));
    }
    QCOMPARE(array_of(idx_bytes(8, {300}, std::string(300, 'a'))).bytes(), 300U);
    QVERIFY(!is_array_file(folder_.file("a", "x,y\n")));
  }

  void archives_give_their_arrays_by_key() {
    const auto file = folder_ / "a.npz";
    for (const int method : {ZIP_CM_STORE, ZIP_CM_DEFLATE}) {
      testing::write_zip(file,
                         {{"y.npy", npy_bytes("|u1", "2,", "\1\2")},
                          {"notes.txt", "none"},
                          {"x.npy", npy_bytes("|u1", "3,", "\1")}},
                         method);
      QCOMPARE(npz_keys(file).value(), (std::vector<std::string>{"y", "x"}));
      QCOMPARE(numbers_of(read_array(file, "y")), (Numbers{1, 2}));
      VERIFY_CONTAINS(testing::error_of([&] { read_array(file, "x"); }),
                      "array \"x\": the header announces the shape [3]");
    }
    const auto cut = folder_.file("cut.npz", read_file(file).substr(0, 100));
    VERIFY_CONTAINS(testing::error_of([&] { npz_keys(cut); }), "is damaged");
  }

  void lying_headers_are_refused_before_memory_is_taken() {
    for (const std::string& bytes :
         {idx_bytes(8, {60000, 280, 280}, "abc"), idx_bytes(0x0E, {~0U, ~0U, ~0U}, "abc"),
          npy_bytes("<f8", "4294967296, 4294967296", "abc")}) {
      VERIFY_CONTAINS(fault_of(bytes), "more than the file holds");
      VERIFY_CONTAINS(fault_of(gzipped(bytes)), "more than the file holds");
    }
    for (const char* shape : {"-1,", "99999999999999999999,", "x"}) {
      VERIFY_CONTAINS(fault_of(npy_bytes("<f8", shape, "")), "header is damaged");
    }
    VERIFY_CONTAINS(fault_of("\x93NUMPY\2\0\xFF\xFF\xFF\xFF"s), "header is damaged");
    VERIFY_CONTAINS(fault_of(idx_bytes(8, std::vector(33, 1U), "a")), "not an npy, npz or IDX");
    VERIFY_CONTAINS(testing::error_of([] { return Array({}, {1 << 20, 1 << 20}, {}); }), "16 GB");
  }

  void objects_text_and_complex_numbers_are_named() {
    for (const std::string type : {"|O", "<U3", "<c16", "<M8[s]"}) {
      VERIFY_CONTAINS(fault_of(npy_bytes(type, "1,", "")), "of type \"" + type + '"');
    }
  }

  void a_file_cut_anywhere_is_refused() {
    const std::string idx = idx_bytes(8, {2, 3}, "abcdef");
    for (const std::string& bytes : {idx, gzipped(idx), npy_bytes("<i2", "3,", "abcdef")}) {
      for (std::size_t size = 0; size < bytes.size(); ++size) {
        QVERIFY2(!fault_of(bytes.substr(0, size)).empty(), qPrintable(QString::number(size)));
      }
    }
  }

  void a_wrong_checksum_is_noticed() {
    std::string bytes = gzipped(idx_bytes(8, {3}, "abc"));
    bytes[bytes.size() - 6] ^= 1;
    VERIFY_CONTAINS(fault_of(bytes), "compressed file is damaged");
  }

  void a_changed_header_gives_a_message_or_no_more_than_the_file_has() {
    const core::Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
      std::string bytes = trial % 4 == 0 ? idx_bytes(8, {2, 6}, "abcdefghijkl")
                                         : npy_bytes("<i2", "2, 3", "abcdefghijkl", true);
      bytes[random.bits(2 * trial) % std::min<std::size_t>(bytes.size(), 72)] =
          "\0\1\2\xFF(),:' 09"[random.bits(2 * trial + 1) % 12];
      std::size_t size = 0;
      testing::error_of([&] { size = array_of(bytes).bytes(); });
      QVERIFY(size < bytes.size());
    }
  }
};

ANSATZ_SUITE(ArrayTest)

}  // namespace ansatz::io

#include "array_test.moc"

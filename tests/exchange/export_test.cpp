#include <QProcess>

#include <zip.h>

#include "exchange/specimen.h"
#include "io/json.h"
#include "io/safetensors.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::exchange {

class ExportTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  static std::string zip_entry(const std::filesystem::path& path, const char* name) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(path.c_str(), ZIP_RDONLY | ZIP_CHECKCONS, nullptr), zip_discard);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        archive ? zip_fopen(archive.get(), name, 0) : nullptr, zip_fclose);
    std::string bytes(10000, '\0');
    bytes.resize(file ? zip_fread(file.get(), bytes.data(), bytes.size()) : 0);
    return bytes;
  }

 private slots:
  void the_specimen_has_every_activation() {
    QCOMPARE(specimen(false).network.signature.outputs.size(),
             static_cast<std::size_t>(kernels::Activation::atan) + 1);
  }

  void safetensors_hold_all_that_the_network_needs() {
    write_as("safetensors", specimen(true), folder_ / "a.safetensors");
    const io::TensorFile file = io::read_safetensors(folder_ / "a.safetensors");
    std::map<std::string, std::vector<double>> values;
    for (const io::Tensor& tensor : file.tensors) {
      QVERIFY(tensor.single);
      values[tensor.name] = tensor.values;
    }
    QVERIFY((values == decltype(values){{"unit.factor", {2, 1}},
                                        {"unit.offset", {-1, 0}},
                                        {"mix.weight", {1, 2, -3, 0.5}},
                                        {"mix.bias", {0.25, -1}},
                                        {"fixed.weight", {0.5, -0.25}},
                                        {"unknown_nu", {0.25}}}));
    const core::Value description = io::parse_json(file.metadata.at("ansatz"), "");
    QVERIFY(description.at("title") == specimen(true).title);
    QVERIFY(description.at("inputs.1") == "t");
    QVERIFY(description.at("operations.2.tensors.1") == "mix.bias");
    QVERIFY(description.at("operations.5.first") == 1);
    QVERIFY(description.at("operations.12.type") == "gelu");
  }

  void npz_follows_numpy_s_specification() {
    const auto path = folder_ / "a.npz";
    write_as("npz", specimen(false), path);
    const std::string weight = zip_entry(path, "mix.weight.npy");
    QCOMPARE(weight.size(), 128U + 4 * 8);
    QCOMPARE(weight.substr(0, 10), std::string("\x93NUMPY\x01\x00\x76\x00", 10));
    VERIFY_CONTAINS(weight, "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 2)} ");
    QCOMPARE(weight.substr(127, 17), std::string("\n\0\0\0\0\0\0\xF0\x3F\0\0\0\0\0\0\0\x40", 17));
    VERIFY_CONTAINS(zip_entry(path, "mix.bias.npy"), "'shape': (2,)");
    VERIFY_CONTAINS(zip_entry(path, "unknown_nu.npy"), "'shape': ()");
    VERIFY_CONTAINS(zip_entry(path, "ansatz.json"), "\"operations\"");
  }

  void cpp_headers_compile_together_and_give_the_network_s_values() {
    write_as("cpp", specimen(false), folder_ / "class.h");
    write_as("cpp", specimen(true), folder_ / "2 (small).h");
    const auto source = folder_.file("main.cpp", R"(
      #include <cstdio>
      #include "class.h"
      #include "2 (small).h"
      int main() {
        for (const float x : {0.25f, 0.75f}) {
          for (const double y : ansatz_class::evaluate({x, 1})) std::printf("%.17g|", y);
          for (const double y : ansatz_2_small_::evaluate({x, 1})) std::printf("%.17g|", y);
        }
        std::printf("%g|%s", ansatz_class::unknown_values[0], ansatz_class::title);
      })");
    const QString program = (folder_ / "program").c_str();
    QCOMPARE(QProcess::execute(ANSATZ_COMPILER, {"-std=c++17", "-Wall", "-Wextra", "-Wconversion",
                                                 "-Werror", source.c_str(), "-o", program}),
             0);
    QProcess process;
    process.start(program, QStringList());
    QVERIFY(process.waitForFinished());
    QByteArrayList printed = process.readAllStandardOutput().split('|');
    QCOMPARE(printed.size(), 50);
    for (const double x : {0.25, 0.75}) {
      for (const double tolerance : {1e-14, 1e-6}) {
        for (const double expected : specimen_values(x, 1)) {
          VERIFY_NEAR(printed.takeFirst().toDouble(), expected, tolerance);
        }
      }
    }
    QCOMPARE(printed[0], "0.25");
    QCOMPARE(printed[1].toStdString(), specimen(false).title);
  }

  void a_path_that_cannot_be_written_is_named() {
    for (const Format& format : formats()) {
      VERIFY_CONTAINS(testing::error_of([&] { format.write(specimen(false), folder_ / "no/a"); }),
                      "no/a: cannot write the file");
    }
  }
};

ANSATZ_SUITE(ExportTest)

}  // namespace ansatz::exchange

#include "export_test.moc"

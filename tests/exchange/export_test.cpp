#include <QProcess>

#include <zip.h>

#include "exchange/chain.h"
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

  // What the program prints, cut at each bar. Nothing if it does not compile without a warning.
  [[nodiscard]] QByteArrayList output_of(std::string_view code) const {
    const QString program = (folder_ / "program").c_str();
    if (QProcess::execute(ANSATZ_COMPILER,
                          {"-std=c++17", "-Wall", "-Wextra", "-Wconversion", "-Werror",
                           folder_.file("main.cpp", code).c_str(), "-o", program}) != 0) {
      return {};
    }
    QProcess process;
    process.start(program, QStringList());
    process.waitForFinished();
    return process.readAllStandardOutput().split('|');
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
    QByteArrayList printed = output_of(R"(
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
    QCOMPARE(printed.size(), 62);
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

  void a_header_for_a_table_gives_the_engine_s_values_and_keeps_names_as_text() {
    const std::string name = "*/ \"\\\n#error ?\?/";
    Trained trained = trained_chain(
        R"({"type": "dense", "units": 6,
            "weight_transforms": [{"type": "normalize"}, {"type": "quantize", "precision": 64}]},
           {"type": "batch_norm"}, {"type": "dropout"}, {"type": "reshape", "shape": [2, 3]},
           {"type": "batch_norm"}, {"type": "layer_norm"}, {"type": "normalize", "order": 3},
           {"type": "clamp", "min": -0.4, "max": 0.5}, {"type": "quantize", "precision": 100},
           {"type": "normalize", "order": 0}, {"type": "softmax"},)",
        {.inputs = {name, "colour"},
         .input_ports = {{.mean = {40}, .deviation = {8}}, {{2}, {"red", name}}}});
    for (model::Primitive& primitive : trained.network.primitives) {
      primitive.node = name;
    }
    trained.network.tensors.front().name = name;
    write_as("cpp", trained, folder_ / "wide.h");
    trained.single = true;
    write_as("cpp", trained, folder_ / "narrow.h");
    const QByteArrayList printed = output_of(R"(
      #include <cstdio>
      #include "wide.h"
      #include "narrow.h"
      int main() {
        for (const double y : ansatz_wide::evaluate({47, 0, 1})) std::printf("%.17g|", y);
        for (const double y : ansatz_narrow::evaluate({47, 0, 1})) std::printf("%.17g|", y);
        std::printf("%s|%s", ansatz_wide::input_names[0], ansatz_wide::input_names[2]);
      })");
    QCOMPARE(printed.size(), 6);
    const std::vector<double> expected = predictions(trained, {47, 0, 1});
    for (int index = 0; index < 4; ++index) {
      VERIFY_NEAR(printed[index].toDouble(), expected[index % 2], index < 2 ? 1e-12 : 1e-4);
    }
    QCOMPARE(printed[4].toStdString(), name);
    QCOMPARE(printed[5].toStdString(), "colour=" + name);
  }

  void what_a_format_cannot_compute_is_refused_by_node() {
    const Trained trained = trained_chain(
        R"({"id": "filter", "type": "conv1d"},
           {"id": "hiss", "type": "gaussian_noise", "magnitude": 0.1}, {"type": "flatten"},
           {"id": "chip", "type": "dense",
            "weight_transforms": [{"type": "quantize", "stochastic": true}]},)",
        one_array({4}));
    const auto refusal = [&](const char* format) {
      return testing::error_of([&] { write_as(format, trained, folder_ / "refused"); });
    };
    for (const char* format : {"onnx", "cpp"}) {
      VERIFY_CONTAINS(refusal(format), "node \"hiss\": its noise");
      VERIFY_CONTAINS(refusal(format), "node \"chip\": its noise or stochastic rounding");
    }
    VERIFY_CONTAINS(refusal("cpp"), "node \"filter\": a C++ header cannot hold convolutions");
    QVERIFY(!exists(folder_ / "refused"));
    QCOMPARE(refusal("safetensors") + refusal("npz"), "");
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

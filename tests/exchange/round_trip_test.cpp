// An exported network, imported again, predicts what it did before.
#include <onnx/checker.h>
#include <onnx/shape_inference/implementation.h>

#include <random>

#include "exchange/chain.h"
#include "exchange/specimen.h"
#include "io/scratch_folder.h"
#include "model/nodes.h"
#include "support/suite.h"

namespace ansatz::exchange {

struct Trip {
  std::vector<int> shape;
  std::string nodes;
};

namespace {

std::vector<Trip> trips() {
  std::vector<Trip> all{
      {{3}, R"({"type": "dense", "bias": false},
               {"type": "dense", "units": 5, "activation": "tanh", "adaptive": true},)"},
      {{3}, R"({"type": "periodic", "periods": [2, 0, 3], "harmonics": 2},
               {"type": "fourier", "features": 3}, {"type": "siren", "units": 4, "omega": 2},)"},
      {{3},
       R"({"type": "residual"}, {"type": "modified_mlp", "units": 4}, {"type": "piratenet"},)"},
      {{4}, R"({"id": "cut", "type": "split", "sizes": [1, 2, 1]},
               {"id": "a", "type": "multiply", "from": ["cut:part1", "cut:part2"]},
               {"id": "b", "type": "subtract", "from": ["cut:part3", "a"]},
               {"id": "c", "type": "add", "from": ["a", "b", "cut:part2"]},
               {"id": "d", "type": "dot", "from": ["a", "c"]},
               {"type": "concatenate", "from": ["d", "b"]}, {"type": "softmax"},)"},
      {{2}, R"json({"type": "formula", "formulas": ["atan(n1)*n2^2", "sqrt(2 + cos(n1))/exp(n2)",
                    "log(1 + abs(n2)) + max(n1, 0.2)", "asin(tanh(n1))", "3"]},)json"},
      {{5}, R"({"type": "normalize", "order": 3}, {"type": "clamp", "min": -0.4, "max": 0.6},
               {"type": "normalize", "order": 0}, {"type": "quantize", "precision": 7},
               {"type": "normalize", "order": 1}, {"type": "dropout"},)"},
      {{5}, R"({"type": "dense", "weight_transforms": [{"type": "normalize", "order": 0},
                {"type": "clamp", "max": 0.5}, {"type": "quantize", "precision": 8}]},
               {"type": "batch_norm"}, {"type": "layer_norm", "epsilon": 0.01},)"},
      {{12}, R"({"type": "conv1d", "filters": 3, "size": [4], "activation": "relu"},
                {"type": "max_pool", "size": [3], "stride": [2]}, {"type": "upsample"},
                {"type": "transposed_conv1d", "filters": 2, "stride": [2]},
                {"type": "average_pool"}, {"type": "layer_norm"},)"},
      {{2, 7, 6},
       R"({"type": "conv2d", "filters": 3, "size": [3, 2], "stride": [2, 1], "bias": false},
          {"type": "batch_norm"}, {"type": "scale", "factor": [1, 2, 3], "offset": [0.5]},
          {"type": "transposed_conv2d", "filters": 2, "stride": [2], "padding": [1, 0],
           "output_padding": [1, 0]},
          {"type": "max_pool"}, {"type": "upsample", "factor": [1, 2]},
          {"type": "conv2d", "filters": 2, "stride": [2], "padding": [2, 0]},
          {"type": "global_average_pool"},)"},
      {{18}, R"({"id": "image", "type": "reshape", "shape": [2, 3, 3]},
                {"id": "cut", "type": "split"}, {"id": "gain", "type": "dense", "units": 1, "from": ["in"]},
                {"id": "lit", "type": "multiply", "from": ["gain", "cut:part2"]},
                {"type": "concatenate", "from": ["lit", "image", "cut:part1"]},
                {"type": "average_pool", "stride": [1]}, {"type": "softmax"},)"},
      {{4},
       R"({"id": "first", "type": "block", "block": "cell"}, {"type": "block", "block": "cell"},
               {"type": "block", "block": "cell", "weights_of": "first"},)"},
      {{2, 3}, R"({"id": "sample", "type": "step"},
                  {"id": "state", "type": "delay", "start": 0.5, "from": ["unit"]},
                  {"type": "concatenate", "from": ["sample", "state"]},
                  {"id": "unit", "type": "dense", "units": 4, "activation": "tanh"},)"}};
  for (const model::ActivationEntry& entry : model::activations()) {
    all.push_back({{2, 3}, R"({"type": ")" + entry.name + R"("},)"});
  }
  return all;
}

}  // namespace

class RoundTripTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  // Throws if the ONNX library finds fault with the file, or infers other types or shapes.
  Imported there_and_back(const Trained& trained) {
    write_as("onnx", trained, folder_ / "a.onnx");
    onnx::ModelProto model;
    model.ParseFromString(io::read_file(folder_ / "a.onnx"));
    onnx::checker::check_model(model);
    onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), {true, 1});
    return import_onnx(folder_ / "a.onnx");
  }

  void verify_trip(Trained trained, const std::string& label) {
    std::mt19937 generator(2);
    std::vector<double> inputs(5 * trained.network.primitives.front().width);
    std::ranges::generate(inputs, [&] { return std::normal_distribution()(generator); });
    const std::vector<double> expected = predictions(trained, inputs);
    for (const bool single : {false, true}) {
      trained.single = single;
      const Imported imported = there_and_back(trained);
      const std::vector<double> actual =
          predictions(trained_import(imported, imported.signature), inputs);
      QCOMPARE(actual.size(), expected.size());
      for (std::size_t index = 0; index < actual.size(); ++index) {
        QVERIFY2(std::abs(actual[index] - expected[index]) < (single ? 1e-4 : 1e-11),
                 label.c_str());
      }
    }
  }

 private slots:
  void every_node_comes_back_with_the_same_predictions() {
    for (const Trip& trip : trips()) {
      const std::string error = testing::error_of(
          [&] { verify_trip(trained_chain(trip.nodes, one_array(trip.shape)), trip.nodes); });
      QVERIFY2(error.empty(), (trip.nodes + error).c_str());
    }
  }

  void no_type_of_node_is_left_out() {
    // These are in every chain, have a test of their own, or are never exported.
    std::string known = R"("input" "output" "flatten" "trained")";
    for (const Trip& trip : trips()) {
      known += trip.nodes;
    }
    for (const core::Type& type : model::NodeKind::family()) {
      if (!type.name.ends_with("_noise") &&
          model::Node(type.name)->group() != model::Group::gradients) {
        QVERIFY2(known.find('"' + type.name + '"') != std::string::npos, type.name.c_str());
      }
    }
  }

  void a_trained_node_is_exported_with_its_weights() {
    write_as("safetensors", trained_chain(R"({"type": "residual"},)", one_array({3})),
             folder_ / "inner.safetensors");
    model::Signature signature = one_array({3});
    signature.folder = folder_.path();
    verify_trip(trained_chain(R"({"type": "trained", "file": "inner.safetensors"},)", signature),
                "trained");
  }

  void several_arrays_come_back_by_name() {
    const Trained trained =
        trained_chain("", {.inputs = {"x", "signal"}, .input_ports = {{}, {{2, 3}}}});
    verify_trip(trained, "several");
    QCOMPARE(there_and_back(trained).signature.inputs, trained.network.signature.inputs);
  }

  void the_specimen_comes_back_as_a_network_for_equations() {
    const Trained original = specimen(false);
    const Trained trained = trained_import(there_and_back(original), original.network.signature);
    const std::vector<double> actual = predictions(trained, {0.75, 1});
    const std::vector<double> expected = specimen_values(0.75, 1);
    QCOMPARE(actual.size(), expected.size());
    for (std::size_t index = 0; index < actual.size(); ++index) {
      VERIFY_NEAR(actual[index], expected[index], 1e-13);
    }
  }

  void layers_keep_their_ids_and_take_back_their_activations() {
    const Imported imported = there_and_back(trained_chain(
        R"({"id": "hidden", "type": "dense", "units": 7, "activation": "gelu"},)", one_array({3})));
    const auto hidden = std::ranges::find(imported.graph.nodes, "hidden",
                                          [](const model::Node& node) { return node->id; });
    QVERIFY(hidden != imported.graph.nodes.end());
    QCOMPARE(hidden->as<model::Dense>()->units, 7);
    QCOMPARE(model::entry_of(hidden->as<model::Dense>()->activation)->name, "gelu");
    // Between the ends, the two scales and the two layers.
    QCOMPARE(imported.graph.nodes.size(), 6U);
    QCOMPARE((*hidden)->position.size(), 2U);
  }

  void a_damaged_export_is_imported_or_refused_but_nothing_else() {
    std::mt19937 generator(3);
    int refusals = 0;
    for (const Trip& trip : trips()) {
      there_and_back(trained_chain(trip.nodes, one_array(trip.shape)));
      onnx::ModelProto model;
      model.ParseFromString(io::read_file(folder_ / "a.onnx"));
      model.clear_metadata_props();
      for (int round = 0; round < 12; ++round) {
        std::string bytes = model.SerializeAsString();
        bytes[generator() % bytes.size()] ^= static_cast<char>(1 << generator() % 8);
        try {
          import_onnx(folder_.file("damaged.onnx", bytes));
        } catch (const core::InputError& error) {
          VERIFY_CONTAINS(error.what(), "damaged.onnx");
          ++refusals;
        }
      }
    }
    QVERIFY(refusals > 50);
  }
};

ANSATZ_SUITE(RoundTripTest)

}  // namespace ansatz::exchange

#include "round_trip_test.moc"

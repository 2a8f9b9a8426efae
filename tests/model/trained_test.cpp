#include <QTemporaryDir>

#include "drafts.h"
#include "model/composition.h"
#include "model/stored.h"
#include "support/suite.h"

namespace ansatz::model {

class TrainedTest : public QObject {
  Q_OBJECT

  using Numbers = std::vector<double>;
  using Names = std::vector<std::string>;

  // One input and one target, both standardised.
  [[nodiscard]] Signature table(double mean, double deviation) const {
    const Port port{.mean = {mean}, .deviation = {deviation}};
    return {.inputs = {"x"},
            .outputs = {"y"},
            .input_ports = {port},
            .output_ports = {port},
            .folder = folder_.path().toStdString()};
  }

  static Graph user_of(core::Value::Object options) {
    return make_graph({make_node("in", "input"), make_node("old", "trained", std::move(options)),
                       make_node("out", "output")},
                      {"in old out"});
  }

  static Numbers at_start(const Lowered& lowered, double x) {
    const Network& network = lowered.network.value();
    return evaluate(network, initial_weights(network, core::Random(1)), {x});
  }

  QTemporaryDir folder_;

 private slots:
  // With z = (x − 10) / 2, hidden1 = relu(3 z + 1) and y = 10 + 2 (5 hidden1 − 4).
  void initTestCase() {
    const Signature signature = table(10, 2);
    const Lowered lowered =
        lower(plain_graph({.layers = 1, .width = 1, .activation = "relu"}), signature);
    io::write_safetensors(signature.folder / "old.safetensors",
                          stored_file(lowered.network.value(), {{3, 1, 5, -4}}, false));
  }

  void a_trained_model_keeps_its_own_units_and_is_frozen() {
    const Lowered lowered = lower(user_of({{"file", "old.safetensors"}}), table(-7, 4));
    QCOMPARE(at_start(lowered, 14), Numbers{72});
    QCOMPARE(lowered.network->parameter_count, 0U);
    QCOMPARE(lowered.nodes[1].frozen, 4U);
  }

  void it_can_be_cut_short_unfrozen_and_put_under_an_equation() {
    const Graph graph =
        user_of({{"file", "old.safetensors"}, {"until", "hidden1"}, {"frozen", false}});
    const Lowered lowered =
        lower(graph, {.inputs = {"x"}, .outputs = {"u"}, .folder = table(0, 1).folder});
    QCOMPARE(at_start(lowered, 14), Numbers{7});
    QCOMPARE(lowered.network->parameter_count, 2U);
    QCOMPARE(lowered.network->tensors[0].name, "old.hidden1.weight");
  }

  void its_faults_name_the_option() {
    const auto faults = [&](const char* file, const char* until) {
      return faults_of(lower(user_of({{"file", file}, {"until", until}}), table(0, 1)));
    };
    VERIFY_CONTAINS(faults("", ""), "model.nodes.1.file: choose a model");
    VERIFY_CONTAINS(faults("gone.safetensors", ""), "model.nodes.1.file: ");
    VERIFY_CONTAINS(faults("old.safetensors", "code"), "its nodes are in, hidden1, head, out");
    Signature wide = table(0, 1);
    wide.input_ports = {{.shape = {3}}};
    VERIFY_CONTAINS(faults_of(lower(user_of({{"file", "old.safetensors"}}), wide)),
                    "its input is 3 wide, but that model takes 1 values (x)");
  }

  void starting_weights_are_matched_by_name() {
    Graph graph = plain_graph({.layers = 1, .width = 1, .activation = "relu"});
    graph.weights = "old.safetensors";
    const Lowered lowered = lower(graph, table(10, 2));
    QCOMPARE(faults_of(lowered), "");
    QCOMPARE(at_start(lowered, 14), Numbers{72});
    graph.weights = "gone.safetensors";
    VERIFY_CONTAINS(faults_of(lower(graph, table(10, 2))), "model.weights: ");
    QVERIFY(!lower(graph, table(10, 2)).network);
  }

  void what_does_not_match_is_reported() {
    Graph graph = plain_graph({.layers = 1, .width = 2});
    rename(graph, 1, "wide");
    graph.weights = "old.safetensors";
    const Signature signature = table(0, 1);
    const Lowered lowered = lower(graph, signature);
    const WeightReport report =
        match_weights(lowered.network.value(), signature.folder / graph.weights);
    QCOMPARE(report.matched, Names{"head.bias"});
    QCOMPARE(report.other_shape, Names{"head.weight"});
    QCOMPARE(report.missing, (Names{"wide.weight", "wide.bias"}));
    QCOMPARE(report.unused, (Names{"hidden1.bias", "hidden1.weight"}));
    VERIFY_CONTAINS(faults_of(lowered), "1 of the network's 4 tensors start from this file");
    QCOMPARE(initial_weights(*lowered.network, core::Random(1)).parameters.back(), -4.0);
  }

  void every_file_name_is_found() {
    Graph graph = user_of({{"file", "a"}});
    graph.blocks.emplace_back("block", user_of({{"file", "b"}}));
    QCOMPARE(file_names(graph).size(), 2U);
    graph.weights = "c";
    QCOMPARE(*file_names(graph).front(), "c");
    QCOMPARE(*file_names(graph).back(), "b");
  }
};

ANSATZ_SUITE(TrainedTest)

}  // namespace ansatz::model

#include "trained_test.moc"

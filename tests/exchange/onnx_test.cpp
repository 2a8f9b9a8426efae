#include <onnx/checker.h>

#include <cstring>
#include <numeric>

#include "exchange/chain.h"
#include "exchange/specimen.h"
#include "io/scratch_folder.h"
#include "model/nodes.h"
#include "support/suite.h"

namespace ansatz::exchange {
namespace {

using Row = std::vector<double>;

template <class Number>
Row raw_numbers(const std::string& bytes) {
  std::vector<Number> numbers(bytes.size() / sizeof(Number));
  std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return {numbers.begin(), numbers.end()};
}

// An operator on a batch of one row, as the ONNX specification defines it.
Row apply_operator(const onnx::NodeProto& node, const std::vector<Row>& inputs) {
  static const std::map<std::string, double (*)(double, double)> elementwise{
      {"Add", [](double a, double b) { return a + b; }},
      {"Mul", [](double a, double b) { return a * b; }},
      {"Sub", [](double a, double b) { return a - b; }},
      {"Div", [](double a, double b) { return a / b; }},
      {"Max", [](double a, double b) { return std::max(a, b); }},
      {"Min", [](double a, double b) { return std::min(a, b); }},
      {"LeakyRelu", [](double a, double) { return a > 0 ? a : 0.01 * a; }},
      {"Elu", [](double a, double) { return a > 0 ? a : std::expm1(a); }},
      {"Selu",
       [](double a, double) { return 1.0507010 * (a > 0 ? a : 1.6732632 * std::expm1(a)); }},
      {"Reciprocal", [](double a, double) { return 1 / a; }},
      {"Sqrt", [](double a, double) { return std::sqrt(a); }},
      // In float32, as it is run.
      {"Atan", [](double a, double) -> double { return std::atan(static_cast<float>(a)); }},
      {"Abs", [](double a, double) { return std::abs(a); }},
      {"Neg", [](double a, double) { return -a; }},
      {"Exp", [](double a, double) { return std::exp(a); }},
      {"Log", [](double a, double) { return std::log(a); }},
      {"Erf", [](double a, double) { return std::erf(a); }},
      {"Sin", [](double a, double) { return std::sin(a); }},
      {"Tanh", [](double a, double) { return std::tanh(a); }},
      {"Relu", [](double a, double) { return std::max(a, 0.0); }},
      {"Sigmoid", [](double a, double) { return 1 / (1 + std::exp(-a)); }},
      {"Softplus", [](double a, double) { return std::log(1 + std::exp(a)); }},
      {"Cast", [](double a, double) { return a; }},
  };
  const Row& first = inputs.front();
  const auto is = [&](const char* type, const char* attribute) {
    return node.op_type() == type && node.attribute(0).name() == attribute &&
           node.attribute(0).i() == 1;
  };
  Row result;
  if (is("Gemm", "transB")) {
    for (std::size_t row = 0; row * first.size() < inputs[1].size(); ++row) {
      result.push_back(std::inner_product(first.begin(), first.end(),
                                          &inputs[1][row * first.size()],
                                          inputs.size() > 2 ? inputs[2].at(row) : 0.0));
    }
  } else if (is("Concat", "axis")) {
    for (const Row& input : inputs) {
      result.insert(result.end(), input.begin(), input.end());
    }
  } else if (node.op_type() == "Slice" && inputs.at(3) == Row{1}) {
    result.assign(first.begin() + std::lround(inputs[1][0]),
                  first.begin() + std::lround(inputs[2][0]));
  } else {
    for (std::size_t index = 0; index < first.size(); ++index) {
      const double second = inputs.back()[index % inputs.back().size()];
      result.push_back(elementwise.at(node.op_type())(first[index], second));
    }
  }
  return result;
}

Row run_graph(const onnx::GraphProto& graph, const Row& input) {
  std::map<std::string, Row> values{{"input", input}};
  for (const onnx::TensorProto& tensor : graph.initializer()) {
    const auto& integers = tensor.int64_data();
    values[tensor.name()] = !integers.empty() ? Row(integers.begin(), integers.end())
                            : tensor.data_type() == onnx::TensorProto::FLOAT
                                ? raw_numbers<float>(tensor.raw_data())
                                : raw_numbers<double>(tensor.raw_data());
  }
  for (const onnx::NodeProto& node : graph.node()) {
    std::vector<Row> inputs;
    for (const std::string& name : node.input()) {
      inputs.push_back(values.at(name));
    }
    values[node.output(0)] = apply_operator(node, inputs);
  }
  return values.at("output");
}

}  // namespace

class OnnxTest : public QObject {
  Q_OBJECT

  // Throws if the ONNX library finds fault with the file.
  static onnx::ModelProto exported(const Trained& trained) {
    const testing::ScratchFolder folder;
    write_as("onnx", trained, folder / "a.onnx");
    onnx::ModelProto model;
    model.ParseFromString(io::read_file(folder / "a.onnx"));
    onnx::checker::check_model(model);
    return model;
  }

 private slots:
  void the_graph_takes_any_batch_and_gives_the_network_s_values() {
    for (const bool single : {false, true}) {
      const onnx::ModelProto model = exported(specimen(single));
      QCOMPARE(model.graph().input_size(), 1);
      const auto& type = model.graph().input(0).type().tensor_type();
      QVERIFY(type.elem_type() == (single ? onnx::TensorProto::FLOAT : onnx::TensorProto::DOUBLE));
      QCOMPARE(type.shape().dim(0).dim_param(), "batch");
      QCOMPARE(type.shape().dim(1).dim_value(), 2);
      for (const double x : {0.25, 0.75}) {
        const Row outputs = run_graph(model.graph(), {x, 1});
        const Row expected = specimen_values(x, 1);
        QCOMPARE(outputs.size(), expected.size());
        for (std::size_t index = 0; index < expected.size(); ++index) {
          VERIFY_NEAR(outputs[index], expected[index], single ? 1e-6 : 1e-14);
        }
      }
    }
  }

  void every_architecture_is_exported_with_a_formula_after_it() {
    for (const model::ArchitectureEntry& entry : model::architectures()) {
      model::Graph graph = model::plain_graph({.layers = 2,
                                               .width = 4,
                                               .periods = {1, 3},
                                               .output_factor = {1},
                                               .architecture = entry.architecture});
      model::Node& last = graph.nodes[graph.nodes.size() - 2] = model::Node("formula");
      last->id = "units";
      last.as<model::Formula>()->formulas = {"x*(1 - x)*n + 2*cos(t)"};
      Trained trained{.network = model::lower(graph, {{"x", "t"}, {"u"}}).network.value()};
      trained.weights = model::initial_weights(trained.network, core::Random(0));
      VERIFY_NEAR(run_graph(exported(trained).graph(), {1, 0.5})[0], 2 * std::cos(0.5), 1e-6);
    }
  }

  void columns_share_one_tensor_and_arrays_each_have_their_own() {
    const auto inputs_of = [](const model::Port& second) {
      const onnx::ModelProto model =
          exported(trained_chain("", {.inputs = {"age", "other"}, .input_ports = {{}, second}}));
      std::string text;
      for (const onnx::ValueInfoProto& input : model.graph().input()) {
        text += input.name();
        for (const auto& axis : input.type().tensor_type().shape().dim()) {
          text +=
              " " + (axis.has_dim_param() ? axis.dim_param() : std::to_string(axis.dim_value()));
        }
        text += ";";
      }
      return text;
    };
    QCOMPARE(inputs_of({}), "input batch 2;");
    QCOMPARE(inputs_of({{3}, {"red", "green", "blue"}}), "input batch 4;");
    QCOMPARE(inputs_of({{2, 5}}), "age batch 1;other batch 2 5;");
  }

  // It would fuse each with the operator beside it, and then fail to load the model.
  void float64_avoids_the_operators_that_onnx_runtime_fuses() {
    const onnx::ModelProto model = exported(trained_chain(
        R"({"type": "relu"}, {"type": "clamp"}, {"type": "silu"}, {"type": "sigmoid"},)",
        one_array({2})));
    for (const onnx::NodeProto& node : model.graph().node()) {
      QVERIFY(node.op_type() != "Clip" && node.op_type() != "Sigmoid");
    }
  }

  void a_network_of_no_operations_passes_its_input_on() {
    const Trained trained{.network = {.signature = {{"x"}, {"u"}}, .primitives = {{.width = 1}}}};
    const onnx::ModelProto model = exported(trained);
    QCOMPARE(model.graph().node(0).op_type(), "Identity");
    QCOMPARE(model.graph().node(0).output(0), "output");
  }
};

ANSATZ_SUITE(OnnxTest)

}  // namespace ansatz::exchange

#include "onnx_test.moc"

// Graphs as other programs write them, in ONNX's own text syntax.
#include <onnx/defs/parser.h>

#include "exchange/chain.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::exchange {

class ImportTest : public QObject {
  Q_OBJECT

  testing::ScratchFolder folder_;

  // From x, of that shape after the batch, to y.
  static onnx::ModelProto parsed(const std::string& shape, const std::string& constants,
                                 const std::string& body) {
    const std::string text = "<ir_version: 8, opset_import: [\"\" : 17]> graph (float[N, " + shape +
                             "] x) => (float[N] y) " +
                             (constants.empty() ? "" : "<" + constants + ">") + " {" + body + "}";
    onnx::ModelProto model;
    const auto status = onnx::OnnxParser::Parse(model, text.c_str());
    if (!status.IsOK()) {
      throw std::logic_error(status.ErrorMessage());
    }
    return model;
  }

  Imported imported(const onnx::ModelProto& model) {
    return import_onnx(folder_.file("model.onnx", model.SerializeAsString()));
  }

  std::string refusal(const onnx::ModelProto& model) {
    return testing::error_of([&] { imported(model); });
  }

  void verify_values(const onnx::ModelProto& model, const std::vector<double>& inputs,
                     const std::vector<double>& expected) {
    const Imported result = imported(model);
    const std::vector<double> actual =
        predictions(trained_import(result, result.signature), inputs);
    QCOMPARE(actual.size(), expected.size());
    for (std::size_t index = 0; index < actual.size(); ++index) {
      VERIFY_NEAR(actual[index], expected[index], 1e-12);
    }
  }

 private slots:
  void a_product_a_bias_and_an_activation_become_one_dense_node() {
    const auto model = parsed("2", "float[2, 3] w = {1, 2, 3, 4, 5, 6}, float[3] b = {1, -20, 0}",
                              "p = MatMul(x, w) s = Add(b, p) y = Relu(s)");
    QCOMPARE(imported(model).graph.nodes.size(), 3U);
    verify_values(model, {1, 2}, {10, 0, 15});
  }

  void gemm_s_factors_are_taken_into_the_weights() {
    verify_values(parsed("2", "float[1, 2] w = {1, 2}, float[1] b = {3}",
                         "y = Gemm<alpha = 2.0, beta = 0.5, transB = 1>(x, w, b)"),
                  {1, 2}, {11.5});
  }

  void constants_may_stand_on_either_side() {
    verify_values(parsed("2", "float[2] c = {8, 2}, float[1] k = {3}",
                         "a = Div(c, x) b = Sub(k, a) p = Pow(b, k) y = LeakyRelu<alpha = 0.5>(p)"),
                  {2, 2}, {-0.5, 8});
  }

  void a_shape_that_the_graph_computes_is_folded() {
    verify_values(parsed("2, 2", "int64[1] first = {0}, int64[1] rest = {-1}, int64[1] at = {2}",
                         "s = Shape(x) n = Gather(s, first) t = Concat<axis = 0>(n, rest) "
                         "flat = Reshape(x, t) y = Gather<axis = 1>(flat, at)"),
                  {1, 2, 3, 4}, {3});
  }

  void a_norm_that_is_spelled_out_becomes_a_node() {
    for (const auto& [reduction, length] : {std::pair{"ReduceL1", 7.0}, {"ReduceL2", 5.0}}) {
      verify_values(parsed("2", "float[1] least = {0.000000000001}",
                           std::string("n = ") + reduction +
                               "<axes = [1]>(x) c = Clip(n, least) "
                               "s = Shape(x) d = Expand(c, s) y = Div(x, d)"),
                    {3, -4}, {3 / length, -4 / length});
    }
  }

  void a_sequence_is_taken_in_the_shape_that_arrays_have() {
    const auto model = parsed("2, 3", "float[1, 2, 1] k = {1, 2}", "y = Conv(x, k)");
    QCOMPARE(imported(model).signature.input_ports.front().shape, (std::vector{1, 2, 3}));
    verify_values(model, {1, 2, 3, 10, 20, 30}, {21, 42, 63});
  }

  // The file's sample is {{1, 10}, {2, 20}, {3, 30}}, and it flattens {{1, 20}, {2, 40}, {3, 60}}.
  void channels_that_come_last_are_put_first() {
    verify_values(
        parsed("3, 2", "float[2, 2, 1] k = {1, 0, 0, 2}, float[6, 1] w = {1, 2, 3, 4, 5, 6}",
               "t = Transpose<perm = [0, 2, 1]>(x) c = Conv(t, k) "
               "u = Transpose<perm = [0, 2, 1]>(c) f = Flatten(u) y = MatMul(f, w)"),
        {1, 2, 3, 10, 20, 30}, {582});
  }

  void every_unsupported_operator_is_named_once() {
    const std::string error =
        refusal(parsed("2, 4", "float[2, 1, 1] k = {1, 1}",
                       "c = Conv<group = 2, dilations = [2]>(x, k) a = Hardmax(c) r = Relu(a) "
                       "b = Hardmax(r) unused = Floor(b) y = com.example.Mystery(b)"));
    VERIFY_CONTAINS(error, "Conv \"c\": no node stands for it with dilations = 2, group = 2");
    VERIFY_CONTAINS(error, "Hardmax \"a\" and 1 more: no node stands for this operator");
    VERIFY_CONTAINS(error, "model.onnx, com.example.Mystery \"y\"");
    QCOMPARE(std::ranges::count(error, '\n'), 2);
  }

  void operators_are_refused_where_a_node_would_differ() {
    const core::Named<std::string> cases{
        {"y = Softmax<axis = 2>(x)", "works along the axis 2"},
        {"y = MatMul(x, w)", "works along one axis"},
        {"y = MatMul(x, x)", "input number 2 is computed"},
        {"y = Reshape(x, rows)", "does not keep the samples of a batch apart"},
        {"y = ReduceMean<axes = [0]>(x)", "does not keep the samples of a batch apart"},
        {"y = MaxPool<kernel_shape = [3], pads = [1, 1]>(x)", "pooling nodes do not pad"},
        {"y = Conv<pads = [2, 0]>(x, k)", "neither equal at both ends"},
        {"y = Conv<strides = [0]>(x, k)", "do not fit one another"},
        {"y = Cast<to = 7>(x)", "casts to another type"},
        {"y = Div(x, zero)", "not finite"},
        {"p, y = MaxPool<kernel_shape = [2]>(x)", "only its first output"}};
    for (const auto& [body, cause] : cases) {
      VERIFY_CONTAINS(refusal(parsed("2, 4",
                                     "float[4, 1] w = {1, 2, 3, 4}, int64[2] rows = {-1, 4}, "
                                     "float[1, 2, 3] k = {1, 2, 3, 4, 5, 6}, float[1] zero = {0}",
                                     body)),
                      cause);
    }
  }

  void a_damaged_file_is_named() {
    const auto model = parsed("1", "float[1, 1] w = {2}", "y = MatMul(x, w)");
    const std::string bytes = model.SerializeAsString();
    for (std::size_t length = 0; length < bytes.size(); ++length) {
      VERIFY_CONTAINS(testing::error_of(
                          [&] { import_onnx(folder_.file("cut.onnx", bytes.substr(0, length))); }),
                      "cut.onnx: the file is damaged");
    }
    VERIFY_CONTAINS(refusal(parsed("1", "", "a = Relu(y) y = Relu(a)")), "damaged");
    VERIFY_CONTAINS(refusal(parsed("1", "float[2, 1] w = {2}", "y = MatMul(x, w)")), "damaged");
    VERIFY_CONTAINS(refusal(parsed("M", "", "y = Relu(x)")), "input \"x\" has no fixed shape");
  }

  void a_tensor_that_cannot_be_read_is_named() {
    const auto with_tensor = [&](const auto& change) {
      auto model = parsed("1", "float[1, 1] w = {2}", "y = MatMul(x, w)");
      change(*model.mutable_graph()->mutable_initializer(0));
      return refusal(model);
    };
    using Tensor = onnx::TensorProto;
    VERIFY_CONTAINS(with_tensor([](Tensor& w) { w.set_data_location(Tensor::EXTERNAL); }),
                    "\"w\" is external data");
    VERIFY_CONTAINS(with_tensor([](Tensor& w) { w.set_data_type(Tensor::FLOAT16); }),
                    "\"w\" has the type FLOAT16");
    VERIFY_CONTAINS(with_tensor([](Tensor& w) { w.set_float_data(0, std::nanf("")); }),
                    "\"w\" holds a NaN");
    VERIFY_CONTAINS(with_tensor([](Tensor& w) { w.set_dims(0, 2'000'000'000); }),
                    "more than 50000000 weights");
  }

  void sizes_past_the_limits_are_refused() {
    VERIFY_CONTAINS(refusal(parsed("100000, 100000", "", "y = Relu(x)")), "numbers in one value");
    const auto chain_of = [](int count) {
      auto model = parsed("1", "", "");
      for (int index = 0; index < count; ++index) {
        onnx::NodeProto& node = *model.mutable_graph()->add_node();
        node.set_op_type("Sin");
        node.add_input(index == 0 ? "x" : std::to_string(index));
        node.add_output(index + 1 == count ? "y" : std::to_string(index + 1));
      }
      return model;
    };
    VERIFY_CONTAINS(refusal(chain_of(2000)), "more than 2000 nodes");
    VERIFY_CONTAINS(refusal(chain_of(50001)), "50001 operators, and the limit is 50000");
  }
};

ANSATZ_SUITE(ImportTest)

}  // namespace ansatz::exchange

#include "import_test.moc"

#include <numeric>

#include "data_drafts.h"
#include "model/shapes.h"
#include "support/suite.h"

namespace ansatz::model {

class ShapedNodesTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;
  using Options = core::Value::Object;
  using Numbers = std::vector<double>;

  static Lowered tried(const std::string& type, const Options& options, const Shapes& inputs) {
    return lower_on_data(make_node("it", type, options), inputs);
  }

  // Its last output's shape, or else the faults.
  static std::string outcome(const std::string& type, const Options& options,
                             const Shapes& inputs) {
    const Lowered lowered = tried(type, options, inputs);
    return lowered.network ? shape_text(lowered.nodes[0].shapes.back()) : faults_of(lowered);
  }

  static void add_case(const std::string& type, const Options& options, const Shapes& inputs,
                       const char* expected) {
    static int row = 0;
    QTest::addRow("%s %d", type.c_str(), ++row)
        << QString::fromStdString(outcome(type, options, inputs)) << QString(expected);
  }

  // For inputs that count up from 1, one after another.
  static Numbers values_of(const std::string& type, const Options& options, const Shapes& inputs) {
    const Network network = tried(type, options, inputs).network.value();
    Numbers counted(network.primitives.front().width);
    std::iota(counted.begin(), counted.end(), 1);
    return evaluate(network, {}, counted);
  }

  static Options window(int size, int stride, const List& padding) {
    return {{"filters", 1}, {"size", List{size}}, {"stride", List{stride}}, {"padding", padding}};
  }

 private slots:
  void shapes_are_those_of_pytorch_data() {
    QTest::addColumn<QString>("outcome");
    QTest::addColumn<QString>("expected");
    const Options uneven{
        {"filters", 33}, {"size", List{3, 5}}, {"stride", List{2, 1}}, {"padding", List{4, 2}}};
    add_case("conv2d", uneven, {{16, 50, 100}}, "33 × 28 × 100");
    add_case("transposed_conv2d", uneven, {{16, 50, 100}}, "33 × 93 × 100");
    add_case("conv2d", {{"activation", "relu"}}, {{1, 28, 28}}, "16 × 28 × 28");
    add_case("conv1d", window(3, 2, {0}), {{16, 50}}, "1 × 24");
    add_case("conv1d", {}, {{10}}, "16 × 10");
    add_case("transposed_conv2d",
             {{"stride", List{2}}, {"padding", List{1}}, {"output_padding", List{1, 0}}},
             {{3, 6, 6}}, "16 × 12 × 11");
    add_case("max_pool", {}, {{16, 7, 9}}, "16 × 3 × 4");
    add_case("average_pool", {{"size", List{3, 2}}, {"stride", List{2, 1}}}, {{16, 50, 32}},
             "16 × 24 × 31");
    add_case("max_pool", {{"size", List{3}}}, {{4, 50}}, "4 × 16");
    add_case("global_average_pool", {}, {{32, 7, 5}}, "32");
    add_case("upsample", {{"factor", List{2, 3}}}, {{4, 7, 5}}, "4 × 14 × 15");
    add_case("flatten", {}, {{32, 7, 7}}, "1568");
    add_case("reshape", {{"shape", List{2, -1, 3}}}, {{24}}, "2 × 4 × 3");
    add_case("concatenate", {}, {{2, 4, 5}, {3, 4, 5}}, "5 × 4 × 5");
    add_case("split", {{"sizes", List{1, 2}}}, {{3, 4, 5}}, "2 × 4 × 5");
    add_case("multiply", {}, {{1}, {3, 4, 5}}, "3 × 4 × 5");
    add_case("subtract", {}, {{3, 4, 5}, {3, 4, 5}}, "3 × 4 × 5");
    add_case("dot", {}, {{3, 4}, {12}}, "1");
    add_case("formula", {{"formulas", List{"n1*n3", "2"}}}, {{3, 40, 50}}, "2 × 40 × 50");
    for (const char* type : {"batch_norm", "layer_norm", "dropout", "softmax", "scale", "selu",
                             "quantize", "clamp", "normalize"}) {
      add_case(type, {}, {{3, 4, 5}}, "3 × 4 × 5");
    }
  }

  void shapes_are_those_of_pytorch() {
    QFETCH(QString, outcome);
    QFETCH(QString, expected);
    QCOMPARE(outcome, expected);
  }

  void a_shape_fault_says_what_arrived_and_what_to_do_data() {
    QTest::addColumn<QString>("outcome");
    QTest::addColumn<QString>("expected");
    for (const char* type :
         {"dense", "siren", "residual", "modified_mlp", "piratenet", "fourier", "periodic"}) {
      add_case(type, {}, {{1, 8, 8}}, "its input is 1 × 8 × 8; put a flatten node before it");
    }
    add_case("conv2d", {}, {{784}}, "its input is 784; put a reshape node before it");
    add_case("conv1d", {}, {{1, 8, 8}}, "its input is 1 × 8 × 8; use a 2D convolution");
    add_case("max_pool", {}, {{2, 2, 2, 2}}, "its input is 2 × 2 × 2 × 2; put a reshape node");
    add_case("conv1d", {{"size", List{3, 3}}}, {{1, 8}}, "0.size: there are 2 numbers");
    add_case("conv2d", {{"stride", List()}}, {{1, 8, 8}}, "0.stride: there are 0 numbers");
    add_case("conv1d", window(11, 1, {1}), {{1, 8}}, "0.size: a window of 11 does not fit");
    add_case("max_pool", {}, {{4, 1, 8}}, "a window of 2 × 2 does not fit its input of 4 × 1 × 8");
    add_case("transposed_conv1d", window(2, 1, {2}), {{1, 3}}, "0.padding: a padding of 2 crops");
    add_case("transposed_conv1d", {{"output_padding", List{1}}}, {{1, 3}}, "give a padding");
    add_case("transposed_conv1d", {{"padding", List{0}}, {"output_padding", List{1}}}, {{1, 3}},
             "0.output_padding: it is 1, but must be less than the stride");
    add_case("reshape", {{"shape", List{5, -1}}}, {{2, 6}}, "12 numbers do not fill 5 × -1");
    add_case("reshape", {{"shape", List{2, 3}}}, {{12}}, "12 numbers do not fill 2 × 3");
    add_case("reshape", {{"shape", List{-1, -1}}}, {{12}}, "only one may be -1");
    add_case("reshape", {{"shape", List{0, -1}}}, {{12}}, "a length of 1 or more");
    add_case("reshape", {{"shape", List()}}, {{12}}, "0.shape: the shape has 0 axes");
    add_case("add", {}, {{2, 6}, {12}}, "its inputs are 2 × 6 and 12; give them the same shape");
    add_case("subtract", {}, {{2}, {2}, {2}}, "it takes two inputs, but has 3");
    add_case("dot", {}, {{2}, {1}}, "its inputs are 2 and 1 wide");
    add_case("concatenate", {}, {{2, 6}, {2, 5}}, "may differ in the first axis only");
    add_case("concatenate", {}, {{2, 6}, {6}}, "its inputs are 2 × 6 and 6");
    add_case("split", {{"sizes", List{6, 6}}}, {{2, 6}}, "make them add up to 2");
    add_case("scale", {{"factor", List{1, 2, 3}}}, {{2, 6}}, "one for each channel");

    // Each of these would overflow an int.
    add_case("upsample", {{"factor", List{16384}}}, {{1, 4, 4}}, "more than a billion");
    add_case("transposed_conv2d", window(1, 16384, {}), {{1, 4, 4}}, "more than a billion");
    add_case("conv2d", {{"size", List{16384}}}, {{1, 4, 4}}, "more than a billion");
    add_case("reshape", {{"shape", List{65536, 65536, -1}}}, {{12}}, "do not fill");
  }

  void a_shape_fault_says_what_arrived_and_what_to_do() {
    QFETCH(QString, outcome);
    QFETCH(QString, expected);
    QVERIFY2(outcome.contains("model.nodes.0") && outcome.contains(expected), qPrintable(outcome));
  }

  void a_convolution_gives_a_value_wherever_its_window_fits() {
    for (int trial = 0; trial < 5 * 4 * 3 * 2; ++trial) {
      const int length = 1 + trial % 5;
      const int size = 1 + trial / 5 % 4;
      const int stride = 1 + trial / 20 % 3;
      const int padding = trial / 60;
      int places = 0;
      for (int first = -padding; first + size <= length + padding; first += stride) {
        ++places;
      }
      const Lowered lowered = tried("conv1d", window(size, stride, {padding}), {{1, length}});
      QCOMPARE(lowered.network ? lowered.nodes[0].widths[0] : 0, places);
      if (places > 0) {
        Options back = window(size, stride, {padding});
        back.emplace_back("output_padding", List{(length + 2 * padding - size) % stride});
        QCOMPARE(tried("transposed_conv1d", back, {{1, places}}).nodes[0].widths.at(0), length);
      }
    }
  }

  void same_padding_puts_the_odd_zero_last() {
    // Length, size and stride; then TensorFlow's output length and its zeros at the start.
    for (const auto [length, size, stride, output, before] : {std::array{28, 3, 1, 28, 1},
                                                              {28, 4, 1, 28, 1},
                                                              {28, 3, 2, 14, 0},
                                                              {7, 3, 2, 4, 1},
                                                              {13, 6, 5, 3, 1},
                                                              {8, 1, 4, 2, 0}}) {
      const Lowered lowered = tried("conv1d", window(size, stride, {}), {{1, length}});
      const Primitive& layer = primitive_of(lowered, Operation::convolution);
      QCOMPARE(layer.shape, (Shape{1, output}));
      QCOMPARE(layer.window.size, (std::array{1, size}));
      QCOMPARE(layer.window.padding, (std::array{0, before}));
    }
    const Lowered lowered = tried("transposed_conv2d", window(5, 2, {}), {{1, 7, 3}});
    const Primitive& layer = primitive_of(lowered, Operation::transposed_convolution);
    QCOMPARE(layer.shape, (Shape{1, 14, 6}));
    QCOMPARE(layer.window.padding, (std::array{1, 1}));
  }

  void tensors_are_laid_out_as_in_pytorch() {
    const auto tensors_of = [](const std::string& type, const Options& options) {
      std::vector<std::string> words;
      const Lowered lowered = tried(type, options, {{3, 8, 9}});
      for (const Tensor& tensor : lowered.network.value().tensors) {
        words.push_back(tensor.name + (tensor.trainable ? " " : " fixed ") +
                        shape_text(Shape(tensor.shape.begin(), tensor.shape.end())));
      }
      return core::join(words);
    };
    QCOMPARE(tensors_of("conv2d", {{"size", List{5, 2}}}), "it.weight 16 × 3 × 5 × 2, it.bias 16");
    QCOMPARE(tensors_of("transposed_conv2d", {{"bias", false}}), "it.weight 3 × 16 × 3 × 3");
    QCOMPARE(tensors_of("layer_norm", {}), "it.weight 3 × 8 × 9, it.bias 3 × 8 × 9");
    QCOMPARE(tensors_of("batch_norm", {}),
             "it.weight 3, it.bias 3, it.mean fixed 3, it.variance fixed 3");
  }

  void batch_normalisation_starts_as_the_identity_and_freezes_its_statistics() {
    const Lowered lowered = tried("batch_norm", {}, {{2, 5}});
    QCOMPARE(primitive_of(lowered, Operation::batch_norm).momentum, 0.1);
    const Weights weights = initial_weights(*lowered.network, core::Random(0));
    QCOMPARE(weights.parameters, (Numbers{1, 1, 0, 0}));
    QCOMPARE(weights.buffers, (Numbers{0, 0, 1, 1}));
    const Lowered frozen = tried("batch_norm", {{"frozen", true}}, {{2, 5}});
    QCOMPARE(primitive_of(frozen, Operation::batch_norm).momentum, 0.0);
  }

  void channels_are_cut_scaled_and_combined() {
    QCOMPARE(values_of("split", {{"sizes", List{1, 2}}}, {{3, 2}}), (Numbers{3, 4, 5, 6}));
    QCOMPARE(values_of("scale", {{"factor", List{10, -1}}}, {{2, 2}}), (Numbers{10, 20, -3, -4}));
    QCOMPARE(values_of("formula", {{"formulas", List{"n1*n2 + 1"}}}, {{2, 2}}), (Numbers{4, 9}));
    QCOMPARE(values_of("subtract", {}, {{2}, {1}}), (Numbers{-2, -1}));
    QCOMPARE(values_of("subtract", {}, {{1, 2}, {1, 2}}), (Numbers{-2, -2}));
  }

  void one_number_meets_an_image_in_a_few_steps() {
    const Lowered lowered = tried("multiply", {}, {{1}, {3, 32, 32}});
    QCOMPARE(primitive_of(lowered, Operation::upsample).width, 3072);
    QVERIFY(lowered.network->primitives.size() + lowered.network->backward.size() < 30);
  }

  void a_dot_product_of_any_width_is_the_sum_of_the_products() {
    for (int n = 1; n <= 20; ++n) {
      // The sum of k (n + k) for k from 1 to n.
      const int expected = n * n * (n + 1) / 2 + n * (n + 1) * (2 * n + 1) / 6;
      QCOMPARE(values_of("dot", {}, {{n}, {n}}), Numbers(1, expected));
    }
  }

  void a_type_that_tiles_lack_lowers_on_data_and_is_refused_on_equations() {
    for (const core::Type& type : NodeKind::family()) {
      const bool noise = type.name.ends_with("_noise");
      const Node node = make_node("it", type.name, noise ? Options{{"magnitude", 0.1}} : Options());
      if (node->suits_equations() || node->group() == Group::gradients) {
        continue;
      }
      const Lowered lowered =
          lower_on_data(node, {type.name.ends_with("1d") ? Shape{2, 6} : Shape{2, 6, 6}});
      QVERIFY2(lowered.network, faults_of(lowered).c_str());
      QVERIFY2(std::ranges::any_of(lowered.network->primitives,
                                   [](const Primitive& primitive) {
                                     return primitive.operation > Operation::reshape;
                                   }),
               type.name.c_str());
      const Graph graph =
          make_graph({node, make_node("in", "input"), make_node("out", "output")}, {"in it out"});
      const Lowered refused = lower(graph, {{"x"}, {"u"}});
      QVERIFY(!refused.network);
      VERIFY_CONTAINS(faults_of(refused), "derivatives");
    }
  }
};

ANSATZ_SUITE(ShapedNodesTest)

}  // namespace ansatz::model

#include "shaped_nodes_test.moc"

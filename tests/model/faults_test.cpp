#include "drafts.h"
#include "support/suite.h"

namespace ansatz::model {

class FaultsTest : public QObject {
  Q_OBJECT

  using List = core::Value::List;

  // Nodes 0 to 2 are "in", "head" (1 unit) and "out"; the others follow.
  static Lowered lower_with(std::vector<Node> others, const std::vector<std::string>& chains,
                            const Signature& signature = {{"x", "t"}, {"u"}}) {
    others.insert(others.begin(),
                  {make_node("in", "input"), make_node("head", "dense", {{"units", 1}}),
                   make_node("out", "output")});
    return lower(make_graph(std::move(others), chains), signature);
  }

  static void add_case(const char* name, const Lowered& lowered, const char* fault) {
    QTest::newRow(name) << QString::fromStdString(faults_of(lowered)) << lowered.network.has_value()
                        << QString(fault);
  }

  static Lowered lower_between(const Node& node) {
    return lower_with({node}, {"in " + node->id + " head out"});
  }

  static void add_wiring_cases() {
    add_case("empty id", lower_with({make_node("", "tanh")}, {"in head out"}),
             "model.nodes.3.id: the id is empty");
    add_case("shared id", lower_with({make_node("head", "tanh")}, {"in head out"}),
             "model.nodes.3.id: another node is also called \"head\"");
    add_case("edge to nowhere", lower_with({}, {"in head out", "head gone"}),
             "model.edges.2.to: there is no node \"gone\"");
    add_case("edge from nowhere", lower_with({}, {"gone head out"}),
             "model.edges.0.from: there is no node \"gone\"");
    add_case("edge twice", lower_with({make_node("m", "multiply")}, {"in m head out", "in m"}),
             "model.edges.3: \"in\" is connected to \"m\" twice");
    add_case(
        "unnamed part", lower_between(make_node("cut", "split")),
        "model.edges.1: the edge must name an output of \"cut\"; its outputs are part1, part2");
    add_case("unknown part", lower_with({make_node("cut", "split")}, {"in cut:part3 head out"}),
             "model.edges.1: \"cut\" has no output \"part3\"");
    add_case("part of a single output", lower_with({}, {"in:part1 head out"}),
             "model.edges.0: \"in\" has only one output");
    add_case("edge from an output", lower_with({make_node("a", "sin")}, {"in head out a"}),
             "model.edges.2: \"out\" has no output");
    add_case("edge into an input", lower_with({make_node("b", "input")}, {"b in head out"}),
             "model.nodes.0: it takes no input");
    add_case("no edge", lower_with({}, {"head out"}), "model.nodes.1: it has no input");
    add_case("two edges", lower_with({make_node("b", "input")}, {"in head out", "b head"}),
             "model.nodes.1: it takes one input, but has 2");
    add_case("a sum of one", lower_between(make_node("sum", "add")),
             "model.nodes.3: it needs two or more inputs, but has 1");
    add_case("no input node", lower({}, {{"x"}, {"u"}}), "model: there is no input node");
    add_case("no output node", lower({}, {{"x"}, {"u"}}), "model: there is no output node");
  }

  static void add_shape_cases() {
    add_case("unequal sum",
             lower_with({make_node("d", "dense"), make_node("sum", "add")},
                        {"in d sum head out", "in sum"}),
             "model.nodes.4: its inputs are 20 and 2 wide");
    add_case("output too wide", lower_with({}, {"in out"}),
             "model.nodes.2: its input is 2 wide, but must be 1 wide to give u");
    add_case("wrong sizes",
             lower_with({make_node("cut", "split", {{"sizes", List{1, 2}}})}, {"in cut:part1 out"}),
             "model.nodes.3.sizes: the sizes add up to 3, but the input is 2 wide");
    add_case("no sizes", lower_between(make_node("cut", "split", {{"sizes", List()}})),
             "model.nodes.3.sizes: the sizes add up to 0");
    add_case("wrong factors", lower_between(make_node("s", "scale", {{"factor", List{1, 2, 3}}})),
             "model.nodes.3.factor: there are 3 numbers for an input of width 2");
    add_case("no offsets", lower_between(make_node("s", "scale", {{"offset", List()}})),
             "model.nodes.3.offset: there are 0 numbers");
    add_case("unknown coordinate",
             lower_with({make_node("b", "input", {{"names", List{"z"}}})}, {"b head out"}),
             "model.nodes.3.names: \"z\" is not a coordinate; the coordinates are x, t");
    add_case("coordinate twice",
             lower_with({make_node("b", "input", {{"names", List{"x", "x"}}})}, {"b head out"}),
             "model.nodes.3.names: \"x\" is listed twice");
    add_case(
        "unknown field",
        lower_with({make_node("o", "output", {{"fields", List{"p"}}})}, {"in head out", "head o"}),
        "model.nodes.3.fields: \"p\" is not a field; the fields are u");
    add_case("field twice", lower_with({make_node("o", "output")}, {"in head out", "head o"}),
             "model.nodes.3.fields: \"out\" already gives the field \"u\"");
    const Graph only_u =
        make_graph({make_node("in", "input"), make_node("out", "output", {{"fields", List{"u"}}})},
                   {"in out"});
    add_case("field missing", lower(only_u, {{"x"}, {"u", "v"}}),
             "model.nodes.1.fields: no output node gives the field \"v\"");
    add_case("no coordinates", lower_with({}, {"in head out"}, {{}, {"u"}}),
             "model.nodes.0: the problem has no coordinates");
    add_case("no fields", lower_with({}, {"in head out"}, {{"x"}, {}}),
             "model.nodes.2: the problem has no fields");
  }

  static void add_size_cases() {
    const Signature signature{{"x"}, {"u"}};
    add_case("too many nodes", lower(plain_graph({.layers = max_nodes}), signature),
             "model: a network can have 2000 nodes, and this one has 2003");
    add_case("too many edges", lower({{.edges = std::vector<Edge>(max_edges + 1)}}, signature),
             "model: a network can have 10000 edges");
    add_case("too many weights", lower(plain_graph({.width = max_width}), signature),
             "model.nodes.2: here the network passes the limit of 50000000 weights");
    add_case("too many parts", lower_between(make_node("cut", "split", {{"sizes", List(257, 1)}})),
             "model.nodes.3.sizes: there are 257 parts");
    add_case(
        "too wide",
        lower_with({make_node("d", "dense", {{"units", max_width}}), make_node("j", "concatenate")},
                   {"in d j head out", "in j"}),
        "model.nodes.4: its output would be 16386 wide");
    std::vector<Node> wide{make_node("d", "dense", {{"units", max_width}})};
    std::string chain = "in d";
    for (int link = 0; link < 70; ++link) {
      wide.push_back(make_node("a" + std::to_string(link), "tanh"));
      chain += " " + wide.back()->id;
    }
    add_case("too many features", lower_with(wide, {chain + " head out"}),
             "here the network passes the limit of 1000000 features");
  }

 private slots:
  void a_fault_names_its_place_and_cause_data() {
    QTest::addColumn<QString>("faults");
    QTest::addColumn<bool>("lowered");
    QTest::addColumn<QString>("expected");
    add_wiring_cases();
    add_shape_cases();
    add_size_cases();
  }

  void a_fault_names_its_place_and_cause() {
    QFETCH(QString, faults);
    QFETCH(bool, lowered);
    QFETCH(QString, expected);
    QVERIFY2(faults.contains(expected), qPrintable(faults));
    QVERIFY(!lowered);
  }

  void exactly_the_nodes_on_a_cycle_are_marked() {
    const Lowered lowered = lower_with({make_node("a", "add"), make_node("b", "sin"),
                                        make_node("between", "sin"), make_node("c", "add")},
                                       {"in a b a", "b between c c head out"});
    std::vector<std::string> paths;
    for (const core::Diagnostic& fault : lowered.diagnostics) {
      VERIFY_CONTAINS(fault.message.str(), "it lies on a cycle");
      paths.push_back(fault.place.path);
    }
    QCOMPARE(core::join(paths), "model.nodes.3, model.nodes.4, model.nodes.6");
  }

  void shapes_are_inferred_past_a_fault_which_is_reported_once() {
    const Lowered lowered =
        lower_with({make_node("a", "sin"), make_node("b", "sin"), make_node("d", "dense")},
                   {"a b d head out"});
    QCOMPARE(
        std::ranges::count(lowered.diagnostics, core::Severity::error, &core::Diagnostic::severity),
        1);
    QVERIFY(lowered.nodes[4].widths.empty());
    QCOMPARE(lowered.nodes[5].widths, std::vector{20});
    QCOMPARE(lowered.nodes[1].parameters, 21U);
  }

  void a_spare_node_never_blocks_training() {
    const Lowered lowered = lower_with({make_node("spare", "add")}, {"in head out"});
    VERIFY_CONTAINS(faults_of(lowered), "model.nodes.3: warning: it needs two or more inputs");
    QCOMPARE(lowered.network.value().parameter_count, 3U);
  }

  void a_network_without_weights_gets_a_warning() {
    VERIFY_CONTAINS(faults_of(lower_with({}, {"in out"}, {{"x"}, {"u"}})),
                    "model: warning: the network has no weights");
  }

  void options_out_of_range_give_no_network() {
    for (const double number : {0.0, -1.0, 4294967297.0, 9e15, -9e15}) {
      QVERIFY(!lower_between(make_node("d", "dense", {{"units", number}})).network);
      QVERIFY(!lower_between(make_node("f", "fourier", {{"features", number}})).network);
      const Node cut = make_node("cut", "split", {{"sizes", List{number, 2 - number}}});
      QVERIFY(!lower_with({cut}, {"in cut:part2 head out"}).network);
    }
  }
};

ANSATZ_SUITE(FaultsTest)

}  // namespace ansatz::model

#include "faults_test.moc"

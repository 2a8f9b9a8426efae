#include "drafts.h"
#include "model/composition.h"
#include "support/suite.h"

namespace ansatz::model {

class LoopsTest : public QObject {
  Q_OBJECT

  using Numbers = std::vector<double>;
  using Options = core::Value::Object;

  // cell = w1 * state + w2 * feed + b. Nodes 1 to 4 are "feed", "state", "both" and "cell".
  static Graph recurrence(const char* feed, Options delay) {
    Graph graph =
        make_graph({make_node("in", "input"), make_node("feed", feed),
                    make_node("state", "delay", std::move(delay)), make_node("both", "concatenate"),
                    make_node("cell", "dense", {{"units", 1}}), make_node("out", "output")},
                   {"state both cell state", "in feed both", "cell out"});
    graph.loops = true;
    return graph;
  }

  static Signature sequence(std::vector<int> shape) {
    return {.inputs = {"x"},
            .outputs = {"y"},
            .input_ports = {{.shape = std::move(shape)}},
            .output_ports = {{}}};
  }

  static std::string refusal(const Graph& graph, const Signature& signature = {{"x"}, {"u"}}) {
    const Lowered lowered = lower(graph, signature);
    return lowered.network ? "it lowers" : faults_of(lowered);
  }

 private slots:
  void a_loop_repeats_with_one_set_of_weights() {
    // 2 s + x from s = 5 gives 2ⁿ (5 + x) − x.
    for (const int rounds : {1, 2, 10}) {
      const Lowered lowered =
          lower(recurrence("scale", {{"start", 5}, {"count", rounds}}), {{"x"}, {"u"}});
      QCOMPARE(faults_of(lowered), "");
      QCOMPARE(lowered.network->parameter_count, 3U);
      QCOMPARE(lowered.nodes[4].parameters, 3U);
      QCOMPARE(evaluate(*lowered.network, {{2, 1, 0}}, {3}), Numbers{std::pow(2, rounds) * 8 - 3});
    }
  }

  void a_step_node_reads_a_sequence_in_order() {
    const Graph graph = recurrence("step", {{"count", 3}});
    QCOMPARE(evaluate(lower(graph, sequence({3})).network.value(), {{10, 1, 0}}, {1, 2, 3}),
             Numbers{123});
    // Two channels of three steps each.
    QCOMPARE(evaluate(lower(graph, sequence({2, 3})).network.value(), {{10, 1, 1000, 0}},
                      {1, 2, 3, 4, 5, 6}),
             Numbers{456123});
    VERIFY_CONTAINS(refusal(graph, sequence({4})), "model.nodes.1: its input is 4, which does not");
  }

  void two_delays_both_read_the_round_before() {
    // Fibonacci's numbers, from 0 and 1.
    Graph graph =
        make_graph({make_node("in", "input"), make_node("older", "delay", {{"count", 10}}),
                    make_node("newer", "delay", {{"count", 10}, {"start", 1}}),
                    make_node("sum", "add"), make_node("out", "output")},
                   {"in sum newer older sum out", "newer sum"});
    graph.loops = true;
    QCOMPARE(evaluate(lower(graph, {{"x"}, {"u"}}).network.value(), {}, {0}), Numbers{89});
    graph.nodes[1].as<DelayNode>()->count = 9;
    VERIFY_CONTAINS(refusal(graph), "give both the same number");
  }

  void a_cycle_needs_leave_and_a_delay_and_each_of_its_nodes_is_marked() {
    Graph graph = recurrence("scale", {});
    graph.loops = false;
    for (const std::string node : {"2", "3", "4"}) {
      VERIFY_CONTAINS(refusal(graph), "model.nodes." + node + ": it lies on a cycle; remove");
    }
    graph.loops = true;
    graph.nodes[2] = make_node("state", "sin");
    VERIFY_CONTAINS(refusal(graph), "model.nodes.4: it lies on a cycle that passes no delay node");
    QVERIFY(refusal(graph).find("model.nodes.1") == std::string::npos);
  }

  void a_delay_needs_a_loop_of_its_own_shape() {
    VERIFY_CONTAINS(refusal(recurrence("delay", {})), "model.nodes.1: it closes no loop");
    VERIFY_CONTAINS(refusal(recurrence("scale", {{"shape", core::Value::List{2}}})),
                    "model.nodes.2.shape: it starts with the shape 2, but is then given 1");
  }

  void rounds_have_a_limit() {
    Graph graph = recurrence("scale", {{"count", max_rounds}});
    QCOMPARE(evaluate(lower(graph, {{"x"}, {"u"}}).network.value(), {{1, 1, 0}}, {1}),
             Numbers{max_rounds});
    Graph outer = graph;
    outer.blocks.emplace_back("inner", graph);
    outer.nodes[4] = make_node("cell", "block", {{"block", "inner"}});
    VERIFY_CONTAINS(refusal(outer), "passes the limit");
    graph.nodes[2].as<DelayNode>()->count = 1'000'000'000'000;
    QVERIFY(!lower(graph, {{"x"}, {"u"}}).network);
  }

  void a_block_holds_a_whole_loop_or_lies_within_one() {
    for (const Positions& nodes : {Positions{1, 2, 3, 4}, Positions{3, 4}}) {
      Graph graph = recurrence("step", {{"count", 3}});
      group_into_block(graph, nodes, "g");
      const Lowered lowered = lower(graph, sequence({3}));
      QCOMPARE(faults_of(lowered), "");
      QCOMPARE(evaluate(*lowered.network, {{10, 1, 0}}, {1, 2, 3}), Numbers{123});
    }
    Graph graph = recurrence("step", {});
    VERIFY_CONTAINS(testing::error_of([&] {
                      group_into_block(graph, {2, 3, 4}, "g");
                    }),
                    "\"state\" cannot be parted from its loop");
  }
};

ANSATZ_SUITE(LoopsTest)

}  // namespace ansatz::model

#include "loops_test.moc"

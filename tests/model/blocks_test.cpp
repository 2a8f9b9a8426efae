#include "drafts.h"
#include "model/composition.h"
#include "support/suite.h"

namespace ansatz::model {

class BlocksTest : public QObject {
  Q_OBJECT

  using Numbers = std::vector<double>;
  using Options = core::Value::Object;

  static Signature line() { return {{"x"}, {"u"}}; }

  // The block "affine" is one dense unit, and the nodes "a" and "b" apply it in turn.
  static Graph twice(Options first, Options second) {
    first.emplace_back("block", "affine");
    second.emplace_back("block", "affine");
    Graph graph = make_graph({make_node("in", "input"), make_node("a", "block", first),
                              make_node("b", "block", second), make_node("out", "output")},
                             {"in a b out"});
    graph.blocks.emplace_back("affine", plain_graph({.layers = 0}));
    return graph;
  }

  static std::string tensors_of(const Lowered& lowered) {
    std::vector<std::string> names;
    for (const Tensor& tensor : lowered.network.value().tensors) {
      names.push_back(tensor.trainable ? tensor.name : "(" + tensor.name + ")");
    }
    return core::join(names, " ");
  }

  // Each block uses the next one `uses` times in a row, and the last is a sine.
  static Graph nested(std::size_t depth, int uses) {
    const auto level = [&](std::size_t number) {
      std::vector nodes{make_node("in", "input"), make_node("out", "output")};
      std::string chain = "in";
      for (int use = 0; use < uses; ++use) {
        const std::string id = "n" + std::to_string(use);
        nodes.push_back(number == depth
                            ? make_node(id, "sin")
                            : make_node(id, "block", {{"block", std::to_string(number + 1)}}));
        chain += " " + id;
      }
      return make_graph(nodes, {chain + " out"});
    };
    Graph graph = level(0);
    for (std::size_t number = 1; number <= depth; ++number) {
      graph.blocks.emplace_back(std::to_string(number), level(number));
    }
    return graph;
  }

  // sin(x) − sin(x) tanh(y), beside tanh(y) − x. Nodes 2 to 5 are "s", "t", "m" and "d".
  static Graph branches() {
    return make_graph(
        {make_node("in", "input"), make_node("cut", "split"), make_node("s", "sin"),
         make_node("t", "tanh"), make_node("m", "multiply"), make_node("d", "subtract"),
         make_node("e", "subtract"), make_node("row", "concatenate"), make_node("out", "output")},
        {"in cut:part1 s d row out", "cut:part2 t m d", "s m", "t e row", "cut:part1 e"});
  }

 private slots:
  void each_use_has_weights_of_its_own() {
    const Lowered lowered = lower(twice({}, {}), line());
    QCOMPARE(tensors_of(lowered), "a.head.weight a.head.bias b.head.weight b.head.bias");
    QCOMPARE(evaluate(*lowered.network, {{2, 1, 3, 4}}, {5}), Numbers{3 * (2 * 5 + 1) + 4});
    QCOMPARE(lowered.nodes[2].parameters, 2U);
    QCOMPARE(lowered.block_nodes.at(0).second.at(1).parameters, 2U);
  }

  void shared_weights_are_named_after_their_owner_and_counted_once() {
    const Lowered lowered = lower(twice({{"weights_of", "b"}}, {}), line());
    QCOMPARE(tensors_of(lowered), "b.head.weight b.head.bias");
    QCOMPARE(evaluate(*lowered.network, {{2, 1}}, {5}), Numbers{2 * (2 * 5 + 1) + 1});
    QCOMPARE(lowered.nodes[1].parameters, 0U);
    QCOMPARE(lowered.nodes[2].parameters, 2U);
  }

  void a_frozen_block_trains_nothing_within_it() {
    const Lowered lowered = lower(twice({{"frozen", true}}, {}), line());
    QCOMPARE(tensors_of(lowered), "(a.head.weight) (a.head.bias) b.head.weight b.head.bias");
    QCOMPARE(lowered.nodes[1].frozen, 2U);
    const Lowered all = lower(twice({{"frozen", true}}, {{"weights_of", "a"}}), line());
    QCOMPARE(tensors_of(all), "(a.head.weight) (a.head.bias)");
    VERIFY_CONTAINS(faults_of(all), "unfreeze a node");
  }

  void a_fault_names_its_place() {
    const auto faults = [](const Graph& graph, const Signature& signature = line()) {
      const Lowered lowered = lower(graph, signature);
      return lowered.network ? "it lowers" : faults_of(lowered);
    };
    VERIFY_CONTAINS(faults(twice({{"weights_of", "in"}}, {})), "model.nodes.1.weights_of");
    VERIFY_CONTAINS(faults(twice({{"weights_of", "b"}}, {{"weights_of", "a"}})), "has its own");
    VERIFY_CONTAINS(faults(twice({}, {{"weights_of", "a"}, {"frozen", true}})), "freeze that node");
    VERIFY_CONTAINS(faults(twice({}, {{"weights_of", "a"}}), {{"x", "y"}, {"u"}}),
                    "\"a.head.weight\", which are 1 × 2, but its input needs 1 × 1");
    Graph graph = twice({}, {});
    graph.edges.push_back({.from = "in", .to = "b"});
    VERIFY_CONTAINS(faults(graph), "has 1 input nodes, but 2 edges");
    graph = twice({}, {});
    graph.blocks[0].second.nodes[1] = make_node("head", "dropout");
    VERIFY_CONTAINS(faults(graph),
                    "model.blocks.affine.nodes.1: an equation's derivatives cannot "
                    "be carried through \"head\"");
    graph.blocks[0].second.nodes[1] = make_node("head", "block", {{"block", "affine"}});
    VERIFY_CONTAINS(faults(graph), "would contain itself");
    graph.blocks[0].first = "other";
    VERIFY_CONTAINS(faults(graph), "model.nodes.1.block: there is no block \"affine\"");
  }

  void nesting_and_expansion_have_limits() {
    const Lowered deepest = lower(nested(max_block_depth, 1), line());
    QCOMPARE(evaluate(deepest.network.value(), {}, {1}), Numbers{std::sin(1.0)});
    VERIFY_CONTAINS(faults_of(lower(nested(max_block_depth + 1, 1), line())), "can lie 16 deep");
    const Lowered vast = lower(nested(max_block_depth, 10), line());
    QVERIFY(!vast.network);
    VERIFY_CONTAINS(faults_of(vast), "limit of 200000 nodes and edges");
  }

  void grouping_any_nodes_and_ungrouping_them_keeps_the_function() {
    const Signature signature{{"x", "y"}, {"u", "v"}};
    const auto computed = [&](const Graph& graph) {
      return evaluate(lower(graph, signature).network.value(), {}, {0.3, 0.8});
    };
    const Numbers expected = computed(branches());
    VERIFY_NEAR(expected[0], std::sin(0.3) * (1 - std::tanh(0.8)), 1e-15);
    VERIFY_NEAR(expected[1], std::tanh(0.8) - 0.3, 1e-15);
    int grouped = 0;
    for (unsigned subset = 1; subset < 128; ++subset) {
      Positions nodes{0};
      for (std::size_t node = 1; node < 8; ++node) {
        nodes.insert((subset >> (node - 1)) % 2 == 1 ? node : 0);
      }
      Graph graph = branches();
      std::size_t use = 0;
      const std::string fault =
          testing::error_of([&] { use = group_into_block(graph, nodes, "g"); });
      if (!fault.empty()) {
        VERIFY_CONTAINS(fault, "would feed itself");
        QVERIFY(graph == branches());
        continue;
      }
      ++grouped;
      QCOMPARE(graph.nodes.size(), branches().nodes.size() + 2 - nodes.size());
      QCOMPARE(computed(graph), expected);
      ungroup_block(graph, use);
      QVERIFY(graph.blocks.empty());
      QCOMPARE(graph.edges.size(), branches().edges.size());
      QCOMPARE(computed(graph), expected);
    }
    QVERIFY(grouped > 30);
  }

  void ungrouping_keeps_a_block_that_is_still_used_and_what_was_frozen() {
    Graph graph = twice({{"frozen", true}}, {});
    ungroup_block(graph, 1);
    QCOMPARE(tensors_of(lower(graph, line())),
             "(head.weight) (head.bias) b.head.weight b.head.bias");
  }

  void edits_that_would_change_the_network_are_refused() {
    Graph graph = twice({}, {{"weights_of", "a"}});
    const auto grouping = [&graph](const Positions& nodes, const char* name) {
      return testing::error_of([&] { group_into_block(graph, nodes, name); });
    };
    VERIFY_CONTAINS(testing::error_of([&] { ungroup_block(graph, 1); }), "shares the weights");
    VERIFY_CONTAINS(grouping({1}, "g"), "Select both of them");
    VERIFY_CONTAINS(grouping({0, 3}, "g"), "stay outside");
    VERIFY_CONTAINS(grouping({1, 2}, "affine"), "no other block has");
    graph.edges.pop_back();
    VERIFY_CONTAINS(grouping({1, 2}, "g"), "one that leads out");
  }

  void dot_shows_shapes_counts_and_blocks_and_quotes_names() {
    Graph graph = twice({}, {{"frozen", true}});
    rename(graph, 1, "a\"\\N&");
    const std::string text = dot_text(graph, lower(graph, line()));
    VERIFY_CONTAINS(text, "n1 [label=\"a\\\"\\\\N&amp;\\nblock: affine\\n[1]\\nparameters: 2\"];");
    VERIFY_CONTAINS(text, "not trained: 2");
    VERIFY_CONTAINS(text, "n1 -> n2;");
    VERIFY_CONTAINS(text, "block1_1 -> block1_2;");
    VERIFY_CONTAINS(dot_text(branches(), {}), "n1 -> n3 [label=\"part2\"];");
  }
};

ANSATZ_SUITE(BlocksTest)

}  // namespace ansatz::model

#include "blocks_test.moc"

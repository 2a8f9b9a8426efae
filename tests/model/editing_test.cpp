#include "model/editing.h"

#include "drafts.h"
#include "support/suite.h"

namespace ansatz::model {

class EditingTest : public QObject {
  Q_OBJECT

  // in, hidden1, hidden2, head, out.
  static Graph two_layers() { return plain_graph({.layers = 2}); }

  static std::string edges_of(const Graph& graph) {
    std::vector<std::string> edges;
    edges.reserve(graph.edges.size());
    for (const Edge& edge : graph.edges) {
      edges.push_back(edge.from + ">" + edge.to);
    }
    return core::join(edges, " ");
  }

 private slots:
  void a_refused_connection_says_why() {
    const auto why = [](const Edge& edge) { return connection_fault(two_layers(), edge).str(); };
    QCOMPARE(why({"in", "", "head"}), "");
    VERIFY_CONTAINS(why({"in", "", "gone"}), "no node \"gone\"");
    VERIFY_CONTAINS(why({"head", "", "head"}), "cannot feed itself");
    VERIFY_CONTAINS(why({"head", "", "in"}), "\"in\" takes no input");
    VERIFY_CONTAINS(why({"out", "", "head"}), "\"out\" has no such output");
    VERIFY_CONTAINS(why({"head", "", "out"}), "already connected");
    VERIFY_CONTAINS(why({"head", "", "hidden1"}), "\"hidden1\" already leads to \"head\"");
  }

  void a_single_input_is_replaced_and_several_are_collected() {
    Graph graph = make_graph({make_node("a", "input"), make_node("b", "input"),
                              make_node("one", "sin"), make_node("many", "add")},
                             {"a one", "a many"});
    model::connect(graph, {"b", "", "one"});
    model::connect(graph, {"b", "", "many"});
    QCOMPARE(edges_of(graph), "a>many b>one b>many");
  }

  void a_free_id_has_the_lowest_unused_number() {
    QCOMPARE(free_id(two_layers(), "hidden"), "hidden3");
    QCOMPARE(free_id(two_layers(), "head"), "head1");
  }

  void a_removed_node_takes_its_edges_along() {
    Graph graph = two_layers();
    remove(graph, {1}, {3});
    QCOMPARE(graph.nodes[1]->id, "hidden2");
    QCOMPARE(edges_of(graph), "hidden2>head");
  }

  void edges_to_nowhere_are_loose() {
    Graph graph = two_layers();
    graph.nodes[1]->id = "other";
    QCOMPARE(loose_edges(graph), (Positions{0, 1}));
  }

  void a_renamed_node_keeps_its_edges() {
    Graph graph = two_layers();
    QVERIFY(!rename_fault(graph, 1, "").empty());
    QVERIFY(!rename_fault(graph, 1, "head").empty());
    QVERIFY(rename_fault(graph, 1, "hidden1").empty());
    rename(graph, 1, "first");
    QCOMPARE(edges_of(graph), "in>first first>hidden2 hidden2>head head>out");
  }

  void the_second_node_of_a_shared_id_has_no_edges() {
    Graph graph = two_layers();
    graph.nodes.push_back(make_node("head", "sin"));
    Graph renamed = graph;
    rename(renamed, 5, "other");
    QCOMPARE(renamed.edges, two_layers().edges);
    remove(graph, {5});
    QVERIFY(graph == two_layers());
  }

  void a_pasted_piece_has_new_ids_and_its_own_edges() {
    Graph graph = two_layers();
    const Graph piece = extract(graph, {1, 2});
    QCOMPARE(insert(graph, piece), (Positions{5, 6}));
    QCOMPARE(edges_of(graph), edges_of(two_layers()) + " hidden3>hidden4");

    Graph empty;
    insert(empty, piece);
    QVERIFY(empty == piece);
  }

  void a_faulty_piece_cannot_attach_itself_to_the_graph() {
    Graph graph = two_layers();
    insert(graph, make_graph({make_node("", "sin"), make_node("a", "sin"), make_node("a", "sin")},
                             {"a head"}));
    QCOMPARE(graph.nodes[5]->id, "sin1");
    QCOMPARE(graph.nodes[7]->id, "a1");
    QCOMPARE(graph.edges, two_layers().edges);
  }
};

ANSATZ_SUITE(EditingTest)

}  // namespace ansatz::model

#include "editing_test.moc"

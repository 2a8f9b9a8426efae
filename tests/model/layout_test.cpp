#include "model/layout.h"

#include <QRectF>

#include "drafts.h"
#include "support/suite.h"

namespace ansatz::model {

class LayoutTest : public QObject {
  Q_OBJECT

  static LayoutSizes sizes_for(const Graph& graph) {
    return {.node_width = 100,
            .node_heights = std::vector<double>(graph.nodes.size(), 50),
            .gap = 20,
            .view_width = 600,
            .view_height = 400};
  }

 private slots:
  void a_short_chain_is_one_row() {
    const Graph graph = plain_graph({.layers = 1});
    QCOMPARE(layered_layout(graph, sizes_for(graph)),
             (std::vector<Corner>{{0, 0}, {120, 0}, {240, 0}, {360, 0}}));
  }

  void branches_lie_evenly_about_their_source() {
    const Graph graph = make_graph({make_node("in", "input"), make_node("a", "sin"),
                                    make_node("b", "sin"), make_node("sum", "add")},
                                   {"in a sum", "in b sum"});
    QCOMPARE(layered_layout(graph, sizes_for(graph)),
             (std::vector<Corner>{{0, 35}, {120, 0}, {120, 70}, {240, 35}}));
  }

  void a_long_chain_wraps_to_the_shape_of_the_view() {
    const Graph graph = plain_graph({.layers = 297});
    QRectF bounds;
    for (const Corner& corner : layered_layout(graph, sizes_for(graph))) {
      bounds |= QRectF(corner.x, corner.y, 100, 50);
    }
    VERIFY_NEAR(bounds.width() / bounds.height(), 1.5, 0.2);
  }

  void given_positions_stay_and_other_nodes_go_below() {
    Graph graph = plain_graph({.layers = 1});
    graph.nodes[0]->position = {-30, 200};
    graph.nodes[3]->position = {1e300, 0};
    QCOMPARE(complete_layout(graph, sizes_for(graph)),
             (std::vector<Corner>{{-30, 200}, {-30, 290}, {90, 290}, {1e6, 0}}));
  }

  void nodes_never_overlap() {
    QVERIFY(layered_layout({}, {}).empty());
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const core::Random random(seed);
      const Graph graph = random_graph(random, 20, seed % 40);
      LayoutSizes sizes = sizes_for(graph);
      for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        sizes.node_heights[node] += 100 * random.fork("height").uniform(node);
      }
      std::vector<QRectF> boxes;
      for (const Corner& corner : layered_layout(graph, sizes)) {
        const QRectF box(corner.x, corner.y, sizes.node_width, sizes.node_heights[boxes.size()]);
        QVERIFY(std::ranges::none_of(boxes, [&](QRectF other) { return box.intersects(other); }));
        boxes.push_back(box);
      }
    }
  }
};

ANSATZ_SUITE(LayoutTest)

}  // namespace ansatz::model

#include "layout_test.moc"

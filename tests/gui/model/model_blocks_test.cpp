// Blocks, freezing and loops on the Model page.
#include "gui/model/graph_edge_item.h"
#include "gui/model/model_bench.h"

namespace ansatz::gui {
namespace {

// The block has (4 + 1) × 4 = 20 weights, and the rest (2 + 1) × 4 + (4 + 1) = 17.
constexpr auto chain_with_a_block = R"({
  "nodes": [{"id": "in", "type": "input"}, {"id": "lift", "type": "dense", "units": 4},
            {"id": "first", "type": "block", "block": "cell"},
            {"id": "head", "type": "dense", "units": 1}, {"id": "out", "type": "output"}],
  "edges": [{"from": "in", "to": "lift"}, {"from": "lift", "to": "first"},
            {"from": "first", "to": "head"}, {"from": "head", "to": "out"}],
  "blocks": {"cell": {
    "nodes": [{"id": "in", "type": "input"},
              {"id": "mix", "type": "dense", "units": 4, "activation": "tanh"},
              {"id": "out", "type": "output"}],
    "edges": [{"from": "in", "to": "mix"}, {"from": "mix", "to": "out"}]}}})";

constexpr auto chain_with_an_open_loop = R"({
  "nodes": [{"id": "in", "type": "input"}, {"id": "sum", "type": "add"},
            {"id": "cell", "type": "dense", "units": 2}, {"id": "memory", "type": "delay"},
            {"id": "head", "type": "dense", "units": 1}, {"id": "out", "type": "output"}],
  "edges": [{"from": "in", "to": "sum"}, {"from": "sum", "to": "cell"},
            {"from": "cell", "to": "memory"}, {"from": "cell", "to": "head"},
            {"from": "head", "to": "out"}]})";

}  // namespace

class ModelBlocksTest : public QObject, ModelBench {
  Q_OBJECT

  std::size_t parameters() {
    return errors().empty() ? document_->checked().job->network.parameter_count : 0;
  }

  QString selected_id() {
    return view().graph_scene().nodes().at(*selected().begin())->caption().id;
  }

  void open_block(const QString& id) {
    select({id});
    press(Qt::Key_Return);
  }

  void name_block(const QString& name) {
    auto* line = dialog("block_name").findChild<QLineEdit*>();
    QTest::keyClicks(line, name);
    QTest::keyClick(line, Qt::Key_Return);
    activate();
  }

 private slots:
  void init() { set_up(); }
  void cleanup() { tear_down(); }

  void a_selection_is_grouped_and_ungrouped_with_its_weights() {
    select({"hidden", "head"});
    press(Qt::Key_G, Qt::ControlModifier);
    QCOMPARE(graph().nodes.size(), 3U);
    QCOMPARE(graph().blocks.size(), 1U);
    QCOMPARE(card(selected_id()).parameters, "33 params");
    QCOMPARE(parameters(), 3 * 8 + 9U);

    hand::click(page(), "graph_ungroup_button");
    QCOMPARE(graph().nodes.size(), 4U);
    QCOMPARE(selected().size(), 2U);
    QVERIFY(graph().blocks.empty());
    QCOMPARE(parameters(), 3 * 8 + 9U);
    QCOMPARE(history().count(), 2);
  }

  void a_selection_that_makes_no_block_is_refused_with_the_reason() {
    open(chain_with_a_block);
    // The block would feed itself through the node between them.
    select({"lift", "head"});
    hand::click(page(), "graph_group_button");
    QVERIFY(!shown("model_status").empty());
    QCOMPARE(history().count(), 0);
  }

  void a_block_is_opened_edited_and_left() {
    open(chain_with_a_block);
    hand::select_node(page(), "first");
    QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, hand::middle_of(page(), "first"));
    QTRY_VERIFY(is_shown("model_leave"));
    VERIFY_CONTAINS(shown("model_sheet"), "\"cell\"");
    QCOMPARE(card("mix").shape, "N × 4");
    hand::select_node(page(), "mix");
    hand::type_into(page(), "model.blocks.cell.nodes.1.units", "6");
    QCOMPARE(graph().nodes.size(), 5U);
    hand::click(page(), "model_leave");
    QCOMPARE(card("first").shape, "N × 6");
    QCOMPARE(parameters(), 12 + 5 * 6 + 7U);
    history().undo();
    QCOMPARE(card("first").shape, "N × 4");
  }

  void the_palette_reuses_a_block_with_own_or_shared_weights_data() {
    QTest::addColumn<QString>("search");
    QTest::addColumn<int>("count");
    QTest::newRow("own") << "cell" << 17 + 2 * 20;
    QTest::newRow("shared") << "cell, shared" << 17 + 20;
  }

  void the_palette_reuses_a_block_with_own_or_shared_weights() {
    QFETCH(QString, search);
    QFETCH(int, count);
    open(chain_with_a_block);
    hand::add_node(page(), search);
    hand::connect_nodes(page(), "first", "cell");
    hand::connect_nodes(page(), "cell", "head");
    QCOMPARE(parameters(), count);

    select({"cell"});
    choose("model.nodes.5.weights_of", count == 37 ? "" : "first");
    QCOMPARE(parameters(), 2 * 17 + 3 * 20 - count);
  }

  void a_block_is_not_put_into_itself() {
    open(chain_with_a_block);
    open_block("first");
    hand::add_node(page(), "cell");
    VERIFY_CONTAINS(shown("model_status"), "cannot hold itself");
    QCOMPARE(history().count(), 0);
  }

  void blocks_nest_and_back_leads_out_one_at_a_time() {
    open(chain_with_a_block);
    open_block("first");
    select({"mix"});
    press(Qt::Key_G, Qt::ControlModifier);
    press(Qt::Key_Return);
    VERIFY_CONTAINS(shown("model_sheet"), "\"block1\"");
    QCOMPARE(parameters(), 37U);
    press(Qt::Key_Left, Qt::AltModifier);
    VERIFY_CONTAINS(shown("model_sheet"), "\"cell\"");
    press(Qt::Key_Left, Qt::AltModifier);
    QVERIFY(!is_shown("model_leave"));
  }

  void ungrouping_within_a_block_keeps_what_the_network_still_uses() {
    open(chain_with_a_block);
    hand::add_node(page(), "cell");
    hand::connect_nodes(page(), "first", "cell");
    hand::connect_nodes(page(), "cell", "head");
    select({"cell"});
    press(Qt::Key_G, Qt::ControlModifier);
    press(Qt::Key_Return);
    select({"cell"});
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(card("mix").shape, "N × 4");
    QCOMPARE(parameters(), 17 + 2 * 20U);
  }

  void an_open_block_stays_open_through_a_new_name_and_its_undo() {
    open(chain_with_a_block);
    open_block("first");
    hand::click(page(), "graph_rename_block_button");
    name_block("a.b");
    VERIFY_CONTAINS(shown("model_status"), "without a dot");
    press(Qt::Key_F2);
    name_block("<b>&unit");
    QVERIFY(saved("model.nodes.2.block") == core::Value("<b>&unit"));
    VERIFY_CONTAINS(shown("model_sheet"), "<b>&unit");
    QCOMPARE(parameters(), 37U);
    history().undo();
    VERIFY_CONTAINS(shown("model_sheet"), "\"cell\"");
  }

  void a_block_is_deleted_with_its_nodes_after_a_question() {
    open(chain_with_a_block);
    pick({"model_blocks", "cell"});
    activate();
    hand::click(page(), "graph_remove_block_button");
    VERIFY_CONTAINS(dismiss("confirm"), "1 in all");
    QTRY_VERIFY(graph().blocks.empty());
    QCOMPARE(edges(), "in>lift head>out");
    QVERIFY(!is_shown("model_leave"));
    history().undo();
    QCOMPARE(parameters(), 37U);
  }

  void a_pasted_node_brings_its_block_and_leaves_a_namesake_alone() {
    open(chain_with_a_block);
    select({"first"});
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(graph().blocks.size(), 1U);

    open(model_page_chain);
    press(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(saved("model.blocks.cell.nodes.1.units") == core::Value(4));
    document_->set("widen", "model.blocks.cell.nodes.1.units", 9);
    press(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(saved("model.blocks.cell.nodes.1.units") == core::Value(9));
    QVERIFY(saved("model.blocks.cell_1.nodes.1.units") == core::Value(4));
    QVERIFY(saved("model.nodes.5.block") == core::Value("cell_1"));
  }

  void a_fault_within_a_block_marks_its_node_and_is_revealed_there() {
    open(chain_with_a_block);
    document_->set("spoil", "model.blocks.cell.nodes.1.units", 0);
    VERIFY_CONTAINS(to_std(card("first").fault), "cell");
    page().reveal("model.blocks.cell.nodes.1.units");
    VERIFY_CONTAINS(to_std(card("mix").fault), "at least 1");
    QVERIFY(hand::control(page(), "model.blocks.cell.nodes.1.units").hasFocus());
    page().reveal("model.nodes.3.units");
    QVERIFY(!is_shown("model_leave"));
    QVERIFY(hand::control(page(), "model.nodes.3.units").hasFocus());
  }

  void freezing_takes_the_selected_weights_out_of_training() {
    open(chain_with_a_block);
    select({"in", "lift", "first"});
    hand::click(page(), "graph_freeze_button");
    QCOMPARE(card("first").marks, QStringList{"frozen"});
    QVERIFY(card("in").marks.isEmpty());
    QCOMPARE(parameters(), 5U);
    QCOMPARE(shown("graph_freeze_button"), "Unfreeze");
    press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(parameters(), 37U);
    QCOMPARE(history().count(), 2);
  }

  void a_loop_closes_once_loops_are_allowed_and_leads_around_the_cards() {
    open_table(chain_with_an_open_loop);
    hand::connect_nodes(page(), "memory", "sum");
    QVERIFY(view().marked_cycle() == (model::Positions{1, 2, 3}));
    QCOMPARE(history().count(), 0);

    QTest::mouseClick(&hand::control(page(), "model_loops"), Qt::LeftButton, {}, {8, 8});
    QVERIFY(graph().loops);
    QVERIFY(view().marked_cycle().empty());
    hand::connect_nodes(page(), "memory", "sum");
    QCOMPARE(parameters(), 3 * 2 + 3U);
    for (const GraphEdgeItem* edge : view().graph_scene().edges()) {
      for (const GraphNodeItem* node : view().graph_scene().nodes()) {
        QVERIFY(!edge->shape().intersects(node->card().adjusted(10, 0, -10, 0)));
      }
    }

    QTest::mouseClick(&hand::control(page(), "model_loops"), Qt::LeftButton, {}, {8, 8});
    QVERIFY(!card("cell").fault.isEmpty());
    history().undo();
    QVERIFY(hand::control(page(), "model_loops").property("checked").toBool());
  }
};

ANSATZ_SUITE(ModelBlocksTest)

}  // namespace ansatz::gui

#include "model_blocks_test.moc"

// The Model page for problems on data: shapes, gradient rules, the backward graph and recordings.
#include "core/descriptor.h"
#include "gui/model/model_bench.h"
#include "run/recording.h"

namespace ansatz::gui {
namespace {

constexpr auto small_convolutional_network = R"({
  "nodes": [{"id": "in", "type": "input"},
            {"id": "=conv", "type": "conv2d", "filters": 4, "size": [3], "frozen": true},
            {"id": "pool", "type": "max_pool", "size": [2]}, {"id": "flat", "type": "flatten"},
            {"id": "head", "type": "dense", "units": 3}, {"id": "out", "type": "output"}],
  "edges": [{"from": "in", "to": "=conv"}, {"from": "=conv", "to": "pool"},
            {"from": "pool", "to": "flat"}, {"from": "flat", "to": "head"},
            {"from": "head", "to": "out"}]})";

}  // namespace

class ModelDataTest : public QObject, ModelBench {
  Q_OBJECT

  QStringList palette_entries() {
    const auto& list = static_cast<QListWidget&>(hand::control(page(), "model_palette"));
    QStringList entries;
    for (int row = 0; row < list.count(); ++row) {
      entries << list.item(row)->text();
    }
    return entries;
  }

  // The id of the backward node that belongs to a forward one.
  QString backward_id(const std::string& of) {
    for (const model::Node& node : graph().backward.value().nodes) {
      if (core::to_value(node).at("of") == core::Value(of)) {
        return to_qt(node->id);
      }
    }
    return {};
  }

 private slots:
  void init() { set_up(); }
  void cleanup() { tear_down(); }

  void cards_show_the_shape_of_one_sample() {
    open_images(small_convolutional_network);
    QCOMPARE(errors(), "");
    QCOMPARE(card("in").shape, "1 × 6 × 8");
    QCOMPARE(card("=conv").shape, "4 × 6 × 8");
    QCOMPARE(card("pool").shape, "4 × 3 × 4");
    QCOMPARE(card("flat").shape, "48");
    QCOMPARE(card("=conv").parameters, "40 params");
  }

  void unreadable_data_point_to_the_data_page_and_blame_no_node() {
    const auto* absent =
        R"({"format": 1, "problem": {"type": "table", "file": "none.csv", "targets": ["y"]}})";
    open(small_convolutional_network, absent);
    VERIFY_CONTAINS(shown("model_status"), "Data page");
    QCOMPARE(card("=conv").shape, "?");
    QCOMPARE(card("=conv").fault, "");
    hand::click(page(), "model_build");
    QCOMPARE(history().count(), 0);
  }

  void the_automatic_network_of_a_table_is_shown_and_adopted() {
    open_table("null");
    QCOMPARE(errors(), "");
    const std::size_t count = document_->checked().job->network.parameter_count;
    QCOMPARE(view().graph_scene().nodes().size(), document_->checked().job->nodes.size());
    hand::click(page(), "model_adopt");
    QCOMPARE(errors(), "");
    QCOMPARE(document_->checked().job->network.parameter_count, count);
  }

  void layers_by_width_fits_tables_classes_and_pictures() {
    hand::type_into(page(), "model_layers", "1");
    open_table("null");
    hand::click(page(), "model_build");
    QCOMPARE(edges(), "in>hidden1 hidden1>head head>out");
    QCOMPARE(errors(), "");

    open_images("null");
    hand::click(page(), "model_build");
    QCOMPARE(edges(), "in>flatten flatten>hidden1 hidden1>head head>out");
    QCOMPARE(errors(), "");
    QCOMPARE(document_->checked().job->network.parameter_count, 49 * 20 + 21 * 3U);

    open_images("null", true);
    hand::click(page(), "model_build");
    QCOMPARE(card("reshape").shape, "1 × 6 × 8");
    QCOMPARE(errors(), "");
  }

  void the_palette_offers_what_suits_the_problem() {
    QVERIFY(!palette_entries().contains("Dropout"));
    hand::add_node(page(), "dropout");
    VERIFY_CONTAINS(shown("model_status"), "problems on data");
    QCOMPARE(history().count(), 0);

    open_table(model_page_chain);
    QVERIFY(palette_entries().contains("Dropout"));
    QVERIFY(palette_entries().contains("Analog"));
    QVERIFY(!palette_entries().contains("Gradients"));
    hand::click(page(), "model_backward");
    QVERIFY(palette_entries().contains("Gradients"));
  }

  void a_gradient_rule_shows_on_data_and_its_formula_when_chosen() {
    select({"hidden"});
    QVERIFY(!is_shown("model.nodes.1.gradient"));
    QVERIFY(!is_shown("model.nodes.1.gradient_formula"));
    QVERIFY(!is_shown("model.nodes.1.l2"));
    QVERIFY(!is_shown("model_backward"));

    open_table(model_page_chain);
    hand::add_node(page(), "tanh");
    hand::connect_nodes(page(), "hidden", "tanh1");
    hand::connect_nodes(page(), "tanh1", "head");
    select({"tanh1"});
    QVERIFY(!is_shown("model.nodes.4.gradient_formula"));
    choose("model.nodes.4.gradient", "formula");
    hand::type_into(page(), "model.nodes.4.gradient_formula", "g*(1 - y^2)");
    QCOMPARE(card("tanh1").marks, QStringList{"∇ Formula"});
    QCOMPARE(errors(), "");
    QVERIFY(!document_->checked().job->network.true_gradient);
    choose("model.nodes.4.gradient", "");
    QVERIFY(card("tanh1").marks.isEmpty());
    QCOMPARE(errors(), "");
  }

  void the_transforms_of_a_layers_weights_are_edited_as_a_list() {
    open_table(model_page_chain);
    select({"hidden"});
    hand::click(page(), "model.nodes.1.weight_transforms.add");
    choose("model.nodes.1.weight_transforms.0.type", "quantize");
    hand::type_into(page(), "model.nodes.1.weight_transforms.0.precision", "8");
    QCOMPARE(errors(), "");
    const auto& primitives = document_->checked().job->network.primitives;
    const auto dense =
        std::ranges::find(primitives, model::Operation::dense, &model::Primitive::operation);
    QCOMPARE(dense->weight_transforms.at(0).precision, 8.0);
    QCOMPARE(card("hidden").marks, QStringList{"analog"});
    QVERIFY(is_shown("model.nodes.1.l2"));
    hand::click(page(), "model.nodes.1.weight_transforms.0.remove");
    QVERIFY(saved("model.nodes.1.weight_transforms.0").is_null());
  }

  void the_backward_graph_is_shown_generated_edited_and_dropped() {
    open_table(model_page_chain);
    hand::click(page(), "model_backward");
    QCOMPARE(shown("model_mode"), "Automatic backward pass");
    const std::size_t derived = view().graph_scene().nodes().size();
    QCOMPARE(history().count(), 0);

    hand::click(page(), "model_adopt");
    QCOMPARE(graph().backward->nodes.size(), derived);
    const QString head = backward_id("head");
    const QString hidden = backward_id("hidden");
    QCOMPARE(card(head).shape, "8");
    hand::add_node(page(), "clamp");
    hand::connect_nodes(page(), head, "clamp1");
    select({hidden});
    hand::click(page(), "model_input_remove");
    hand::connect_nodes(page(), "clamp1", hidden);
    QVERIFY(edges(*graph().backward).endsWith(head + ">clamp1 clamp1>" + hidden));
    QCOMPARE(edges(), "in>hidden hidden>head head>out");
    QCOMPARE(errors(), "");

    hand::click(page(), "model_automatic");
    QVERIFY(!graph().backward);
    QCOMPARE(view().graph_scene().nodes().size(), derived);
    history().undo();
    QCOMPARE(card("clamp1").shape, "8");
    hand::click(page(), "model_forward");
    QCOMPARE(card("hidden").shape, "8");
  }

  void a_fault_of_the_backward_graph_is_revealed_there() {
    open_table(model_page_chain);
    hand::click(page(), "model_backward");
    hand::click(page(), "model_adopt");
    const QString id = backward_id("hidden");
    const QString of = QString("model.backward.nodes.%1.of").arg(hand::node(page(), id).index());
    hand::click(page(), "model_forward");
    document_->set("spoil", to_std(of), "gone");
    VERIFY_CONTAINS(shown("model_status"), "Backward graph");
    page().reveal(to_std(of));
    VERIFY_CONTAINS(to_std(card(id).fault), "gone");
    QVERIFY(hand::control(page(), of).hasFocus());
    choose(of, "hidden");
    QCOMPARE(errors(), "");
  }

  void a_faulty_network_has_no_backward_graph_to_edit() {
    open_table(model_page_chain);
    hand::set_option(page(), "head", "units", "3");
    hand::click(page(), "model_backward");
    QVERIFY(!hand::control(page(), "model_adopt").isEnabled());
    hand::add_node(page(), "clamp");
    VERIFY_CONTAINS(shown("model_status"), "cannot be derived");
    QVERIFY(!graph().backward);
  }

  void a_click_shows_what_a_step_recorded_at_a_node() {
    open_table(model_page_chain);
    const run::Spread input{
        .shape = {4, 2}, .min = -1, .max = 2, .mean = 0.25, .histogram = {8, 0}};
    const run::Spread output{.shape = {4, 8}, .not_finite = 32};
    page().show_recording(std::make_shared<run::Recording>(run::Recording{
        .step = 3, .loss = 0.5, .nodes = {{"hidden", {{input}, {output}, {std::nullopt}}}}}));
    VERIFY_CONTAINS(shown("model_about"), "Step 3 had a loss of 0.5");
    select({"hidden"});
    QCOMPARE(shown("recording.0.title"), "Input: 4 × 2");
    QCOMPARE(shown("recording.0.range"), "-1 to 2, mean 0.25");
    QCOMPARE(shown("recording.1.range"), "Not finite: 32");
    QCOMPARE(shown("recording.2.title"), "Gradient: none arrives here");
    const QImage bars = hand::control(page(), "recording.0.histogram").grab().toImage();
    const QColor ground = page().palette().base().color();
    QVERIFY(bars.pixelColor(bars.width() / 4, bars.height() / 2) != ground);
    QVERIFY(bars.pixelColor(3 * bars.width() / 4, bars.height() - 1) == ground);

    select({"head"});
    QVERIFY(is_shown("recording.absent"));
    QVERIFY(!is_shown("recording.0.title"));
    page().show_recording(nullptr);
    QVERIFY(!is_shown("model_recording"));
  }

  void an_open_block_shows_what_was_recorded_in_the_use_that_led_there() {
    open_table(R"({
      "nodes": [{"id": "in", "type": "input"}, {"id": "one", "type": "block", "block": "cell"},
                {"id": "two", "type": "block", "block": "cell"}, {"id": "out", "type": "output"}],
      "edges": [{"from": "in", "to": "one"}, {"from": "one", "to": "two"},
                {"from": "two", "to": "out"}],
      "blocks": {"cell": {
        "nodes": [{"id": "in", "type": "input"}, {"id": "mix", "type": "dense", "units": 1},
                  {"id": "out", "type": "output"}],
        "edges": [{"from": "in", "to": "mix"}, {"from": "mix", "to": "out"}]}}})");
    page().show_recording(std::make_shared<run::Recording>(
        run::step_job(document_->checked().job, {*folder_ / "run"}, false, 1)));
    for (const auto& [use, width] : {std::pair{"two", " × 1"}, std::pair{"one", " × 2"}}) {
      select({use});
      press(Qt::Key_Return);
      QCOMPARE(card("out").detail, "");
      select({"mix"});
      QVERIFY(shown("recording.heading").ends_with(std::string(use) + ".mix"));
      QVERIFY(shown("recording.0.title").ends_with(width));
      press(Qt::Key_Left, Qt::AltModifier);
    }
  }

  void the_summary_is_copied_as_a_spreadsheet_takes_it() {
    open_images(small_convolutional_network);
    hand::click(page(), "model_table");
    QTest::mouseClick(dialog("summary_dialog").findChild<QPushButton*>("summary_copy"),
                      Qt::LeftButton);
    const QStringList rows = QGuiApplication::clipboard()->text().trimmed().split('\n');
    QCOMPARE(rows.size(), 8);
    QCOMPARE(rows[0], "Node\tType\tOutput shape\tParameters\tFrozen");
    QVERIFY(rows[2].startsWith("'=conv\t"));
    // 4 × (9 + 1) weights are frozen, and 3 × (48 + 1) train.
    QVERIFY(rows[2].endsWith("\t4 × 6 × 8\t0\t40"));
    QCOMPARE(rows[7], "Total\t\t\t147\t40");
  }
};

ANSATZ_SUITE(ModelDataTest)

}  // namespace ansatz::gui

#include "model_data_test.moc"

// The Model page, worked as a user works it.
#include "gui/model/graph_edge_item.h"
#include "gui/model/model_bench.h"
#include "model/composition.h"

namespace ansatz::gui {

class ModelPageTest : public QObject, ModelBench {
  Q_OBJECT

 private slots:
  void init() { set_up(); }
  void cleanup() { tear_down(); }

  void a_drawn_network_is_ready_to_train_and_can_be_undone() {
    open("null");
    draw_network(page(), 1, 12);
    QCOMPARE(edges(), "in>dense1 dense1>dense2 dense2>dense3 dense3>out");
    QTRY_VERIFY(document_->check_is_current());
    QVERIFY(document_->checked().job);
    QCOMPARE(document_->checked().job->network.parameter_count, 3 * 12 + 13 * 12 + 13U);

    const model::Graph drawn = graph();
    history().setIndex(0);
    QVERIFY(!document_->project().model);
    history().setIndex(history().count());
    QVERIFY(graph() == drawn);
  }

  void the_automatic_network_is_shown_adopted_and_restored() {
    open("null");
    const auto job = document_->checked().job;
    QVERIFY(job);
    QCOMPARE(shown("model_mode"), "Automatic network");
    QCOMPARE(view().graph_scene().nodes().size(), job->nodes.size());
    hand::select_node(page(), "out");
    hand::click(page(), "graph_arrange");
    QVERIFY(!document_->modified());

    hand::click(page(), "model_adopt");
    QCOMPARE(shown("model_mode"), "Your network");
    QVERIFY(graph().edges == job->project.model->edges);
    hand::click(page(), "model_automatic");
    QVERIFY(!document_->project().model);
    QCOMPARE(history().count(), 2);
  }

  void editing_an_automatic_node_adopts_the_network_in_one_step() {
    open("null");
    hand::set_option(page(), "hidden1", "units", "137");
    QCOMPARE(card("hidden1").shape, "N × 137");
    QCOMPARE(history().count(), 1);
    history().undo();
    QVERIFY(!document_->project().model);
  }

  void an_empty_project_can_be_given_a_network() {
    document_->reset({});
    QTRY_VERIFY(document_->check_is_current());
    QVERIFY(view().graph_scene().nodes().empty());
    hand::click(page(), "model_adopt");
    QCOMPARE(graph().nodes.size(), 2U);
  }

  void cards_show_shapes_and_counts_that_follow_the_problem() {
    QCOMPARE(card("in").shape, "N × 2");
    QCOMPARE(card("hidden").shape, "N × 8");
    QCOMPARE(card("hidden").parameters, "24 params");
    QCOMPARE(card("head").parameters, "9 params");
    document_->edit("time", [](project::Project& draft) { draft.equations().time.emplace(); });
    QCOMPARE(card("in").detail, "x, y, t");
    QCOMPARE(card("hidden").parameters, "32 params");
  }

  void layers_by_width_is_one_step_and_normalises_the_inputs() {
    hand::type_into(page(), "model_layers", "4");
    hand::type_into(page(), "model_activation", "sine");
    hand::type_into(page(), "model_width", "32");
    QTest::keyClick(&hand::control(page(), "model_width"), Qt::Key_Return);
    QCOMPARE(history().count(), 1);
    QCOMPARE(card("hidden4").detail, "Sine");
    // 3 * 32 + 3 * 33 * 32 + 33
    VERIFY_CONTAINS(shown("model_summary"), QLocale().toString(3297).toStdString());
    QVERIFY(saved("model.nodes.1.factor") == core::Value(core::Value::List{0.5, 2}));
    QVERIFY(saved("model.nodes.1.offset") == core::Value(core::Value::List{-1, -3}));
    hand::type_into(page(), "model_layers", "1");
    hand::click(page(), "model_build");
    QCOMPARE(edges(), "in>normalize normalize>hidden1 hidden1>head head>out");
  }

  void every_architecture_can_be_built() {
    auto& choice = static_cast<QComboBox&>(hand::control(page(), "model_architecture"));
    const std::vector<std::string> types{"dense",        "dense",     "residual",
                                         "modified_mlp", "piratenet", "siren"};
    QCOMPARE(choice.count(), std::ssize(types));
    for (const std::string& type : types) {
      hand::click(page(), "model_build");
      QCOMPARE(graph().nodes.end()[-3].type().name, type);
      VERIFY_CONTAINS(shown("model_summary"), "parameters");
      QCOMPARE(hand::control(page(), "model_activation").isEnabled(), type != "siren");
      QTest::keyClick(&choice, Qt::Key_Down);
    }
  }

  void a_fault_is_marked_on_its_node_as_it_is_typed() {
    hand::set_option(page(), "head", "units", "3");
    VERIFY_CONTAINS(card("out").fault.toStdString(), "is 3 wide");
    QCOMPARE(card("head").fault, "");
    hand::set_option(page(), "head", "units", "0");
    VERIFY_CONTAINS(card("head").fault.toStdString(), "Units: must be at least 1");
    VERIFY_CONTAINS(shown("model.nodes.2.units.fault"), "at least 1");
    hand::set_option(page(), "head", "units", "1");
    QCOMPARE(card("head").fault + card("out").fault, "");
  }

  void the_search_finds_every_type_by_name_and_some_by_purpose() {
    open_table(model_page_chain);
    for (const core::Type& type : model::NodeKind::family()) {
      // Those have their own shelves, once there is a block or a backward graph.
      if (type.name != "block" && model::Node(type.name).as<model::GradientNode>() == nullptr) {
        hand::add_node(page(), QString::fromStdString(type.name));
        QCOMPARE(graph().nodes.back().type().name, type.name);
      }
    }
    hand::add_node(page(), "SKIP conn");
    QCOMPARE(graph().nodes.back().type().name, "add");
    const int steps = history().count();
    hand::add_node(page(), "transformer");
    QCOMPARE(history().count(), steps);
    for (const GraphNodeItem* one : view().graph_scene().nodes()) {
      for (const GraphNodeItem* other : view().graph_scene().nodes()) {
        QVERIFY(one == other || !one->card().intersects(other->card()));
      }
    }
  }

  void a_node_is_double_clicked_or_dragged_from_the_palette() {
    hand::type_into(page(), "model_search", "fourier");
    auto& list = static_cast<QListWidget&>(hand::control(page(), "model_palette"));
    const QPoint entry = list.visualRect(list.currentIndex()).center();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, entry);
    QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, entry);
    QCOMPARE(card("fourier1").shape, "N × 32");

    // Qt Test cannot drive the desktop's drag and drop, so its events are sent.
    const std::unique_ptr<QMimeData> load(list.model()->mimeData({list.currentIndex()}));
    const QPoint spot(120, 60);
    const QPointF target = view().mapToScene(spot);
    QDragEnterEvent enter(spot, Qt::CopyAction, load.get(), Qt::LeftButton, {});
    QDropEvent drop(spot, Qt::CopyAction, load.get(), Qt::LeftButton, {});
    QApplication::sendEvent(view().viewport(), &enter);
    QApplication::sendEvent(view().viewport(), &drop);
    QVERIFY(hand::node(page(), "fourier2").card().contains(target));
  }

  void a_connection_replaces_the_old_one_and_a_cycle_is_refused() {
    hand::connect_nodes(page(), "head", "hidden");
    // A check that ends meanwhile does not wipe the reason away.
    document_->check_now(this, [] {});
    QTRY_VERIFY(document_->check_is_current());
    VERIFY_CONTAINS(shown("model_status"), "cycle");
    QVERIFY(view().marked_cycle() == (model::Positions{1, 2}));
    hand::drag(page(), hand::output_of(page(), "in"), {5, 5});
    QCOMPARE(history().count(), 0);
    QVERIFY(view().marked_cycle().empty());
    hand::drag(page(), view().mapFromScene(hand::node(page(), "head").input_point()),
               hand::middle_of(page(), "in"));
    QCOMPARE(edges(), "in>hidden head>out in>head");
    QCOMPARE(card("hidden").severity, core::Severity::warning);
  }

  void the_outputs_of_a_split_are_joined_in_a_chosen_order() {
    hand::add_node(page(), "split");
    hand::add_node(page(), "concat");
    hand::connect_nodes(page(), "in", "split1");
    for (const char* part : {"part1", "part2"}) {
      hand::drag(page(), hand::output_of(page(), "split1", part),
                 hand::middle_of(page(), "concatenate1"));
    }
    QCOMPARE(card("split1").shape, "N × (1, 1)");
    QCOMPARE(card("concatenate1").shape, "N × 2");
    hand::select_node(page(), "concatenate1");
    hand::click(page(), "model_input_down");
    QVERIFY(edges().endsWith("split1:part2>concatenate1 split1:part1>concatenate1"));
    hand::click(page(), "model_input_remove");
    QVERIFY(edges().endsWith("in>split1 split1:part2>concatenate1"));
  }

  void the_keyboard_alone_selects_and_connects() {
    for (int step = 0; step < 3; ++step) {
      press(Qt::Key_PageDown);
    }
    QVERIFY(selected() == model::Positions{2});
    QTest::keyClick(&hand::control(page(), "model_sources"), Qt::Key_I);
    QCOMPARE(edges(), "in>hidden head>out in>head");
  }

  void selected_nodes_move_together_in_one_step() {
    const QPointF hidden = corner("hidden");
    const QPointF head = corner("head");
    const QPointF out = corner("out");
    hand::select_node(page(), "hidden");
    hand::select_node(page(), "head", Qt::ShiftModifier);
    QCOMPARE(history().count(), 0);
    const QPoint grip = hand::middle_of(page(), "head");
    hand::drag(page(), grip, grip + (QPointF(0, 40) * view().zoom()).toPoint());
    QCOMPARE(corner("hidden"), on_graph_grid(hidden + QPointF(0, 40)));
    QCOMPARE(corner("head"), on_graph_grid(head + QPointF(0, 40)));
    QCOMPARE(corner("out"), out);
    QCOMPARE(history().count(), 1);
    history().undo();
    QCOMPARE(corner("head"), head);
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    QCOMPARE(corner("head"), head + QPointF(20, 0));
    QCOMPARE(history().count(), 1);
  }

  void a_rubber_band_selects_and_delete_removes() {
    hand::drag(page(), {2, 2}, hand::middle_of(page(), "hidden"));
    QVERIFY(selected() == (model::Positions{0, 1}));
    press(Qt::Key_Delete);
    QCOMPARE(edges(), "head>out");
    VERIFY_CONTAINS(shown("model_status"), "no input node");
    const QPainterPath edge = view().graph_scene().edges().front()->path();
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {},
                      view().mapFromScene(edge.pointAtPercent(0.5)));
    QCOMPARE(shown("model_heading"), "Edge");
    hand::click(page(), "model_remove");
    QCOMPARE(edges(), "");
    QCOMPARE(graph().nodes.size(), 2U);
  }

  void pasted_nodes_keep_their_options_and_inner_edges() {
    hand::select_node(page(), "hidden");
    hand::select_node(page(), "head", Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(edges(), "in>hidden hidden>head head>out hidden1>head1");
    QCOMPARE(card("hidden1").shape, "N × 8");
    QVERIFY(selected() == (model::Positions{4, 5}));
    press(Qt::Key_D, Qt::ControlModifier);
    QVERIFY(edges().endsWith("hidden2>head2"));

    press(Qt::Key_A, Qt::ControlModifier);
    const QString before = edges();
    press(Qt::Key_X, Qt::ControlModifier);
    QVERIFY(graph().nodes.empty());
    press(Qt::Key_V, Qt::ControlModifier);
    QCOMPARE(edges(), before);
  }

  void other_text_is_not_pasted_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("reason");
    QTest::newRow("words") << "u_t = u_xx"
                           << "holds no nodes";
    QTest::newRow("cut short") << R"({"nodes": [)"
                               << "line 1";
    QTest::newRow("misspelt") << R"({"nodes": [{"id": "a", "type": "dence"}]})"
                              << "\"dense\"";
  }

  void other_text_is_not_pasted() {
    QFETCH(QString, text);
    QFETCH(QString, reason);
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
    VERIFY_CONTAINS(shown("model_status"), reason.toStdString());
    QCOMPARE(history().count(), 0);
  }

  void a_new_id_takes_the_edges_along_and_stays_plain_text() {
    hand::set_option(page(), "hidden", "id", "<b>a");
    QCOMPARE(edges(), "in><b>a <b>a>head head>out");
    QCOMPARE(history().count(), 1);
    const QString tooltip = hand::node(page(), "<b>a").toolTip();
    QVERIFY(QTextDocumentFragment::fromHtml(tooltip).toPlainText().startsWith("<b>a"));
    hand::set_option(page(), "head", "id", "out");
    VERIFY_CONTAINS(shown("model.nodes.2.id.fault"), "Another node");
    QVERIFY(edges().endsWith("head>out"));
  }

  void a_double_click_opens_the_options_and_tab_runs_down_them() {
    hand::select_node(page(), "hidden");
    QTest::mouseDClick(view().viewport(), Qt::LeftButton, {}, hand::middle_of(page(), "hidden"));
    const QStringList left_out{
        "id", "l1", "l2", "weight_transforms", "gradient", "gradient_formula", "position"};
    for (const core::Property& property : graph().nodes[1].type().properties) {
      if (!left_out.contains(to_qt(property.key))) {
        QCOMPARE(QApplication::focusWidget()->objectName(), "model.nodes.1." + to_qt(property.key));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
      }
    }
    QCOMPARE(QApplication::focusWidget()->objectName(), "model_inputs");
    QCOMPARE(history().count(), 0);
  }

  void the_example_in_the_manual_is_sound() {
    QFile manual(ANSATZ_SOURCE_DIR "/docs/models.md");
    QVERIFY(manual.open(QIODevice::ReadOnly));
    open(qPrintable(QString(manual.readAll()).section("\"model\": ", 1).section("```", 0, 0)));
    QVERIFY(document_->checked().job);
    QCOMPARE(card("skip").shape, "N × 20");
  }

  void a_node_changes_its_type_in_place() {
    const QPointF before = corner("hidden");
    hand::set_option(page(), "hidden", "type", "fou");
    QCOMPARE(card("hidden").title, "Fourier features");
    QCOMPARE(corner("hidden"), before);
    hand::set_option(page(), "hidden", "features", "5");
    QCOMPARE(card("head").parameters, "11 params");
  }

  void the_wheel_zooms_about_the_pointer_and_fit_shows_all() {
    const QPoint pointer = hand::middle_of(page(), "hidden");
    const double before = view().zoom();
    QWheelEvent wheel(pointer, view().mapToGlobal(pointer), {}, {0, 600}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(view().viewport(), &wheel);
    QVERIFY(view().zoom() > 2 * before);
    QVERIFY((hand::middle_of(page(), "hidden") - pointer).manhattanLength() <= 4);
    const QPoint zoomed = hand::middle_of(page(), "hidden");
    hand::drag(page(), {50, 50}, {90, 80}, Qt::MiddleButton);
    QCOMPARE(hand::middle_of(page(), "hidden"), zoomed + QPoint(40, 30));
    press(Qt::Key_Home);
    QVERIFY(view().visible_area().contains(view().scene()->itemsBoundingRect()));
    QCOMPARE(history().count(), 0);
  }

  void arranging_untangles_a_heap() {
    for (int node = 0; node < 4; ++node) {
      document_->set("heap", "model.nodes." + std::to_string(node) + ".position",
                     core::Value::List{-node, 0});
    }
    press(Qt::Key_L, Qt::ControlModifier);
    QVERIFY(hand::node(page(), "in").card().right() < corner("hidden").x());
    QVERIFY(!hand::node(page(), "head").card().intersects(hand::node(page(), "out").card()));
  }

  void a_faulty_file_is_revealed_and_mended() {
    open(R"({"nodes": [{"id": "in", "type": "input"}, {"id": "a", "type": "dense", "units": -1},
                       {"id": "out", "type": "output"}],
             "edges": [{"from": "in", "to": "a"}, {"from": "gone", "to": "out"},
                       {"from": "a", "to": "out"}]})");
    page().reveal("model.nodes.1.units");
    QVERIFY(selected() == model::Positions{1});
    QVERIFY(hand::control(page(), "model.nodes.1.units").hasFocus());
    hand::type_into(page(), "model.nodes.1.units", "1");
    page().reveal("model.edges.1.from");
    VERIFY_CONTAINS(shown("model_faults"), "no node \"gone\"");
    hand::click(page(), "model_remove_loose");
    QTRY_VERIFY(document_->check_is_current());
    QVERIFY(document_->checked().job);
  }
};

ANSATZ_SUITE(ModelPageTest)

}  // namespace ansatz::gui

#include "model_page_test.moc"

// Trained models, starting weights and ONNX models brought to the Model page, and its exports.
#include <QSvgRenderer>

#include "gui/model/model_bench.h"
#include "gui/slope_project.h"
#include "run/solution.h"
#include "run/training.h"

namespace ansatz::gui {

class ModelFilesTest : public QObject, ModelBench {
  Q_OBJECT

  testing::ScratchFolder elsewhere_;
  std::filesystem::path donor_ = elsewhere_ / "donor.ansatz";

  std::filesystem::path exported(const std::string& format) {
    return elsewhere_ / ("net." + format);
  }

  QStringList files_here() { return QDir(to_qt(folder_->path())).entryList(QDir::Files); }

  void add_trained(const std::filesystem::path& source) {
    const int steps = history().count();
    pick({"model_add_trained",
          is_directory(source) ? "model_add_trained_run" : "model_add_trained_file"});
    name_file(source);
    QTRY_COMPARE_WITH_TIMEOUT(history().count(), steps + 1, 60'000);
    activate();
  }

  std::string load_weights(const std::filesystem::path& source) {
    pick({"model_load_weights", "model_load_weights_file"});
    name_file(source);
    return dismiss();
  }

 private slots:
  // The donor has the problem and the chain of the bench, and two runs.
  void initTestCase() {
    core::Value value = io::parse_json(model_page_project, "project");
    value.set("model", io::parse_json(model_page_chain, "model"));
    project::Project donor = project::read_project(value);
    donor.training = slope_project(2).training;
    project::save_project(donor, donor_);
    train::Observer nobody;
    for (int count = 0; count < 2; ++count) {
      run::train_job(run::prepare(donor, elsewhere_.path()), run::next_run(donor_), {}, nobody, {});
    }
    const auto trained = run::exportable(run::load_solution(run::list_runs(donor_).back()));
    for (const exchange::Format& format : exchange::formats()) {
      format.write(trained, exported(format.name));
    }
  }

  void init() { set_up(); }
  void cleanup() { tear_down(); }

  void a_trained_model_comes_from_any_kind_of_source_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("file");
    QTest::newRow("a project") << "donor.ansatz"
                               << "donor_002.safetensors";
    QTest::newRow("a run") << "donor.runs/001"
                           << "donor_001.safetensors";
    QTest::newRow("a checkpoint") << "donor.runs/001/last.safetensors"
                                  << "donor_001.safetensors";
    QTest::newRow("an export") << "net.safetensors"
                               << "net.safetensors";
  }

  void a_trained_model_comes_from_any_kind_of_source() {
    QFETCH(QString, source);
    QFETCH(QString, file);
    add_trained(elsewhere_ / to_std(source));
    QCOMPARE(files_here(), QStringList{file});
    QVERIFY(saved("model.nodes.4.file") == core::Value(to_std(file)));
    hand::connect_nodes(page(), "in", "trained1");
    QCOMPARE(card("trained1").shape, "N × 1");
  }

  void a_trained_model_ends_at_a_chosen_node_and_replaces_no_file() {
    const auto precious = folder_->file("donor_002.safetensors", "precious");
    add_trained(donor_);
    QCOMPARE(io::read_file(precious), "precious");
    QVERIFY(saved("model.nodes.4.file") == core::Value("donor_002_2.safetensors"));
    choose("model.nodes.4.until", "hidden");
    hand::connect_nodes(page(), "in", "trained1");
    hand::connect_nodes(page(), "trained1", "head");
    QCOMPARE(card("trained1").shape, "N × 8");
    QCOMPARE(errors(), "");
    QCOMPARE(document_->checked().job->network.parameter_count, 9U);
  }

  void a_trained_node_from_the_palette_asks_for_its_model() {
    hand::add_node(page(), "trained");
    hand::click(page(), "model_choose_trained_button");
    name_file(donor_);
    QTRY_COMPARE_WITH_TIMEOUT(history().count(), 2, 60'000);
    QVERIFY(saved("model.nodes.4.file") == core::Value("donor_002.safetensors"));
  }

  void a_pasted_trained_node_still_finds_its_file() {
    add_trained(donor_);
    press(Qt::Key_C, Qt::ControlModifier);
    document_->reset(document_->project(), *folder_ / "below" / "other.ansatz");
    press(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(saved("model.nodes.5.file") == core::Value("../donor_002.safetensors"));
  }

  void a_source_without_a_model_is_explained_and_leaves_nothing_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("reason");
    QTest::newRow("never trained") << "idle.ansatz"
                                   << "no trained run";
    QTest::newRow("no weights") << "words.safetensors"
                                << "words.safetensors";
  }

  void a_source_without_a_model_is_explained_and_leaves_nothing() {
    QFETCH(QString, source);
    QFETCH(QString, reason);
    pick({"model_add_trained", "model_add_trained_file"});
    name_file(elsewhere_.file(to_std(source), "{}"));
    VERIFY_CONTAINS(dismiss(), to_std(reason));
    QCOMPARE(history().count(), 0);
    QCOMPARE(files_here(), QStringList());
  }

  void weights_are_loaded_by_name_with_a_report_and_cleared() {
    hand::set_option(page(), "head", "id", "tail");
    const std::string report = load_weights(donor_);
    VERIFY_CONTAINS(report, "2 of the network's 4");
    VERIFY_CONTAINS(report, "afresh:\ntail.weight, tail.bias");
    VERIFY_CONTAINS(report, "Matched:\nhidden.weight, hidden.bias");
    QCOMPARE(graph().weights, "donor_002.safetensors");
    QCOMPARE(errors(), "");

    select({});
    hand::click(page(), "model_report_weights_button");
    VERIFY_CONTAINS(dismiss(), "2 of the network's 4");
    hand::click(page(), "model_clear_weights_button");
    QCOMPARE(graph().weights, "");
    history().undo();
    QCOMPARE(graph().weights, "donor_002.safetensors");
  }

  void weights_that_match_nothing_are_not_loaded() {
    hand::set_option(page(), "head", "id", "tail");
    hand::set_option(page(), "hidden", "units", "5");
    VERIFY_CONTAINS(load_weights(exported("safetensors")), "another shape");
    QCOMPARE(graph().weights, "");
    QCOMPARE(files_here(), QStringList());
  }

  void an_onnx_model_is_imported_with_its_weights() {
    open_table("null");
    pick({"model_import"});
    name_file(exported("onnx"));
    VERIFY_CONTAINS(dismiss(), "standardised");
    QCOMPARE(graph().weights, "net.safetensors");
    QCOMPARE(errors(), "");
    QCOMPARE(document_->checked().job->network.parameter_count, 3 * 8 + 9U);
    history().undo();
    QVERIFY(!document_->project().model);
  }

  void an_unsupported_operator_is_named() {
    QByteArray bytes = QByteArray::fromStdString(io::read_file(exported("onnx")));
    pick({"model_import"});
    name_file(elsewhere_.file("odd.onnx", bytes.replace("Tanh", "TopK").toStdString()));
    VERIFY_CONTAINS(dismiss(), "TopK");
    QCOMPARE(history().count(), 0);
    QCOMPARE(files_here(), QStringList());
  }

  void the_graph_is_exported_in_three_formats() {
    hand::set_option(page(), "hidden", "id", "<a&b>");
    for (const char* name : {"graph.svg", "graph.png", "graph.dot"}) {
      pick({"model_export"});
      name_file(*folder_ / name);
      QTRY_VERIFY(shown("model_status").ends_with(name));
      activate();
    }
    const QSvgRenderer drawing(to_qt(*folder_ / "graph.svg"));
    QVERIFY(drawing.isValid());
    VERIFY_CONTAINS(io::read_file(*folder_ / "graph.svg"), "&lt;a&amp;b&gt;");
    QVERIFY(drawing.viewBox().width() > view().scene()->itemsBoundingRect().width());
    QCOMPARE(QImage(to_qt(*folder_ / "graph.png")).size(), 2 * drawing.viewBox().size());
    QCOMPARE(to_qt(io::read_file(*folder_ / "graph.dot")).count("->"), 3);
  }
};

ANSATZ_SUITE(ModelFilesTest)

}  // namespace ansatz::gui

#include "model_files_test.moc"

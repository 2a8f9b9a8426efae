#include <QRegularExpression>
#include <csignal>

#include "cli/terminal.h"
#include "exchange/export.h"
#include "io/json.h"
#include "io/safetensors.h"
#include "io/table.h"
#include "multilabel/tagged_rows.h"
#include "support/suite.h"

namespace ansatz::cli {
namespace {

// u'' = 0 with u(0) = 1 and u(1) = 3, so u = 1 + 2x, which one dense layer can give exactly.
constexpr const char* rod_project = R"({
  "format": 1,
  "problem": {
    "type": "equations",
    "space": ["x"],
    "shape": {"type": "box", "name": "rod", "min": [0], "max": [1]},
    "fields": ["u"],
    "domains": [
      {"name": "inside", "on": "interior", "sampling": {"type": "random", "points": 40}},
      {"name": "ends", "on": "boundary", "sampling": {"type": "grid", "points": 2}},
      {"name": "probes", "on": "table", "file": "probes.csv"}
    ],
    "conditions": [
      {"name": "steady", "domain": "inside", "equation": "u_xx = 0"},
      {"name": "data", "domain": "probes", "equation": "u = measured"}
    ]
  },
  "model": {
    "nodes": [
      {"id": "in", "type": "input"},
      {"id": "head", "type": "dense", "units": 1},
      {"id": "out", "type": "output"}
    ],
    "edges": [{"from": "in", "to": "head"}, {"from": "head", "to": "out"}]
  },
  "training": {
    "precision": "float64",
    "split": {"train": 0.6, "test": 0.2, "validation": 0.1, "predict": 0.1},
    "stages": [{"optimizer": {"type": "lbfgs"}, "steps": 50}]
  }
})";

const QString endless = R"(training.stages=[{"optimizer": {"type": "adam"}, "steps": 1e9}])";

QString adam_for(int steps) {
  return QString(R"(training.stages=[{"optimizer": {"type": "adam"}, "steps": %1}])").arg(steps);
}

}  // namespace

class CommandsTest : public QObject, Terminal {
  Q_OBJECT

  io::Table table_in(const std::string& text) {
    return io::read_table(folder_.file("printed.csv", text));
  }

  std::string weights_of(const QString& run) {
    call_for(0, {"export", run, "--format", "safetensors", "--output", "weights"});
    return io::read_file(folder_ / "weights");
  }

 private slots:
  void initTestCase() {
    io::write_file(folder_ / "rod.ansatz", rod_project);
    std::string probes = "X;Measured\n";
    for (int tenths = 0; tenths < 10; ++tenths) {
      probes += QString("0,%1;%2e-1\n").arg(tenths).arg(10 + 2 * tenths).toStdString();
    }
    io::write_file(folder_ / "probes.csv", probes);
    call_for(0, {"train", "rod.ansatz", "--out", "trained"});
  }

  void help_and_version_are_results() {
    QCOMPARE(call_for(0, {"--version"}).out, "Ansatz " ANSATZ_VERSION "\n");
    VERIFY_CONTAINS(call_for(0, {"train", "--help"}).out, "--resume");
  }

  void check_lists_the_controllers() {
    const std::string out =
        call_for(0, {"check", "rod.ansatz", "--set",
                     R"(training.controllers=[{"type": "ntk_weights", "every": 7}])"})
            .out;
    VERIFY_CONTAINS(out, "ntk_weights  every=7");
  }

  void the_report_ends_with_the_verdict() {
    const QRegularExpression yes("\ntrusted +yes\nverdict +On points.*\n$");
    QVERIFY(QString::fromStdString(call_for(0, {"train", "rod.ansatz", "--out", "good"}).out)
                .contains(yes));
    const Outcome hasty =
        call_for(0, {"train", "rod.ansatz", "--out", "hasty", "--set", adam_for(1)});
    VERIFY_CONTAINS(hasty.out, "Do not trust this result");
  }

  void a_formula_is_put_into_the_conditions() {
    VERIFY_CONTAINS(call_for(0, {"check", "--formula", "u = 1 + 2*x", "rod.ansatz"}).out,
                    "data       holds");
    const QStringList exact{"check", "rod.ansatz", "--exact", "--set",
                            R"(problem.exact={"u": "2*x + 4"})"};
    const Outcome wrong = call_for(2, exact);
    VERIFY_CONTAINS(wrong.out, "data       fails    3 ");
    VERIFY_CONTAINS(wrong.errors, "fail 1 of the 2");
    call_for(0, exact + QStringList{"--set", R"(problem.unknowns=[{"name": "k"}])", "--formula",
                                    "u=1+k*x", "--unknown", "k=4/2"});
  }

  void bad_input_gives_status_2_and_a_message_data() {
    QTest::addColumn<QString>("fault");
    const auto add = [](const char* line, const char* fault) { QTest::newRow(line) << fault; };
    add("", "predict");
    add("trian rod.ansatz", "trian");
    add("train", "PROJECT");
    add("train absent.ansatz", "absent.ansatz: cannot read");
    add("train rod.ansatz --seconds 0", "--seconds");
    add("train rod.ansatz --seconds nan", "--seconds");
    add("train rod.ansatz --seed 99999999999999999999", "too large");
    add("train rod.ansatz --threads 0", "--threads");
    add("train rod.ansatz --set training.sed=1", "seed");
    add("train rod.ansatz --set problem.domains.0.sampling=null", "not sampled");
    add("train rod.ansatz --resume", "no run to resume");
    add("check probes.csv", "probes.csv, line 1");
    add("check --set problem.conditions.0.equation=u_z=0 rod.ansatz", "condition \"steady\"");
    add("check rod.ansatz --exact", "no formula to check");
    add("check rod.ansatz --formula x", "a field and its formula");
    add("check rod.ansatz --formula u=x --unknown k=x", "a name and a number");
    add("sample rod.ansatz insde", "inside");
    add("test absent", "absent");
    add("predict trained --input rod.ansatz --output a.csv", "rod.ansatz");
    add("predict trained --input probes.csv --output ./probes.csv", "overwrite probes.csv");
    add("export trained --format npz --output trained/last.safetensors", "overwrite");
    add("predict trained --output trained/data/1-probes.csv", "overwrite");
    add("predict trained --output trained/draft.ansatz", "overwrite");
    add("export trained --format pickle --output a", "onnx");
  }

  void bad_input_gives_status_2_and_a_message() {
    QFETCH(QString, fault);
    const Outcome outcome =
        call_for(2, QString(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
    VERIFY_CONTAINS(outcome.errors, fault.toStdString());
    QCOMPARE(outcome.out, "");
    QVERIFY(!exists(folder_ / "rod.runs"));
  }

  void check_sums_up_the_model() {
    const QString report = call_for(0, {"check", "rod.ansatz"}).out.c_str();
    VERIFY_CONTAINS(report.simplified().toStdString(), "head dense 1 2 out output");
    VERIFY_CONTAINS(report.simplified().toStdString(), "probes table 10 data");
  }

  void sample_prints_points_with_their_normals() {
    const io::Table ends = table_in(call_for(0, {"sample", "rod.ansatz", "ends"}).out);
    QCOMPARE(core::join(ends.names), "x, nx");
    QCOMPARE(ends.rows(), 2U);
    for (const int row : {0, 1}) {
      QCOMPARE(ends.columns[1][row], 2 * ends.columns[0][row] - 1);
    }
    const std::string inside = call_for(0, {"sample", "rod.ansatz", "inside"}).out;
    QCOMPARE(table_in(inside).rows(), 40U);
    QCOMPARE(call({"sample", "rod.ansatz", "inside", "--seed", "0"}).out, inside);
    QVERIFY(call_for(0, {"sample", "rod.ansatz", "inside", "--seed", "1"}).out != inside);
  }

  void predictions_solve_the_equation_outside_the_shape_too() {
    const auto input = folder_.file("points.csv", "name,x\na,0.1\nb,-2\n");
    call_for(0, {"predict", "trained", "--input", input.c_str(), "--output", "values.csv"});
    const io::Table values = io::read_table(folder_ / "values.csv");
    QCOMPARE(core::join(values.names), "x, u");
    QCOMPARE(values.columns[0], (std::vector{0.1, -2.0}));
    VERIFY_NEAR(values.columns[1][0], 1.2, 1e-6);
    VERIFY_NEAR(values.columns[1][1], -3, 1e-6);
  }

  void each_split_has_its_command() {
    QVERIFY(summary_of("trained").at("rows.predict") == 5);
    QCOMPARE(table_in(call_for(0, {"predict", "trained", "--output", "-"}).out).rows(), 5U);
    const std::string checkpoint = io::read_file(folder_ / "trained/last.safetensors");
    for (const auto& [command, metric] :
         {std::pair("test", "test_loss"), std::pair("validate", "validation_loss")}) {
      const QStringList words =
          QString(call_for(0, {command, "trained"}).out.c_str()).simplified().split(' ');
      QVERIFY(words.contains(metric));
      VERIFY_NEAR(words.at(words.indexOf(metric) + 1).toDouble(), 0, 1e-12);
    }
    QVERIFY(io::read_file(folder_ / "trained/last.safetensors") == checkpoint);
  }

  void exports_hold_the_trained_weights() {
    for (const exchange::Format& format : exchange::formats()) {
      const std::string file = "rod." + format.extension;
      call_for(0, {"export", "trained", "--format", format.name.c_str(), "--output", file.c_str()});
      VERIFY_CONTAINS(io::read_file(folder_ / file), "head.weight");
    }
    const io::TensorFile file = io::read_safetensors(folder_ / "rod.safetensors");
    VERIFY_NEAR(file.tensors.at(0).values.at(0), 2, 1e-6);
    VERIFY_NEAR(file.tensors.at(1).values.at(0), 1, 1e-6);
    call_for(1, {"export", "trained", "--format", "npz", "--output", "absent/a.npz"});
  }

  void an_imported_export_is_the_same_model() {
    call_for(0, {"export", "trained", "--format", "onnx", "--output", "line.onnx"});
    const QStringList importing{"import", "line.onnx", "--weights", "line.safetensors"};
    const std::string model = "model=" + call_for(0, importing).out;
    call_for(0, {"train", "rod.ansatz", "--out", "imported", "--set", model.c_str(), "--set",
                 adam_for(0)});
    QVERIFY(summary_of("imported").at("metrics.train_loss").as<double>() < 1e-10);
    VERIFY_CONTAINS(call_for(2, importing).errors, "would overwrite line.safetensors");
  }

  void a_run_that_started_from_another_resumes() {
    const QString unknown = R"(problem.unknowns=[{"name": "k", "start": 1}])";
    const QString equation = "problem.conditions.0.equation=u_x = k";
    const auto train = [&](int steps, const QStringList& more) {
      call_for(0, QStringList{"train", "rod.ansatz", "--set", unknown, "--set", equation, "--set",
                              adam_for(steps)} +
                      more);
    };
    train(3, {"--out", "origin"});
    train(6, {"--out", "unbroken", "--from", "origin/"});
    QVERIFY(exists(folder_ / "run_origin.safetensors"));
    train(2, {"--out", "broken", "--from", "origin"});
    train(6, {"--out", "broken", "--resume"});
    QCOMPARE(weights_of("broken"), weights_of("unbroken"));
  }

  void ranges_of_labels_are_trained_merged_tested_and_exported() {
    io::write_file(folder_ / "tags.txt", testing::tagged_rows(120, 30, 6));
    io::write_file(folder_ / "tags.ansatz",
                   R"({"format": 1, "problem": {"type": "multilabel", "train": "tags.txt"}})");
    VERIFY_CONTAINS(call_for(0, {"check", "tags.ansatz"}).out, "squared_hinge");
    call_for(0, {"train", "tags.ansatz", "--out", "head", "--set", "problem.solver.label_count=2"});
    call_for(0, {"train", "tags.ansatz", "--out", "tail", "--set", "problem.solver.first_label=2"});
    VERIFY_CONTAINS(call_for(0, {"merge", "head", "tail", "--out", "tags"}).out, "finished");
    VERIFY_CONTAINS(call_for(2, {"merge", "head", "trained", "--out", "mixed"}).errors,
                    "only multi-label runs");
    VERIFY_CONTAINS(call_for(0, {"test", "tags", "--input", "tags.txt"}).out, "PSnDCG@5");

    io::write_file(folder_ / "new.txt", "6:1 7:1 8:1\n0:1 1:1 2:1\n");
    const QString best =
        call_for(0, {"predict", "tags", "--input", "new.txt", "--top", "2", "--output", "-"})
            .out.c_str();
    QVERIFY2(best.contains(QRegularExpression(R"(^2:\S+ \d:\S+\n0:\S+ \d:\S+\n$)")),
             qPrintable(best));
    call_for(0, {"export", "tags", "--format", "dismec", "--output", "tags.weights"});
    QCOMPARE(std::ranges::count(io::read_file(folder_ / "tags.weights"), '\n'), 6);
    VERIFY_CONTAINS(call_for(2, {"export", "tags", "--format", "onnx", "--output", "x"}).errors,
                    "npz, dismec");
  }

  void a_run_is_never_overwritten() {
    const std::string before = weights_of("trained");
    const Outcome outcome = call_for(2, {"train", "rod.ansatz", "--out", "trained", "--seed", "1"});
    VERIFY_CONTAINS(outcome.errors, "trained");
    QVERIFY(weights_of("trained") == before);
  }

  void a_resumed_run_equals_an_unbroken_one_at_any_thread_count() {
    io::write_file(folder_ / "twin.ansatz", rod_project);
    call_for(0, {"train", "twin.ansatz", "--set", adam_for(20), "--threads", "1"});
    call_for(0, {"train", "twin.ansatz", "--set", adam_for(7), "--threads", "2"});
    call_for(0, {"train", "twin.ansatz", "--set", adam_for(20), "--resume"});
    QVERIFY(summary_of("twin.runs/002").at("steps") == 20);
    QVERIFY(weights_of("twin.runs/001") == weights_of("twin.runs/002"));
  }

  void a_time_limit_is_no_failure_and_a_pipe_gets_plain_lines() {
    const Outcome outcome = call_for(0, {"train", "rod.ansatz", "--out", "brief", "--set", endless,
                                         "--seconds", "0.5", "--seed", "3"});
    QVERIFY(summary_of("brief").at("status") == "time_limit");
    QVERIFY(io::read_json(folder_ / "brief/project.ansatz").at("training.seed") == 3);
    VERIFY_CONTAINS(outcome.out, "time_limit");
    QCOMPARE(outcome.errors.find_first_of("\r\x1b"), std::string::npos);
  }

  void a_signal_stops_and_saves() {
    for (const auto& [signal, run] : {std::pair(SIGINT, "int"), std::pair(SIGTERM, "term")}) {
      QProcess process;
      start(process, {"train", "rod.ansatz", "--out", run, "--set", endless, "--threads", "1"});
      QTRY_VERIFY_WITH_TIMEOUT(exists(folder_ / run / "history.csv"), 60'000);
      ::kill(static_cast<pid_t>(process.processId()), signal);
      QCOMPARE(finish(process).status, 0);
      QVERIFY(summary_of(run).at("status") == "stopped");
      call_for(0, {"test", run});
    }
  }

  void a_nan_fails_the_run_and_names_the_condition() {
    const Outcome outcome = call_for(1, {"train", "rod.ansatz", "--out", "nan", "--set",
                                         "problem.conditions.0.equation=u = sqrt(x - 0.5)"});
    VERIFY_CONTAINS(outcome.errors, "steady");
    QVERIFY(summary_of("nan").at("status") == "failed");
  }

  void a_sweep_reports_its_members_and_resumes_only_what_is_left() {
    const Outcome swept = call_for(
        0, {"sweep", "rod.ansatz", "--vary", "training.stages.0.steps=-1,30", "--seeds", "2"});
    VERIFY_CONTAINS(swept.errors, "run 2 of the sweep failed");
    VERIFY_CONTAINS(swept.out, "mean:test_loss");
    const std::filesystem::path sweep = folder_ / "rod.runs" / "sweep-001";
    const std::vector<std::string> wanted{"training.stages.0.steps", "seed"};
    QCOMPARE(io::read_table(sweep / "sweep.csv", wanted).columns,
             (std::vector<std::vector<double>>{{-1, -1, 30, 30}, {0, 1, 0, 1}}));

    std::filesystem::remove_all(sweep / "003");
    const std::string log = call_for(0, {"sweep", "rod.ansatz", "--resume"}).errors;
    VERIFY_CONTAINS(log, "run 3 of 4");
    QVERIFY(log.find("run 4 of 4") == std::string::npos);
    call_for(1, {"sweep", "rod.ansatz", "--vary", "training.stages.0.steps=-1,-2"});
    VERIFY_CONTAINS(call_for(2, {"sweep", "rod.ansatz"}).errors, "nothing to sweep");
    call_for(2, {"sweep", "rod.ansatz", "--resume", "--seeds", "3"});
  }
};

ANSATZ_SUITE(CommandsTest)

}  // namespace ansatz::cli

#include "commands_test.moc"

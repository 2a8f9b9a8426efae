// The expected values are those of one process, which the other suites check against mathematics.
#include <csignal>

#include "cli/terminal.h"
#include "io/file.h"
#include "io/folder_lock.h"
#include "multilabel/tagged_rows.h"
#include "run/checkpoint.h"
#include "run/folder.h"

namespace ansatz::cli {
namespace {

// The ends, and the one probe, are too few for every process to get a point.
constexpr const char* bar_project = R"json({
  "format": 1,
  "problem": {
    "type": "equations",
    "space": ["x"],
    "shape": {"type": "box", "name": "bar", "min": [0], "max": [1]},
    "fields": ["u"],
    "unknowns": [{"name": "k", "start": 2}],
    "domains": [
      {"name": "inside", "on": "interior", "sampling": {"type": "random", "points": 300}},
      {"name": "ends", "on": "boundary", "sampling": {"type": "grid", "points": 2}}
    ],
    "conditions": [
      {"name": "load", "domain": "inside", "equation": "-k*u_xx = sin(pi*x)"},
      {"name": "mass", "domain": "inside", "equation": "integral(u) = 0.1"},
      {"name": "held", "domain": "ends", "equation": "u = 0"}
    ]
  },
  "model": {
    "nodes": [
      {"id": "in", "type": "input"},
      {"id": "hidden", "type": "dense", "units": 6, "activation": "tanh"},
      {"id": "head", "type": "dense", "units": 1},
      {"id": "out", "type": "output"}
    ],
    "edges": [{"from": "in", "to": "hidden"}, {"from": "hidden", "to": "head"}, {"from": "head", "to": "out"}]
  },
  "training": {
    "precision": "float64",
    "validation": {"every": 2},
    "controllers": [{"type": "resample", "every": 3, "focus": 0.5}, {"type": "ntk_weights", "every": 4}],
    "stages": [
      {"optimizer": {"type": "adam"}, "steps": 10},
      {"optimizer": {"type": "lbfgs"}, "steps": 3},
      {"optimizer": {"type": "levenberg_marquardt", "damping": 0.1}, "steps": 3}
    ]
  }
})json";

const QString unending = R"(training.stages=[{"optimizer": {"type": "adam"}, "steps": 1e9}])";

std::size_t occurrences(const std::string& text, const char* part) {
  return QString::fromStdString(text).count(part);
}

}  // namespace

class RanksTest : public QObject, Terminal {
  Q_OBJECT

  void use_ranks(int ranks) {
    launcher_ = QString(ANSATZ_MPIRUN
                        " --allow-run-as-root --oversubscribe --quiet --mca btl "
                        "self,vader --mca pml ob1 --mca oob_tcp_if_include lo -n %1")
                    .arg(ranks)
                    .split(' ');
    launcher_.resize(ranks > 1 ? launcher_.size() : 0);
  }

  void verify_alike(const char* run, const char* reference) {
    const core::Arrays actual = run::read_checkpoint(folder_ / run / "last.safetensors");
    for (const auto& [name, expected] :
         run::read_checkpoint(folder_ / reference / "last.safetensors")) {
      const bool timed = name.ends_with("seconds") || name.ends_with("history_bytes");
      QCOMPARE(actual.at(name).size(), expected.size());
      for (std::size_t i = 0; !timed && i < expected.size(); ++i) {
        const double found = actual.at(name)[i];
        QVERIFY2(found == expected[i] ||
                     std::abs(found - expected[i]) <= 1e-7 * (1 + std::abs(expected[i])),
                 name.c_str());
      }
    }
    verify_same_metrics(run, reference, 1e-6);
  }

  void verify_same_metrics(const char* run, const char* reference, double tolerance) {
    const auto expected = run::read_summary({folder_ / reference}).metrics;
    const auto actual = run::read_summary({folder_ / run}).metrics;
    QVERIFY(!expected.empty());
    QCOMPARE(actual.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      VERIFY_NEAR(actual[i].second, expected[i].second, tolerance * std::abs(expected[i].second));
    }
  }

  // Trains a while with two ranks, and sends the signal to the second.
  void signal_a_rank(QProcess& process, const char* run, int signal) {
    use_ranks(2);
    launcher_ += {"sh", "-c", R"(echo $$ >pid$OMPI_COMM_WORLD_RANK; exec "$@")", "sh"};
    start(process, {"train", "bar.ansatz", "--out", run, "--set", unending, "--set",
                    "training.controllers=[]"});
    QTRY_VERIFY_WITH_TIMEOUT(exists(folder_ / run / "live.safetensors"), 60'000);
    QVERIFY(io::is_locked(folder_ / run));
    ::kill(std::stoi(io::read_file(folder_ / "pid1")), signal);
  }

 private slots:
  void initTestCase() {
    io::write_file(folder_ / "bar.ansatz", bar_project);
    for (const char* name : {"pumps.ansatz", "pumps.csv"}) {
      std::filesystem::copy(
          std::filesystem::path(ANSATZ_SOURCE_DIR "/tests/fixtures/format1") / name,
          folder_ / name);
    }
  }

  void several_ranks_match_one_process_data() {
    QTest::addColumn<QStringList>("words");
    QTest::newRow("equations") << QStringList{"bar.ansatz"};
    QTest::newRow("fewer rows than weights")
        << QStringList{"bar.ansatz", "--set", "problem.domains.0.sampling.points=12", "--set",
                       "training.batch_size=4"};
    // The last batch of an epoch has two rows. Batch normalisation leaves a bias no gradient but
    // rounding, which only an optimiser that does not rescale it keeps small.
    QTest::newRow("data") << QStringList{
        "pumps.ansatz", "--set", "training.batch_size=15", "--set",
        R"(training.stages=[{"optimizer": {"type": "sgd", "learning_rate": 0.05}, "steps": 10}])"};
  }

  void several_ranks_match_one_process() {
    QFETCH(QStringList, words);
    for (const auto& [ranks, run] : {std::pair(1, "one"), {2, "two"}, {3, "three"}}) {
      std::filesystem::remove_all(folder_ / run);
      use_ranks(ranks);
      const Outcome outcome = call_for(0, QStringList{"train", "--out", run} + words);
      QCOMPARE(occurrences(outcome.errors, "training: "), 1U);
      verify_alike(run, "one");
    }
  }

  void labels_are_dealt_out() {
    io::write_file(folder_ / "tags.txt", testing::tagged_rows(400, 300, 40));
    io::write_file(folder_ / "tags.ansatz",
                   R"({"format": 1, "problem": {"type": "multilabel", "train": "tags.txt"}})");
    for (const auto& [ranks, run] : {std::pair(1, "tags1"), {2, "tags2"}, {3, "tags3"}}) {
      use_ranks(ranks);
      call_for(0, {"train", "tags.ansatz", "--out", run});
      QVERIFY(summary_of(run).at("steps") == 40);
      verify_same_metrics(run, "tags1", 0);
    }
  }

  void members_are_dealt_out() {
    for (const auto& [ranks, sweep] : {std::pair(1, "sweep1"), {2, "sweep2"}}) {
      use_ranks(ranks);
      call_for(0, {"sweep", "bar.ansatz", "--out", sweep, "--seeds", "3"});
      QCOMPARE(occurrences(io::read_file(folder_ / sweep / "sweep.csv"), "finished"), 3U);
    }
    verify_alike("sweep2/002", "sweep1/002");
  }

  void a_fault_ends_all_with_one_message() {
    use_ranks(3);
    const auto count = [&](int status, const QStringList& words, const char* part) {
      return occurrences(call_for(status, QStringList{"train", "bar.ansatz"} + words).errors, part);
    };
    QCOMPARE(count(2, {"--set", "problem.conditions.0.equation=u_xx = w"}, "\"w\""), 1U);
    QCOMPARE(count(2, {"--wrong"}, "--wrong"), 1U);
    QCOMPARE(count(1, {"--set", "problem.conditions.2.equation=u = log(-1 - x^2 - u^2)"},
                   "the run failed"),
             1U);
    // Only the leader meets this one.
    QCOMPARE(count(1, {"--out", "pumps.csv/run"}, "pumps.csv"), 1U);
  }

  void the_time_limit_and_a_stop_end_all() {
    use_ranks(2);
    call_for(0, {"train", "bar.ansatz", "--out", "brief", "--set", unending, "--seconds", "1"});
    QVERIFY(summary_of("brief").at("status") == "time_limit");
    QProcess process;
    signal_a_rank(process, "stopped", SIGTERM);
    QCOMPARE(finish(process).status, 0);
    QVERIFY(summary_of("stopped").at("status") == "stopped");
  }

  void a_killed_run_resumes_with_other_ranks() {
    QProcess process;
    signal_a_rank(process, "killed", SIGKILL);
    QVERIFY(finish(process).status != 0);
    const std::int64_t steps = run::read_summary({folder_ / "killed"}).steps + 5;
    const QStringList words{"train", "bar.ansatz",
                            "--set", "training.controllers=[]",
                            "--set", QString(unending).replace("1e9", QString::number(steps))};
    use_ranks(3);
    call_for(0, words + QStringList{"--out", "killed", "--resume"});
    use_ranks(1);
    call_for(0, words + QStringList{"--out", "unbroken"});
    verify_alike("killed", "unbroken");
  }
};

ANSATZ_SUITE(RanksTest)

}  // namespace ansatz::cli

#include "ranks_test.moc"

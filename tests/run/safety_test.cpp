// Damage, full disks, newer formats and packed projects.
#include <sys/resource.h>

#include "io/file.h"
#include "io/zip.h"
#include "run/checkpoint.h"
#include "run/package.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {
namespace {

project::Project adam_project(int steps) {
  return testing::project_of(
      testing::small_inverse_problem(),
      R"({"stages": [{"optimizer": {"type": "adam"}, "steps": )" + std::to_string(steps) + "}]}");
}

void flip_last_bit(const std::filesystem::path& file) {
  std::string bytes = io::read_file(file);
  bytes.back() = static_cast<char>(bytes.back() ^ 1);
  io::write_file(file, bytes);
}

std::vector<double> weights_after(int steps) {
  testing::Trial trial;
  trial.train(adam_project(steps));
  return read_checkpoint(trial.run().last()).at("parameters");
}

}  // namespace

// From its third step on, the last checkpoint goes to a device that is always full.
struct FullDiskTrial : testing::Trial {
  void on_position(const train::Position& position) override {
    if (position.step == 3) {
      std::filesystem::remove(run().last());
      std::filesystem::create_symlink("/dev/full", run().last());
    }
  }
  void on_snapshot(const train::Snapshot& snapshot) override { latest = snapshot; }

  train::Snapshot latest;
};

class SafetyTest : public QObject {
  Q_OBJECT

 private slots:
  void a_damaged_checkpoint_gives_way_to_the_one_before() {
    testing::Trial trial;
    trial.train(adam_project(4));
    trial.resume(adam_project(8));
    flip_last_bit(trial.run().last());
    VERIFY_CONTAINS(testing::error_of([&] { read_checkpoint(trial.run().last()); }), "checksum");
    QVERIFY(trial.solution().snapshot.weights.parameters == weights_after(4));
    trial.resume(adam_project(12));
    QCOMPARE(trial.records.front().step, 5);
    QVERIFY(read_checkpoint(trial.run().last()).at("parameters") == weights_after(12));
    VERIFY_CONTAINS(io::read_file(trial.run().log()), "previous.safetensors is used instead");

    flip_last_bit(trial.run().last());
    flip_last_bit(trial.run().previous());
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(adam_project(13)); }), "last.safetensors");
  }

  void a_run_without_a_checkpoint_starts_again() {
    testing::Trial trial;
    trial.train(adam_project(2));
    std::filesystem::remove(trial.run().last());
    std::filesystem::remove(trial.run().previous());
    trial.resume(adam_project(4));
    QVERIFY(read_checkpoint(trial.run().last()).at("parameters") == weights_after(4));
  }

  void a_full_disk_leaves_the_model_in_memory_and_on_another_disk() {
    const std::vector<double> expected = weights_after(6);
    FullDiskTrial trial;
    const QByteArray before = qgetenv("TMPDIR");
    qputenv("TMPDIR", trial.folder.path().c_str());
    const std::string message = testing::error_of([&] { trial.train(adam_project(6)); });
    before.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", before);
    VERIFY_CONTAINS(message, "No space left");
    VERIFY_CONTAINS(message, "ansatz-rescued-001");
    QVERIFY(trial.latest.weights.parameters == expected);

    testing::Trial elsewhere;
    std::filesystem::rename(trial.folder / "ansatz-rescued-001", elsewhere.run().path);
    elsewhere.resume(adam_project(9));
    QVERIFY(read_checkpoint(elsewhere.run().last()).at("parameters") == weights_after(9));
  }

  // The fuzzer found the first.
  void a_count_that_is_none_is_refused() {
    for (const double value : {7.29537e175, -1.0, 0.5, 0x1p64, std::nan("")}) {
      core::Arrays arrays{{"batch", {value}}};
      std::size_t batch = 0;
      core::Archive archive(arrays, core::Archive::Direction::restore);
      VERIFY_CONTAINS(testing::error_of([&] { archive.sync("batch", batch); }),
                      "\"batch\" cannot be");
    }
  }

  void a_state_that_does_not_fit_the_run_is_refused() {
    testing::Trial trial;
    trial.train(adam_project(2));
    const core::Arrays sound = read_checkpoint(trial.run().last());
    for (const char* name : {"batch", "controllers_due", "best.point", "points.horizon"}) {
      core::Arrays arrays = sound;
      arrays.at(std::string("state.") + name) = {99};
      write_checkpoint(trial.run().last(), arrays);
      VERIFY_CONTAINS(testing::error_of([&] { trial.resume(adam_project(3)); }), name);
    }
  }

  void a_job_past_the_memory_is_refused_before_it_begins() {
    testing::Trial trial;
    project::Project project = adam_project(1);
    project.model = model::plain_graph({.layers = 4, .width = 4000});
    rlimit old{};
    getrlimit(RLIMIT_AS, &old);
    const auto job = prepare(project, trial.folder.path());
    const rlimit low{std::size_t{1} << 31, old.rlim_max};
    setrlimit(RLIMIT_AS, &low);
    const std::string fault = testing::error_of([&] { require_memory(*job); });
    setrlimit(RLIMIT_AS, &old);
    VERIFY_CONTAINS(fault, "and there are 2147 MB");
  }

  void a_newer_run_is_refused_untouched() {
    testing::Trial trial;
    trial.train(adam_project(2));
    for (const auto& file : {trial.run().summary(), trial.run().project()}) {
      io::write_file(file, R"({"format": 2, "status": []})");
    }
    VERIFY_CONTAINS(testing::error_of([&] { read_summary(trial.run()); }), "has format 2");
    VERIFY_CONTAINS(testing::error_of([&] { trial.resume(adam_project(3)); }), "has format 2");
    QCOMPARE(io::read_file(trial.run().project()), R"({"format": 2, "status": []})");
  }

  void a_packed_project_resumes_elsewhere() {
    const testing::ScratchFolder scratch;
    const std::filesystem::path fixtures = ANSATZ_SOURCE_DIR "/tests/fixtures/format1";
    pack_project(fixtures / "rod.ansatz", std::array{fixtures / "rod.runs/001/"},
                 scratch / "杆 1.zip");
    const std::filesystem::path file = unpack_project(scratch / "杆 1.zip", scratch / "Stäbe 杆");
    project::Project project = project::load_project(file);
    *project.training.stages->back().steps += 2;
    const RunFolder run = list_runs(file).at(0);
    const std::int64_t steps = read_summary(run).steps;
    train::Observer nobody;
    QCOMPARE(train_job(resumed_job(run, project, file.parent_path()), run, {.resume = true}, nobody,
                       train::Control())
                 .steps,
             steps + 2);
    VERIFY_CONTAINS(
        testing::error_of([&] { unpack_project(scratch / "杆 1.zip", file.parent_path()); }),
        "not empty");
  }

  void a_zip_never_writes_outside_its_folder() {
    const testing::ScratchFolder scratch;
    const std::filesystem::path outside = scratch / "outside";
    for (const std::string& name :
         std::vector<std::string>{"../outside", "a/../../outside", outside, "..\\outside"}) {
      io::pack_zip(scratch / "bad.zip",
                   std::vector<io::ZipEntry>{{"a.ansatz", {}, "{}"}, {name, {}, "x"}});
      VERIFY_CONTAINS(
          testing::error_of([&] { unpack_project(scratch / "bad.zip", scratch / "new"); }),
          "outside the folder");
      QVERIFY(!exists(outside) && !exists(scratch / "new"));
    }
  }

  void a_damaged_zip_leaves_nothing() {
    const testing::ScratchFolder scratch;
    io::pack_zip(
        scratch / "a.zip",
        std::vector<io::ZipEntry>{{"a.ansatz", {}, "{}"}, {"second", {}, std::string(999, 'x')}});
    std::string bytes = io::read_file(scratch / "a.zip");
    bytes[bytes.find("second") + 8] ^= 0x55;
    io::write_file(scratch / "a.zip", bytes);
    VERIFY_CONTAINS(testing::error_of([&] { unpack_project(scratch / "a.zip", scratch / "new"); }),
                    "damaged");
    QVERIFY(!exists(scratch / "new"));
  }
};

ANSATZ_SUITE(SafetyTest)

}  // namespace ansatz::run

#include "safety_test.moc"

#include "project/project.h"

#include "io/scratch_folder.h"
#include "problem/posed.h"
#include "project/settings.h"
#include "support/suite.h"

namespace ansatz::project {
namespace {

Project small_project() {
  return {.problem = testing::posed(testing::on_a_rod + std::string(R"("domains": [
    {"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 9}}])"),
                                    {"in: u_x = 1"}),
          .model = model::plain_graph({})};
}

std::string error_after(std::string_view assignment) {
  Project project = small_project();
  return testing::error_of([&] { apply_setting(project, assignment); });
}

template <class Base>
void verify_family() {
  for (const core::Type& type : Base::family()) {
    const core::Variant<Base> made(type.name);
    const core::Value value = io::parse_json(io::json_text(core::to_value(made)), type.name);
    QVERIFY2(core::from_value<core::Variant<Base>>(value) == made, type.name.c_str());
    core::Diagnostics diagnostics;
    core::check_limits(core::schema_of<core::Variant<Base>>(), value, "", diagnostics);
    QVERIFY2(diagnostics.empty() && !type.help.empty(), type.name.c_str());
  }
}

}  // namespace

class ProjectTest : public QObject {
  Q_OBJECT
 private slots:
  void every_registered_type_round_trips_with_sound_defaults() {
    verify_family<model::NodeKind>();
    verify_family<geometry::ShapeKind>();
    verify_family<geometry::SamplerKind>();
    verify_family<optim::OptimizerKind>();
    verify_family<optim::ScheduleKind>();
    verify_family<train::ControllerKind>();
  }

  void a_saved_project_reopens_equal_even_as_an_invalid_draft() {
    const testing::ScratchFolder folder;
    Project project = small_project();
    project.title = "Wärme <b> \"1\"";
    project.training.split.train = 7;
    project.equations().conditions[0].equation = "u_x = ";
    save_project(project, folder / "a.ansatz");
    QVERIFY(load_project(folder / "a.ansatz") == project);
  }

  void settings_are_json_or_text() {
    Project project = small_project();
    apply_setting(project, "training.precision=float32");
    apply_setting(project, "problem.domains.0.sampling.type=halton");
    apply_setting(project, "training.split.test=0.05");
    QCOMPARE(project.training.precision, train::Precision::float32);
    QCOMPARE(project.equations().domains[0].sampling->type().name, "halton");
    QCOMPARE((*project.equations().domains[0].sampling)->points, 9);
    QCOMPARE(project.training.split.test, 0.05);
  }

  void mistakes_name_the_place_and_the_nearest_word() {
    VERIFY_CONTAINS(error_after("training.batchsize=3"), "batch_size");
    VERIFY_CONTAINS(error_after("problem.domains.0.sampling.type=sobel"), "sobol");
    VERIFY_CONTAINS(error_after("problem.conditions.0.weight=heavy"), R"(condition "c0", weight)");
    VERIFY_CONTAINS(
        error_after(
            R"(model.blocks={"b": {"nodes": [{"id": "d", "type": "dense", "units": ""}]}})"),
        R"(block "b", node "d", units)");
    VERIFY_CONTAINS(error_after("training.seed=1.5"), "training.seed");
    VERIFY_CONTAINS(error_after("format=2"), "update Ansatz");
    VERIFY_CONTAINS(error_after("seed"), "is not a setting");
  }
};

ANSATZ_SUITE(ProjectTest)

}  // namespace ansatz::project

#include "project_test.moc"

#include <QApplication>
#include <QMenu>

#include "geometry/assembly.h"
#include "gui/common/text.h"
#include "gui/problem/condition_edits.h"
#include "gui/problem/problem_bench.h"
#include "gui/shell/user.h"
#include "run/formula_check.h"
#include "support/suite.h"

namespace ansatz::gui {

class FamiliesTest : public QObject {
  Q_OBJECT

  using Offers = std::vector<std::pair<std::string, std::string>>;

  static std::shared_ptr<const geometry::Geometry> geometry_of(const problem::Equations& problem) {
    core::Diagnostics none;
    return geometry::Geometry::compile(*problem.shape, problem.space, "", none);
  }

  // Each is a face's name and an offer's.
  static problem::Equations with_offers(problem::Equations problem, const Offers& offers) {
    const auto geometry = geometry_of(problem);
    for (const auto& [part, name] : offers) {
      const std::vector<BoundaryOffer> offered = boundary_offers(problem);
      set_face_condition(problem, *geometry, geometry->assembly().find_part(part)->first_face,
                         *std::ranges::find(offered, name, &BoundaryOffer::name));
    }
    return problem;
  }

  static std::string failing(const problem::Equations& problem,
                             const core::Named<core::Formula>& solution) {
    std::vector<std::string> names;
    for (const run::ConditionCheck& check :
         run::check_formula({.problem = problem}, {}, solution, {})) {
      if (check.verdict != run::Verdict::holds) {
        names.push_back(check.name.str());
      }
    }
    return core::join(names);
  }

 private slots:
  void every_family_on_every_shape_with_every_offer_has_no_fault() {
    for (int family = 0; family < 5; ++family) {
      const auto physics = static_cast<problem::Physics>(family);
      for (const StartChoice& choice : start_shapes(physics)) {
        problem::Equations problem = family_problem(physics, choice.shape, family % 2 == 1);
        const auto geometry = geometry_of(problem);
        for (const BoundaryOffer& offer : boundary_offers(problem)) {
          set_face_condition(problem, *geometry, 0, offer);
          core::Diagnostics faults;
          problem::compile(problem, {}, faults);
          QCOMPARE(translated(faults), "");
        }
      }
    }
  }

  void the_usual_conditions_are_met_by_textbook_solutions() {
    using problem::Physics;
    // A bar under a pull of 0.01 stretches by that over E, and narrows by Poisson's ratio.
    const Offers pulled{
        {"square.x_min", "roller"}, {"square.y_min", "roller"}, {"square.x_max", "pulled"}};
    QCOMPARE(
        failing(with_offers(family_problem(Physics::elasticity, StartShape::square, false), pulled),
                {{"u", {"0.01*x"}}, {"v", {"-0.003*y"}}}),
        "");
    QCOMPARE(failing(with_offers(family_problem(Physics::elasticity, StartShape::cube, false),
                                 {{"cube.x_min", "roller"}, {"cube.x_max", "pressed"}}),
                     {{"u", {"-0.01*x"}}, {"v", {"0.003*y"}}, {"w", {"0.003*z"}}}),
             "");
    // Couette's flow.
    const Offers sheared{
        {"strip.y_max", "moving"}, {"strip.x_min", "outflow"}, {"strip.x_max", "outflow"}};
    QCOMPARE(
        failing(with_offers(family_problem(Physics::flow, StartShape::channel, false), sheared),
                {{"u", {"y"}}, {"v", {"0"}}, {"p", {"0"}}}),
        "");
    // A unit of heat enters on the left, and leaves to air at 20 by a coefficient of 10.
    QCOMPARE(failing(with_offers(family_problem(Physics::heat, StartShape::square, false),
                                 {{"square.x_min", "heated"}, {"square.x_max", "cooled"}}),
                     {{"T", {"21.1 - x"}}}),
             "");
  }

  void a_second_choice_for_a_face_replaces_the_first() {
    const problem::Equations problem =
        with_offers(family_problem(problem::Physics::heat, StartShape::rod, false),
                    {{"rod.x_min", "held"}, {"rod.x_min", "heated"}, {"rod.x_max", "held"}});
    QCOMPARE(problem.domains.size(), 3U);
    QCOMPARE(problem.conditions.size(), 3U);
    QCOMPARE(problem.conditions[1].equation, "k*dn(T) = 1");
    QCOMPARE(problem.domains[2].parts, std::vector<std::string>{"rod.x_max"});
  }

  void faces_of_a_solid_are_picked_as_they_are_seen() {
    const ProblemBench bench(R"("space": ["x", "y", "z"], "fields": ["u"],
        "shape": {"type": "difference", "of": [
          {"type": "box", "name": "cube", "min": [0, 0, 0], "max": [1, 1, 1]},
          {"type": "ball", "name": "cavity", "center": [0.5, 0.5, 0.5], "radius": 0.2}]})");
    bench.user.click("tool_edges");
    bench.user.click_at({0.5, 0.5, 1});
    bench.user.click_at({0.5, 0, 0.5});
    QTest::mouseClick(bench.user.canvas(), Qt::LeftButton, Qt::ShiftModifier,
                      bench.user.pixel_of({0.5, 0.5, 0.5}));
    QCOMPARE(bench.at("domains.0.parts"), "[cube.y_min,cube.z_max,cavity]");

    // A drag turns the solid, here until it is seen from below, and picks nothing.
    const QPoint middle = bench.user.pixel_of({0.5, 0.5, 0.5});
    QTest::mousePress(bench.user.canvas(), Qt::LeftButton, {}, middle);
    QTest::mouseMove(bench.user.canvas(), middle - QPoint(0, 100));
    QTest::mouseRelease(bench.user.canvas(), Qt::LeftButton, {}, middle - QPoint(0, 100));
    QTest::mouseClick(bench.user.canvas(), Qt::RightButton, {}, bench.user.pixel_of({0.5, 0.5, 0}));
    User::pick("offer_flux");
    QCOMPARE(bench.at("domains.1.parts"), "[cube.z_min]");
    QCOMPARE(bench.problem().conditions.at(0).equation, "dn(u) = 0");
  }
};

ANSATZ_SUITE(FamiliesTest)

}  // namespace ansatz::gui

#include "families_test.moc"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>
#include <QTreeWidget>

#include "gui/common/text.h"
#include "gui/problem/fault_underline.h"
#include "gui/problem/problem_bench.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class ProblemLanguageTest : public QObject {
  Q_OBJECT

  static std::string cooling_rod();

  static void tick(const ProblemBench& bench, const QString& list, const QString& name) {
    auto* widget = bench.user.find<QListWidget>(list);
    widget->setCurrentItem(widget->findItems(name, Qt::MatchExactly).value(0));
    QTest::keyClick(widget, Qt::Key_Space);
  }

 private slots:
  void parameters_definitions_and_methods_are_edited() {
    ProblemBench bench(cooling_rod());
    const ProblemUser& user = bench.user;
    tick(bench, "problem.periodic", "x");
    QCOMPARE(bench.at("periodic"), "[x]");
    user.click("problem.depends_on.add");
    user.type("problem.depends_on.0.name", "u");
    user.type("problem.depends_on.u", "x, t");
    QCOMPARE(bench.at("depends_on"), "{u:[x,t]}");
    user.select("problem.parameters");
    user.click("problem.parameters.add");
    user.type("problem.parameters.0.name", "a");
    user.type("problem.parameters.0.max", "3");
    QCOMPARE(bench.at("parameters"), "[{name:a,min:0,max:3}]");
    user.select("problem.definitions");
    user.click("problem.definitions.add");
    user.type("problem.definitions.0.name", "flux");
    user.type("problem.definitions.flux", "-a*u_z");
    bench.settle();
    QCOMPARE(user.find("problem.definitions.flux")->findChild<FaultUnderline*>()->marked_text(),
             "u_z");
    user.type("problem.definitions.flux", "-a*u_x");
    user.type("problem.conditions.0.equation", "u_t + flux_x = 0");
    user.type("problem.conditions.0.gradient_weight", "0.5");
    bench.settle();
    QVERIFY(bench.document.checked().job);
    QCOMPARE(bench.problem().conditions[0].gradient_weight, 0.5);
    QCOMPARE(bench.preview(0).points.coordinates.size(), 3U);
    QTest::keyClick(user.find("problem.conditions.1.exact"), Qt::Key_Space);
    QVERIFY(bench.problem().conditions[1].exact);
  }

  void a_periodic_name_that_is_no_coordinate_can_be_cleared() {
    ProblemBench bench(cooling_rod() + R"(, "periodic": ["y"])");
    tick(bench, "problem.periodic", "y");
    QVERIFY(bench.problem().periodic.empty());
  }

  void columns_are_matched_and_the_rest_chosen() {
    const testing::ScratchFolder folder;
    const std::string file =
        folder.file("d.dat", "% X     Time (s)    u (1)\n0.5    0.25    7\n").string();
    ProblemBench bench(cooling_rod());
    bench.document.edit("", [&](project::Project& project) {
      project.equations().reference = file;
      project.equations().domains.push_back({.name = "d", .on = problem::On::table, .file = file});
      project.equations().conditions.push_back({"data", "d", "u = seen"});
    });
    const auto shown = [&](const QString& name) {
      const auto* box = bench.user.page.inspector()->findChild<QComboBox*>(name);
      return box == nullptr ? QString() : box->currentText();
    };
    bench.user.select("problem.domains.2");
    QTRY_COMPARE(shown("problem.domains.2.columns.x"), "X");
    QCOMPARE(shown("problem.domains.2.columns.t"), "no column");
    QCOMPARE(bench.user.find<QTableWidget>("problem.domains.2.columns.rows")->item(0, 2)->text(),
             "7");
    bench.user.choose("problem.domains.2.columns.t", "Time (s)");
    bench.user.choose("problem.domains.2.columns.seen", "u (1)");
    QCOMPARE(bench.at("domains.2.columns"), "{t:Time(s),seen:u(1)}");
    bench.user.select("problem.exact");
    QTRY_COMPARE(shown("problem.reference_columns.u"), "u (1)");
    bench.user.choose("problem.reference_columns.t", "Time (s)");
    bench.settle();
    QVERIFY(bench.document.checked().job);
    bench.document.undo_stack()->undo();
    QCOMPARE(shown("problem.reference_columns.t"), "no column");
  }

  void a_formula_is_checked_as_it_and_the_equations_change() {
    ProblemBench bench(cooling_rod());
    bench.user.click("check_formula");
    const auto* summary = bench.user.find<QLabel>("formula_summary");
    const auto* results = bench.user.find<QTreeWidget>("formula_results");
    QTRY_COMPARE(summary->text(), "Every condition holds.");
    bench.document.set("", "problem.conditions.0.equation", "u_t = -u_xx");
    QTRY_COMPARE(summary->text(), "Conditions that fail: 1 of 2.");
    QCOMPARE(results->topLevelItem(0)->text(1), "fails");
    auto* line = bench.user.find<QLineEdit>("formulas.u");
    line->selectAll();
    QTest::keyClicks(line, "exp(t)*sin(q)");
    QTRY_VERIFY(summary->text().contains("unknown name"));
    QCOMPARE(line->findChild<FaultUnderline*>()->marked_text(), "q");
    line->selectAll();
    QTest::keyClicks(line, "exp(t)*sin(x)\r");
    QTRY_COMPARE(summary->text(), "Every condition holds.");
    QVERIFY(line->isVisible());
  }
};

std::string ProblemLanguageTest::cooling_rod() {
  return R"json("space": ["x"], "time": {}, "fields": ["u"], "exact": {"u": "exp(-t)*sin(x)"},
    "shape": {"type": "box", "name": "rod", "min": [0], "max": [1]},
    "domains": [{"name": "in", "on": "interior", "sampling": {"type": "sobol", "points": 32}},
                {"name": "start", "on": "interior", "at": {"t": 0}, "sampling": {"type": "sobol", "points": 8}}],
    "conditions": [{"name": "heat", "domain": "in", "equation": "u_t = u_xx"},
                   {"name": "warm", "domain": "start", "equation": "u = sin(x)"}])json";
}

ANSATZ_SUITE(ProblemLanguageTest)

}  // namespace ansatz::gui

#include "problem_language_test.moc"

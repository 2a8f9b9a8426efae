#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>

#include "gui/common/text.h"
#include "gui/problem/fault_underline.h"
#include "gui/problem/pose_poisson.h"
#include "gui/problem/problem_bench.h"
#include "gui/problem/problem_tree.h"
#include "io/file.h"
#include "support/suite.h"

namespace ansatz::gui {

class ProblemPageTest : public QObject {
  Q_OBJECT

  static std::string heat_problem();

  static QString underlined(const ProblemBench& bench, const QString& path) {
    bench.settle();
    const auto* underline = bench.user.find(path)->findChild<FaultUnderline*>();
    return underline == nullptr ? QString() : underline->marked_text();
  }

  static std::string message(const ProblemBench& bench, const QString& path) {
    bench.settle();
    const auto* note = bench.user.find<QLabel>(path + ".fault");
    return note->isVisible() ? to_std(note->text()) : "";
  }

 private slots:
  void poisson_is_posed_from_nothing_and_undone_to_nothing();

  void a_mistake_is_underlined_as_it_is_typed() {
    ProblemBench bench(heat_problem());
    const QString equation = "problem.conditions.0.equation";
    bench.user.type(equation, "  u_t = u_zz + 1");
    QCOMPARE(underlined(bench, equation), "u_zz");
    VERIFY_CONTAINS(message(bench, equation), "x, t");
    auto* line = bench.user.find<QLineEdit>(equation);
    line->selectAll();
    line->insert("u_t = 𝜈*u_xx + oops");
    bench.user.select("problem.constants");
    bench.user.click("problem.constants.add");
    bench.user.find<QLineEdit>("problem.constants.0.name")->insert("𝜈");
    QCOMPARE(underlined(bench, equation), "oops");
    bench.user.type(equation, "u_t = u_xx");
    QCOMPARE(underlined(bench, equation), "");
    QCOMPARE(message(bench, equation), "");
    QVERIFY(bench.document.checked().job);
  }

  void constants_unknowns_weights_and_formulas_are_typed() {
    ProblemBench bench(heat_problem());
    const ProblemUser& user = bench.user;
    user.select("problem.constants");
    user.click("problem.constants.add");
    user.type("problem.constants.0.name", "c");
    user.type("problem.constants.c", "1/pie");
    QCOMPARE(underlined(bench, "problem.constants.c"), "pie");
    user.type("problem.constants.c", "1/pi");
    user.select("problem.unknowns");
    user.click("problem.unknowns.add");
    user.type("problem.unknowns.0.name", "k");
    user.type("problem.unknowns.0.start", "4");
    user.type("problem.unknowns.0.min", "1");
    user.type("problem.unknowns.0.max", "5");
    user.select("problem.exact");
    user.click("problem.exact.add");
    user.type("problem.exact.0.name", "u");
    user.type("problem.exact.u", "c*exp(-t)*sin(x)");
    user.type("problem.conditions.0.equation", "u_t = k*u_xx");
    user.type("problem.conditions.0.weight", "-2");
    QVERIFY(!message(bench, "problem.conditions.0.weight").empty());
    user.type("problem.conditions.0.weight", "2.5");
    bench.settle();
    QCOMPARE(translated(bench.document.checked().diagnostics), "");
    QCOMPARE(bench.at("unknowns"), "[{name:k,start:4,min:1,max:5}]");
    QCOMPARE(bench.at("exact"), "{u:c*exp(-t)*sin(x)}");
    QCOMPARE(bench.problem().conditions[0].weight.value(), 2.5);
  }

  void a_new_name_follows_to_where_it_is_used() {
    ProblemBench bench(heat_problem());
    bench.user.select("problem.shape");
    bench.user.type("problem.shape.name", "bar");
    QCOMPARE(bench.at("domains.1.parts"), "[bar.x_min]");
    bench.user.select("problem.domains.1");
    // On its way the name is that of the other domain, whose condition must stay where it is.
    bench.user.type("problem.domains.1.name", "inside");
    VERIFY_CONTAINS(message(bench, "problem.domains.1.name"), "already");
    QTest::keyClicks(bench.user.find("problem.domains.1.name"), " wall");
    QCOMPARE(bench.problem().conditions[0].domain, "inside");
    QCOMPARE(bench.problem().conditions[1].domain, "inside wall");
    QCOMPARE(bench.document.undo_stack()->count(), 2);
  }

  void the_preview_follows_sampler_count_and_slice() {
    ProblemBench bench(heat_problem());
    bench.user.select("problem.domains.0");
    bench.user.choose("problem.domains.0.sampling.type", "Grid");
    // Each digit asks for other points, and only the last answer may stay.
    bench.user.type("problem.domains.0.sampling.points", "1234567");
    QCOMPARE(bench.preview(0).count, 1234567U);
    QCOMPARE(bench.preview(0).points.size(), most_previewed_points);
    bench.user.type("problem.domains.0.sampling.points", "3");
    bench.user.type("problem.domains.0.at.t", "0.5");
    const std::vector<std::vector<double>> slice{{0, 1, 2}, {0.5, 0.5, 0.5}};
    QCOMPARE(bench.preview(0).points.coordinates, slice);
    QCOMPARE(bench.preview(1).points.normals.at(0).at(0), -1);
    bench.user.type("problem.domains.0.at.x", "7");
    VERIFY_CONTAINS(message(bench, "problem_panel"), "holds no point");
    QCOMPARE(bench.preview(0).count, 0U);
    bench.user.type("problem.domains.0.at.x", "");
    bench.user.choose("problem.domains.0.sampling.type", "not sampled");
    QCOMPARE(bench.at("domains.0"), "{name:inside,on:interior,at:{t:0.5}}");
    VERIFY_CONTAINS(message(bench, "problem.domains.0.sampling"), "not sampled");
  }

  void a_table_is_chosen_and_shown() {
    const QTemporaryDir folder;
    io::write_file(to_path(folder.filePath("probes.csv")), "t,x,seen\n0.5,1,3\n0.25,2,4\n");
    ProblemBench bench(heat_problem());
    bench.document.save(to_path(folder.filePath("heat.ansatz")));
    bench.user.select("problem.domains.1");
    bench.user.choose("problem.domains.1.on", "Table");
    bench.user.click("problem.domains.1.file.browse");
    auto* dialog = bench.window.findChild<QFileDialog*>("file_dialog");
    QTest::keyClicks(dialog->findChild<QLineEdit*>("fileNameEdit"), "probes.csv");
    QTest::keyClick(dialog, Qt::Key_Return);
    QTRY_COMPARE(bench.at("domains.1"), "{name:left,on:table,file:probes.csv}");
    bench.user.type("problem.conditions.1.equation", "u = seen");
    QCOMPARE(message(bench, "problem.conditions.1.equation"), "");
    QCOMPARE(bench.preview(1).points.coordinates.at(0), (std::vector<double>{1, 2}));
  }

  void the_shape_follows_the_dimension() {
    ProblemBench bench(heat_problem());
    bench.user.choose("problem.dimension", "3D");
    QCOMPARE(bench.at("shape"), "{type:box,name:rod,min:[0,0,0],max:[2,1,1]}");
    bench.user.choose("operation", "Subtract");
    bench.user.click("tool_ball");
    QCOMPARE(bench.at("shape.of.1"), "{type:ball,name:hole,center:[1,0.5,0.5],radius:0.25}");
    bench.user.select("problem.domains.1");
    bench.settle();
    auto* parts = bench.user.find<QListWidget>("problem.domains.1.part_list");
    QTest::keyClick(parts, Qt::Key_Home);
    QTest::keyClick(parts, Qt::Key_End);
    QTest::keyClick(parts, Qt::Key_Space);
    QCOMPARE(bench.at("domains.1.parts"), "[rod.x_min,hole]");
    QCOMPARE(bench.preview(1).points.normals.size(), 3U);
    bench.user.select("problem.space");
    bench.user.choose("problem.dimension", "None (an ODE)");
    QVERIFY(!bench.problem().shape && bench.problem().space.empty());
    QCOMPARE(bench.preview(0).points.coordinates.size(), 1U);
  }

  void an_ode_gets_a_time_span_and_an_initial_state() {
    ProblemBench bench;
    bench.user.choose("problem.dimension", "None (an ODE)");
    bench.user.type("problem.time.max", "10");
    bench.user.click("add_domain");
    bench.user.click("add_domain");
    for (const char* equation : {"u_t = -u", "u = 1"}) {
      bench.user.click("add_condition");
      QTest::keyClicks(bench.window.focusWidget(), equation);
    }
    bench.settle();
    QVERIFY(bench.document.checked().job);
    QCOMPARE(bench.at("conditions.1"),
             "{name:start,domain:start,equation:u=1,exact:false,gradient_weight:0}");
    QCOMPARE(bench.preview(1).points.coordinates.at(0), std::vector<double>{0});
  }

  void removing_a_domain_keeps_its_conditions() {
    ProblemBench bench(heat_problem());
    bench.user.select("problem.domains.1");
    QTest::keyClick(bench.user.find("problem_tree"), Qt::Key_Delete);
    VERIFY_CONTAINS(message(bench, "problem.conditions.1.domain"), "no domain \"left\"");
    bench.user.choose("problem.conditions.1.domain", "inside");
    bench.user.click("problem.conditions.0.remove");
    QCOMPARE(bench.at("conditions"),
             "[{name:cold,domain:inside,equation:u=0,exact:false,gradient_weight:0}]");
  }

  void a_diagnostic_leads_to_its_control() {
    ProblemBench bench(heat_problem());
    for (const char* path : {"problem.time.max", "problem.shape.max", "problem.domains.1.parts",
                             "problem.conditions.1.weight", "problem.reference", "title"}) {
      bench.user.page.reveal(path);
      QCOMPARE(bench.window.focusWidget()->objectName(), path);
    }
  }

  void faulty_drafts_can_be_shown_and_every_row_opened();
};

// The raw strings stay out of the class, where moc would stumble over them.
std::string ProblemPageTest::heat_problem() {
  return R"("space": ["x"], "time": {"name": "t", "min": 0, "max": 1}, "fields": ["u"],
    "shape": {"type": "box", "name": "rod", "min": [0], "max": [2]},
    "domains": [{"name": "inside", "on": "interior", "sampling": {"type": "auto"}},
      {"name": "left", "on": "boundary", "parts": ["rod.x_min"], "sampling": {"type": "auto"}}],
    "conditions": [{"name": "heat", "domain": "inside", "equation": "u_t = u_xx"},
      {"name": "cold", "domain": "left", "equation": "u = 0"}])";
}

void ProblemPageTest::poisson_is_posed_from_nothing_and_undone_to_nothing() {
  ProblemBench bench;
  pose_poisson(bench.user.page);
  QVERIFY(bench.problem() == ProblemBench::parsed(R"json("space": ["x", "y"], "fields": ["u"],
    "shape": {"type": "box", "name": "square", "min": [0, 0], "max": [1, 1]},
    "domains": [{"name": "inside", "on": "interior", "sampling": {"type": "auto"}},
                {"name": "walls", "on": "boundary", "sampling": {"type": "auto"}}],
    "conditions": [
      {"name": "poisson", "domain": "inside", "equation": "lap(u) = 2*pi^2*sin(pi*x)*sin(pi*y)"},
      {"name": "walls", "domain": "walls", "equation": "u = 0"}])json"));
  bench.settle();
  QVERIFY(bench.document.checked().job);
  while (bench.document.undo_stack()->canUndo()) {
    bench.document.undo_stack()->undo();
    bench.window.repaint();
  }
  QVERIFY(bench.document.project() == project::Project());
}

void ProblemPageTest::faulty_drafts_can_be_shown_and_every_row_opened() {
  const std::string domains = R"(, "domains": [
    {"name": "<b>a", "on": "boundary", "parts": ["none"], "at": {"q": 1}},
    {"name": "<b>a", "on": "points", "points": [[], [1e300, 1, 2, 3]], "file": "none"}])";
  ProblemBench bench;
  for (const char* body :
       {R"("shape": {"type": "ball", "center": [], "radius": 1})",
        R"("space": ["x"], "time": {"min": 1e308, "max": -1e308})",
        R"("space": ["x", "y"], "shape": {"type": "box", "min": [0], "max": [0, 0]})",
        R"("space": ["x", "y"], "shape": {"type": "ball", "center": [0, 1e308], "radius": 1e308})",
        R"("space": ["x", "y"], "shape": {"type": "union", "of": [
             {"type": "polygon", "vertices": []}, {"type": "difference", "of": []}]})",
        R"("space": ["x", "y", "z"], "shape": {"type": "polygon", "vertices": [[0, 0]]})",
        R"("space": ["a", "b", "c", "d"], "shape": {"type": "box", "min": [0], "max": [1]})"}) {
    bench.document.reset({.problem = ProblemBench::parsed(body + domains)});
    bench.settle();
    QVERIFY(!bench.document.checked().job);
    auto* tree = bench.user.find<ProblemTree>("problem_tree");
    bench.user.select("title");
    while (tree->selection() != "problem.exact") {
      QTest::keyClick(tree, Qt::Key_Down);
      bench.user.canvas()->repaint();
    }
    QVERIFY(!bench.document.modified());
  }
}

ANSATZ_SUITE(ProblemPageTest)

}  // namespace ansatz::gui

#include "problem_page_test.moc"

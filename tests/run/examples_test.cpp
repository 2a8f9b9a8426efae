// Every project of resources/examples.
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <utility>

#include "run/formula_check.h"
#include "run/trial.h"
#include "support/suite.h"

namespace ansatz::run {

class ExamplesTest : public QObject {
  Q_OBJECT

  static constexpr const char* folder = ANSATZ_SOURCE_DIR "/resources/examples";

  static void add_examples(const std::function<bool(const project::Project&)>& wanted) {
    QTest::addColumn<QString>("stem");
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.ansatz"})) {
      const QString stem = file.dir().filePath(file.completeBaseName());
      if (wanted(load(stem))) {
        QTest::newRow(qPrintable(file.completeBaseName())) << stem;
      }
    }
  }

  static project::Project load(const QString& stem) {
    return project::load_project(stem.toStdString() + ".ansatz");
  }

  static bool is_on_a_table(const problem::Equations& problem, std::size_t condition) {
    return condition < problem.conditions.size() &&
           std::ranges::any_of(problem.domains, [&](const problem::Domain& domain) {
             return domain.name == problem.conditions[condition].domain &&
                    domain.on == problem::On::table;
           });
  }

 private slots:
  void an_example_states_only_its_problem_and_can_be_trained_data() {
    add_examples([](const project::Project& example) { return example.on_equations(); });
  }

  void an_example_states_only_its_problem_and_can_be_trained() {
    QFETCH(QString, stem);
    const project::Project example = load(stem);
    QCOMPARE(testing::error_of([&] { prepare(example, folder); }), "");
    QVERIFY(!example.title.empty());
    QVERIFY(!example.description.empty());
    QVERIFY(QFileInfo::exists(stem + ".png"));
    QVERIFY(!example.equations().exact.empty() || !example.equations().reference.empty());
    QVERIFY(!example.model);
    QVERIFY(example.training == train::Settings());
    for (const problem::Domain& domain : example.equations().domains) {
      QVERIFY(!domain.generated() || domain.sampling == geometry::Sampler("auto"));
    }
    for (const problem::Condition& condition : example.equations().conditions) {
      QVERIFY(!condition.weight);
      QVERIFY2(condition.equation.find("true_") == std::string::npos, "it gives away an unknown");
    }
  }

  // Those on Fashion-MNIST name its files by absolute paths, and it may not be installed.
  void an_example_on_data_learns_its_samples_data() {
    add_examples([](project::Project example) {
      return example.source() != nullptr &&
             std::filesystem::path(*project::file_names(example).front()).is_relative();
    });
  }

  void an_example_on_data_learns_its_samples() {
    QFETCH(QString, stem);
    QVERIFY(QFileInfo::exists(stem + ".png"));
    project::Project example = load(stem);
    for (std::string* name : project::file_names(example)) {
      *name = std::string(folder) + "/" + *name;
    }
    const core::Named<double> metrics = testing::Trial().train(example).metrics;
    const double score = std::fmax(testing::value_named(metrics, "test_accuracy"),
                                   testing::value_named(metrics, "test_r2"));
    QVERIFY2(score > 0.95, qPrintable(QString::number(score)));
  }

  // Always naming the commonest tag would be right for 8% of the documents.
  void the_multi_label_example_finds_its_tags() {
    project::Project example = load(QString(folder) + "/topics");
    example.labels()->train.insert(0, std::string(folder) + "/");
    QVERIFY(testing::value_named(testing::Trial().train(example).metrics, "P@1") > 85);
  }

  void an_exact_formula_meets_every_condition_data() {
    add_examples(
        [](const project::Project& example) { return !example.equations().exact.empty(); });
  }

  void an_exact_formula_meets_every_condition() {
    QFETCH(QString, stem);
    project::Project example = load(stem);
    problem::Equations& problem = example.equations();
    // Each unknown becomes a constant of its true value.
    for (const problem::Unknown& unknown : std::exchange(problem.unknowns, {})) {
      problem.constants.emplace_back(unknown.name, core::Formula{"true_" + unknown.name});
    }
    const std::vector<ConditionCheck> checks = check_formula(example, folder, problem.exact);
    QVERIFY(checks.size() >= problem.conditions.size());
    for (std::size_t index = 0; index < checks.size(); ++index) {
      const ConditionCheck& result = checks[index];
      const bool within_noise = is_on_a_table(problem, index) && result.verdict == Verdict::fails &&
                                result.relative < 0.03;
      QVERIFY2(result.verdict == Verdict::holds || within_noise,
               qPrintable(QString("condition %1 is off by %2").arg(index).arg(result.relative)));
    }
  }
};

ANSATZ_SUITE(ExamplesTest)

}  // namespace ansatz::run

#include "examples_test.moc"

// The main job from an empty project to exported weights, with mouse and keyboard alone.
#include "gui/model/draw_network.h"
#include "gui/model/model_page.h"
#include "gui/problem/pose_poisson.h"
#include "gui/problem/problem_page.h"
#include "gui/shell/application.h"
#include "gui/shell/user.h"
#include "io/safetensors.h"
#include "io/scratch_folder.h"
#include "support/suite.h"

namespace ansatz::gui {

class EndToEndTest : public QObject {
  Q_OBJECT

  // What the exported tensors of draw_network() give at a point, worked out here.
  static double exported_value(const io::TensorFile& file, std::vector<double> values) {
    const auto tensor = [&](const std::string& name) {
      return file.tensors.at(std::ranges::find(file.tensors, name, &io::Tensor::name) -
                             file.tensors.begin());
    };
    for (const std::string layer : {"dense1", "dense2", "dense3"}) {
      const io::Tensor weight = tensor(layer + ".weight");
      std::vector<double> next = tensor(layer + ".bias").values;
      for (std::size_t unit = 0; unit < next.size(); ++unit) {
        for (std::size_t input = 0; input < values.size(); ++input) {
          next[unit] += weight.values.at(unit * values.size() + input) * values[input];
        }
        next[unit] = layer == "dense3" ? next[unit] : std::tanh(next[unit]);
      }
      values = next;
    }
    return values.at(0);
  }

 private slots:
  void initTestCase() { set_up_application(); }

  void poisson_is_posed_trained_saved_reopened_resumed_and_exported() {
    const testing::ScratchFolder folder;
    double stopped_at = 0;
    {
      User user;
      user.start(Assistant::blank);
      user.click("step_problem");
      pose_poisson(*user.window.findChild<ProblemPage*>());
      user.await_rest();
      user.click("step_model");
      draw_network(*user.window.findChild<ModelPage*>());
      QVERIFY(!QTest::currentTestFailed());
      user.click("tool_train");
      user.await_steps(5);
      user.click("tool_stop");
      user.await_rest();
      QCOMPARE(user.session().summary()->status, run::Status::stopped);
      stopped_at = static_cast<double>(user.session().summary()->steps);
      user.press("Ctrl+S");
      user.name_file(folder / "poisson");
    }

    User user;
    user.press("Ctrl+O");
    user.name_file(folder / "poisson.ansatz");
    user.await_rest();
    QCOMPARE(user.project().model->nodes.size(), 5U);
    QCOMPARE(static_cast<double>(user.session().summary()->steps), stopped_at);
    user.click("tool_resume");
    user.await_steps(stopped_at);
    User::await("a small loss", [&] {
      const Pyramid& loss = user.session().curves().training.loss;
      return loss[loss.size() - 1] < 1e-6 * loss[0];
    });
    user.click("tool_stop");
    user.await_rest();
    QCOMPARE(run::list_runs(folder / "poisson.ansatz").size(), 1U);

    user.click("step_results");
    user.click("results_export");
    user.name_file(folder / "weights");
    User::await("the export", [&] { return exists(folder / "weights.safetensors"); });
    const io::TensorFile weights = io::read_safetensors(folder / "weights.safetensors");
    for (const auto& [x, y] : {std::pair{0.5, 0.5}, {0.25, 0.7}, {0.9, 0.1}}) {
      VERIFY_NEAR(exported_value(weights, {x, y}), -std::sin(M_PI * x) * std::sin(M_PI * y), 2e-2);
    }
  }
};

ANSATZ_SUITE(EndToEndTest)

}  // namespace ansatz::gui

#include "end_to_end_test.moc"

// A project that trains in a moment, in a document with a session.
#pragma once

#include <QSignalSpy>
#include <QTest>

#include "gui/common/document.h"
#include "gui/training/session.h"
#include "io/json.h"
#include "io/scratch_folder.h"

namespace ansatz::gui {

struct SmallTraining {
  static constexpr int endless = 1'000'000'000;

  // u' = k with u(0) = 0 and u(1) = 2, on 40 points of which 28 train.
  explicit SmallTraining(int epochs) {
    document.reset(project::read_project(io::parse_json(R"({"format": 1,
      "problem": {"type": "equations", "time": {"min": 0, "max": 1}, "fields": ["u"],
        "unknowns": [{"name": "k", "start": 1}], "exact": {"u": "2*t"},
        "domains": [{"name": "span", "on": "interior", "sampling": {"type": "grid", "points": 40}},
                    {"name": "ends", "on": "points", "points": [[0], [1]]}],
        "conditions": [{"name": "slope", "domain": "span", "equation": "u_t = k"},
                       {"name": "ends", "domain": "ends", "equation": "u = 2*t"}]},
      "model": {
        "nodes": [{"id": "in", "type": "input"}, {"id": "head", "type": "dense", "units": 1},
                  {"id": "out", "type": "output"}],
        "edges": [{"from": "in", "to": "head"}, {"from": "head", "to": "out"}]},
      "training": {"precision": "float64", "validation": {"every": 10},
        "stages": [{"optimizer": {"type": "adam", "learning_rate": 0.05}}]}})",
                                                        "test")));
    set("training.stages.0.epochs", epochs);
  }

  void set(const std::string& path, const core::Value& value) { document.set("Set", path, value); }

  static bool wait_for(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 120'000);
  }
  [[nodiscard]] bool wait() const {
    return wait_for([this] { return !session.busy(); });
  }
  [[nodiscard]] bool wait_for_steps() const {
    return wait_for([this] { return session.curves().training.steps.size() > 2; });
  }
  [[nodiscard]] bool train() {
    session.start();
    return wait() && failures.isEmpty();
  }

  testing::ScratchFolder folder;
  Document document;
  Session session{document};
  QSignalSpy finishes{&session, &Session::finished};
  QSignalSpy failures{&session, &Session::failed};
};

}  // namespace ansatz::gui

// A project that trains in a moment, in a document with a session.
#pragma once

#include <QSignalSpy>
#include <QTest>

#include "gui/common/document.h"
#include "gui/slope_project.h"
#include "gui/training/session.h"
#include "io/json.h"
#include "io/scratch_folder.h"

namespace ansatz::gui {

struct SmallTraining {
  explicit SmallTraining(std::int64_t epochs) { document.reset(slope_project(epochs)); }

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

// A Problem page beside its inspector, in a window of their own.
#pragma once

#include <QHBoxLayout>
#include <QTest>
#include <QUndoStack>

#include "gui/common/document.h"
#include "gui/common/theme.h"
#include "gui/problem/problem_preview.h"
#include "gui/problem/problem_user.h"
#include "io/json.h"

namespace ansatz::gui {

struct ProblemBench {
  Document document;
  QWidget window;
  ProblemUser user{*new ProblemPage(document, &window)};

  // `members` are those of the problem, as in a project file.
  explicit ProblemBench(const std::string& members = "") {
    document.reset({.problem = parsed(members)});
    auto* row = new QHBoxLayout(&window);
    row->addWidget(&user.page, 1);
    row->addWidget(user.page.inspector());
    user.page.inspector()->setFixedWidth(280);
    user.page.inspector()->show();
    window.resize(1200, 640);
    window.show();
    window.activateWindow();
    settle();
  }

  static problem::Equations parsed(const std::string& members) {
    const std::string text = R"({"format": 1, "problem": {"type": "equations")" +
                             (members.empty() ? "" : ", " + members) + "}}";
    return project::read_project(io::parse_json(text, "test")).equations();
  }

  void settle() const {
    user.await_preview();
    QVERIFY(QTest::qWaitFor([&] { return document.check_is_current(); }, 120'000));
  }

  [[nodiscard]] const problem::Equations& problem() const { return document.project().equations(); }

  // The JSON at a path of the problem, without blanks and quotes.
  [[nodiscard]] QString at(const std::string& path) const {
    const QString text =
        QString::fromStdString(io::json_text(document.value().at("problem." + path)));
    return text.simplified().remove(' ').remove('"');
  }

  [[nodiscard]] const DomainPreview& preview(std::size_t domain) const {
    user.await_preview();
    return user.page.findChild<ProblemPreview*>()->domains().at(domain);
  }
};

}  // namespace ansatz::gui

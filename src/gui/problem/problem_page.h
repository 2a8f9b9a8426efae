// The page on which a problem is posed: its contents, a canvas of its shape, and its conditions.
#pragma once

#include <memory>

#include "gui/common/page.h"
#include "gui/problem/problem_canvas.h"

class QButtonGroup;

namespace Ui {
class ProblemPage;
}

namespace ansatz::gui {

class ConditionList;
class ProblemInspector;
class ProblemTree;

class ProblemPage final : public Page {
  Q_OBJECT

 public:
  explicit ProblemPage(Document& document, QWidget* parent = nullptr);
  ~ProblemPage() override;

  [[nodiscard]] QWidget* inspector() override;
  void reveal(const std::string& path) override;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  using Tool = ProblemCanvas::Tool;

  [[nodiscard]] const problem::Equations& problem() const;
  // One undo step. `change` returns the path that is then revealed.
  void edit(const QString& text, const std::function<std::string(problem::Equations&)>& change);

  void set_up_tools();
  void set_up_shape_menu();
  void set_up_buttons();
  void follow_selection();
  void update_buttons();
  void take_tool(Tool tool);
  void offer_conditions(std::optional<std::size_t> face, const QPoint& place);
  void add_shape(const geometry::Shape& primitive);
  void add_suggested_shape(const std::string& type);
  // `then` gets the name as the project holds it.
  void ask_shape_file(const std::string& type, const std::function<void(const std::string&)>& then);
  void replace_shape_file();
  void remove_selection();
  void move_selection(int step);
  [[nodiscard]] bool can_move(int step) const;
  [[nodiscard]] QString tool_hint() const;

  Document& document_;
  std::unique_ptr<Ui::ProblemPage> ui_;
  ProblemPreview* preview_;
  ProblemTree* tree_;
  ProblemCanvas* canvas_;
  ConditionList* conditions_;
  ProblemInspector* inspector_;
  QButtonGroup* tools_;
  // The tool that suits the selection. It is taken up whenever it or the selection changes.
  std::optional<Tool> selection_tool_;
};

}  // namespace ansatz::gui

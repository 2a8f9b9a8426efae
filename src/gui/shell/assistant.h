// The dialog that starts a new project from a family of problems, or from a kind of data.
#pragma once

#include <QDialog>

#include "project/project.h"

class QCheckBox;
class QLineEdit;

namespace Ui {
class Assistant;
}

namespace ansatz::gui {

// A constant k is typed into "assistant_value_k", and "assistant_unknown_k" makes it an unknown.
// The button that accepts is "assistant_create".
class Assistant final : public QDialog {
  Q_OBJECT

 public:
  // In the order of the list. The first five are those of problem::Physics.
  enum Family { heat, wave, poisson, flow, elasticity, ode, blank, table, images, arrays, labels };

  explicit Assistant(QWidget* parent);
  ~Assistant() override;

 signals:
  void project_chosen(const ansatz::project::Project& project);
  // With the type of problem, whose file is still to be picked.
  void data_chosen(const std::string& type);

 private:
  struct ConstantRow {
    std::string name;
    QLineEdit* value;
    QCheckBox* unknown;
  };

  [[nodiscard]] Family family() const;
  [[nodiscard]] problem::Equations usual_problem() const;
  [[nodiscard]] project::Project chosen_project() const;
  void show_family();
  void show_problem();
  void add_constant(const std::string& name, const QString& meaning, const QString& value);
  void finish();

  std::unique_ptr<Ui::Assistant> ui_;
  std::vector<ConstantRow> constants_;
};

}  // namespace ansatz::gui

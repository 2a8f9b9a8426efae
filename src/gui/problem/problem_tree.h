// The contents of a problem, with its shapes and domains, from which the user picks what to edit.
#pragma once

#include <QTreeWidget>

#include <string>
#include <vector>

namespace ansatz::gui {

class Document;
class ProblemPreview;

// The row that holds what a path points to: "title", "problem.space" (also for time and fields),
// "problem.parameters", "problem.constants", "problem.unknowns", "problem.definitions", a shape,
// "problem.domains", a domain or "problem.exact" (also for the reference). Empty for a path outside
// them, such as a condition's.
std::string problem_row_of(const Document& document, std::string path);

class ProblemTree final : public QTreeWidget {
  Q_OBJECT

 public:
  ProblemTree(Document& document, const ProblemPreview& preview, QWidget* parent = nullptr);

  [[nodiscard]] const std::string& selection() const { return selection_; }
  void select(const std::string& row);
  // Null if there is no such row.
  [[nodiscard]] QTreeWidgetItem* item_of(const std::string& row) const;

 signals:
  void selection_changed();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  struct Row {
    std::string path;
    QString label;
    QString detail;
    QIcon picture;
    int depth = 0;
  };

  [[nodiscard]] std::vector<Row> rows() const;
  [[nodiscard]] QString domain_detail(std::size_t domain) const;
  void refresh();

  Document& document_;
  const ProblemPreview& preview_;
  std::vector<std::string> paths_;
  std::vector<QTreeWidgetItem*> items_;
  std::string selection_ = "problem.space";
};

}  // namespace ansatz::gui

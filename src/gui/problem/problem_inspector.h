// The editor of whatever is selected in the problem's tree.
#pragma once

#include <QScrollArea>

#include <string>

namespace ansatz::gui {

class Document;
class ProblemPanel;
class ProblemPreview;

// Its boxes are named "problem.dimension", SHAPE.type and DOMAIN.on, a held coordinate DOMAIN.at.x,
// the list of parts DOMAIN.part_list, and a button that browses for a file PATH.browse.
class ProblemInspector final : public QScrollArea {
  Q_OBJECT

 public:
  ProblemInspector(Document& document, const ProblemPreview& preview, QWidget* parent = nullptr);

  void show_row(const std::string& row);
  void focus_on(const std::string& path);

 signals:
  // The user asks to choose a file for the shape on show.
  void shape_file_wanted();

 private:
  [[nodiscard]] std::string layout_key() const;
  void refresh();
  void build_panel();
  void build_variables();
  void build_shape();
  void build_domain(std::size_t domain);
  void add_part_list(std::size_t domain);
  void add_periodic_list();
  void add_slice_editors(std::size_t domain);
  void start_panel(const QString& heading);

  Document& document_;
  const ProblemPreview& preview_;
  std::string row_;
  std::string built_for_;
  ProblemPanel* panel_ = nullptr;
};

}  // namespace ansatz::gui

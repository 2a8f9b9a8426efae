// The network that the Model page shows, one sheet at a time, with its shapes, faults and layout,
// and every edit to it. Each edit is one undo step of the document. The first turns an automatic
// network, or a derived backward graph, into the project's own.
#pragma once

#include <QObject>
#include <QPointF>
#include <QSizeF>

#include <functional>
#include <map>

#include "gui/model/graph_sheet.h"
#include "model/editing.h"
#include "model/layout.h"

namespace ansatz::gui {

class Document;

class GraphEditor final : public QObject {
  Q_OBJECT

 public:
  using Change = std::function<void(model::Graph&)>;

  explicit GraphEditor(Document& document, QObject* parent = nullptr);

  [[nodiscard]] bool automatic() const;
  // Whether the automatic network is missing because the rest of the project has faults.
  [[nodiscard]] bool blocked() const;
  // Whether training adds nodes before the outputs, which graph() does not show.
  [[nodiscard]] bool has_exact_conditions() const;
  [[nodiscard]] bool on_data() const;
  // Why no shape is known: the files of a problem on data have not been read. Empty if they have.
  [[nodiscard]] QString missing_data() const;

  // Empty for an automatic network that cannot be chosen yet, and for one past the size limits.
  [[nodiscard]] const model::Graph& network() const { return network_; }
  [[nodiscard]] const model::Signature& signature() const { return signature_; }
  [[nodiscard]] const model::Lowered& lowered() const { return lowered_; }
  // Of the network, or while it has faults, of the nodes whose shapes are known.
  [[nodiscard]] std::size_t parameter_count() const;

  [[nodiscard]] const Sheet& sheet() const { return trail_.back(); }
  // A block remembers the sheet that it was opened from, and leave_block() returns there.
  void open(const Sheet& wanted);
  void leave_block();
  // Whether the sheet is a backward graph that follows from the forward one.
  [[nodiscard]] bool derived() const;
  // Why it cannot be derived, or nothing.
  [[nodiscard]] const QString& derivation_fault() const { return derivation_fault_; }

  // The sheet. All positions of nodes and edges below refer to it.
  [[nodiscard]] const model::Graph& graph() const { return graph_; }
  [[nodiscard]] const model::NodeSummary& summary(std::size_t node) const;
  [[nodiscard]] std::vector<std::string> outputs(std::size_t node) const;
  [[nodiscard]] model::Inputs inputs(std::size_t node) const;
  [[nodiscard]] QPointF corner(std::size_t node) const;

  // Those at and below the path of a node or an edge, or for "model", the rest. Errors come first.
  [[nodiscard]] core::Diagnostics faults(const std::string& owner) const;
  [[nodiscard]] core::Text connection_fault(const model::Edge& edge) const;
  // The nodes on the cycles that a new edge would close.
  [[nodiscard]] model::Positions cycle_through(const model::Edge& edge) const;

  // Changes the sheet, or the whole network. An InputError from `change` refuses the edit.
  bool edit(const QString& text, const Change& change, const QString& merge_key = {});
  bool edit_network(const QString& text, const Change& change, const QString& merge_key = {});
  // Another network takes its place; none for the automatic one.
  void replace(const QString& text, const std::optional<model::Graph>& network);

  // Adds a piece with its top left at `corner`, and returns where its nodes are.
  model::Positions insert(const QString& text, model::Graph piece, QPointF corner);
  // The nodes, each with its place on the canvas, the edges between them and the blocks they use.
  [[nodiscard]] model::Graph extract(const model::Positions& nodes) const;
  void remove(const QString& text, const model::Positions& nodes, const model::Positions& edges);
  void link(const model::Edge& edge);
  void swap_edges(std::size_t first, std::size_t second);
  void rename(std::size_t node, const std::string& id, const QString& merge_key);
  // Takes the type and the options of `options`; the node keeps its id and its place.
  void configure(const QString& text, std::size_t node, model::Node options,
                 const QString& merge_key);
  void move(const std::map<std::size_t, QPointF>& corners, const QString& merge_key = {});
  void arrange(QSizeF view);
  void allow_loops(bool allowed);

  // Takes its outputs, and what its inputs need, from the problem.
  void build_plain(const model::PlainNetwork& plain);
  void start_blank();
  // Makes the automatic network, or the derived backward graph, the project's own; and the reverse.
  void adopt();
  void make_automatic();

 signals:
  void changed();
  // After changed(), when another network or sheet has taken the place of the last.
  void replaced();
  // An edit was not made, for this reason.
  void refused(const QString& reason);
  // After refused(), if the reason was a cycle through these nodes.
  void cycle_refused(const model::Positions& nodes);

 private:
  void follow_check();
  void refresh();
  void follow_sheets(const model::Graph& before);
  void show_sheet();
  void collect_faults();
  [[nodiscard]] model::Lowered lower(model::Graph network) const;
  [[nodiscard]] static model::LayoutSizes layout_sizes(const model::Drawing& drawing,
                                                       const model::Graph& network);
  // Reports `fault`, if there is one.
  bool refuse(const core::Text& fault);

  Document& document_;
  model::Graph recipe_graph_;
  bool view_is_new_ = false;
  model::Graph network_;
  model::Signature signature_;
  model::Lowered lowered_;

  std::vector<Sheet> trail_{Sheet()};  // the sheet on show, after those that lead to it
  model::Graph graph_;
  QString derivation_fault_;
  std::vector<model::NodeSummary> summaries_;
  std::vector<model::Corner> corners_;
  std::map<std::string, core::Diagnostics> faults_;
};

// Where an edge starts: "hidden1", or "cut · part2".
QString graph_source_text(const model::Edge& edge);

}  // namespace ansatz::gui

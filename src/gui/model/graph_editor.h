// The network that the Model page shows, with its shapes, faults and layout, and every edit to it.
// Each edit is one undo step of the document. The first turns an automatic network into the
// project's own.
#pragma once

#include <QObject>
#include <QPointF>
#include <QSizeF>

#include <functional>
#include <map>

#include "model/editing.h"
#include "model/layout.h"
#include "model/network.h"

namespace ansatz::gui {

class Document;

class GraphEditor final : public QObject {
  Q_OBJECT

 public:
  explicit GraphEditor(Document& document, QObject* parent = nullptr);

  [[nodiscard]] bool automatic() const;
  // Whether the automatic network is missing because the rest of the project has faults.
  [[nodiscard]] bool blocked() const;
  // Whether training adds nodes before the outputs, which graph() does not show.
  [[nodiscard]] bool has_exact_conditions() const;
  // Empty for an automatic network that cannot be chosen yet, and for one past the size limits.
  [[nodiscard]] const model::Graph& graph() const { return graph_; }
  [[nodiscard]] const model::Signature& signature() const { return signature_; }
  [[nodiscard]] const model::Lowered& lowered() const { return lowered_; }
  [[nodiscard]] QPointF corner(std::size_t node) const;
  // Of the network, or while it has faults, of the nodes whose shapes are known.
  [[nodiscard]] std::size_t parameter_count() const;

  // The faults of "model" itself, or those at and below "model.nodes.N" or "model.edges.N".
  // Errors come first.
  [[nodiscard]] core::Diagnostics faults(const std::string& owner) const;

  // Adds a piece with its top left at `corner`, and returns where its nodes are.
  model::Positions insert(const QString& text, const model::Graph& piece, QPointF corner);
  // The nodes and the edges between them, each node with its place on the canvas.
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

  // Takes its outputs, and the scaling of its inputs, from the problem.
  void build_plain(model::PlainNetwork plain);
  void start_blank();
  // Makes the automatic network the project's own.
  void adopt();
  void make_automatic();

 signals:
  void changed();
  // After changed(), when another network has taken the place of the last.
  void replaced();
  // An edit was not made, for this reason.
  void refused(const QString& reason);

 private:
  void follow_document();
  void follow_check();
  void refresh();
  void collect_faults();
  // Reports `fault`, if there is one.
  bool refuse(const core::Text& fault);
  void edit(const QString& text, const std::function<void(model::Graph&)>& change,
            const QString& merge_key = {});
  void replace(const QString& text, const std::optional<model::Graph>& graph);

  Document& document_;
  model::Graph recipe_graph_;
  bool document_was_replaced_ = false;
  model::Graph graph_;
  model::Signature signature_;
  model::Lowered lowered_;
  std::vector<model::Corner> corners_;
  std::map<std::string, core::Diagnostics> faults_;
};

std::string graph_node_path(std::size_t node);
std::string graph_edge_path(std::size_t edge);

// Where an edge starts: "hidden1", or "cut · part2".
QString graph_source_text(const model::Edge& edge);

// The node's or edge's path that `path` lies within, or else "model".
std::string graph_owner_path(const std::string& path);

}  // namespace ansatz::gui

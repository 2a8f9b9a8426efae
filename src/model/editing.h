// The edits that a node editor makes to a drawing: a graph, one of its blocks or its backward
// graph. Nodes and edges are given by their positions in its lists, since the ids of a draft may be
// empty or shared.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "model/graph.h"

namespace ansatz::model {

using Positions = std::set<std::size_t>;

// Why the edge may not be added to a drawing of the graph, or nothing. Widths do not count: they
// can be mended afterwards.
core::Text connection_fault(const Graph& graph, const Drawing& drawing, const Edge& edge);
core::Text connection_fault(const Graph& graph, const Edge& edge);

// Adds an allowed edge. At a node that takes one input, it replaces the edge that was there.
void connect(const Graph& graph, Drawing& drawing, const Edge& edge);
void connect(Graph& graph, const Edge& edge);

// `stem` with the lowest number that makes it unused: "dense1", "dense2".
std::string free_id(const Drawing& drawing, std::string_view stem);

// Removes the nodes with their edges, and the given edges too.
void remove(Drawing& drawing, const Positions& nodes, const Positions& edges = {});

// The edges that name a node which does not exist.
Positions loose_edges(const Drawing& drawing);

// Why the node may not take this id, or nothing.
core::Text rename_fault(const Drawing& drawing, std::size_t node, const std::string& id);

// Its edges follow, and the nodes that share its weights. In a graph, so does the backward graph.
void rename(Drawing& drawing, std::size_t node, const std::string& id);
void rename(Graph& graph, std::size_t node, const std::string& id);

// The nodes, with the edges between them. From a graph, with the blocks that they use.
Drawing extract(const Drawing& drawing, const Positions& nodes);
Graph extract(const Graph& graph, const Positions& nodes);

// Appends a piece, with new ids in place of those that are taken, and returns where its nodes are.
// Edges that reach outside the piece are dropped. A graph also gains the blocks whose names it
// lacks.
Positions insert(Drawing& drawing, const Drawing& piece);
Positions insert(Graph& graph, const Graph& piece);

// Removes the nodes of one input that `doomed` picks, and joins their neighbours.
void bypass(Graph& graph, const std::function<bool(const Node&)>& doomed);

}  // namespace ansatz::model

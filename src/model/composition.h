// Networks made of other networks: blocks, trained models, loops and drawn backward graphs. Their
// nodes, and what an editor does with them.
#pragma once

#include <cstdint>

#include "model/editing.h"
#include "model/network.h"

namespace ansatz::model {

constexpr std::size_t max_block_depth = 16;
constexpr int max_rounds = 4096;                   // of one loop
constexpr std::size_t max_expanded_size = 200000;  // nodes and edges, in every block and round

// What it does depends on the rest of the graph, so model::lower() expands it.
struct ExpandedNode : NodeKind {
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const final;
};

// One use of a drawing in Graph::blocks, whose input and output nodes are its ports, in order.
struct BlockNode final : ExpandedNode {
  std::string block;
  std::string weights_of;  // another block node of the same drawing; empty for weights of its own

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
};

// The network of an exported safetensors file. It reads its inputs side by side.
struct TrainedNode final : NodeKind {
  TrainedNode() { frozen = true; }

  std::string file;
  std::string until;  // the id of a node in that network; empty for all of it

  [[nodiscard]] Group group() const override { return Group::layers; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
  std::vector<int> lower(Builder& builder, std::span<const int> operands) const override;
};

// Gives `start` in the first round of its loop, and then its input of the round before.
struct DelayNode final : ExpandedNode {
  double start = 0;
  std::int64_t count = 3;           // rounds
  std::vector<std::int64_t> shape;  // empty to be inferred

  [[nodiscard]] Group group() const override { return Group::combinations; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
};

// Gives the loop that it leads into one step of a sequence in each round.
struct StepNode final : ExpandedNode {
  std::optional<std::int64_t> axis;  // from 1; none for the first that is as long as the loop

  [[nodiscard]] Group group() const override { return Group::combinations; }
};

// A node of a backward graph that belongs to a forward node.
struct GradientNode : ExpandedNode {
  std::string of;

  [[nodiscard]] Group group() const override { return Group::gradients; }
  [[nodiscard]] bool suits_equations() const override { return false; }
  [[nodiscard]] core::Text detail(const Signature& signature) const override;
};

// Gives the gradient of the loss by the input of an output node.
struct LossGradientNode final : GradientNode {
  [[nodiscard]] Inputs inputs() const override { return Inputs::none; }
};

// Takes the gradient by a node's output, gives those by its inputs, and adds to those by its
// weights. Its edges are summed; for a node with several outputs, there is one for each in use.
struct AdjointNode final : GradientNode {};

// NodeKind::outputs(), and what the graph decides: "output1", "output2" and so on of a block that
// has several, and "input1", "input2" and so on of the adjoint of a node that has several.
std::vector<std::string> outputs_of(const Graph& graph, const NodeKind& node);

// NodeKind::inputs(), likewise. Here `several` includes nodes that take one edge or more.
Inputs inputs_of(const Graph& graph, const NodeKind& node);

// A backward graph that equals the automatic pass, bit for bit. Throws InputError.
Drawing derived_backward(const Graph& graph, const Signature& signature);

// Replaces the nodes, but for input and output nodes, by a node that uses a new block, and returns
// where that node is. Throws InputError with the reason, and then changes nothing.
std::size_t group_into_block(Graph& graph, const Positions& nodes, const std::string& name);

// Replaces a block node by the block's nodes, and drops the block if no other node uses it. Throws
// likewise.
void ungroup_block(Graph& graph, std::size_t node);

// Graph::weights and the files of trained nodes, in every drawing. Empty names are left out.
std::vector<std::string*> file_names(Graph& graph);

// Names of tensors.
struct WeightReport {
  std::vector<std::string> matched;
  std::vector<std::string> other_shape;
  std::vector<std::string> missing;  // from the file
  std::vector<std::string> unused;   // by the network
};

// Throws InputError if the file cannot be read.
WeightReport match_weights(const Network& network, const std::filesystem::path& file);

// The graph in Graphviz's language, with shapes and parameter counts.
std::string dot_text(const Graph& graph, const Lowered& lowered);

}  // namespace ansatz::model

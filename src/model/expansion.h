// Has the nodes of a drawing lower themselves in turn, with its blocks expanded and its loops
// unrolled, and records which values belong to which node.
#pragma once

#include <functional>
#include <map>

#include "model/builder.h"
#include "model/composition.h"
#include "model/structure.h"

namespace ansatz::model {

struct Site;

// One use of a drawing.
struct Expanded {
  std::vector<Site> sites;                       // each after those that feed it
  std::vector<std::optional<std::size_t>> last;  // by node: its site in the last round
  std::vector<std::size_t> entries;              // the sites of the input nodes
  std::vector<std::size_t> exits;                // and of the output nodes
};

// Where an input comes from, among the sites of the same drawing.
struct Source {
  std::size_t site = 0;
  std::size_t output = 0;
  std::size_t edge = 0;
};

// One lowering of a node.
struct Site {
  const NodeKind* kind = nullptr;
  std::string name;  // "encoder.hidden1" within a block
  std::string path;  // for diagnostics
  bool in_loop = false;
  std::vector<Source> sources;  // by input; none for a block's input node
  std::vector<int> inputs;
  std::vector<int> outputs;    // empty if a fault hides them
  std::vector<int> gradients;  // by output, once a backward pass has come by; -1 for none
  int first = 0;               // its primitives are those from `first` and before `end`
  int end = 0;
  Expanded inner;  // of a block node
};

// The same values, with a copy of each that has come before, so that each has its own gradient.
std::vector<int> distinct_values(Builder& builder, std::vector<int> values);

class Expansion {
 public:
  // Lowers a node of a backward graph. Throws as NodeKind::lower() does.
  using GradientLowering =
      std::function<std::vector<int>(const GradientNode& node, std::span<const int> operands)>;

  Expansion(const Graph& graph, Builder& builder, Faults& faults, Lowered& result)
      : graph_(graph), builder_(builder), faults_(faults), result_(result) {}

  Expanded forward(const Structure& structure);
  Expanded backward(const Structure& structure, GradientLowering lower_gradient);

  // Whether the options of every node so far were within their limits.
  [[nodiscard]] bool in_range() const { return in_range_; }

 private:
  struct Use {
    const Structure& structure;
    Origin prefix;
    std::span<const int> arguments;       // for a block's input nodes
    std::vector<NodeSummary>* summaries;  // null if the drawing has been used before
    Expanded expanded;
  };

  void expand(Use& use);
  void unroll(Use& use, const Stage& stage);
  static std::optional<Site> fed_site(const Use& use, std::size_t node);
  void place(Use& use, std::size_t node, std::optional<Site> fed, const Stage& stage, int round);
  std::vector<int> lower_site(Use& use, std::size_t node, Site& site, const Stage& stage,
                              int round);
  std::vector<int> lower_block(Use& use, std::size_t node, Site& site);
  std::vector<int> lower_delay(const Use& use, std::size_t node, const Site& site, int round);
  const Structure& block_structure(const std::string& name);
  [[nodiscard]] std::vector<int> inferred_shape(const Use& use, std::size_t delay) const;

  const Graph& graph_;
  Builder& builder_;
  Faults& faults_;
  Lowered& result_;
  GradientLowering lower_gradient_;
  std::map<std::string, Structure> blocks_;
  std::vector<std::string> open_blocks_;
  std::size_t size_ = 0;
  bool in_range_ = true;
};

// A summary of each node that says nothing of its values yet.
std::vector<NodeSummary> blank_summaries(const Drawing& drawing);

}  // namespace ansatz::model

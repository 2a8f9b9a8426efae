// The backward pass of a network on data. It goes from node to node, so that the automatic pass and
// a drawn one are made of the same steps. A gradient is a value, or -1 where there is none.
#pragma once

#include "model/expansion.h"

namespace ansatz::model {

// In order, those of a sound node's outputs that lead to an output node.
std::vector<std::size_t> outputs_in_use(const Structure& structure, std::size_t node);

// Why a node in a loop of the forward graph has no adjoint of its own.
core::Text loop_in_the_way(const std::string& node);

class Differentiator {
 public:
  // `join` gives the network's result from the values at the forward graph's exits. A drawn pass
  // may lead any gradient anywhere, so for it even those are computed that pass no weights.
  Differentiator(Builder& builder, Faults& faults, Expanded& forward, Site& join, bool drawn);

  // The whole automatic pass.
  void derive();

  // One node of a drawn pass. Throws as NodeKind::lower() does.
  std::vector<int> lower(const GradientNode& node, const Structure& forward,
                         std::span<const int> operands);

  // Warns of the weights that have got no gradient. `drawn` is null for the automatic pass.
  BackwardPass finish(const Expanded* drawn);

  // Whether the pass is the derivative of a forward pass that repeats itself.
  [[nodiscard]] bool true_gradient() const;

 private:
  std::vector<int> through(Expanded& drawing, std::span<const int> at_exits);
  std::vector<int> through(Site& site, std::span<const int> gradients);
  std::vector<int> through_primitives(const Site& site);
  std::vector<int> by_rule(const Site& site, Rule rule);
  int adjoint(int of, int position, int gradient);
  int sum(int a, int b);

  std::vector<int> gradients_of_edges(const Structure& forward, std::size_t node,
                                      std::span<const int> operands);
  bool stands_for_none(int value);

  [[nodiscard]] bool trains(int tensor) const;
  void collect_taps(const Expanded& drawing, std::map<std::string, std::size_t>& positions,
                    std::vector<Tap>& taps) const;
  void warn_of_idle_weights(const Site& site) const;

  Builder& builder_;
  Faults& faults_;
  Expanded& forward_;
  bool drawn_;
  std::vector<bool> needed_;   // by forward value: it leads to the result
  std::vector<bool> learns_;   // by forward value: a trainable tensor leads to it
  std::vector<bool> none_;     // by value, as far as it is known
  std::set<int> zeros_;        // that stand for no gradient in a drawn pass
  std::vector<int> at_exits_;  // the gradients of the loss
  std::vector<int> parameter_adjoints_;
  std::set<int> reached_;  // tensors
  bool ruled_ = false;     // a rule has changed a gradient that matters
};

}  // namespace ansatz::model

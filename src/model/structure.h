// A drawing, checked as far as it can be without shapes, and the order in which to lower it.
#pragma once

#include "model/faults.h"
#include "model/wiring.h"

namespace ansatz::model {

enum class Role { forward, block, backward };

// One node, or all those of a loop in the order of a round.
struct Stage {
  std::vector<std::size_t> nodes;
  bool loop = false;
  int rounds = 1;
};

class Structure {
 public:
  // The drawing is within size_fault()'s limits. `where` is its path, such as "model.backward".
  Structure(const Graph& graph, const Drawing& checked, Role as, std::string where, Faults& faults);

  [[nodiscard]] std::string node_path(std::size_t node) const;

  // A fault in a node that is left out of the network need not keep the rest from training.
  void report_at(std::size_t node, core::Diagnostic fault) const;

  // Reports a fault that keeps the node from being lowered.
  void refuse(std::size_t node, core::Diagnostic fault);

  const Drawing& drawing;
  Role role;
  std::string path;
  Wiring wiring;
  std::vector<std::size_t> inputs;                // the input nodes
  std::vector<std::size_t> outputs;               // the output nodes
  std::vector<std::optional<std::size_t>> ports;  // by edge: which output it reads
  std::vector<std::size_t> input_counts;          // by node, with edges that come from nowhere
  std::vector<bool> used;                         // by node: it leads to an output, or an adjoint
  std::vector<bool> in_range;                     // by node: its options are within their limits
  std::vector<bool> refused;                      // by node
  std::vector<Stage> stages;                      // the unused ones come last
  bool sound = true;                              // the checks found no error

 private:
  void check_ends();
  void check_edges(const Graph& graph);
  void check_node(const Graph& graph, std::size_t node);
  void check_cycles(const Graph& graph, const Wiring& round, const Wiring& loops);
  void make_stages(const Graph& graph, const Wiring& round, const Wiring& loops);
  void count_rounds(Stage& stage);

  Faults& faults_;
};

}  // namespace ansatz::model

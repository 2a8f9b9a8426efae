// A graph's edges resolved to the positions of their nodes, and what follows from that alone: an
// order of evaluation, cycles and reachability. Nothing here recurses, so a chain may be long.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/graph.h"

namespace ansatz::model {

// Positions in Graph::edges and Graph::nodes.
struct Link {
  std::size_t edge = 0;
  std::size_t from = 0;
  std::size_t to = 0;
};

// An id that several nodes share means the first of them. Edges that name no node are left out.
class Wiring {
 public:
  explicit Wiring(const Drawing& drawing);
  // Of nodes without ids.
  Wiring(std::size_t nodes, const std::vector<Link>& links);

  [[nodiscard]] std::vector<Link> links() const;

  [[nodiscard]] std::optional<std::size_t> find(const std::string& id) const;

  // In the order of the edges.
  [[nodiscard]] const std::vector<Link>& incoming(std::size_t node) const {
    return incoming_[node];
  }
  [[nodiscard]] const std::vector<Link>& outgoing(std::size_t node) const {
    return outgoing_[node];
  }

  // Every node, after those that feed it, unless they share a cycle.
  [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }

  // By node: the last in order() of those that it shares a cycle with, or itself.
  [[nodiscard]] std::vector<std::size_t> components() const;

  // By node: whether it lies on a cycle.
  [[nodiscard]] std::vector<bool> cyclic() const;

  // By node: whether it is one of `targets`, or has a path to one.
  [[nodiscard]] std::vector<bool> leading_to(std::vector<std::size_t> targets) const;

 private:
  void sort();

  std::unordered_map<std::string, std::size_t> positions_;
  std::vector<std::vector<Link>> incoming_;
  std::vector<std::vector<Link>> outgoing_;
  std::vector<std::size_t> order_;
};

}  // namespace ansatz::model

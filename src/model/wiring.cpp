#include "model/wiring.h"

#include <limits>
#include <ranges>

namespace ansatz::model {

Wiring::Wiring(const Drawing& drawing)
    : incoming_(drawing.nodes.size()), outgoing_(drawing.nodes.size()) {
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    positions_.emplace(drawing.nodes[node]->id, node);
  }
  for (std::size_t edge = 0; edge < drawing.edges.size(); ++edge) {
    const auto from = find(drawing.edges[edge].from);
    const auto to = find(drawing.edges[edge].to);
    if (from && to) {
      incoming_[*to].push_back({edge, *from, *to});
      outgoing_[*from].push_back({edge, *from, *to});
    }
  }
  sort();
}

Wiring::Wiring(std::size_t nodes, const std::vector<Link>& links)
    : incoming_(nodes), outgoing_(nodes) {
  for (const Link& link : links) {
    incoming_[link.to].push_back(link);
    outgoing_[link.from].push_back(link);
  }
  sort();
}

std::vector<Link> Wiring::links() const {
  std::vector<Link> all;
  for (const std::vector<Link>& into_one : incoming_) {
    all.insert(all.end(), into_one.begin(), into_one.end());
  }
  return all;
}

std::optional<std::size_t> Wiring::find(const std::string& id) const {
  const auto found = positions_.find(id);
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

// The order in which a depth-first search against the edges finishes with the nodes.
void Wiring::sort() {
  std::vector<bool> seen(incoming_.size());
  std::vector<std::size_t> links_followed(incoming_.size());
  std::vector<std::size_t> path;
  const auto visit = [&](std::size_t node) {
    if (!seen[node]) {
      seen[node] = true;
      path.push_back(node);
    }
  };
  for (std::size_t start = 0; start < incoming_.size(); ++start) {
    visit(start);
    while (!path.empty()) {
      const std::size_t node = path.back();
      if (links_followed[node] < incoming_[node].size()) {
        visit(incoming_[node][links_followed[node]++].from);
      } else {
        order_.push_back(node);
        path.pop_back();
      }
    }
  }
}

// Kosaraju's second pass: from the end of the order, each flood along the edges fills exactly one
// strongly connected component.
std::vector<std::size_t> Wiring::components() const {
  constexpr std::size_t unassigned = std::numeric_limits<std::size_t>::max();
  std::vector<std::size_t> component(order_.size(), unassigned);
  for (const std::size_t root : std::views::reverse(order_)) {
    if (component[root] != unassigned) {
      continue;
    }
    component[root] = root;
    std::vector<std::size_t> pending{root};
    while (!pending.empty()) {
      const std::size_t node = pending.back();
      pending.pop_back();
      for (const Link& link : outgoing_[node]) {
        if (component[link.to] == unassigned) {
          component[link.to] = root;
          pending.push_back(link.to);
        }
      }
    }
  }
  return component;
}

// An edge within a component lies on a cycle.
std::vector<bool> Wiring::cyclic() const {
  const std::vector<std::size_t> component = components();
  std::vector<bool> on_cycle(order_.size());
  for (const Link& link : links()) {
    on_cycle[link.from] = on_cycle[link.from] || component[link.from] == component[link.to];
  }
  return on_cycle;
}

std::vector<bool> Wiring::leading_to(std::vector<std::size_t> targets) const {
  std::vector<bool> leads(order_.size());
  while (!targets.empty()) {
    const std::size_t node = targets.back();
    targets.pop_back();
    if (!leads[node]) {
      leads[node] = true;
      for (const Link& link : incoming_[node]) {
        targets.push_back(link.from);
      }
    }
  }
  return leads;
}

}  // namespace ansatz::model

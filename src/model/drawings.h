// Look-ups in a graph and its drawings, which lowering and editing share.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/wiring.h"

namespace ansatz::model {

// Null if there is none of that name.
const Drawing* find_block(const Graph& graph, const std::string& name);

// The graph itself, its blocks and its backward graph.
std::vector<Drawing*> drawings_of(Graph& graph);

// Whether one edge or more may lead to it.
bool takes_any_count(const NodeKind& node);

// What feeds what within one round of every loop: all links but those into delay nodes.
Wiring within_a_round(const Drawing& drawing, const Wiring& wiring);

// Hands out the ids that a drawing does not use.
class UnusedIds {
 public:
  explicit UnusedIds(const Drawing& drawing) {
    for (const Node& node : drawing.nodes) {
      taken_.insert(node->id);
    }
  }

  // Whether the id was free. It no longer is.
  bool take(const std::string& id) { return !id.empty() && taken_.insert(id).second; }

  std::string take_numbered(const std::string& stem) {
    std::string id;
    do {
      id = stem + std::to_string(++last_numbers_[stem]);
    } while (!take(id));
    return id;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> last_numbers_;
};

template <class Kind>
std::vector<std::size_t> positions_of(const Drawing& drawing) {
  std::vector<std::size_t> positions;
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    if (drawing.nodes[node].as<Kind>() != nullptr) {
      positions.push_back(node);
    }
  }
  return positions;
}

}  // namespace ansatz::model

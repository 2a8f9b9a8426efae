// A network as the user draws it. It is a plain value, and may be an invalid draft.
#pragma once

#include <string>
#include <vector>

#include "core/variant.h"

namespace ansatz::model {

struct NodeKind : core::Options {
  std::string id;
  std::vector<double> position;  // x and y on the canvas, or empty to be laid out
  static const core::Family& family();
};

using Node = core::Variant<NodeKind>;

// A node with several inputs reads them in the order of its edges.
struct Edge {
  std::string from;
  std::string output;  // which of a node's several outputs, such as "part2"
  std::string to;
  bool operator==(const Edge&) const = default;
  static const core::Properties& properties();
};

struct Graph {
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  bool operator==(const Graph&) const = default;
  static const core::Properties& properties();
};

// The names of what the problem feeds the network, and of what it wants back.
struct Signature {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
};

struct PlainNetwork {
  int layers = 3;
  int width = 20;
  std::string activation = "tanh";
  int outputs = 1;
  // If not empty, a scale node first maps input i to factor[i] * x + offset[i].
  std::vector<double> factor;
  std::vector<double> offset;
};

// The "layers x width" network: input, hidden dense layers, a linear head, output.
Graph plain_graph(const PlainNetwork& plain);

}  // namespace ansatz::model

// A network as the user draws it. It is a plain value, and may be an invalid draft.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/variant.h"

namespace ansatz::model {

constexpr std::size_t max_nodes = 2000;
constexpr std::size_t max_edges = 10000;
constexpr std::size_t max_parts = 256;           // outputs of one node
constexpr int max_width = 16384;                 // features of one value
constexpr std::size_t max_features = 1000000;    // of all the values in a network together
constexpr std::size_t max_weights = 50'000'000;  // trainable or not

class Builder;
struct Signature;

enum class Inputs { none, one, several };  // several: two or more

// The shelves of the editor's palette.
enum class Group { ends, layers, activations, combinations };

struct NodeKind : core::Options {
  std::string id;
  std::vector<double> position;  // x and y on the canvas, or empty to be laid out

  [[nodiscard]] virtual Group group() const = 0;
  [[nodiscard]] virtual Inputs inputs() const { return Inputs::one; }
  // The names that edges use. An only output has the empty name.
  [[nodiscard]] virtual std::vector<std::string> outputs() const { return {""}; }
  // A word or two on its options, to show beside the type.
  [[nodiscard]] virtual core::Text detail(const Signature& /*signature*/) const { return {}; }
  // The widths of its outputs, if its options alone decide them.
  [[nodiscard]] virtual std::vector<int> declared_widths() const { return {}; }

  // Appends its primitives, and returns the one that gives each output. The options are within
  // their limits and the count of operands is right. Throws InputError, with the key of the option
  // at fault as its path, or none.
  virtual std::vector<int> lower(Builder& builder, std::span<const int> operands) const = 0;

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

// Why a graph of this size is refused, or nothing.
core::Text size_fault(std::size_t nodes, std::size_t edges);

// The names of what the problem feeds the network, of what it wants back, and of what formulas may
// use besides.
struct Signature {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  core::Named<double> constants;
  int space_count = 0;  // of the inputs
};

enum class Architecture { dense, adaptive, residual, modified_mlp, piratenet, siren };

struct ArchitectureEntry {
  Architecture architecture;
  core::Text label;
  core::Text help;
};

const std::vector<ArchitectureEntry>& architectures();

struct PlainNetwork {
  int layers = 3;  // or blocks, in an architecture that has them
  int width = 20;
  std::string activation = "tanh";
  int outputs = 1;
  // If not empty, a scale node first maps input i to factor[i] * x + offset[i].
  std::vector<double> factor;
  std::vector<double> offset;
  // If not empty, a periodic node follows, so these are in scaled units.
  std::vector<double> periods;
  int harmonics = 1;
  // Of a dense node that is the first hidden layer.
  std::string first_activation;  // empty for that of the other layers
  double first_gain = 1;
  double first_bias_spread = 0;
  double head_gain = 1;
  // If not empty, a scale node last maps output i to output_factor[i] * u + output_offset[i].
  std::vector<double> output_factor;
  std::vector<double> output_offset;
  Architecture architecture = Architecture::dense;
};

// The "layers x width" network: input, hidden layers, a linear head, output.
Graph plain_graph(const PlainNetwork& plain);

}  // namespace ansatz::model

// A network as the user draws it. It is a plain value, and may be an invalid draft.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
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
enum class Group {
  ends,
  layers,
  images,
  regularisers,
  activations,
  combinations,
  analog,
  gradients
};

// What a node does to the gradient that passes back through it.
enum class Rule { exact, straight_through, stop, formula };
std::vector<core::Choice> choices_of(Rule);

struct NodeKind : core::Options {
  std::string id;
  std::vector<double> position;  // x and y on the canvas, or empty to be laid out
  bool frozen = false;           // only nodes that have weights describe it
  std::optional<Rule> gradient;  // none: usual_rule()
  std::string gradient_formula;  // of the gradient g, the input x and the output y

  [[nodiscard]] virtual Group group() const = 0;
  [[nodiscard]] virtual Rule usual_rule() const { return Rule::exact; }
  // Whether the derivatives that equations need can be carried through it, with these options.
  [[nodiscard]] virtual bool suits_equations() const { return true; }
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

struct Drawing {
  std::vector<Node> nodes;
  std::vector<Edge> edges;
  bool operator==(const Drawing&) const = default;
  static const core::Properties& properties();
};

struct Graph : Drawing {
  core::Named<Drawing> blocks;      // that block nodes use
  std::optional<Drawing> backward;  // none: derived from the forward graph
  bool loops = false;               // cycles through delay nodes are allowed
  std::string weights;              // a safetensors file that training starts from, by name
  bool operator==(const Graph&) const = default;
  static const core::Properties& properties();
};

// Why a graph of this size is refused, or nothing.
core::Text size_fault(std::size_t nodes, std::size_t edges);

// An input or output of a problem on data.
struct Port {
  std::vector<int> shape{1};  // of one sample, channels first
  std::vector<std::string> classes;
  // Nodes see (value - mean) / deviation, with a number for each entry of the shape's first axis.
  // Both are empty where they see the value itself.
  std::vector<double> mean;
  std::vector<double> deviation;
  [[nodiscard]] int width() const;
};

// The names of what the problem feeds the network, of what it wants back, and of what formulas may
// use besides.
struct Signature {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  core::Named<double> constants;
  int space_count = 0;  // of the inputs
  // One for each name in a problem on data. Equations have none: each name is one number.
  std::vector<Port> input_ports;
  std::vector<Port> output_ports;
  std::filesystem::path folder;  // that the graph's file names are relative to

  [[nodiscard]] bool on_data() const { return !input_ports.empty(); }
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

// dot_text(): the graph in Graphviz's language. Blocks and a drawn backward graph are clusters.
#include <fmt/format.h>

#include "model/composition.h"
#include "model/shapes.h"
#include "model/wiring.h"

namespace ansatz::model {
namespace {

// Graphviz reads escapes and entities in a label, and a name must show as it was typed.
std::string dot_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') {
      quoted += {'\\', letter};
    } else if (letter == '&') {
      quoted += "&amp;";
    } else if (letter == '\n') {
      quoted += "\\n";
    } else {
      quoted += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return quoted + '"';
}

std::string dot_label(const Node& node, const NodeSummary& summary) {
  std::vector<std::string> lines{node->id, node.type().name};
  if (const std::string detail = node->detail({}).str(); !detail.empty()) {
    lines.back() += ": " + detail;
  }
  for (const std::vector<int>& shape : summary.shapes) {
    lines.push_back("[" + shape_text(shape) + "]");
  }
  if (summary.parameters > 0) {
    lines.push_back(core::tr("parameters: %1").with(std::to_string(summary.parameters)).str());
  }
  if (summary.frozen > 0) {
    lines.push_back(core::tr("not trained: %1").with(std::to_string(summary.frozen)).str());
  }
  return dot_quoted(core::join(lines, "\n"));
}

// A node's name is the prefix and its position, since the ids of a draft may be shared.
std::string dot_statements(const Drawing& drawing, const std::vector<NodeSummary>& summaries,
                           std::string_view prefix, std::string_view indent) {
  std::string text;
  for (std::size_t node = 0; node < drawing.nodes.size(); ++node) {
    text += fmt::format(
        "{}{}{} [label={}];\n", indent, prefix, node,
        dot_label(drawing.nodes[node], node < summaries.size() ? summaries[node] : NodeSummary()));
  }
  for (const Link& link : Wiring(drawing).links()) {
    const std::string& output = drawing.edges[link.edge].output;
    text += fmt::format("{0}{1}{2} -> {1}{3}{4};\n", indent, prefix, link.from, link.to,
                        output.empty() ? "" : " [label=" + dot_quoted(output) + "]");
  }
  return text;
}

std::string dot_cluster(const Drawing& drawing, const std::vector<NodeSummary>& summaries,
                        const std::string& name, const core::Text& label) {
  return fmt::format("  subgraph cluster_{} {{\n    label={};\n{}  }}\n", name,
                     dot_quoted(label.str()),
                     dot_statements(drawing, summaries, name + "_", "    "));
}

}  // namespace

std::string dot_text(const Graph& graph, const Lowered& lowered) {
  std::string text = "digraph model {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n" +
                     dot_statements(graph, lowered.nodes, "n", "  ");
  int number = 0;
  for (const auto& [name, block] : graph.blocks) {
    const auto used = std::ranges::find(lowered.block_nodes, name,
                                        &decltype(lowered.block_nodes)::value_type::first);
    text += dot_cluster(
        block, used == lowered.block_nodes.end() ? std::vector<NodeSummary>() : used->second,
        "block" + std::to_string(++number), core::tr("Block %1").with(name));
  }
  if (graph.backward) {
    text += dot_cluster(*graph.backward, lowered.backward_nodes, "backward",
                        core::tr("Backward graph"));
  }
  return text + "}\n";
}

}  // namespace ansatz::model

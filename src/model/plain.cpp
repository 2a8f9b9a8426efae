// plain_graph(): a chain of nodes in one of the architectures.
#include "core/descriptor.h"
#include "model/nodes.h"

namespace ansatz::model {
namespace {

template <class Kind>
Kind& append_to_chain(Graph& graph, std::string_view type, const std::string& id) {
  if (!graph.nodes.empty()) {
    graph.edges.push_back({.from = graph.nodes.back()->id, .to = id});
  }
  Node& node = graph.nodes.emplace_back(type);
  node->id = id;
  return *node.as<Kind>();
}

void append_dense_layers(Graph& graph, const PlainNetwork& plain, int count) {
  for (int layer = 1; layer <= count; ++layer) {
    auto& hidden = append_to_chain<Dense>(graph, "dense", "hidden" + std::to_string(layer));
    hidden.units = plain.width;
    hidden.activation = core::from_value<DenseActivation>(plain.activation);
    hidden.adaptive = plain.architecture == Architecture::adaptive;
    if (layer == 1) {
      hidden.gain = plain.first_gain;
      hidden.bias_spread = plain.first_bias_spread;
      if (!plain.first_activation.empty()) {
        hidden.activation = core::from_value<DenseActivation>(plain.first_activation);
      }
    }
  }
}

void append_hidden(Graph& graph, const PlainNetwork& plain) {
  const auto activation = core::from_value<DenseActivation>(plain.activation);
  switch (plain.architecture) {
    case Architecture::dense:
    case Architecture::adaptive:
      return append_dense_layers(graph, plain, plain.layers);
    case Architecture::residual:
      append_dense_layers(graph, plain, 1);
      for (int block = 1; block <= plain.layers; ++block) {
        append_to_chain<Residual>(graph, "residual", "block" + std::to_string(block)).activation =
            activation;
      }
      return;
    case Architecture::modified_mlp: {
      auto& hidden = append_to_chain<ModifiedMlp>(graph, "modified_mlp", "hidden");
      hidden.units = plain.width;
      hidden.layers = plain.layers;
      hidden.activation = activation;
      return;
    }
    case Architecture::piratenet: {
      append_to_chain<Fourier>(graph, "fourier", "embedding").features = (plain.width + 1) / 2;
      auto& hidden = append_to_chain<PirateNet>(graph, "piratenet", "hidden");
      hidden.blocks = plain.layers;
      hidden.activation = activation;
      return;
    }
    case Architecture::siren:
      for (int layer = 1; layer <= plain.layers; ++layer) {
        auto& hidden = append_to_chain<Siren>(graph, "siren", "hidden" + std::to_string(layer));
        hidden.units = plain.width;
        hidden.first = layer == 1;
      }
      return;
  }
}

}  // namespace

const std::vector<ArchitectureEntry>& architectures() {
  static const std::vector<ArchitectureEntry> table{
      {Architecture::dense, core::tr("Dense"), core::tr("Dense layers, one after another.")},
      {Architecture::adaptive, core::tr("Adaptive"),
       core::tr("Dense layers, each with a trainable slope in its activation.")},
      {Architecture::residual, core::tr("Residual"),
       core::tr("A dense layer, then that many blocks of two layers with a skip connection.")},
      {Architecture::modified_mlp, core::tr("Modified MLP"),
       core::tr("Layers that each blend two encodings of the input.")},
      {Architecture::piratenet, core::tr("PirateNet"),
       core::tr("Fourier features, then that many blocks of three layers, which start as the "
                "identity.")},
      {Architecture::siren, core::tr("SIREN"),
       core::tr("Sine layers of high frequency, for solutions with fine detail.")},
  };
  return table;
}

Graph plain_graph(const PlainNetwork& plain) {
  Graph graph;
  append_to_chain<Input>(graph, "input", "in");
  if (!plain.factor.empty()) {
    auto& scale = append_to_chain<Scale>(graph, "scale", "normalize");
    scale.factor = plain.factor;
    scale.offset = plain.offset;
  }
  if (!plain.periods.empty()) {
    auto& periodic = append_to_chain<Periodic>(graph, "periodic", "periodic");
    periodic.periods = plain.periods;
    periodic.harmonics = plain.harmonics;
  }
  append_hidden(graph, plain);
  auto& head = append_to_chain<Dense>(graph, "dense", "head");
  head.units = plain.outputs;
  head.gain = plain.head_gain;
  if (!plain.output_factor.empty() || !plain.output_offset.empty()) {
    auto& units = append_to_chain<Scale>(graph, "scale", "units");
    units.factor = plain.output_factor.empty() ? units.factor : plain.output_factor;
    units.offset = plain.output_offset.empty() ? units.offset : plain.output_offset;
  }
  append_to_chain<Output>(graph, "output", "out");
  return graph;
}

}  // namespace ansatz::model

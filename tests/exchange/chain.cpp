#include "exchange/chain.h"

#include <algorithm>
#include <random>

#include "core/descriptor.h"
#include "engine/batch.h"
#include "io/json.h"
#include "io/scratch_folder.h"

namespace ansatz::exchange {
namespace {

Trained lowered_or_thrown(const model::Graph& graph, const model::Signature& signature) {
  model::Lowered lowered = model::lower(graph, signature);
  if (!lowered.network) {
    throw core::InputError(std::move(lowered.diagnostics));
  }
  return {.network = *lowered.network,
          .weights = model::initial_weights(*lowered.network, core::Random(1))};
}

model::Drawing chain_drawing(const std::string& nodes) {
  const core::Value list = io::parse_json(
      R"([{"id": "in", "type": "input"}, )" + nodes + R"({"type": "output"}])", "nodes");
  model::Drawing drawing;
  for (const core::Value& given : list.as<core::Value::List>()) {
    auto options = given.as<core::Value::Object>();
    std::erase_if(options, [](const auto& option) { return option.first == "from"; });
    auto node = core::from_value<model::Node>(options);
    if (node->id.empty()) {
      node->id = "node" + std::to_string(drawing.nodes.size());
    }
    if (const core::Value* sources = given.find("from")) {
      for (const std::string& source : core::from_value<std::vector<std::string>>(*sources)) {
        const std::size_t colon = std::min(source.find(':'), source.size());
        drawing.edges.push_back(
            {source.substr(0, colon), source.substr(std::min(colon + 1, source.size())), node->id});
      }
    } else if (!drawing.nodes.empty()) {
      drawing.edges.push_back({drawing.nodes.back()->id, "", node->id});
    }
    drawing.nodes.push_back(std::move(node));
  }
  return drawing;
}

}  // namespace

model::Signature one_array(const std::vector<int>& shape) {
  model::Port port{.shape = shape};
  for (int channel = 0; channel < shape.front(); ++channel) {
    port.mean.push_back(0.1 * channel);
    port.deviation.push_back(0.5 + 0.25 * channel);
  }
  return {.inputs = {"x"}, .input_ports = {port}};
}

Trained trained_chain(const std::string& nodes, model::Signature signature) {
  signature.outputs = {"y"};
  signature.output_ports = {{.shape = {2}, .mean = {3, -1}, .deviation = {2, 0.5}}};
  model::Graph graph{
      chain_drawing(nodes + R"({"type": "flatten"}, {"type": "dense", "units": 2},)")};
  graph.loops = true;
  graph.blocks = {{"cell", chain_drawing(R"({"type": "dense", "units": 4}, {"type": "sin"},)")}};
  Trained trained = lowered_or_thrown(graph, signature);
  std::mt19937 generator(1);
  for (double& weight : trained.weights.parameters) {
    weight += std::uniform_real_distribution(-0.3, 0.3)(generator);
  }
  // Variances are among these.
  for (double& buffer : trained.weights.buffers) {
    buffer += std::uniform_real_distribution(0.0, 0.3)(generator);
  }
  return trained;
}

Trained trained_import(const Imported& imported, const model::Signature& signature) {
  const testing::ScratchFolder folder;
  model::Graph graph = imported.graph;
  graph.weights = (folder / "weights.safetensors").string();
  io::write_safetensors(graph.weights, imported.weights);
  return lowered_or_thrown(graph, signature);
}

std::vector<double> predictions(const Trained& trained, const std::vector<double>& inputs) {
  const model::Network& network = trained.network;
  const std::vector<std::uint32_t> rows(inputs.size() / network.primitives.front().width);
  std::vector<double> outputs(rows.size() * network.primitives.back().width);
  const auto runner = engine::batch_runner(network, engine::Precision::float64, 1);
  runner->load(trained.weights.parameters, trained.weights.buffers);
  runner->forward(inputs, engine::Mode::evaluation, {.rows = rows}, outputs);
  return outputs;
}

}  // namespace ansatz::exchange

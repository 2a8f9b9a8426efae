#include "drafts.h"

#include <cmath>
#include <numbers>
#include <sstream>

#include "core/descriptor.h"

namespace ansatz::model {
namespace {

double activated(kernels::Activation function, double x) {
  switch (function) {
    case kernels::Activation::tanh:
      return std::tanh(x);
    case kernels::Activation::sin:
      return std::sin(x);
    case kernels::Activation::sigmoid:
      return 1 / (1 + std::exp(-x));
    case kernels::Activation::silu:
      return x / (1 + std::exp(-x));
    case kernels::Activation::gelu:
      return x * std::erfc(-x / std::numbers::sqrt2) / 2;
    case kernels::Activation::softplus:
      return std::log1p(std::exp(x));
    case kernels::Activation::leaky_relu:
      return x > 0 ? x : kernels::leaky_slope * x;
    case kernels::Activation::elu:
      return x > 0 ? x : std::expm1(x);
    case kernels::Activation::selu:
      return kernels::selu_scale * (x > 0 ? x : kernels::selu_alpha * std::expm1(x));
    case kernels::Activation::exp:
      return std::exp(x);
    case kernels::Activation::log:
      return std::log(x);
    case kernels::Activation::reciprocal:
      return 1 / x;
    case kernels::Activation::sqrt:
      return std::sqrt(x);
    case kernels::Activation::atan:
      return std::atan(x);
    case kernels::Activation::relu:
      break;
  }
  return std::max(x, 0.0);
}

// `joined` holds the primitive's operands side by side.
double feature_of(const Network& network, const Weights& weights, const Primitive& primitive,
                  const std::vector<double>& joined, int feature) {
  const auto entry = [&](int index, std::size_t position) {
    const Tensor& tensor = network.tensors.at(index);
    return (tensor.trainable ? weights.parameters : weights.buffers).at(tensor.offset + position);
  };
  switch (primitive.operation) {
    case Operation::dense: {
      double sum = primitive.bias < 0 ? 0 : entry(primitive.bias, feature);
      for (std::size_t column = 0; column < joined.size(); ++column) {
        sum += entry(primitive.weight, feature * joined.size() + column) * joined[column];
      }
      return sum;
    }
    case Operation::activation:
      return activated(primitive.activation, joined.at(feature));
    case Operation::add:
      return joined.at(feature) + joined.at(primitive.width + feature);
    case Operation::multiply:
      return joined.at(feature) * joined.at(primitive.width + feature);
    case Operation::scale:
      return primitive.factor.at(feature) * joined.at(feature) + primitive.offset.at(feature);
    default:
      return joined.at(primitive.first + feature);
  }
}

}  // namespace

Node make_node(const std::string& id, const std::string& type, core::Value::Object options) {
  options.emplace_back("id", id);
  options.emplace_back("type", type);
  core::Diagnostics diagnostics;
  core::check_form(core::schema_of<Node>(), options, "", diagnostics);
  if (!diagnostics.empty()) {
    throw core::InputError(diagnostics);
  }
  return core::from_value<Node>(options);
}

Graph make_graph(std::vector<Node> nodes, const std::vector<std::string>& chains) {
  Graph graph{{.nodes = std::move(nodes)}};
  for (const std::string& chain : chains) {
    std::istringstream words(chain);
    std::string from;
    words >> from;
    for (std::string to; words >> to; from = to) {
      const std::size_t colon = from.find(':');
      graph.edges.push_back({.from = from.substr(0, colon),
                             .output = colon == std::string::npos ? "" : from.substr(colon + 1),
                             .to = to.substr(0, to.find(':'))});
    }
  }
  return graph;
}

Graph random_graph(const core::Random& random, std::size_t nodes, std::size_t edges) {
  core::Family family = NodeKind::family();
  std::erase_if(family, [](const core::Type& type) { return !Node(type.name)->suits_equations(); });
  std::uint64_t draw = 0;
  Graph graph;
  for (std::size_t node = 0; node < nodes; ++node) {
    graph.nodes.emplace_back(family[random.bits(draw++) % family.size()].name)->id =
        "n" + std::to_string(node);
  }
  for (std::size_t edge = 0; edge < edges; ++edge) {
    const Node& from = graph.nodes[random.bits(draw++) % nodes];
    const Node& to = graph.nodes[random.bits(draw++) % nodes];
    const std::vector<std::string> outputs = from->outputs();
    const std::string output = outputs.empty() ? "" : outputs[random.bits(draw++) % outputs.size()];
    graph.edges.push_back({from->id, output, to->id});
  }
  return graph;
}

std::vector<double> evaluate(const Network& network, const Weights& weights,
                             const std::vector<double>& inputs) {
  std::vector<std::vector<double>> values;
  for (const Primitive& primitive : network.primitives) {
    std::vector<double> joined = values.empty() ? inputs : std::vector<double>();
    for (const int operand : primitive.operands) {
      joined.insert(joined.end(), values.at(operand).begin(), values.at(operand).end());
    }
    std::vector<double>& value = values.emplace_back();
    for (int feature = 0; feature < primitive.width; ++feature) {
      value.push_back(feature_of(network, weights, primitive, joined, feature));
    }
  }
  return values.back();
}

std::string faults_of(const Lowered& lowered) {
  return core::Error(lowered.diagnostics).what();
}

}  // namespace ansatz::model

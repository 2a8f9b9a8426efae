#include "run/data_recipe.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/descriptor.h"
#include "model/editing.h"
#include "run/recipe.h"
#include "supervised/targets.h"

namespace ansatz::run {
namespace {

using Keys = core::Value::Object;

core::Value texts(const std::vector<std::string>& names) {
  return core::Value::List(names.begin(), names.end());
}

// Adds a node that reads `from`, and returns its id.
std::string attach(model::Graph& graph, const std::string& type,
                   const std::vector<std::string>& from, Keys keys = {}) {
  std::string id = model::free_id(graph, type);
  keys.insert(keys.end(), {{"id", id}, {"type", type}});
  graph.nodes.push_back(core::from_value<model::Node>(keys));
  for (const std::string& operand : from) {
    graph.edges.push_back({.from = operand, .to = id});
  }
  return id;
}

// Each stage halves the sides, until few positions or a short side are left.
std::string convolve(model::Graph& graph, std::string last, std::vector<int> sides) {
  constexpr int few_positions = 49;
  const auto positions = [&] { return sides.size() == 1 ? 4 * sides[0] : sides[0] * sides[1]; };
  for (int filters = 16; positions() > few_positions && std::ranges::min(sides) >= 4;
       filters = std::min(2 * filters, 64)) {
    const core::Value size = core::Value::List{sides.size() == 1 ? 5 : 3};
    last = attach(graph, sides.size() == 1 ? "conv1d" : "conv2d", {last},
                  {{"filters", filters}, {"size", size}, {"bias", false}, {"activation", "none"}});
    last = attach(graph, "relu", {attach(graph, "batch_norm", {last})});
    last = attach(graph, "max_pool", {last}, {{"size", core::Value::List{2}}});
    for (int& side : sides) {
      side /= 2;
    }
  }
  return attach(graph, "flatten", {last});
}

// The products of one sample's forward pass.
double products_of(const model::Network& network) {
  double products = 0;
  for (const model::Primitive& primitive : network.primitives) {
    // Moving a value about costs as much as several products.
    products += 10.0 * primitive.width;
    if (primitive.weight >= 0) {
      const model::Tensor& weight = network.tensors[primitive.weight];
      products += static_cast<double>(weight.size()) / weight.shape.front() * primitive.width;
    }
  }
  return products;
}

// Enough for a small table to settle, and otherwise what two cores of a laptop do in the time.
std::int64_t planned_epochs(const Job& job, double rows) {
  constexpr double products_a_second = 2e10;
  constexpr double settling_steps = 6000;
  const train::Settings& training = job.project.training;
  const double steps = std::ceil(rows / static_cast<double>(*training.batch_size));
  const double epoch = 3 * rows * products_of(job.network) +
                       steps * (100.0 * static_cast<double>(job.network.parameter_count) + 1e6);
  const double affordable = *training.seconds * products_a_second / epoch;
  return std::llround(std::clamp(affordable, 1.0, std::max(60.0, settling_steps / steps)));
}

}  // namespace

model::Graph automatic_data_model(const data::SourceKind& source, const data::Encoding& encoding,
                                  const model::Signature& signature, std::size_t rows) {
  model::Graph graph;
  std::vector<std::string> branches;
  std::vector<std::string> flat;
  for (std::size_t index = 0; index < signature.inputs.size(); ++index) {
    const std::vector<int>& shape = signature.input_ports[index].shape;
    if (shape.size() == 1) {
      flat.push_back(signature.inputs[index]);
      continue;
    }
    const std::string input =
        attach(graph, "input", {}, {{"names", texts({signature.inputs[index]})}});
    branches.push_back(shape.size() <= 3 ? convolve(graph, input, {shape.begin() + 1, shape.end()})
                                         : attach(graph, "flatten", {input}));
  }
  const bool shaped = !branches.empty();
  if (!flat.empty()) {
    branches.push_back(attach(graph, "input", {}, shaped ? Keys{{"names", texts(flat)}} : Keys()));
  }
  std::string last = branches.size() == 1 ? branches[0] : attach(graph, "concatenate", branches);
  const int units = shaped || rows >= 2000 ? 128 : 64;
  for (int layer = 0; layer < (shaped ? 1 : rows >= 2000 ? 3 : 2); ++layer) {
    last = attach(graph, "dense", {last},
                  {{"units", units}, {"activation", shaped ? "relu" : "gelu"}});
  }
  if (shaped && !encoding.targets.front().classes.empty()) {
    last = attach(graph, "dropout", {last}, {{"rate", 0.25}});
  }

  // Probabilities of numbers need a sigmoid, and so a head of their own.
  for (const bool squashed : {false, true}) {
    std::vector<std::string> names;
    int width = 0;
    for (std::size_t index = 0; index < encoding.targets.size(); ++index) {
      const data::Variable& target = encoding.targets[index];
      const data::LossType loss = supervised::loss_for(source, target).type;
      if (squashed == (target.classes.empty() && loss == data::LossType::binary_cross_entropy)) {
        names.push_back(target.name);
        width += signature.output_ports[index].width();
      }
    }
    if (!names.empty()) {
      const std::string head =
          attach(graph, "dense", {last},
                 {{"units", width}, {"activation", squashed ? "sigmoid" : "none"}});
      attach(graph, "output", {head},
             names.size() == encoding.targets.size() ? Keys() : Keys{{"fields", texts(names)}});
    }
  }
  return graph;
}

void choose_data_training(Job& job, const data::ByPart<std::size_t>& rows) {
  supervised::spell_out_losses(**job.project.source(), *job.encoding);
  train::Settings& training = job.project.training;
  training.precision = training.precision.value_or(train::Precision::float32);
  training.controllers = training.controllers.value_or(std::vector<train::Controller>());
  if (training.stages) {
    return;
  }
  const std::size_t training_rows = rows[data::Part::train];
  training.seconds = training.seconds.value_or(default_seconds);
  training.batch_size = training.batch_size.value_or(
      std::clamp<std::int64_t>(std::bit_floor(training_rows / 32), 32, 128));
  if (rows[data::Part::validation] > 0 && training.validation.every != 0) {
    training.result = training.result.value_or(train::Checkpoint::best);
  }
  const Keys adamw{{"type", "adamw"}, {"learning_rate", 3e-3}, {"weight_decay", 0.05}};
  const Keys cosine{{"type", "cosine"}, {"warmup_steps", 50}};
  training.stages = {{.optimizer = core::from_value<optim::Optimizer>(adamw),
                      .schedule = core::from_value<optim::Schedule>(cosine),
                      .epochs = planned_epochs(job, static_cast<double>(training_rows))}};
}

}  // namespace ansatz::run

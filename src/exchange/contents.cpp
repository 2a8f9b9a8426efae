#include "exchange/contents.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "io/json.h"
#include "model/stored.h"

namespace ansatz::exchange {
namespace {

using model::Transform;

bool is_random(const Transform& transform) {
  return transform.kind != Transform::Kind::round && transform.kind != Transform::Kind::clamp &&
         transform.kind != Transform::Kind::normalise;
}

core::Text chance_fault(const model::Primitive& primitive) {
  if ((primitive.operation == model::Operation::transform && is_random(primitive.transform)) ||
      std::ranges::any_of(primitive.weight_transforms, is_random)) {
    return core::tr(
        "its noise or stochastic rounding is random, so an export cannot give the same "
        "predictions; export as safetensors, and start a model without it from those weights");
  }
  return {};
}

double norm_of(const std::vector<double>& values, double order) {
  double largest = 0;
  for (const double value : values) {
    largest = std::max(largest, std::abs(value));
  }
  if (order == 0 || largest == 0) {
    return largest;
  }
  double sum = 0;
  for (const double value : values) {
    sum += std::pow(std::abs(value) / largest, order);
  }
  return largest * std::pow(sum, 1 / order);
}

// In the run's precision, so that a weight near a tie is rounded to the level that it trained on.
template <class Number>
void bake(const Transform& transform, std::vector<double>& values) {
  const auto precision = static_cast<Number>(transform.precision);
  const double norm =
      transform.kind == Transform::Kind::normalise ? norm_of(values, transform.order) : 1;
  for (double& value : values) {
    if (transform.kind == Transform::Kind::round) {
      value = std::nearbyint(static_cast<Number>(value) * precision) / precision;
    } else if (transform.kind == Transform::Kind::clamp) {
      value = std::clamp(value, transform.min, transform.max);
    } else {
      value /= std::max(norm, 1e-12);
    }
  }
}

void refuse_lacking(const model::Network& network, core::Text (*lacking)(const model::Primitive&)) {
  core::Diagnostics faults;
  std::set<std::string_view> refused;
  for (const model::Primitive& primitive : network.primitives) {
    core::Text fault = lacking == nullptr ? core::Text() : lacking(primitive);
    if (fault.empty()) {
      fault = chance_fault(primitive);
    }
    if (!fault.empty() && refused.insert(primitive.node).second) {
      faults.push_back({{.label = core::tr("node \"%1\"").with(primitive.node)}, std::move(fault)});
    }
  }
  if (!faults.empty()) {
    throw core::InputError(std::move(faults));
  }
}

}  // namespace

std::vector<io::Tensor> all_tensors(const Trained& trained) {
  std::vector<io::Tensor> tensors =
      model::stored_file(trained.network, trained.weights, trained.single).tensors;
  for (const auto& [name, value] : trained.unknowns) {
    tensors.push_back({.name = "unknown_" + name, .values = {value}, .single = trained.single});
  }
  return tensors;
}

core::Value description_of(const Trained& trained) {
  using Object = core::Value::Object;
  Object description = model::describe(trained.network).as<Object>();
  description.insert(description.begin(),
                     {{"title", trained.title},
                      {"unknowns", Object(trained.unknowns.begin(), trained.unknowns.end())}});
  return description;
}

Deployed deploy(const Trained& trained, core::Text (*lacking)(const model::Primitive&)) {
  const model::Network& network = trained.network;
  refuse_lacking(network, lacking);
  const std::vector<std::vector<std::string>> names = model::stored_names(network);
  Deployed deployed{.used = std::vector<std::vector<std::size_t>>(names.size())};
  // Nodes that share a tensor may transform it differently.
  std::map<std::string_view, std::vector<std::size_t>> versions;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const model::Primitive& primitive = network.primitives[index];
    for (std::size_t position = 0; position < names[index].size(); ++position) {
      const std::string& name = names[index][position];
      io::Tensor tensor =
          model::stored_tensor(network, trained.weights, primitive, position, name, trained.single);
      for (const Transform& transform : primitive.weight_transforms) {
        (trained.single ? bake<float> : bake<double>)(transform, tensor.values);
      }
      std::vector<std::size_t>& known = versions[name];
      auto same = std::ranges::find_if(known, [&](std::size_t other) {
        return deployed.tensors[other].values == tensor.values;
      });
      if (same == known.end()) {
        tensor.name += known.empty() ? "" : "#" + std::to_string(known.size() + 1);
        same = known.insert(known.end(), deployed.tensors.size());
        deployed.tensors.push_back(std::move(tensor));
      }
      deployed.used[index].push_back(*same);
    }
  }
  return deployed;
}

std::vector<int> extents_of(const model::Primitive& primitive) {
  return primitive.shape.empty() ? std::vector{primitive.width} : primitive.shape;
}

void write_safetensors(const Trained& trained, const std::filesystem::path& path) {
  io::write_safetensors(
      path, {.tensors = all_tensors(trained),
             .metadata = {{model::description_key, io::json_text(description_of(trained))}}});
}

}  // namespace ansatz::exchange

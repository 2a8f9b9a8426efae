#include "supervised/targets.h"

#include <algorithm>

namespace ansatz::supervised {
namespace {

using data::LossType;

auto own_loss(const data::SourceKind& source, const std::string& name) {
  return std::ranges::find(source.losses, name, &std::pair<std::string, data::Loss>::first);
}

model::Port port_of(const data::Variable& variable) {
  model::Port port{
      .classes = variable.classes, .mean = variable.mean, .deviation = variable.deviation};
  if (!variable.classes.empty()) {
    port.shape = {static_cast<int>(variable.classes.size())};
  } else if (!variable.shape.empty()) {
    port.shape.assign(variable.shape.begin(), variable.shape.end());
  }
  return port;
}

// Each number of the first axis, repeated over the others.
std::vector<double> by_output(const std::vector<double>& numbers, std::size_t width, double none) {
  std::vector<double> spread(width, none);
  for (std::size_t output = 0; !numbers.empty() && output < width; ++output) {
    spread[output] = numbers[output / (width / numbers.size())];
  }
  return spread;
}

}  // namespace

data::Loss loss_for(const data::SourceKind& source, const data::Variable& target) {
  if (const auto own = own_loss(source, target.name); own != source.losses.end()) {
    return own->second;
  }
  return source.loss.value_or(
      data::Loss{target.classes.empty() ? LossType::mse : LossType::categorical_cross_entropy});
}

void spell_out_losses(data::SourceKind& source, const data::Encoding& encoding) {
  for (const data::Variable& target : encoding.targets) {
    if (own_loss(source, target.name) == source.losses.end()) {
      source.losses.emplace_back(target.name, loss_for(source, target));
    }
  }
}

void check_losses(const data::SourceKind& source, const data::Encoding& encoding,
                  core::Diagnostics& diagnostics) {
  std::vector<std::string> names;
  for (const data::Variable& target : encoding.targets) {
    names.push_back(target.name);
    const LossType type = loss_for(source, target).type;
    if (target.classes.empty() &&
        (type == LossType::hinge || type == LossType::categorical_cross_entropy)) {
      const bool own = own_loss(source, target.name) != source.losses.end();
      diagnostics.push_back(
          {{own ? core::child("problem.losses", target.name) : "problem.loss"},
           core::tr("this loss needs classes, but \"%1\" is read as numbers; mark it as a "
                    "category, or choose another loss")
               .with(target.name)});
    }
  }
  for (const auto& [name, loss] : source.losses) {
    if (std::ranges::count(names, name) == 0) {
      diagnostics.push_back(
          {{core::child("problem.losses", name)},
           core::tr("\"%1\" is not a target; the targets are %2").with(name, core::join(names))});
    }
  }
}

model::Signature signature_of(const data::SourceKind& source, const data::Encoding& encoding) {
  model::Signature signature;
  for (const data::Variable& input : encoding.inputs) {
    signature.inputs.push_back(input.name);
    signature.input_ports.push_back(port_of(input));
  }
  for (const data::Variable& target : encoding.targets) {
    signature.outputs.push_back(target.name);
    model::Port& port = signature.output_ports.emplace_back(port_of(target));
    const LossType type = loss_for(source, target).type;
    if (target.classes.size() == 2 &&
        (type == LossType::hinge || type == LossType::binary_cross_entropy)) {
      port.shape = {1};
    }
  }
  return signature;
}

std::vector<Target> targets_of(const data::SourceKind& source, const data::Encoding& encoding,
                               const model::Network& network) {
  std::vector<Target> targets;
  std::size_t outputs = 0;
  std::size_t values = 0;
  for (const data::Variable& variable : encoding.targets) {
    const std::size_t index = targets.size();
    const auto width = static_cast<std::size_t>(network.signature.output_ports[index].width());
    targets.push_back({.name = variable.name,
                       .loss = loss_for(source, variable),
                       .classes = variable.classes.size(),
                       .first_output = outputs,
                       .width = width,
                       .first_value = values,
                       .probabilities = network.probabilities[index],
                       .mean = by_output(variable.mean, width, 0),
                       .deviation = by_output(variable.deviation, width, 1)});
    outputs += width;
    values += variable.classes.empty() ? width : 1;
  }
  return targets;
}

void check_outputs(std::span<const Target> targets, core::Diagnostics& diagnostics) {
  for (const Target& target : targets) {
    if (target.classes == 0 && target.loss.type == LossType::binary_cross_entropy &&
        !target.probabilities) {
      diagnostics.push_back({{"model"},
                             core::tr("binary cross-entropy takes \"%1\" for probabilities; put a "
                                      "sigmoid before its output node")
                                 .with(target.name)});
    } else if (target.loss.type == LossType::hinge && target.probabilities) {
      diagnostics.push_back({{"model"},
                             core::tr("the hinge loss needs scores of either sign for \"%1\"; "
                                      "remove the sigmoid or softmax before its output node")
                                 .with(target.name)});
    }
  }
}

}  // namespace ansatz::supervised

// The trained node, which copies the primitives and tensors of an exported network.
#include <algorithm>

#include "model/builder.h"
#include "model/composition.h"
#include "model/faults.h"
#include "model/stored.h"

namespace ansatz::model {
namespace {

std::shared_ptr<const Network> stored_network(const TrainedNode& node, const Signature& signature) {
  if (node.file.empty()) {
    throw core::InputError({"file"},
                           core::tr("choose a model that was exported in the safetensors format"));
  }
  try {
    return read_stored(signature.folder / node.file);
  } catch (const core::InputError& error) {
    throw core::InputError({"file"}, error.diagnostics().front().text());
  }
}

// The last value that the node of this id gives, or a node within it.
int value_of_stored_node(const Network& network, const std::string& id) {
  for (auto value = std::ssize(network.primitives); value-- > 0;) {
    const std::string& node = network.primitives[value].node;
    if (node == id || node.starts_with(id + ".")) {
      return static_cast<int>(value);
    }
  }
  std::vector<std::string> ids;
  std::set<std::string_view> seen{""};
  for (const Primitive& primitive : network.primitives) {
    if (seen.insert(primitive.node).second) {
      ids.push_back(primitive.node);
    }
  }
  throw core::InputError({"until"},
                         core::tr("that model computes nothing in a node \"%1\"; its nodes are %2")
                             .with(id, some_names(ids, 40)));
}

// Copies what leads to `last`, with `input` in place of the stored network's own.
int copy_stored(Builder& builder, const Network& network, int last, int input) {
  std::vector<bool> needed(last + 1);
  needed[last] = true;
  for (int value = last; value > 0; --value) {
    for (const int operand : network.primitives[value].operands) {
      needed[operand] = needed[operand] || needed[value];
    }
  }
  std::vector<int> values(last + 1, input);
  for (int value = 1; value <= last; ++value) {
    if (!needed[value]) {
      continue;
    }
    Primitive copy = network.primitives[value];
    for (int& operand : copy.operands) {
      operand = values[operand];
    }
    for (int* tensor : {&copy.weight, &copy.bias, &copy.mean, &copy.variance}) {
      *tensor = *tensor < 0 ? -1 : builder.add(network.tensors[*tensor]);
    }
    if (builder.signature().on_data()) {
      values[value] = builder.add(std::move(copy));
      continue;
    }
    copy.shape.clear();  // Under equations every value is flat.
    const int first = copy.operands.front();
    values[value] = copy.operation == Operation::reshape ? first : builder.add(std::move(copy));
  }
  return values[last];
}

}  // namespace

std::vector<int> TrainedNode::lower(Builder& builder, std::span<const int> operands) const {
  const std::shared_ptr<const Network> network = stored_network(*this, builder.signature());
  std::vector<int> parts(operands.size());
  std::ranges::transform(operands, parts.begin(),
                         [&builder](int value) { return builder.unstandardised(value); });
  const int joined = builder.concatenate(parts);
  const int wanted = network->primitives.front().width;
  if (builder.width(joined) != wanted) {
    throw core::InputError(
        core::tr("its input is %1 wide, but that model takes %2 values (%3); give it those")
            .with(builder.width(joined), wanted, some_names(network->signature.inputs)));
  }
  const int input = builder.reshape(joined, {wanted});
  if (!until.empty()) {
    return {copy_stored(builder, *network, value_of_stored_node(*network, until), input)};
  }

  int result =
      copy_stored(builder, *network, static_cast<int>(network->primitives.size()) - 1, input);
  builder.mark_in_user_units(result);
  const std::vector<Port>& ports = network->signature.output_ports;
  if (builder.signature().on_data() && ports.size() == 1 && ports.front().shape.size() > 1) {
    result = builder.reshape(result, ports.front().shape);
  }
  return {result};
}

}  // namespace ansatz::model

// The descriptors of the nodes in composition.h, and what a graph says about their ports.
#include "model/composition.h"

#include <algorithm>

#include "model/describe.h"
#include "model/drawings.h"
#include "model/nodes.h"

namespace ansatz::model {
namespace {

core::Type block_node_type() {
  return node_type(
      freezable(describe_node<BlockNode>()
                    .add("block", &BlockNode::block, core::tr("Block"),
                         core::tr("The name of one of the model's blocks. To make a block, select "
                                  "nodes and press Ctrl+G."))
                    .add("weights_of", &BlockNode::weights_of, core::tr("Weights of"),
                         core::tr("The id of another node of this block, whose weights it shares. "
                                  "Set it to treat two inputs alike, as in a Siamese network; "
                                  "leave it empty for weights of its own."))),
      "block", core::tr("Block"),
      core::tr("Stands for a group of nodes, which can be used many times. The group's input and "
               "output nodes are its ports, in their order."));
}

core::Type trained_node_type() {
  return node_type(
      freezable(
          describe_node<TrainedNode>()
              .add(
                  "file", &TrainedNode::file, core::tr("File"),
                  core::tr(
                      "A model that was exported as safetensors. Connect this node straight to "
                      "input nodes, so that the model gets its inputs in the units that it knows."))
              .add("until", &TrainedNode::until, core::tr("Until"),
                   core::tr("The id of the node in that model whose output it gives, such as "
                            "the end of an encoder. Leave it empty for the whole model."))),
      "trained", core::tr("Trained model"),
      core::tr("Another project's network, with the weights that it has learnt. Unfreeze it to "
               "train them further."));
}

core::Type delay_node_type() {
  return node_type(
      describe_node<DelayNode>()
          .add("start", &DelayNode::start, core::tr("Start value"),
               core::tr("What it gives in the first round, in every feature. Leave it at 0 for a "
                        "recurrent state or a sum; use 1 for a running product."))
          .add("count", &DelayNode::count, core::tr("Rounds"),
               core::tr(
                   "How many times the loop runs. With a step node, make it the number of steps in "
                   "the sequence; otherwise raise it for more depth with the same weights."))
          .range(1, max_rounds)
          .add("shape", &DelayNode::shape, core::tr("Shape"),
               core::tr("The shape of the value that it holds. Leave it empty to have it taken "
                        "from the nodes before it, and give it only if they do not tell it."))
          .range(1, max_width),
      "delay", core::tr("Delay"),
      core::tr("Closes a loop: in each round it gives what it was given in the round before. All "
               "rounds share their weights, and the nodes after the loop see the last."));
}

core::Type step_node_type() {
  return node_type(
      describe_node<StepNode>()
          .add("axis", &StepNode::axis, core::tr("Axis"),
               core::tr("The axis of its input that counts the steps, from 1. Automatic takes the "
                        "first that is as long as the loop has rounds, and cuts a flat input into "
                        "equal parts. Set it if two axes have that length."))
          .unset(core::tr("automatic"))
          .at_least(1),
      "step", core::tr("Sequence step"),
      core::tr("Gives the loop that it leads into one step of a sequence in each round."));
}

core::Type loss_gradient_type() {
  return node_type(
      describe_node<LossGradientNode>().add(
          "of", &LossGradientNode::of, core::tr("Of"),
          core::tr(
              "The id of an output node. With several outputs, add one of these nodes for each.")),
      "loss_gradient", core::tr("Loss gradient"),
      core::tr("Starts a backward graph with the gradient of the loss at an output node."));
}

core::Type adjoint_node_type() {
  return node_type(
      describe_node<AdjointNode>().add("of", &AdjointNode::of, core::tr("Of"),
                                       core::tr("The id of a node of the forward graph. Every node "
                                                "whose weights should learn needs an adjoint.")),
      "adjoint", core::tr("Adjoint"),
      core::tr("Takes the gradient at a node's output, gives the gradient at its input, and lets "
               "its weights learn. Several gradients that lead to it are added."));
}

// One has the empty name.
std::vector<std::string> numbered_ports(const std::string& stem, std::size_t count) {
  std::vector<std::string> names(std::min(count, max_edges));
  for (std::size_t port = 0; count > 1 && port < names.size(); ++port) {
    names[port] = stem + std::to_string(port + 1);
  }
  return names;
}

}  // namespace

core::Family composition_types() {
  return {block_node_type(), trained_node_type(),  delay_node_type(),
          step_node_type(),  loss_gradient_type(), adjoint_node_type()};
}

std::vector<int> ExpandedNode::lower(Builder& /*builder*/,
                                     std::span<const int> /*operands*/) const {
  throw std::logic_error("a node that cannot be lowered alone");
}

core::Text BlockNode::detail(const Signature& /*signature*/) const {
  return weights_of.empty() ? core::Text::plain(block)
                            : core::tr("%1, as %2").with(block, weights_of);
}

core::Text TrainedNode::detail(const Signature& /*signature*/) const {
  const std::string name = std::filesystem::path(file).stem().string();
  return until.empty() ? core::Text::plain(name) : core::tr("%1, until %2").with(name, until);
}

core::Text DelayNode::detail(const Signature& /*signature*/) const {
  return core::Text::plain("× " + std::to_string(count));
}

core::Text GradientNode::detail(const Signature& /*signature*/) const {
  return core::Text::plain(of);
}

const Drawing* find_block(const Graph& graph, const std::string& name) {
  const auto found =
      std::ranges::find(graph.blocks, name, &core::Named<Drawing>::value_type::first);
  return found == graph.blocks.end() ? nullptr : &found->second;
}

std::vector<std::string> outputs_of(const Graph& graph, const NodeKind& node) {
  if (const auto* use = dynamic_cast<const BlockNode*>(&node)) {
    const Drawing* block = find_block(graph, use->block);
    const std::size_t count = block == nullptr ? 0 : positions_of<Output>(*block).size();
    return numbered_ports("output", std::max<std::size_t>(count, 1));
  }
  if (const auto* adjoint = dynamic_cast<const AdjointNode*>(&node)) {
    const std::size_t count = std::ranges::count(graph.edges, adjoint->of, &Edge::to);
    return numbered_ports("input", std::max<std::size_t>(count, 1));
  }
  return node.outputs();
}

Inputs inputs_of(const Graph& graph, const NodeKind& node) {
  if (const auto* use = dynamic_cast<const BlockNode*>(&node)) {
    const Drawing* block = find_block(graph, use->block);
    return block != nullptr && positions_of<Input>(*block).size() > 1 ? Inputs::several
                                                                      : Inputs::one;
  }
  return takes_any_count(node) ? Inputs::several : node.inputs();
}

bool takes_any_count(const NodeKind& node) {
  return dynamic_cast<const AdjointNode*>(&node) != nullptr ||
         dynamic_cast<const TrainedNode*>(&node) != nullptr;
}

Wiring within_a_round(const Drawing& drawing, const Wiring& wiring) {
  std::vector<Link> links = wiring.links();
  std::erase_if(links, [&drawing](const Link& link) {
    return drawing.nodes[link.to].as<DelayNode>() != nullptr;
  });
  return {drawing.nodes.size(), links};
}

std::vector<Drawing*> drawings_of(Graph& graph) {
  std::vector<Drawing*> drawings{&graph};
  drawings.reserve(graph.blocks.size() + 2);
  for (auto& [name, block] : graph.blocks) {
    drawings.push_back(&block);
  }
  if (graph.backward) {
    drawings.push_back(&*graph.backward);
  }
  return drawings;
}

std::vector<std::string*> file_names(Graph& graph) {
  std::vector<std::string*> names{&graph.weights};
  for (Drawing* drawing : drawings_of(graph)) {
    for (Node& node : drawing->nodes) {
      if (auto* trained = node.as<TrainedNode>()) {
        names.push_back(&trained->file);
      }
    }
  }
  std::erase_if(names, [](const std::string* name) { return name->empty(); });
  return names;
}

}  // namespace ansatz::model

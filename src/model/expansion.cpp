#include "model/expansion.h"

#include <algorithm>
#include <numeric>

#include "model/drawings.h"
#include "model/nodes.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

// The key counts the letters of each id, so that "a.b" is not "b" within "a".
Origin origin_within(const Origin& prefix, const NodeKind& node, const NodeKind& owner) {
  return {.node = prefix.node + node.id,
          .owner = prefix.owner + owner.id,
          .key = prefix.key + std::to_string(owner.id.size()) + ":" + owner.id,
          .frozen = prefix.frozen || owner.frozen};
}

// The node whose weights this one uses: itself, unless it is a block node that names another.
std::size_t weights_owner(const Structure& structure, std::size_t node) {
  const auto* use = structure.drawing.nodes[node].as<BlockNode>();
  if (use == nullptr || use->weights_of.empty() || use->weights_of == use->id) {
    return node;
  }
  const auto found = structure.wiring.find(use->weights_of);
  const auto* owner = found ? structure.drawing.nodes[*found].as<BlockNode>() : nullptr;
  if (owner == nullptr || owner->block != use->block) {
    throw core::InputError({"weights_of"},
                           core::tr("there is no node \"%1\" of the block \"%2\" here; name one, "
                                    "or leave this empty for weights of its own")
                               .with(use->weights_of, use->block));
  }
  if (!owner->weights_of.empty() && owner->weights_of != owner->id) {
    throw core::InputError(
        {"weights_of"}, core::tr("\"%1\" uses the weights of \"%2\"; name a node that has its own")
                            .with(owner->id, owner->weights_of));
  }
  if (use->frozen && !owner->frozen) {
    throw core::InputError(
        {"frozen"},
        core::tr("its weights are those of \"%1\"; freeze that node instead").with(owner->id));
  }
  return *found;
}

core::Text unfit_for_equations(const Node& node) {
  return core::tr(
             "an equation's derivatives cannot be carried through \"%1\" (%2); remove it, or "
             "use it in a problem on data")
      .with(node->id, node.type().label);
}

void check_for_equations(const Node& node) {
  if (const auto* dense = node.as<Dense>(); dense != nullptr && !dense->suits_equations()) {
    const char* penalty = dense->l1 != 0 ? "l1" : "l2";
    throw core::InputError({dense->weight_transforms.empty() ? penalty : "weight_transforms"},
                           core::tr("penalties and weight transforms are for problems on data; "
                                    "remove them from \"%1\"")
                               .with(node->id));
  }
  if (!node->suits_equations()) {
    throw core::InputError(unfit_for_equations(node));
  }
  if (node->gradient.value_or(node->usual_rule()) != Rule::exact) {
    throw core::InputError({"gradient"}, core::tr("equations need the exact gradient of \"%1\"; "
                                                  "other rules are for problems on data")
                                             .with(node->id));
  }
}

// The value has the shape [outer, rounds, inner], with the round's entry on the middle axis.
int step_of_sequence(Builder& builder, const StepNode& node, int value, int round, int rounds) {
  std::vector<int> shape = builder.shape(value);
  if (shape.size() == 1 && node.axis.value_or(1) == 1 && shape.front() % rounds == 0) {
    const int width = shape.front() / rounds;
    return builder.slice(value, round * width, width);
  }
  const std::int64_t axis =
      node.axis ? *node.axis - 1 : std::ranges::find(shape, rounds) - shape.begin();
  if (axis >= std::ssize(shape) || shape[axis] != rounds) {
    throw core::InputError(
        {node.axis ? "axis" : ""},
        core::tr("its input is %1, which does not have %2 steps; give the loop's delay node one "
                 "round for each step, or choose another axis")
            .with(shape_text(shape), rounds));
  }
  const int inner = std::reduce(shape.begin() + axis + 1, shape.end(), 1, std::multiplies());
  std::vector<Feature> features(builder.width(value) / (rounds * inner));
  for (int outer = 0; outer < std::ssize(features); ++outer) {
    features[outer] = {value, (outer * rounds + round) * inner, inner};
  }
  shape.erase(shape.begin() + axis);
  return builder.reshape(builder.gather(features), shape);
}

}  // namespace

std::vector<NodeSummary> blank_summaries(const Drawing& drawing) {
  std::vector<NodeSummary> summaries;
  summaries.reserve(drawing.nodes.size());
  for (const Node& node : drawing.nodes) {
    summaries.push_back({.id = node->id, .type = node.type().name});
  }
  return summaries;
}

std::vector<int> distinct_values(Builder& builder, std::vector<int> values) {
  std::set<int> seen;
  for (int& value : values) {
    if (builder.signature().on_data() && !seen.insert(value).second) {
      value = builder.add(Primitive{.operation = Operation::reshape,
                                    .operands = {value},
                                    .width = builder.width(value),
                                    .shape = builder.shape(value)});
    }
  }
  return values;
}

Expanded Expansion::forward(const Structure& structure) {
  Use use{.structure = structure, .summaries = &result_.nodes};
  expand(use);
  return std::move(use.expanded);
}

Expanded Expansion::backward(const Structure& structure, GradientLowering lower_gradient) {
  lower_gradient_ = std::move(lower_gradient);
  Use use{.structure = structure,
          .prefix = {.owner = "backward.", .key = "<", .frozen = true},
          .summaries = &result_.backward_nodes};
  expand(use);
  return std::move(use.expanded);
}

void Expansion::expand(Use& use) {
  Expanded& expanded = use.expanded;
  expanded.last.resize(use.structure.drawing.nodes.size());
  for (const Stage& stage : use.structure.stages) {
    if (size_ > max_expanded_size) {
      return;
    }
    unroll(use, stage);
  }
  for (const std::size_t node : use.structure.inputs) {
    expanded.entries.push_back(*expanded.last[node]);
  }
  for (const std::size_t node : use.structure.outputs) {
    expanded.exits.push_back(*expanded.last[node]);
  }
}

void Expansion::unroll(Use& use, const Stage& stage) {
  const Drawing& drawing = use.structure.drawing;
  const std::size_t errors_before = faults_.errors;
  for (int round = 0; round < stage.rounds; ++round) {
    // Delay nodes read the round before, so they are fed before any node of this one is placed.
    std::map<std::size_t, std::optional<Site>> delays;
    for (const std::size_t node : stage.nodes) {
      if (drawing.nodes[node].as<DelayNode>() != nullptr) {
        delays[node] = round == 0 ? Site() : fed_site(use, node);
      }
    }
    for (const std::size_t node : stage.nodes) {
      place(use, node, delays.contains(node) ? std::move(delays[node]) : fed_site(use, node), stage,
            round);
    }
    if (size_ > max_expanded_size) {
      faults_.lenient = false;
      faults_.error("model", core::tr("with its blocks expanded and its loops unrolled, the model "
                                      "passes the limit of %1 nodes and edges; use fewer")
                                 .with(std::to_string(max_expanded_size)));
      return;
    }
    if (faults_.errors != errors_before) {
      return;
    }
  }
}

// None if a fault, which has been reported, hides one of its inputs.
std::optional<Site> Expansion::fed_site(const Use& use, std::size_t node) {
  Site site;
  for (const Link& link : use.structure.wiring.incoming(node)) {
    const auto output = use.structure.ports[link.edge];
    const auto giver = use.expanded.last[link.from];
    if (output && giver && *output < use.expanded.sites[*giver].outputs.size()) {
      site.sources.push_back({*giver, *output, link.edge});
      site.inputs.push_back(use.expanded.sites[*giver].outputs[*output]);
    }
  }
  if (site.inputs.size() != use.structure.input_counts[node]) {
    return std::nullopt;
  }
  return site;
}

void Expansion::place(Use& use, std::size_t node, std::optional<Site> fed, const Stage& stage,
                      int round) {
  const Structure& structure = use.structure;
  const NodeKind& kind = *structure.drawing.nodes[node];
  const bool ready = fed && structure.in_range[node] && !structure.refused[node];
  Site site = std::move(fed).value_or(Site());
  site.kind = &kind;
  site.name = use.prefix.node + kind.id;
  site.path = structure.node_path(node);
  site.in_loop = stage.loop;
  in_range_ = in_range_ && structure.in_range[node];
  size_ += 1 + structure.input_counts[node];

  const std::size_t parameters_before = builder_.parameter_count();
  const std::size_t buffers_before = builder_.buffer_count();
  std::size_t owner = node;
  try {
    owner = weights_owner(structure, node);
    if (ready) {
      builder_.begin(origin_within(use.prefix, kind, *structure.drawing.nodes[owner]));
      site.inputs = distinct_values(builder_, std::move(site.inputs));
      site.first = builder_.value_count();
      site.outputs = lower_site(use, node, site, stage, round);
      site.end = builder_.value_count();
    }
  } catch (const core::InputError& error) {
    structure.report_at(node, error.diagnostics().front());
  }
  if (structure.in_range[node] && site.outputs.empty()) {
    for (const int width : kind.declared_widths()) {
      site.outputs.push_back(builder_.placeholder(width));
    }
  }
  site.gradients.assign(site.outputs.size(), -1);

  if (use.summaries != nullptr) {
    (*use.summaries)[owner].parameters += builder_.parameter_count() - parameters_before;
    (*use.summaries)[owner].frozen += builder_.buffer_count() - buffers_before;
    NodeSummary& summary = (*use.summaries)[node];
    for (std::size_t output = summary.widths.size(); output < site.outputs.size(); ++output) {
      summary.widths.push_back(builder_.width(site.outputs[output]));
      summary.shapes.push_back(builder_.shape(site.outputs[output]));
    }
  }
  use.expanded.last[node] = use.expanded.sites.size();
  use.expanded.sites.push_back(std::move(site));
}

std::vector<int> Expansion::lower_site(Use& use, std::size_t node, Site& site, const Stage& stage,
                                       int round) {
  const Structure& structure = use.structure;
  const Node& drawn = structure.drawing.nodes[node];
  const bool on_data = builder_.signature().on_data();
  if (!on_data) {
    check_for_equations(drawn);
  }
  if (structure.role == Role::block && drawn.as<Input>() != nullptr) {
    site.inputs = {
        use.arguments[std::ranges::find(structure.inputs, node) - structure.inputs.begin()]};
    return site.inputs;
  }
  if (structure.role == Role::block && drawn.as<Output>() != nullptr) {
    return site.inputs;
  }
  if (drawn.as<BlockNode>() != nullptr) {
    return lower_block(use, node, site);
  }
  if (const auto* gradient = drawn.as<GradientNode>()) {
    return lower_gradient_(*gradient, site.inputs);
  }
  std::vector<int> outputs;
  if (drawn.as<DelayNode>() != nullptr) {
    outputs = lower_delay(use, node, site, round);
  } else if (const auto* step = drawn.as<StepNode>()) {
    if (stage.loop) {  // Otherwise the fault lies with the loop.
      outputs = {step_of_sequence(builder_, *step, site.inputs.front(), round, stage.rounds)};
    }
  } else {
    outputs = drawn->lower(builder_, site.inputs);
  }
  for (int value = site.first; !on_data && value < builder_.value_count(); ++value) {
    const Primitive& primitive = builder_.primitive(value);
    if (primitive.operation > Operation::scale || !primitive.weight_transforms.empty()) {
      throw core::InputError(unfit_for_equations(drawn));
    }
  }
  return outputs;
}

const Structure& Expansion::block_structure(const std::string& name) {
  const Drawing* block = find_block(graph_, name);
  if (block == nullptr) {
    std::vector<std::string> names;
    names.reserve(graph_.blocks.size());
    for (const auto& [known, drawing] : graph_.blocks) {
      names.push_back(known);
    }
    throw core::InputError(
        {"block"}, names.empty() ? core::tr("the model has no blocks; group some nodes into one")
                                 : core::tr("there is no block \"%1\"; the blocks are %2")
                                       .with(name, core::join(names)));
  }
  if (std::ranges::find(open_blocks_, name) != open_blocks_.end()) {
    throw core::InputError(
        {"block"},
        core::tr("the block \"%1\" would contain itself; to repeat nodes, use a loop").with(name));
  }
  if (open_blocks_.size() == max_block_depth) {
    throw core::InputError(
        core::tr("blocks can lie %1 deep within each other; ungroup one").with(max_block_depth));
  }
  if (core::Text fault = size_fault(block->nodes.size(), block->edges.size()); !fault.empty()) {
    throw core::InputError({"block"}, std::move(fault));
  }
  return blocks_
      .try_emplace(name, graph_, *block, Role::block, core::child("model.blocks", name), faults_)
      .first->second;
}

std::vector<int> Expansion::lower_block(Use& use, std::size_t node, Site& site) {
  const Structure& outer = use.structure;
  const auto& kind = *outer.drawing.nodes[node].as<BlockNode>();
  Origin prefix = origin_within(use.prefix, kind, *outer.drawing.nodes[weights_owner(outer, node)]);
  prefix.node += ".";
  prefix.owner += ".";

  // What goes wrong within the block counts as one fault of this node.
  struct Within {
    Faults& faults;
    bool lenient = faults.lenient;
    std::size_t errors = faults.errors;
    ~Within() {
      faults.lenient = lenient;
      faults.errors = errors;
    }
  };
  const Within within{faults_};
  faults_.lenient = faults_.lenient || !outer.used[node];
  const Structure& structure = block_structure(kind.block);
  if (!structure.inputs.empty() && structure.inputs.size() != site.inputs.size()) {
    throw core::InputError(core::tr("the block \"%1\" has %2 input nodes, but %3 edges lead here; "
                                    "connect one node for each, in order")
                               .with(kind.block, structure.inputs.size(), site.inputs.size()));
  }

  const bool first_use = std::ranges::none_of(
      result_.block_nodes, [&kind](const auto& entry) { return entry.first == kind.block; });
  std::vector<NodeSummary> summaries;
  if (first_use) {
    summaries = blank_summaries(structure.drawing);
  }
  Use inner{structure, std::move(prefix), site.inputs, first_use ? &summaries : nullptr};
  open_blocks_.push_back(kind.block);
  expand(inner);
  open_blocks_.pop_back();
  if (first_use) {
    result_.block_nodes.emplace_back(kind.block, std::move(summaries));
  }
  if (size_ > max_expanded_size) {
    return {};
  }
  if (!structure.sound || faults_.errors != within.errors) {
    throw core::InputError(
        core::tr("the block \"%1\" has faults; open it to see them").with(kind.block));
  }

  site.inner = std::move(inner.expanded);
  std::vector<int> outputs;
  for (const std::size_t exit : site.inner.exits) {
    if (site.inner.sites[exit].outputs.empty()) {
      return {};  // An option is out of range.
    }
    outputs.push_back(site.inner.sites[exit].outputs.front());
  }
  return outputs;
}

// That of the nearest node before it whose shape is known already. A wrong guess shows in the
// second round.
std::vector<int> Expansion::inferred_shape(const Use& use, std::size_t delay) const {
  const Structure& structure = use.structure;
  std::vector<Link> pending = structure.wiring.incoming(delay);
  std::set<std::size_t> seen{delay};
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const Link link = pending[next];
    const std::size_t output = structure.ports[link.edge].value_or(0);
    if (const auto site = use.expanded.last[link.from]) {
      const std::vector<int>& outputs = use.expanded.sites[*site].outputs;
      if (output < outputs.size()) {
        return builder_.shape(outputs[output]);
      }
    } else if (structure.in_range[link.from] && seen.insert(link.from).second) {
      const std::vector<int> widths = structure.drawing.nodes[link.from]->declared_widths();
      if (output < widths.size()) {
        return {widths[output]};
      }
      const std::vector<Link>& further = structure.wiring.incoming(link.from);
      pending.insert(pending.end(), further.begin(), further.end());
    }
  }
  throw core::InputError({"shape"},
                         core::tr("the nodes before it do not tell its shape; give one"));
}

std::vector<int> Expansion::lower_delay(const Use& use, std::size_t node, const Site& site,
                                        int round) {
  const auto& delay = *use.structure.drawing.nodes[node].as<DelayNode>();
  if (round == 0) {
    const std::vector<int> given(delay.shape.begin(), delay.shape.end());
    return {builder_.filled(given.empty() ? inferred_shape(use, node) : given, delay.start)};
  }
  const std::vector<int>& before = use.expanded.sites[*use.expanded.last[node]].outputs;
  if (before.empty()) {
    return {};
  }
  const std::vector<int> held = builder_.shape(before.front());
  const std::vector<int> fed = builder_.shape(site.inputs.front());
  if (held != fed) {
    throw core::InputError({"shape"},
                           core::tr("it starts with the shape %1, but is then given %2; set its "
                                    "shape, or make the loop give back the shape that it takes")
                               .with(shape_text(held), shape_text(fed)));
  }
  return site.inputs;
}

}  // namespace ansatz::model

#include "model/backward.h"

#include <algorithm>

#include "model/formula.h"
#include "model/nodes.h"
#include "model/shapes.h"

namespace ansatz::model {
namespace {

bool transform_rounds(const Transform& transform) {
  return transform.kind == Transform::Kind::round ||
         transform.kind == Transform::Kind::stochastic_round;
}

bool transform_is_random(const Transform& transform) {
  return transform.kind != Transform::Kind::round && transform.kind != Transform::Kind::clamp &&
         transform.kind != Transform::Kind::normalise;
}

}  // namespace

std::vector<std::size_t> outputs_in_use(const Structure& structure, std::size_t node) {
  std::set<std::size_t> outputs;
  for (const Link& link : structure.wiring.outgoing(node)) {
    if (structure.used[link.to]) {
      outputs.insert(*structure.ports[link.edge]);
    }
  }
  return {outputs.begin(), outputs.end()};
}

core::Text loop_in_the_way(const std::string& node) {
  return core::tr(
             "a backward graph cannot follow the loop through \"%1\"; group the loop into a "
             "block, whose adjoint covers all its rounds")
      .with(node);
}

Differentiator::Differentiator(Builder& builder, Faults& faults, Expanded& forward, Site& join,
                               bool drawn)
    : builder_(builder),
      faults_(faults),
      forward_(forward),
      drawn_(drawn),
      needed_(builder.leading_to(join.outputs)),
      learns_(builder.value_count()) {
  for (int value = 0; value < builder.value_count(); ++value) {
    const Primitive& primitive = builder.primitive(value);
    learns_[value] = trains(primitive.weight) || trains(primitive.bias) ||
                     std::ranges::any_of(primitive.operands,
                                         [this](int operand) -> bool { return learns_[operand]; });
  }
  const int width = builder.width(join.outputs.front());
  join.gradients = {builder.add_gradient({.operation = Operation::seed, .width = width})};
  at_exits_ = through_primitives(join);
}

bool Differentiator::trains(int tensor) const {
  return tensor >= 0 && builder_.tensor(tensor).trainable;
}

int Differentiator::sum(int a, int b) {
  if (a < 0 || b < 0) {
    return std::max(a, b);
  }
  return builder_.add_gradient({.operation = Operation::add,
                                .operands = {a, b},
                                .width = builder_.width(a),
                                .shape = builder_.primitive(a).shape});
}

int Differentiator::adjoint(int of, int position, int gradient) {
  const Primitive& primitive = builder_.primitive(of);
  const int operand = primitive.operands[position];
  if ((!drawn_ && !learns_[operand]) ||
      (primitive.operation == Operation::transform && transform_rounds(primitive.transform))) {
    return -1;
  }
  if (primitive.operation == Operation::add || primitive.operation == Operation::reshape) {
    return gradient;
  }
  return builder_.add_gradient({.operation = Operation::adjoint,
                                .operands = {gradient},
                                .width = builder_.width(operand),
                                .first = position,
                                .shape = builder_.primitive(operand).shape,
                                .of = of});
}

std::vector<int> Differentiator::through_primitives(const Site& site) {
  std::map<int, int> gradients;  // by value
  const auto at = [&gradients](int value) -> int& {
    return gradients.try_emplace(value, -1).first->second;
  };
  for (std::size_t output = 0; output < site.outputs.size(); ++output) {
    at(site.outputs[output]) = sum(at(site.outputs[output]), site.gradients[output]);
  }
  for (int value = site.end; value-- > site.first;) {
    const int gradient = at(value);
    if (gradient < 0 || !needed_[value]) {
      continue;
    }
    // Copies, since adding a primitive moves the others.
    const std::vector<int> operands = builder_.primitive(value).operands;
    const std::array tensors{builder_.primitive(value).weight, builder_.primitive(value).bias};
    if (trains(tensors[0]) || trains(tensors[1])) {
      reached_.insert(tensors.begin(), tensors.end());
      parameter_adjoints_.push_back(builder_.add_gradient(
          {.operation = Operation::parameter_adjoint, .operands = {gradient}, .of = value}));
    }
    for (int position = 0; position < std::ssize(operands); ++position) {
      at(operands[position]) = sum(at(operands[position]), adjoint(value, position, gradient));
    }
  }
  std::vector<int> at_inputs(site.inputs.size());
  std::ranges::transform(site.inputs, at_inputs.begin(), at);
  return at_inputs;
}

std::vector<int> Differentiator::by_rule(const Site& site, Rule rule) {
  if (site.outputs.size() != 1) {
    throw core::InputError({"gradient"}, core::tr("this rule needs a node with one output; put it "
                                                  "on the nodes after this one"));
  }
  const int y = site.outputs.front();
  const int g = site.gradients.front();
  std::vector<int> at_inputs;
  for (const int x : site.inputs) {
    if (builder_.width(x) != builder_.width(y)) {
      throw core::InputError(
          {"gradient"}, core::tr("this rule works feature by feature, but the input is %1 and "
                                 "the output %2; choose exact or stop, or draw the backward "
                                 "graph")
                            .with(shape_text(builder_.shape(x)), shape_text(builder_.shape(y))));
    }
    const bool computed = rule == Rule::formula;
    const int gradient = computed ? lower_gradient_formula(builder_, site.kind->gradient_formula,
                                                           g < 0 ? y : g, x, y)
                                  : g;
    at_inputs.push_back(g < 0 ? -1 : gradient);  // A formula is checked even if it is not reached.
  }
  return at_inputs;
}

std::vector<int> Differentiator::through(Site& site, std::span<const int> gradients) {
  site.gradients.assign(gradients.begin(), gradients.end());
  const Rule rule = site.kind->gradient.value_or(site.kind->usual_rule());
  ruled_ = ruled_ || (rule != Rule::exact && std::ranges::any_of(site.outputs, [this](int value) {
                        return needed_[value] && learns_[value];
                      }));
  try {
    if (rule != Rule::stop) {
      builder_.begin({.node = site.name});
      std::vector<int> exact =
          site.inner.sites.empty() ? through_primitives(site) : through(site.inner, gradients);
      builder_.begin({.node = site.name});
      return rule == Rule::exact ? exact : by_rule(site, rule);
    }
  } catch (const core::InputError& error) {
    faults_.report_below(site.path, error.diagnostics().front());
  }
  return std::vector(site.inputs.size(), -1);
}

std::vector<int> Differentiator::through(Expanded& drawing, std::span<const int> at_exits) {
  // By site and output, the gradients that have arrived, by edge. They are summed in that order, as
  // the edges of derived_backward() are.
  std::map<std::pair<std::size_t, std::size_t>, std::multimap<std::size_t, int>> arrived;
  for (std::size_t exit = 0; exit < at_exits.size(); ++exit) {
    arrived[{drawing.exits[exit], 0}].emplace(0, at_exits[exit]);
  }
  std::map<std::size_t, int> at_ports;  // by site
  for (std::size_t position = drawing.sites.size(); position-- > 0;) {
    Site& site = drawing.sites[position];
    if (std::ranges::none_of(site.outputs, [this](int value) -> bool { return needed_[value]; })) {
      continue;
    }
    builder_.begin({.node = site.name});
    std::vector<int> gradients(site.outputs.size(), -1);
    for (std::size_t output = 0; output < gradients.size(); ++output) {
      for (const auto& [edge, gradient] : arrived[{position, output}]) {
        gradients[output] = sum(gradients[output], gradient);
      }
    }
    const std::vector<int> at_inputs = through(site, gradients);
    for (std::size_t input = 0; input < site.sources.size(); ++input) {
      const Source& source = site.sources[input];
      arrived[{source.site, source.output}].emplace(source.edge, at_inputs[input]);
    }
    if (site.sources.empty() && !at_inputs.empty()) {
      at_ports[position] = at_inputs.front();
    }
  }
  std::vector<int> at_entries;
  at_entries.reserve(drawing.entries.size());
  for (const std::size_t entry : drawing.entries) {
    at_entries.push_back(at_ports.contains(entry) ? at_ports[entry] : -1);
  }
  return at_entries;
}

void Differentiator::derive() {
  through(forward_, at_exits_);
}

// Whether the value is made of nothing but the zeros that adjoint nodes give for no gradient.
bool Differentiator::stands_for_none(int value) {
  for (int next = static_cast<int>(none_.size()); next <= value; ++next) {
    const std::vector<int>& operands = builder_.primitive(next).operands;
    none_.push_back(
        zeros_.contains(next) ||
        (!operands.empty() &&
         std::ranges::all_of(operands, [this](int operand) -> bool { return none_[operand]; })));
  }
  return none_[value];
}

// By output of the forward site, from the edges that lead to its adjoint node.
std::vector<int> Differentiator::gradients_of_edges(const Structure& forward, std::size_t node,
                                                    std::span<const int> operands) {
  const Site& site = forward_.sites[*forward_.last[node]];
  std::vector<std::size_t> outputs(operands.size(), 0);  // by edge
  if (site.outputs.size() > 1) {
    outputs = outputs_in_use(forward, node);
    if (outputs.size() != operands.size()) {
      throw core::InputError(
          core::tr("%1 outputs of \"%2\" are in use, but %3 edges lead here; connect one gradient "
                   "for each, in order, and sum others with an add node")
              .with(outputs.size(), site.name, operands.size()));
    }
  }
  std::vector<int> gradients(site.outputs.size(), -1);
  for (std::size_t edge = 0; edge < operands.size(); ++edge) {
    const int value = site.outputs[outputs[edge]];
    if (builder_.width(operands[edge]) != builder_.width(value)) {
      throw core::InputError(
          core::tr(
              "it is given a gradient of %1, but the output of \"%2\" is %3; lead the gradient "
              "through the adjoints in between, or through a dense node with units = %4")
              .with(shape_text(builder_.shape(operands[edge])), site.name,
                    shape_text(builder_.shape(value)), builder_.width(value)));
    }
    if (!stands_for_none(operands[edge])) {
      gradients[outputs[edge]] = sum(gradients[outputs[edge]], operands[edge]);
    }
  }
  return gradients;
}

std::vector<int> Differentiator::lower(const GradientNode& node, const Structure& forward,
                                       std::span<const int> operands) {
  const auto of = forward.wiring.find(node.of);
  if (!of) {
    throw core::InputError(
        {"of"}, core::tr("the forward graph has no node \"%1\"; name one, remove this node, or "
                         "generate the backward graph anew")
                    .with(node.of));
  }
  Site& site = forward_.sites[*forward_.last[*of]];
  const auto exit = std::ranges::find(forward.outputs, *of);
  std::vector<int> gradients;
  if (node.inputs() == Inputs::none) {
    if (exit == forward.outputs.end()) {
      throw core::InputError({"of"},
                             core::tr("\"%1\" is not an output node; name one").with(node.of));
    }
    gradients = {at_exits_[exit - forward.outputs.begin()]};
  } else if (site.in_loop) {
    throw core::InputError({"of"}, loop_in_the_way(node.of));
  } else if (site.inputs.empty()) {
    throw core::InputError(
        {"of"}, core::tr("\"%1\" has no input, and so no adjoint; remove this node").with(node.of));
  } else if (!forward.used[*of]) {
    throw core::InputError({"of"}, core::tr("\"%1\" leads to no output, so it has no gradient; "
                                            "connect it, or remove this node")
                                       .with(node.of));
  } else {
    gradients = gradients_of_edges(forward, *of, operands);
  }

  std::vector<int> values = through(site, gradients);
  builder_.begin({.node = node.id});
  for (std::size_t input = 0; input < values.size(); ++input) {
    if (values[input] < 0) {
      values[input] = builder_.scale(site.inputs[input], 0, 0);
      zeros_.insert(values[input]);
    }
    values[input] = builder_.reshape(values[input], builder_.shape(site.inputs[input]));
  }
  return values;
}

// A later round replaces an earlier one, unless nothing that it gives is needed.
void Differentiator::collect_taps(const Expanded& drawing,
                                  std::map<std::string, std::size_t>& positions,
                                  std::vector<Tap>& taps) const {
  const auto is_needed = [this](int value) {
    return value >= std::ssize(needed_) || needed_[value];
  };
  for (const Site& site : drawing.sites) {
    if (std::ranges::any_of(site.outputs, is_needed)) {
      const auto [entry, is_new] = positions.try_emplace(site.name, taps.size());
      taps.resize(taps.size() + (is_new ? 1 : 0));
      taps[entry->second] = {site.name, site.inputs, site.outputs, site.gradients};
    }
    collect_taps(site.inner, positions, taps);
  }
}

void Differentiator::warn_of_idle_weights(const Site& site) const {
  std::set<int> idle;
  for (int value = site.first; value < site.end; ++value) {
    for (const int tensor : {builder_.primitive(value).weight, builder_.primitive(value).bias}) {
      if (needed_[value] && trains(tensor) && !reached_.contains(tensor)) {
        idle.insert(tensor);
      }
    }
  }
  std::vector<std::string> names;
  names.reserve(idle.size());
  for (const int tensor : idle) {
    names.push_back(builder_.tensor(tensor).name);
  }
  if (!names.empty()) {
    faults_.warn(site.path, core::tr("no gradient reaches %1, so training will not change them; "
                                     "lead one here, or freeze the node")
                                .with(some_names(names)));
  }
}

BackwardPass Differentiator::finish(const Expanded* drawn) {
  BackwardPass pass{.kept = parameter_adjoints_};
  std::map<std::string, std::size_t> positions;
  collect_taps(forward_, positions, pass.taps);
  for (const Tap& tap : pass.taps) {
    for (std::size_t output = 0; output < tap.outputs.size(); ++output) {
      if (tap.gradients[output] >= 0 && learns_[tap.outputs[output]]) {
        pass.kept.push_back(tap.gradients[output]);
      }
    }
  }
  if (drawn != nullptr) {
    positions.clear();
    collect_taps(*drawn, positions, pass.backward_taps);
  }
  for (const Site& site : forward_.sites) {
    warn_of_idle_weights(site);
  }
  return pass;
}

bool Differentiator::true_gradient() const {
  for (int value = 0; value < std::ssize(needed_); ++value) {
    const Primitive& primitive = builder_.primitive(value);
    const bool transforms = primitive.operation == Operation::transform;
    const bool random = (transforms && transform_is_random(primitive.transform)) ||
                        std::ranges::any_of(primitive.weight_transforms, transform_is_random);
    const bool inexact = (transforms && transform_rounds(primitive.transform) && learns_[value]) ||
                         (!primitive.weight_transforms.empty() && trains(primitive.weight));
    if (needed_[value] && (random || inexact)) {
      return false;
    }
  }
  return !drawn_ && !ruled_;
}

}  // namespace ansatz::model

#include "run/constraints.h"

#include <algorithm>
#include <cmath>

#include "engine/executor.h"
#include "expr/printer.h"
#include "model/editing.h"
#include "model/nodes.h"
#include "model/wiring.h"
#include "project/project.h"
#include "run/exact_form.h"
#include "run/loci.h"

namespace ansatz::run {
namespace {

// What the formulas of an exact node call the network's own output for the field u is raw_u.
constexpr std::string_view raw_prefix = "raw_";

model::Signature signature_for(const problem::System& system) {
  project::Project project;
  project.problem = system.equations;
  model::Signature signature = project::signature_of(project);
  signature.folder = system.folder;
  return signature;
}

void append_named(model::Graph& graph, model::Node node, const std::string& stem) {
  node->id = model::Wiring(graph).find(stem) ? model::free_id(graph, stem) : stem;
  graph.nodes.push_back(std::move(node));
}

bool is_exact_node(const model::Node& node) {
  const auto* formula = node.as<model::Formula>();
  const auto is_raw = [](const std::string& name) { return name.starts_with(raw_prefix); };
  return formula != nullptr && node->id.starts_with("exact") && !formula->names.empty() &&
         std::ranges::all_of(formula->names, is_raw);
}

model::Graph without_exact_nodes(model::Graph graph) {
  model::Positions doomed;
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    const std::string& id = graph.nodes[node]->id;
    const auto feed = std::ranges::find(graph.edges, id, &model::Edge::to);
    if (!is_exact_node(graph.nodes[node]) || feed == graph.edges.end()) {
      continue;
    }
    doomed.insert(node);
    for (model::Edge& edge : graph.edges) {
      edge = edge.from == id ? model::Edge{feed->from, feed->output, edge.to} : edge;
    }
  }
  model::remove(graph, doomed);
  return graph;
}

class OutputWrapper {
 public:
  OutputWrapper(const model::Signature& signature, expr::Pool& pool,
                const std::vector<std::optional<ExactForm>>& forms)
      : signature_(signature), pool_(pool), forms_(forms) {}

  // Throws InputError at an exact condition.
  void wrap(model::Graph& graph, std::size_t output) const {
    const std::string id = graph.nodes[output]->id;
    const std::vector<int> fields =
        graph.nodes[output].as<model::Output>()->field_positions(signature_);
    const auto first = std::ranges::find_if(fields, [&](int at) { return forms_[at].has_value(); });
    if (first == fields.end()) {
      return;
    }
    model::Edge& last = *std::ranges::find(graph.edges, id, &model::Edge::to);
    const model::Edge feed = last;
    try {
      const model::Node& source = graph.nodes[*model::Wiring(graph).find(feed.from)];
      append_named(graph, formula_node(fields, source.as<model::Scale>()), "exact");
      last = {.from = graph.nodes.back()->id, .to = id};
      graph.edges.push_back({feed.from, feed.output, graph.nodes.back()->id});
      const model::Lowered lowered = model::lower(graph, signature_);
      if (!lowered.network) {
        throw core::InputError(std::ranges::find(lowered.diagnostics, core::Severity::error,
                                                 &core::Diagnostic::severity)
                                   ->message);
      }
    } catch (const core::InputError& error) {
      throw core::InputError(core::Diagnostics{
          exact_refusal(forms_[*first]->condition, error.diagnostics().front().message)});
    }
  }

 private:
  [[nodiscard]] model::Node formula_node(const std::vector<int>& fields,
                                         const model::Scale* units) const {
    expr::Scope scope{.inputs = signature_.inputs};
    model::Node node("formula");
    auto& formula = *node.as<model::Formula>();
    for (int feature = 0; feature < std::ssize(fields); ++feature) {
      scope.fields.push_back(std::string(raw_prefix) + signature_.outputs[fields[feature]]);
      expr::Id value = pool_.variable({expr::Variable::Kind::field, feature});
      if (const std::optional<ExactForm>& form = forms_[fields[feature]]) {
        // The base already has the field's level, so an offset would only have to be unlearnt.
        const double offset = units == nullptr ? 0 : units->offset[feature % units->offset.size()];
        value = pool_.subtract(value, pool_.constant(offset));
        value = pool_.add(form->base, pool_.multiply(form->factor, value));
      }
      formula.formulas.push_back(expr::formula_text(pool_, value, scope));
    }
    formula.names = scope.fields;
    return node;
  }

  const model::Signature& signature_;
  expr::Pool& pool_;
  const std::vector<std::optional<ExactForm>>& forms_;
};

void insert_periodic_node(model::Graph& graph, std::size_t input, const problem::System& system) {
  const std::vector<std::string> all = system.equations.inputs();
  const std::vector<std::string>& chosen = graph.nodes[input].as<model::Input>()->names;
  const model::Wiring wiring(graph);
  const std::vector<model::Link>& links = wiring.outgoing(input);
  const auto* scale = links.size() == 1 ? graph.nodes[links[0].to].as<model::Scale>() : nullptr;
  const std::string source = graph.nodes[scale == nullptr ? input : links[0].to]->id;
  const std::vector<double> factors =
      scale == nullptr || scale->factor.empty() ? std::vector{1.0} : scale->factor;

  model::Node node("periodic");
  std::vector<double>& periods = node.as<model::Periodic>()->periods;
  periods.clear();
  for (const std::string& name : chosen.empty() ? all : chosen) {
    const auto [min, max] = system.bounds.at(std::ranges::find(all, name) - all.begin());
    const double factor = factors[periods.size() % factors.size()];
    const bool repeats = std::ranges::count(system.equations.periodic, name) > 0;
    periods.push_back(repeats ? std::abs(factor) * (max - min) : 0);
  }
  if (std::ranges::max(periods) == 0) {
    return;
  }
  append_named(graph, std::move(node), "periodic");
  for (model::Edge& edge : graph.edges) {
    edge.from = edge.from == source ? graph.nodes.back()->id : edge.from;
  }
  graph.edges.push_back({.from = source, .to = graph.nodes.back()->id});
}

// The first field whose value or slope differs between the two ends of an input.
std::optional<std::size_t> aperiodic_field(const engine::Executor& executor,
                                           const model::Network& network, Coordinates points,
                                           std::size_t input, geometry::Interval span) {
  const engine::Plan plan = engine::make_plan(
      network, engine::channels_for(std::array<expr::Order, 1>{engine::along(input)}));
  const std::array tiles{executor.make_tile(plan), executor.make_tile(plan)};
  const std::size_t count = std::min(tiles[0]->capacity(), points[0].size());
  for (const std::size_t end : {0, 1}) {
    std::ranges::fill(points[input], end == 0 ? span.min : span.max);
    for (std::size_t column = 0; column < points.size(); ++column) {
      std::copy_n(points[column].begin(), count, tiles[end]->input(column));
    }
    tiles[end]->forward(count);
  }
  for (std::size_t field = 0; field < network.signature.outputs.size(); ++field) {
    double gap = 0;
    double size = 0;
    for (const std::size_t channel : {0, 1}) {
      const double unit = channel == 0 ? 1 : span.max - span.min;
      const double* low = tiles[0]->output(field, channel);
      const double* high = tiles[1]->output(field, channel);
      for (std::size_t point = 0; point < count; ++point) {
        gap = std::max(gap, unit * std::abs(high[point] - low[point]));
        size = std::max(size, unit * std::abs(low[point]));
      }
    }
    if (gap > 1e-7 * size) {
      return field;
    }
  }
  return std::nullopt;
}

}  // namespace

model::Graph with_exact_conditions(model::Graph graph, const problem::System& system,
                                   core::Diagnostics& diagnostics) {
  expr::Pool pool;
  const std::size_t known = diagnostics.size();
  const std::vector<std::optional<ExactForm>> forms = exact_forms(system, pool, diagnostics);
  const model::Signature signature = signature_for(system);
  model::Graph bare = without_exact_nodes(graph);
  if (!model::lower(bare, signature).network) {
    return graph;
  }
  if (diagnostics.size() > known) {
    return bare;
  }
  graph = bare;
  try {
    for (std::size_t node = 0; node < bare.nodes.size(); ++node) {
      if (bare.nodes[node].as<model::Output>() != nullptr) {
        OutputWrapper(signature, pool, forms).wrap(graph, node);
      }
    }
  } catch (const core::InputError& error) {
    diagnostics.push_back(error.diagnostics().front());
    return bare;
  }
  return graph;
}

model::Graph with_periodic_inputs(model::Graph graph, const problem::System& system) {
  const auto is_periodic = [](const model::Node& node) {
    return node.as<model::Periodic>() != nullptr;
  };
  if (system.equations.periodic.empty() || std::ranges::any_of(graph.nodes, is_periodic)) {
    return graph;
  }
  const model::Signature signature = signature_for(system);
  const model::Lowered lowered = model::lower(graph, signature);
  core::Diagnostics faults;
  if (lowered.network) {
    check_periodic(*lowered.network, system, faults);
  }
  if (faults.empty()) {
    return graph;
  }
  model::Graph changed = graph;
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    // One without widths is faulty, and unused.
    if (graph.nodes[node].as<model::Input>() != nullptr && !lowered.nodes[node].widths.empty()) {
      insert_periodic_node(changed, node, system);
    }
  }
  return model::lower(changed, signature).network ? changed : graph;
}

void check_periodic(const model::Network& network, const problem::System& system,
                    core::Diagnostics& diagnostics) {
  if (system.equations.periodic.empty()) {
    return;
  }
  // A network that starts at zero, or as the identity, would hide what training makes of it.
  const core::Random random(0);
  model::Weights weights = model::initial_weights(network, random);
  for (std::size_t index = 0; index < weights.parameters.size(); ++index) {
    weights.parameters[index] += 0.01 * random.normal(index);
  }
  const auto executor = engine::cpu_executor(network, engine::Precision::float64);
  executor->load(weights.parameters, weights.buffers);
  const Coordinates probes = problem_probes(system);
  const std::vector<std::string>& inputs = network.signature.inputs;
  for (std::size_t input = 0; input < inputs.size(); ++input) {
    if (!system.periodic[input]) {
      continue;
    }
    const geometry::Interval span = system.bounds[input];
    if (const auto field = aperiodic_field(*executor, network, probes, input, span)) {
      diagnostics.push_back(
          {{"model"},
           core::tr("the problem is periodic in %1, but the network's %2 is not; let %1 reach it "
                    "only through a periodic node, whose period is %3 before any scaling")
               .with(inputs[input], network.signature.outputs[*field], span.max - span.min)});
    }
  }
}

}  // namespace ansatz::run

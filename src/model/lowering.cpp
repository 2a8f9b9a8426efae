// lower(): checks what concerns the graph as a whole, and has each node lower itself in turn.
#include <algorithm>
#include <set>
#include <tuple>

#include "core/descriptor.h"
#include "model/builder.h"
#include "model/nodes.h"
#include "model/wiring.h"

namespace ansatz::model {
namespace {

core::Text input_count_fault(Inputs wanted, std::size_t count) {
  if (wanted == Inputs::none && count > 0) {
    return core::tr("it takes no input; remove the edges that lead to it");
  }
  if (wanted == Inputs::one && count == 0) {
    return core::tr("it has no input; connect a node to it");
  }
  if (wanted == Inputs::one && count > 1) {
    return core::tr("it takes one input, but has %1; join them with an add or concatenate node")
        .with(count);
  }
  if (wanted == Inputs::several && count < 2) {
    return core::tr("it needs two or more inputs, but has %1; connect more nodes to it")
        .with(count);
  }
  return {};
}

core::Text missing_output_fault(const Edge& edge, const std::vector<std::string>& outputs) {
  if (outputs.empty()) {
    return core::tr("\"%1\" has no output; remove this edge").with(edge.from);
  }
  if (outputs.front().empty()) {
    return core::tr("\"%1\" has only one output, so the edge must not name \"%2\"; connect it anew")
        .with(edge.from, edge.output);
  }
  if (edge.output.empty()) {
    return core::tr("the edge must name an output of \"%1\"; its outputs are %2")
        .with(edge.from, core::join(outputs));
  }
  return core::tr("\"%1\" has no output \"%2\"; its outputs are %3")
      .with(edge.from, edge.output, core::join(outputs));
}

bool options_in_range(const Node& node) {
  core::Diagnostics breaches;
  core::check_limits(core::schema_of<Node>(), core::to_value(node), "", breaches);
  return breaches.empty();
}

class Lowering {
 public:
  Lowering(const Graph& graph, const Signature& signature, Lowered& result)
      : graph_(graph),
        wiring_(graph),
        builder_(signature),
        result_(result),
        ports_(graph.edges.size()),
        input_counts_(graph.nodes.size()),
        values_(graph.nodes.size()) {}

  void run() {
    find_ends();
    check_nodes();
    check_edges();
    check_fields();
    // Unused nodes come last, so that they cannot push the others past a limit.
    std::vector<std::size_t> order = wiring_.order();
    std::ranges::stable_partition(order, [this](std::size_t node) -> bool { return used_[node]; });
    for (const std::size_t node : order) {
      lower_node(node);
    }
    if (in_range_ && !core::has_errors(result_.diagnostics)) {
      finish();
    }
  }

 private:
  static std::string node_path(std::size_t node) { return core::child("model.nodes", node); }

  void report(std::string path, core::Text message,
              core::Severity severity = core::Severity::error) {
    result_.diagnostics.push_back({{std::move(path)}, std::move(message), severity});
  }

  // A fault in a node that is left out of the network need not keep the rest from training.
  void report_at(std::size_t node, const core::Diagnostic& fault) {
    const std::string& key = fault.place.path;
    report(key.empty() ? node_path(node) : core::child(node_path(node), key), fault.message,
           used_[node] ? core::Severity::error : core::Severity::warning);
    core::Place& place = result_.diagnostics.back().place;
    place.column = fault.place.column;
    place.length = fault.place.length;
  }

  void find_ends() {
    bool has_input = false;
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
      has_input = has_input || graph_.nodes[node].as<Input>() != nullptr;
      if (graph_.nodes[node].as<Output>() != nullptr) {
        outputs_.push_back(node);
      }
    }
    if (!has_input) {
      report("model", core::tr("there is no input node; add one"));
    }
    if (outputs_.empty()) {
      report("model", core::tr("there is no output node; add one"));
    }
    used_ = outputs_.empty() ? std::vector<bool>(graph_.nodes.size(), true)
                             : wiring_.leading_to(outputs_);
  }

  void check_nodes() {
    cyclic_ = wiring_.cyclic();
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
      const NodeKind& kind = *graph_.nodes[node];
      const std::string path = node_path(node);
      if (kind.id.empty()) {
        report(core::child(path, "id"), core::tr("the id is empty; give the node a name"));
      } else if (wiring_.find(kind.id) != node) {
        report(core::child(path, "id"),
               core::tr("another node is also called \"%1\"; rename one of them").with(kind.id));
      }
      if (!kind.position.empty() && kind.position.size() != 2) {
        report(core::child(path, "position"),
               core::tr("a position is two numbers, x and y; this one is ignored"),
               core::Severity::warning);
      }
      if (cyclic_[node]) {
        report(path, core::tr("it lies on a cycle; remove an edge that leads back"));
      }
    }
  }

  void check_edges() {
    std::set<std::tuple<std::string_view, std::string_view, std::string_view>> seen;
    for (std::size_t position = 0; position < graph_.edges.size(); ++position) {
      const Edge& edge = graph_.edges[position];
      const std::string path = core::child("model.edges", position);
      if (!seen.emplace(edge.from, edge.output, edge.to).second) {
        report(path, core::tr("\"%1\" is connected to \"%2\" twice; remove one edge, or pass it "
                              "through a scale node")
                         .with(edge.from, edge.to));
      }
      const core::Text nowhere =
          core::tr("there is no node \"%1\"; correct the id, or remove this edge");
      if (const auto from = wiring_.find(edge.from)) {
        const std::vector<std::string> outputs = graph_.nodes[*from]->outputs();
        const auto port = std::ranges::find(outputs, edge.output);
        if (port == outputs.end()) {
          report(path, missing_output_fault(edge, outputs));
        } else {
          ports_[position] = port - outputs.begin();
        }
      } else {
        report(core::child(path, "from"), nowhere.with(edge.from));
      }
      if (const auto to = wiring_.find(edge.to)) {
        ++input_counts_[*to];
      } else {
        report(core::child(path, "to"), nowhere.with(edge.to));
      }
    }
  }

  // Finds for each field the output node that gives it.
  void check_fields() {
    const Signature& signature = builder_.signature();
    givers_.resize(signature.outputs.size());
    bool all_known = !outputs_.empty();
    for (const std::size_t node : outputs_) {
      try {
        int position = 0;
        for (const int field : graph_.nodes[node].as<Output>()->field_positions(signature)) {
          claim(field, {node, position++});
        }
      } catch (const core::InputError& error) {
        report_at(node, error.diagnostics().front());
        refused_.insert(node);
        all_known = false;
      }
    }
    for (std::size_t field = 0; all_known && field < givers_.size(); ++field) {
      if (!givers_[field]) {
        report(core::child(node_path(outputs_.front()), "fields"),
               core::tr("no output node gives the field \"%1\"; list it here, or add an output "
                        "node for it")
                   .with(signature.outputs[field]));
      }
    }
  }

  struct Giver {
    std::size_t node;
    int position;  // in its input
  };

  void claim(int field, Giver giver) {
    if (givers_[field]) {
      throw core::InputError(
          {"fields"},
          core::tr("\"%1\" already gives the field \"%2\"; list each field in one output node only")
              .with(graph_.nodes[givers_[field]->node]->id, builder_.signature().outputs[field]));
    }
    givers_[field] = giver;
  }

  // None if a fault, which has been reported, hides one of them.
  [[nodiscard]] std::optional<std::vector<int>> operands_of(std::size_t node) const {
    std::vector<int> operands;
    for (const Link& link : wiring_.incoming(node)) {
      if (ports_[link.edge] && !values_[link.from].empty()) {
        operands.push_back(values_[link.from][*ports_[link.edge]]);
      }
    }
    return operands.size() == input_counts_[node] ? std::optional(operands) : std::nullopt;
  }

  void lower_node(std::size_t node) {
    const NodeKind& kind = *graph_.nodes[node];
    const bool in_range = options_in_range(graph_.nodes[node]);
    in_range_ = in_range_ && in_range;
    builder_.begin(kind.id);
    const std::size_t parameters_before = builder_.parameter_count();
    const core::Text count_fault = input_count_fault(kind.inputs(), input_counts_[node]);
    const auto operands = operands_of(node);
    if (!count_fault.empty()) {
      report_at(node, {.message = count_fault});
    } else if (in_range && operands && !cyclic_[node] && !refused_.contains(node)) {
      try {
        values_[node] = kind.lower(builder_, *operands);
      } catch (const core::InputError& error) {
        report_at(node, error.diagnostics().front());
      }
    }
    if (in_range && values_[node].empty()) {
      for (const int width : kind.declared_widths()) {
        values_[node].push_back(builder_.placeholder(width));
      }
    }
    if (!used_[node]) {
      report_at(node, {.message = core::tr("it leads to no output, so it is left out of the "
                                           "network; connect it or remove it")});
    }

    NodeSummary& summary = result_.nodes[node];
    summary.parameters = builder_.parameter_count() - parameters_before;
    for (const int value : values_[node]) {
      summary.widths.push_back(builder_.width(value));
    }
  }

  void finish() {
    std::vector<Feature> fields;
    fields.reserve(givers_.size());
    for (const std::optional<Giver>& giver : givers_) {
      fields.push_back({values_[giver->node].front(), giver->position});
    }
    builder_.begin(graph_.nodes[outputs_.front()]->id);
    try {
      result_.network = builder_.finish(builder_.gather(fields));
    } catch (const core::InputError& error) {
      report_at(outputs_.front(), error.diagnostics().front());
      return;
    }
    if (result_.network->parameter_count == 0) {
      report("model", core::tr("the network has no weights to train; add a dense node"),
             core::Severity::warning);
    }
  }

  const Graph& graph_;
  Wiring wiring_;
  Builder builder_;
  Lowered& result_;
  std::vector<std::size_t> outputs_;               // the output nodes
  std::set<std::size_t> refused_;                  // those whose fields are at fault
  std::vector<std::optional<Giver>> givers_;       // by field
  std::vector<std::optional<std::size_t>> ports_;  // by edge: which output it reads
  std::vector<std::size_t> input_counts_;          // by node, with edges that come from nowhere
  std::vector<bool> used_;                         // by node: it leads to an output
  std::vector<bool> cyclic_;                       // by node
  std::vector<std::vector<int>> values_;           // by node and output; empty if unknown
  bool in_range_ = true;
};

}  // namespace

Lowered lower(const Graph& graph, const Signature& signature) {
  Lowered result;
  for (const Node& node : graph.nodes) {
    result.nodes.push_back({.id = node->id, .type = node.type().name});
  }
  if (core::Text fault = size_fault(graph.nodes.size(), graph.edges.size()); !fault.empty()) {
    result.diagnostics.push_back({{"model"}, std::move(fault)});
  } else {
    Lowering(graph, signature, result).run();
  }
  return result;
}

}  // namespace ansatz::model

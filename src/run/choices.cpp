#include "run/choices.h"

#include "model/editing.h"
#include "model/nodes.h"

namespace ansatz::run {

model::Graph automatic_network(const Job& job) {
  model::Graph graph = job.project.model.value();
  model::bypass(graph,
                [](const model::Node& node) { return node.as<model::Formula>() != nullptr; });
  return graph;
}

project::Project spelled_out(const Job& job) {
  project::Project whole = job.project;
  if (whole.model) {
    whole.model = job.draft.model ? *job.draft.model : automatic_network(job);
  }
  return whole;
}

}  // namespace ansatz::run

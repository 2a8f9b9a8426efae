// A solution whose fields are known linear functions, for tests of what draws or measures one.
#pragma once

#include "io/json.h"
#include "run/solution.h"

namespace ansatz::testing {

// `members` are those of the problem but its domains and conditions; the first field is "u".
// `weights` has a row of factors on the inputs for each field, and then each field's constant.
inline run::Solution linear_solution(const std::string& members, std::vector<double> weights,
                                     const std::filesystem::path& folder = {}) {
  core::Value project = io::parse_json(R"({"format": 1, "problem": {"type": "equations",
      "domains": [{"name": "all", "on": "interior", "sampling": {"type": "random", "points": 20}}],
      "conditions": [{"name": "zero", "domain": "all", "equation": "u = 0"}], )" +
                                           members + R"(},
    "model": {
      "nodes": [{"id": "in", "type": "input"}, {"id": "head", "type": "dense", "units": 1},
                {"id": "out", "type": "output"}],
      "edges": [{"from": "in", "to": "head"}, {"from": "head", "to": "out"}]}})",
                                       "test");
  project.set("model.nodes.1.units", project.at("problem.fields").as<core::Value::List>().size());
  return {.job = run::prepare(project::read_project(project), folder),
          .snapshot = {.weights = {.parameters = std::move(weights)}}};
}

}  // namespace ansatz::testing

#include "gui/slope_project.h"

#include "io/json.h"

namespace ansatz::gui {

project::Project slope_project(std::int64_t epochs) {
  project::Project slope = project::read_project(io::parse_json(R"({"format": 1,
    "problem": {"type": "equations", "time": {"min": 0, "max": 1}, "fields": ["u"],
      "unknowns": [{"name": "k", "start": 1}], "exact": {"u": "2*t"},
      "domains": [{"name": "span", "on": "interior", "sampling": {"type": "grid", "points": 40}},
                  {"name": "ends", "on": "points", "points": [[0], [1]]}],
      "conditions": [{"name": "slope", "domain": "span", "equation": "u_t = k"},
                     {"name": "ends", "domain": "ends", "equation": "u = 2*t"}]},
    "model": {
      "nodes": [{"id": "in", "type": "input"}, {"id": "head", "type": "dense", "units": 1},
                {"id": "out", "type": "output"}],
      "edges": [{"from": "in", "to": "head"}, {"from": "head", "to": "out"}]},
    "training": {"precision": "float64", "validation": {"every": 10},
      "stages": [{"optimizer": {"type": "adam", "learning_rate": 0.05}}]}})",
                                                                "test"));
  slope.training.stages->front().epochs = epochs;
  return slope;
}

}  // namespace ansatz::gui

// Problems written briefly, for tests.
#pragma once

#include "core/descriptor.h"
#include "io/json.h"
#include "problem/system.h"

namespace ansatz::testing {

constexpr const char* on_a_rod = R"("space": ["x"], "fields": ["u"],
  "shape": {"type": "box", "name": "rod", "min": [0], "max": [1]},)";

constexpr const char* on_a_square = R"("space": ["x", "y"], "fields": ["u", "v"],
  "shape": {"type": "box", "name": "square", "min": [0, 0], "max": [1, 1]},)";

// `members` are those of a problem in JSON, but for its type and conditions. Each condition is
// "domain: equation", and is named c0, c1 and so on.
inline problem::Equations posed(const std::string& members,
                                const std::vector<std::string>& conditions) {
  const core::Value value = io::parse_json("{" + members + "}", "test");
  core::Diagnostics diagnostics;
  core::check_form(core::schema_of<problem::Equations>(), value, "", diagnostics);
  if (!diagnostics.empty()) {
    throw core::InputError(diagnostics);
  }
  auto equations = core::from_value<problem::Equations>(value);
  for (const std::string& condition : conditions) {
    const std::size_t colon = condition.find(": ");
    equations.conditions.push_back({"c" + std::to_string(equations.conditions.size()),
                                    condition.substr(0, colon), condition.substr(colon + 2)});
  }
  return equations;
}

inline problem::System sound_system(const problem::Equations& equations,
                                    const std::filesystem::path& folder) {
  core::Diagnostics diagnostics;
  problem::System system = problem::compile(equations, folder, diagnostics);
  if (core::has_errors(diagnostics)) {
    throw core::InputError(diagnostics);
  }
  return system;
}

}  // namespace ansatz::testing

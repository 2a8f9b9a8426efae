// Collects the diagnostics of lowering. Each is listed once, however often its node is expanded.
#pragma once

#include <set>
#include <span>
#include <string>

#include "core/diagnostic.h"

namespace ansatz::model {

// "a, b, c and 4 more".
inline core::Text some_names(std::span<const std::string> names, std::size_t most = 8) {
  return names.size() <= most
             ? core::Text::plain(core::join(names))
             : core::tr("%1 and %2 more").with(core::join(names.first(most)), names.size() - most);
}

class Faults {
 public:
  explicit Faults(core::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void report(core::Diagnostic fault) {
    if (fault.severity == core::Severity::error) {
      ++errors;
    }
    if (lenient) {
      fault.severity = core::Severity::warning;
    }
    if (seen_.insert(fault.text().str()).second) {
      diagnostics_.push_back(std::move(fault));
    }
  }

  void error(std::string path, core::Text message) {
    report({{std::move(path)}, std::move(message)});
  }

  void warn(std::string path, core::Text message) {
    report({{std::move(path)}, std::move(message), core::Severity::warning});
  }

  // Of a fault whose path is the key of one of a node's options, or empty.
  void report_below(const std::string& node_path, core::Diagnostic fault) {
    std::string& path = fault.place.path;
    path = path.empty() ? node_path : core::child(node_path, path);
    report(std::move(fault));
  }

  std::size_t errors = 0;  // with those that were repeated, or lowered to warnings
  bool lenient = false;    // within a node that is left out, errors are listed as warnings

 private:
  core::Diagnostics& diagnostics_;
  std::set<std::string> seen_;
};

}  // namespace ansatz::model

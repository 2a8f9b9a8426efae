#include "core/diagnostic.h"

#include <algorithm>

namespace ansatz::core {

Text Diagnostic::text() const {
  const Text where = place.label.empty() ? Text::plain(place.path) : place.label;
  const Text what = severity == Severity::warning ? core::tr("warning: %1").with(message) : message;
  if (place.column > 0) {
    return where.empty() ? core::tr("column %1: %2").with(place.column, what)
                         : core::tr("%1, column %2: %3").with(where, place.column, what);
  }
  return where.empty() ? what : core::tr("%1: %2").with(where, what);
}

bool has_errors(const Diagnostics& diagnostics) {
  return std::ranges::any_of(diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::error;
  });
}

std::string child(std::string_view path, std::string_view key) {
  return path.empty() ? std::string(key) : std::string(path).append(".").append(key);
}

std::string child(std::string_view path, std::size_t index) {
  return child(path, std::to_string(index));
}

bool is_within(std::string_view path, std::string_view ancestor) {
  return path.starts_with(ancestor) &&
         (ancestor.empty() || path.size() == ancestor.size() || path[ancestor.size()] == '.');
}

Error::Error(Diagnostics diagnostics) : diagnostics_(std::move(diagnostics)) {
  for (const Diagnostic& diagnostic : diagnostics_) {
    lines_ += (lines_.empty() ? "" : "\n") + diagnostic.text().str();
  }
}

Error::Error(Place place, Text message)
    : Error(Diagnostics{{.place = std::move(place), .message = std::move(message)}}) {}

Error::Error(Text message) : Error(Place{}, std::move(message)) {}

}  // namespace ansatz::core

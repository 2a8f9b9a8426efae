// Faults in what the user gave us: where each is, what is wrong, and the way out.
#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace ansatz::core {

struct Place {
  // Keys and list positions from the project's root, as in "problem.conditions.2.equation".
  std::string path;
  // What a person calls it, as in `condition "inlet"` or `probes.csv, line 4`. If empty, the path
  // is shown. project::label_places() derives labels from paths.
  Text label;
  // The faulty stretch of a typed text, in characters from 1. Column 0 means the whole value.
  int column = 0;
  int length = 0;
};

enum class Severity { error, warning };

struct Diagnostic {
  Place place;
  Text message;
  Severity severity = Severity::error;

  // "place, column 7: message".
  [[nodiscard]] Text text() const;
};

using Diagnostics = std::vector<Diagnostic>;

bool has_errors(const Diagnostics& diagnostics);

// "path.key", or the key alone at the root.
std::string child(std::string_view path, std::string_view key);
std::string child(std::string_view path, std::size_t index);

// Whether `path` is `ancestor` or lies below it.
bool is_within(std::string_view path, std::string_view ancestor);

// Something that the user can act on. what() has one English line per diagnostic.
class Error : public std::exception {
 public:
  explicit Error(Diagnostics diagnostics);
  Error(Place place, Text message);
  explicit Error(Text message);

  [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
  [[nodiscard]] const char* what() const noexcept override { return lines_.c_str(); }

 private:
  Diagnostics diagnostics_;
  std::string lines_;
};

// The input is at fault (exit status 2). A plain Error, such as a full disk, is exit status 1.
class InputError : public Error {
 public:
  using Error::Error;
};

}  // namespace ansatz::core

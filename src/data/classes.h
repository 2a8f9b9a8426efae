// The names of classes: their order, and which of them a text means.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/diagnostic.h"

namespace ansatz::data {

constexpr std::size_t max_classes = 2000;

// By value if all are numbers. Otherwise without regard to case, and with "a9" before "a10".
void sort_naturally(std::vector<std::string>& names);

// Equal for "Yes", "YES" and "yes.", and for "1" and "1.0".
std::string likeness(const std::string& name);

class ClassIndex {
 public:
  explicit ClassIndex(std::span<const std::string> classes);

  // The class of this name, or else the only one of its likeness.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;

 private:
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::optional<std::size_t>> alike_;
};

// The fault of a sample whose target is none of the model's classes.
core::Text unknown_class(const std::string& name, const std::string& target,
                         std::span<const std::string> classes);

}  // namespace ansatz::data

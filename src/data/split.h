// Seeded, disjoint shares of a set of rows.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/random.h"
#include "core/schema.h"

namespace ansatz::data {

enum class Part { train, test, validation, predict };

constexpr std::array all_parts{Part::train, Part::test, Part::validation, Part::predict};

// "train", "test", "validation" or "predict".
const char* part_name(Part part);

// One T for each part.
template <class T>
struct ByPart : std::array<T, all_parts.size()> {
  T& operator[](Part part) { return this->at(static_cast<std::size_t>(part)); }
  const T& operator[](Part part) const { return this->at(static_cast<std::size_t>(part)); }
};

inline ByPart<std::size_t> sizes_of(const ByPart<std::vector<std::uint32_t>>& parts) {
  ByPart<std::size_t> sizes{};
  for (const Part part : all_parts) {
    sizes[part] = parts[part].size();
  }
  return sizes;
}

struct Split {
  double train = 0.7;
  double test = 0.2;
  double validation = 0.1;
  double predict = 0;
  bool operator==(const Split&) const = default;
  static const core::Properties& properties();
};

// Reports shares that sum to more than 1, and a training share of 0.
void check_split(const Split& split, const std::string& path, core::Diagnostics& diagnostics);

// Training is rounded to the nearest row, at least one; the others by largest remainder, so that
// no row is lost.
ByPart<std::size_t> split_sizes(const Split& split, std::size_t rows);

// Each part's rows, ascending. The training rows depend only on how many there are.
ByPart<std::vector<std::uint32_t>> split_rows(const Split& split, std::size_t rows,
                                              const core::Random& random);

// The same sizes, with each class in proportion. Every class has a training row, so there must be
// as many training rows as classes. The training rows depend on no other share.
ByPart<std::vector<std::uint32_t>> stratify_rows(const Split& split,
                                                 std::span<const std::uint32_t> class_of_row,
                                                 const core::Random& random);

}  // namespace ansatz::data

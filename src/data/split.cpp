#include "data/split.h"

#include <algorithm>
#include <cmath>

#include "core/descriptor.h"

namespace ansatz::data {
namespace {

// 0.7 + 0.2 + 0.1 is not exactly 1 in binary.
constexpr double share_tolerance = 1e-9;

}  // namespace

const char* part_name(Part part) {
  constexpr ByPart<const char*> names{{"train", "test", "validation", "predict"}};
  return names[part];
}

const core::Properties& Split::properties() {
  static const core::Properties all =
      core::Describe<Split>()
          .add("train", &Split::train, core::tr("Train"),
               core::tr("The share of each domain's points that the weights are fitted to."))
          .range(0, 1)
          .add("test", &Split::test, core::tr("Test"),
               core::tr("The share held back to judge the finished model."))
          .range(0, 1)
          .add("validation", &Split::validation, core::tr("Validation"),
               core::tr("The share held back to watch for overfitting while training runs."))
          .range(0, 1)
          .add("predict", &Split::predict, core::tr("Predict"),
               core::tr("The share held back for predictions, which are written as a table."))
          .range(0, 1)
          .record();
  return all;
}

void check_split(const Split& split, const std::string& path, core::Diagnostics& diagnostics) {
  const double sum = split.train + split.test + split.validation + split.predict;
  if (sum > 1 + share_tolerance) {
    diagnostics.push_back(
        {{path},
         core::tr("the shares sum to %1 (train %2, test %3, validation %4, predict %5), but may "
                  "sum to at most 1")
             .with(std::round(sum * 1e9) / 1e9, split.train, split.test, split.validation,
                   split.predict)});
  }
  if (split.train == 0) {
    diagnostics.push_back(
        {{core::child(path, "train")}, core::tr("a share of 0 leaves nothing to train on")});
  }
}

ByPart<std::size_t> split_sizes(const Split& split, std::size_t rows) {
  const ByPart<double> shares{{split.train, split.test, split.validation, split.predict}};
  ByPart<std::size_t> sizes{};
  ByPart<double> remainders{};
  double wanted = 0;
  std::size_t given = 0;
  for (const Part part : all_parts) {
    const double exact = shares[part] * static_cast<double>(rows);
    sizes[part] = static_cast<std::size_t>(exact);
    remainders[part] = exact - static_cast<double>(sizes[part]);
    wanted += exact;
    given += sizes[part];
  }
  // Training is rounded on its own, so that changing another share never changes its rows.
  const std::size_t total = std::min(rows, static_cast<std::size_t>(std::llround(wanted)));
  if (rows > 0 && (remainders[Part::train] >= 0.5 || sizes[Part::train] == 0)) {
    ++sizes[Part::train];
    ++given;
  }
  remainders[Part::train] = -1;
  for (; given < total; ++given) {
    const Part part = std::ranges::max(all_parts, {}, [&](Part p) { return remainders[p]; });
    ++sizes[part];
    remainders[part] = -1;
  }
  return sizes;
}

ByPart<std::vector<std::uint32_t>> split_rows(const Split& split, std::size_t rows,
                                              const core::Random& random) {
  const ByPart<std::size_t> sizes = split_sizes(split, rows);
  const std::vector<std::uint32_t> order = random.permutation(rows);
  ByPart<std::vector<std::uint32_t>> parts;
  auto next = order.begin();
  for (const Part part : all_parts) {
    const auto end = next + static_cast<std::ptrdiff_t>(sizes[part]);
    parts[part].assign(next, end);
    std::ranges::sort(parts[part]);
    next = end;
  }
  return parts;
}

}  // namespace ansatz::data

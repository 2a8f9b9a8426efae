#include "data/split.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/descriptor.h"

namespace ansatz::data {
namespace {

// 0.7 + 0.2 + 0.1 is not exactly 1 in binary.
constexpr double share_tolerance = 1e-9;

// Takes `seats` from the piles in proportion, and at least `least` from each that has any.
std::vector<std::size_t> apportion(std::size_t seats, const std::vector<std::size_t>& piles,
                                   std::size_t least) {
  const std::size_t total = std::accumulate(piles.begin(), piles.end(), std::size_t{0});
  std::vector<std::size_t> taken(piles.size());
  if (seats >= total) {
    return piles;
  }
  std::size_t sum = 0;
  for (std::size_t pile = 0; pile < piles.size(); ++pile) {
    taken[pile] = std::max(piles[pile] * seats / total, std::min(least, piles[pile]));
    sum += taken[pile];
  }
  // Each correction goes to the pile that is furthest from its quota.
  while (sum != seats) {
    const bool more = sum < seats;
    std::size_t best = piles.size();
    double furthest = -INFINITY;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
      const double owed = static_cast<double>(piles[pile] * seats) / static_cast<double>(total) -
                          static_cast<double>(taken[pile]);
      const bool can = more ? taken[pile] < piles[pile] : taken[pile] > least;
      if (can && (more ? owed : -owed) > furthest) {
        furthest = more ? owed : -owed;
        best = pile;
      }
    }
    taken.at(best) += more ? 1 : -1;
    sum += more ? 1 : -1;
  }
  return taken;
}

}  // namespace

const char* part_name(Part part) {
  constexpr ByPart<const char*> names{{"train", "test", "validation", "predict"}};
  return names[part];
}

const core::Properties& Split::properties() {
  static const core::Properties all =
      core::Describe<Split>()
          .add(
              "train", &Split::train, core::tr("Train"),
              core::tr("The share of each domain's points that the weights are fitted to. Raise it "
                       "when data are scarce, and lower the others so that all sum to at most 1."))
          .range(0, 1)
          .add(
              "test", &Split::test, core::tr("Test"),
              core::tr("The share held back to judge the finished model. Raise it if the test "
                       "figures vary much from seed to seed; lower it to leave more for training."))
          .range(0, 1)
          .add("validation", &Split::validation, core::tr("Validation"),
               core::tr("The share held back to watch for overfitting while training runs. Raise "
                        "it if the validation loss is erratic. Early stopping needs it above 0."))
          .range(0, 1)
          .add("predict", &Split::predict, core::tr("Predict"),
               core::tr(
                   "The share held back for predictions, which are written as a table. Leave it at "
                   "0 unless you want that table; a finished run can predict on any file."))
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

ByPart<std::vector<std::uint32_t>> stratify_rows(const Split& split,
                                                 std::span<const std::uint32_t> class_of_row,
                                                 const core::Random& random) {
  std::vector<std::vector<std::uint32_t>> members;
  for (const std::uint32_t row : random.permutation(class_of_row.size())) {
    members.resize(std::max<std::size_t>(members.size(), class_of_row[row] + 1));
    members[class_of_row[row]].push_back(row);
  }
  const ByPart<std::size_t> sizes = split_sizes(split, class_of_row.size());
  ByPart<std::vector<std::uint32_t>> parts;
  for (const Part part : all_parts) {
    std::vector<std::size_t> left(members.size());
    std::ranges::transform(members, left.begin(), [](const auto& rows) { return rows.size(); });
    const std::vector<std::size_t> taken =
        apportion(sizes[part], left, part == Part::train ? 1 : 0);
    for (std::size_t index = 0; index < members.size(); ++index) {
      std::vector<std::uint32_t>& rows = members[index];
      parts[part].insert(parts[part].end(), rows.end() - static_cast<std::ptrdiff_t>(taken[index]),
                         rows.end());
      rows.resize(rows.size() - taken[index]);
    }
    std::ranges::sort(parts[part]);
  }
  return parts;
}

}  // namespace ansatz::data

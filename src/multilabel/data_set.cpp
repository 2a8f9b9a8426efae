#include "multilabel/data_set.h"

#include <numeric>

#include "multilabel/rows_file.h"

namespace ansatz::multilabel {
namespace {

std::shared_ptr<const Rows> read_part(const std::filesystem::path& folder, const std::string& file,
                                      const std::string& dense, const char* key) {
  std::shared_ptr<const Rows> rows;
  try {
    rows = read_rows(folder / file, dense.empty() ? std::filesystem::path() : folder / dense);
  } catch (const core::InputError& error) {
    core::Diagnostics faults = error.diagnostics();
    faults.front().place.path = key;
    throw core::InputError(std::move(faults));
  }
  const core::Text fault =
      rows->size() == 0 ? core::tr("it has no rows")
      : rows->labels.indices.empty()
          ? core::tr("no row has a label; a matrix of features belongs under the dense features")
      : rows->features.indices.empty()
          ? core::tr("no row has a feature; write them as index:value, or name dense features")
          : core::Text();
  if (!fault.empty()) {
    throw core::InputError({key, core::Text::plain(file)}, fault);
  }
  return rows;
}

}  // namespace

std::vector<std::uint32_t> all_rows(const Rows& rows) {
  std::vector<std::uint32_t> all(rows.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

DataSet load(const Problem& problem, const std::filesystem::path& folder, data::Split split,
             std::int64_t seed) {
  DataSet set{read_part(folder, problem.train, problem.train_features, "problem.train")};
  const Rows& rows = *set.train_file;
  if (!problem.hash_features && rows.features.columns > most_features) {
    throw core::InputError(
        {"problem.hash_features"},
        core::tr("there are %1 features, and the limit is %2; hash them into fewer")
            .with(rows.features.columns, most_features));
  }
  if (!problem.test.empty()) {
    set.test_file = read_part(folder, problem.test, problem.test_features, "problem.test");
    split.train += std::exchange(split.test, 0);
  }
  set.parts = data::split_rows(split, rows.size(), core::Random(seed).fork("split"));
  if (set.test_file) {
    set.parts[data::Part::test] = all_rows(*set.test_file);
    const std::size_t columns = set.test_file->features.columns;
    if (!problem.test_features.empty() && columns != rows.features.columns) {
      throw core::InputError({"problem.test_features"},
                             core::tr("it has %1 columns, but the training rows have %2 features")
                                 .with(columns, rows.features.columns));
    }
  }
  set.encoding = fit_encoding(problem, rows, set.parts[data::Part::train]);
  return set;
}

}  // namespace ansatz::multilabel

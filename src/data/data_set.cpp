// Reads a source, splits its rows, fits the encoding, and remembers the latest result.
#include "data/data_set.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <utility>

#include "data/file_cache.h"
#include "data/image_folder.h"
#include "data/readers.h"
#include "data/scaling.h"

namespace ansatz::data {
namespace {

template <class Where>
Samples samples_of(const Source& source, const Where& where) {
  if (const auto* table = source.as<TableSource>()) {
    return read_samples(*table, where);
  }
  if (const auto* arrays = source.as<ArraySource>()) {
    return read_samples(*arrays, where);
  }
  return read_samples(*source.as<ImageSource>(), where);
}

void check_targets(const SourceKind& source, const Encoding& encoding) {
  std::vector<std::string> names;
  names.reserve(encoding.targets.size());
  for (const Variable& target : encoding.targets) {
    names.push_back(target.name);
    if (target.classes.size() == 1) {
      throw core::InputError(
          {"problem"}, core::tr("every sample of the target \"%1\" is \"%2\"; there must be two "
                                "classes or more to tell apart")
                           .with(target.name, target.classes.front()));
    }
  }
  for (const auto& [name, loss] : source.losses) {
    if (std::ranges::find(names, name) == names.end()) {
      throw core::InputError({"problem.losses"},
                             core::tr("there is no target \"%1\"; the nearest is \"%2\"")
                                 .with(name, core::nearest(name, names)));
    }
  }
}

std::vector<std::uint32_t> classes_of_rows(const SampleFile& file, std::size_t target) {
  std::vector<double> positions(file.rows.size());
  file.targets[target]->write(file.rows, positions.data(), 1);
  return {positions.begin(), positions.end()};
}

ByPart<std::vector<std::uint32_t>> split_main_file(const Samples& samples, bool stratify,
                                                   const Split& split, const core::Random& random) {
  const std::vector<Variable>& targets = samples.encoding.targets;
  const SampleFile& file = samples.files.front();
  const auto target = std::ranges::find_if(
      targets, [](const Variable& variable) { return !variable.classes.empty(); });
  if (!stratify || target == targets.end()) {
    return split_rows(split, file.rows.size(), random);
  }
  const std::vector<std::uint32_t> classes = classes_of_rows(file, target - targets.begin());
  std::vector<bool> present(target->classes.size());
  for (const std::uint32_t position : classes) {
    present[position] = true;
  }
  const std::size_t count = std::count(present.begin(), present.end(), true);
  if (const std::size_t room = split_sizes(split, classes.size())[Part::train]; room < count) {
    throw core::InputError(
        {"problem.stratify"},
        core::tr("\"%1\" has %2 classes, but there are only %3 training rows; give training a "
                 "larger share, or bring more samples")
            .with(target->name, count, room));
  }
  return stratify_rows(split, classes, random);
}

void warn_of_untrained_classes(Samples& samples, std::span<const std::uint32_t> training) {
  for (std::size_t index = 0; index < samples.encoding.targets.size(); ++index) {
    const Variable& target = samples.encoding.targets[index];
    if (target.classes.empty()) {
      continue;
    }
    const std::vector<std::uint32_t> classes = classes_of_rows(samples.files.front(), index);
    std::vector<bool> trained(target.classes.size());
    for (const std::uint32_t row : training) {
      trained[classes[row]] = true;
    }
    if (const auto first = std::find(trained.begin(), trained.end(), false);
        first != trained.end()) {
      samples.warnings.push_back(data_warning(
          {"problem"},
          core::tr("classes of \"%1\" without a training row, which cannot be learnt: %2, such as "
                   "\"%3\"")
              .with(target.name, std::count(first, trained.end(), false),
                    target.classes[first - trained.begin()])));
    }
  }
}

DataSet read_and_fit(const Source& source, const std::filesystem::path& folder, Split split,
                     std::int64_t seed) {
  Samples samples = samples_of(source, folder);
  check_targets(*source, samples.encoding);
  const bool test_file = samples.files.size() > 1;
  if (test_file) {
    split.train += std::exchange(split.test, 0);
  }
  DataSet set;
  set.parts = split_main_file(samples, source->stratify, split, core::Random(seed).fork("split"));
  if (test_file) {
    set.parts[Part::test].resize(samples.files.back().rows.size());
    std::iota(set.parts[Part::test].begin(), set.parts[Part::test].end(),
              samples.files.front().rows.size());
  }
  warn_of_untrained_classes(samples, set.parts[Part::train]);
  fit_scaling(samples, *source, set.parts[Part::train]);
  set.encoding = samples.encoding;
  set.warnings = std::exchange(samples.warnings, {});
  set.rows = encoded_rows(std::move(samples));
  return set;
}

// All that a data set depends on.
struct LoadRequest {
  Source source;
  Split split;
  std::int64_t seed = 0;
  std::string stamps;
  bool operator==(const LoadRequest&) const = default;
};

LoadRequest request_for(const Source& source, const std::filesystem::path& folder,
                        const Split& split, std::int64_t seed) {
  LoadRequest request{source, split, seed};
  request.source->workers = 0;
  for (const std::string* name : request.source->file_names()) {
    if (name->empty()) {
      continue;
    }
    read_for_setting("problem", [&] {
      request.stamps += source.as<ImageSource>() != nullptr ? stamp_of(list_images(folder / *name))
                                                            : file_stamp(folder / *name);
    });
  }
  return request;
}

}  // namespace

DataSet load(const Source& source, const std::filesystem::path& folder, const Split& split,
             std::int64_t seed) {
  core::Diagnostics faults;
  check_split(split, "training.split", faults);
  if (!faults.empty()) {
    throw core::InputError(std::move(faults));
  }
  static std::mutex mutex;
  static std::optional<std::pair<LoadRequest, DataSet>> latest;
  const std::lock_guard lock(mutex);
  LoadRequest request = request_for(source, folder, split, seed);
  if (!latest || latest->first != request) {
    // The old rows make room for the new.
    latest.reset();
    latest.emplace(std::move(request), read_and_fit(source, folder, split, seed));
  }
  return latest->second;
}

std::shared_ptr<const Rows> load_like(const Source& source, const Encoding& encoding,
                                      std::span<const std::filesystem::path> paths,
                                      Targets targets) {
  if (paths.empty()) {
    throw core::InputError(core::tr("no file of samples is given"));
  }
  return encoded_rows(samples_of(source, OtherFiles{encoding, paths, targets}));
}

}  // namespace ansatz::data

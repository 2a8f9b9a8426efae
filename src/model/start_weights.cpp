#include "model/start_weights.h"

#include <map>
#include <mutex>

#include "io/safetensors.h"
#include "model/composition.h"

namespace ansatz::model {
namespace {

// A window lowers the graph after every edit, so the latest file is kept while it is unchanged.
std::shared_ptr<const io::TensorFile> read_start_weights(const std::filesystem::path& path) {
  using Stamp = std::tuple<std::filesystem::path, std::uintmax_t, std::filesystem::file_time_type>;
  static std::mutex mutex;
  static Stamp stamp;
  static std::shared_ptr<const io::TensorFile> latest;

  std::error_code ignored;  // Reading says what is wrong.
  const Stamp now{path, std::filesystem::file_size(path, ignored),
                  std::filesystem::last_write_time(path, ignored)};
  const std::scoped_lock lock(mutex);
  if (!latest || now != stamp) {
    latest = std::make_shared<const io::TensorFile>(io::read_safetensors(path));
    stamp = now;
  }
  return latest;
}

// An export also holds the constants of scale operations, as NODE.factor2 and the like.
bool names_a_scale_constant(std::string_view name) {
  name = name.substr(0, name.find_last_not_of("0123456789") + 1);
  return name.ends_with(".factor") || name.ends_with(".offset");
}

// `matches` gets the file's tensor for each of the network's, or null.
WeightReport compare_weights(const Network& network, const io::TensorFile& file,
                             std::vector<const io::Tensor*>& matches) {
  std::map<std::string_view, const io::Tensor*> left;
  for (const io::Tensor& stored : file.tensors) {
    left.emplace(stored.name, &stored);
  }
  WeightReport report;
  for (const Tensor& tensor : network.tensors) {
    const auto found = left.extract(tensor.name);
    const bool fits = found && found.mapped()->shape == tensor.shape;
    matches.push_back(fits ? found.mapped() : nullptr);
    if (fits) {
      report.matched.push_back(tensor.name);
    } else {
      (found ? report.other_shape : report.missing).push_back(tensor.name);
    }
  }
  for (const auto& [name, stored] : left) {
    if (!names_a_scale_constant(name)) {
      report.unused.emplace_back(name);
    }
  }
  return report;
}

}  // namespace

WeightReport match_weights(const Network& network, const std::filesystem::path& file) {
  std::vector<const io::Tensor*> matches;
  return compare_weights(network, *read_start_weights(file), matches);
}

void start_from_file(Network& network, const std::filesystem::path& file, Faults& faults) {
  std::shared_ptr<const io::TensorFile> stored;
  try {
    stored = read_start_weights(file);
  } catch (const core::InputError& error) {
    faults.error("model.weights", error.diagnostics().front().text());
    return;
  }
  std::vector<const io::Tensor*> matches;
  const WeightReport report = compare_weights(network, *stored, matches);
  for (std::size_t index = 0; index < matches.size(); ++index) {
    if (matches[index] != nullptr) {
      network.tensors[index].start = {stored, &matches[index]->values};
    }
  }

  core::Text summary = core::tr("%1 of the network's %2 tensors start from this file")
                           .with(report.matched.size(), network.tensors.size());
  const auto append = [&summary](const core::Text& part, const std::vector<std::string>& names) {
    summary = names.empty() ? summary : part.with(summary, some_names(names));
  };
  append(core::tr("%1; it has another shape for %2"), report.other_shape);
  append(core::tr("%1; it lacks %2"), report.missing);
  append(core::tr("%1; no node takes its %2"), report.unused);
  if (report.matched.size() < network.tensors.size() || !report.unused.empty()) {
    faults.warn("model.weights", summary);
  }
}

}  // namespace ansatz::model

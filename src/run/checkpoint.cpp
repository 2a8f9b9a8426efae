#include "run/checkpoint.h"

#include "io/safetensors.h"

namespace ansatz::run {
namespace {

constexpr const char* format_key = "ansatz_checkpoint";

}  // namespace

core::Arrays arrays_of(const train::Snapshot& snapshot) {
  return {{"parameters", snapshot.weights.parameters},
          {"buffers", snapshot.weights.buffers},
          {"unknowns", snapshot.unknowns}};
}

train::Snapshot snapshot_in(core::Arrays& arrays, const Job& job) {
  train::Snapshot snapshot;
  snapshot.weights.parameters.resize(job.network.parameter_count);
  snapshot.weights.buffers.resize(job.network.buffer_count);
  snapshot.unknowns.resize(job.project.equations().unknowns.size());
  core::Archive archive(arrays, core::Archive::Direction::restore);
  archive.sync("parameters", snapshot.weights.parameters);
  archive.sync("buffers", snapshot.weights.buffers);
  archive.sync("unknowns", snapshot.unknowns);
  return snapshot;
}

void write_checkpoint(const std::filesystem::path& path, core::Arrays arrays) {
  io::TensorFile file{.metadata = {{format_key, std::to_string(project::current_format)}}};
  for (auto& entry : arrays) {
    file.tensors.push_back({entry.first, {entry.second.size()}, std::move(entry.second)});
  }
  io::write_safetensors(path, file);
}

core::Arrays read_checkpoint(const std::filesystem::path& path) {
  io::TensorFile file = io::read_safetensors(path);
  if (file.metadata[format_key] != std::to_string(project::current_format)) {
    throw core::InputError({.label = core::Text::plain(path.string())},
                           core::tr("it is not a checkpoint of format %1, which this Ansatz reads")
                               .with(project::current_format));
  }
  core::Arrays arrays;
  for (io::Tensor& tensor : file.tensors) {
    arrays[tensor.name] = std::move(tensor.values);
  }
  return arrays;
}

}  // namespace ansatz::run

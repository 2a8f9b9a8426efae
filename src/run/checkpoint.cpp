#include "run/checkpoint.h"

#include "io/file.h"
#include "io/safetensors.h"

namespace ansatz::run {
namespace {

constexpr const char* format_key = "ansatz_checkpoint";
constexpr const char* checksum_key = "crc32";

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
  file.metadata[checksum_key] = std::to_string(io::tensors_checksum(file));
  io::write_safetensors(path, file);
}

core::Arrays read_checkpoint(const std::filesystem::path& path) {
  io::TensorFile file = io::read_safetensors(path);
  if (file.metadata[format_key] != std::to_string(project::current_format)) {
    throw core::InputError({.label = core::Text::plain(path.string())},
                           core::tr("it is not a checkpoint of format %1, which this Ansatz reads")
                               .with(project::current_format));
  }
  if (file.metadata[checksum_key] != std::to_string(io::tensors_checksum(file))) {
    throw core::InputError(io::file_place(path), core::tr("it is damaged: its checksum is wrong"));
  }
  core::Arrays arrays;
  for (io::Tensor& tensor : file.tensors) {
    arrays[tensor.name] = std::move(tensor.values);
  }
  return arrays;
}

void write_state(const RunFolder& run, core::Arrays arrays, bool keep_last) {
  // A second name, where there can be one, so that the last is there at every moment.
  if (std::error_code refused; keep_last && std::filesystem::exists(run.last(), refused)) {
    std::filesystem::remove(run.previous(), refused);
    std::filesystem::create_hard_link(run.last(), run.previous(), refused);
    if (refused) {
      std::filesystem::copy_file(run.last(), run.previous(), refused);
    }
  }
  write_checkpoint(run.last(), std::move(arrays));
}

SoundCheckpoint read_sound_checkpoint(const RunFolder& run, bool best) {
  std::optional<core::Diagnostics> first_fault;
  const std::array files{run.best(), run.last(), run.previous()};
  for (const std::filesystem::path& file : std::span(files).subspan(best ? 0 : 1)) {
    try {
      SoundCheckpoint found{read_checkpoint(file)};
      if (first_fault) {
        found.warning = core::tr("%1; %2 is used instead")
                            .with(first_fault->front().text(), file.filename().string());
      }
      return found;
    } catch (const core::InputError& error) {
      first_fault = first_fault.value_or(error.diagnostics());
    }
  }
  throw core::InputError(*first_fault);
}

}  // namespace ansatz::run

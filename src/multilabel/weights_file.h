// The weights of a model, on disk. Labels are appended as they finish, in any order, so a run that
// ends at any moment leaves a model of the finished ones. docs/multilabel.md gives the layout.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <span>

#include "multilabel/label.h"

namespace ansatz::multilabel {

struct ModelShape {
  std::uint32_t columns = 0;  // with the bias
  std::uint32_t labels = 0;
  bool operator==(const ModelShape&) const = default;
};

// Throws InputError.
ModelShape read_model_shape(const std::filesystem::path& path);

// The labels that a file held when it was opened. Only their reports stay in memory.
class WeightsFile {
 public:
  enum class Damage { refuse, stop_there };

  // A last label that is cut short is left out. Throws InputError.
  explicit WeightsFile(std::filesystem::path path, Damage damage = Damage::refuse);

  [[nodiscard]] ModelShape shape() const { return shape_; }
  // In ascending order of labels.
  [[nodiscard]] const std::vector<LabelReport>& reports() const { return reports_; }
  // Up to the end of the last sound label.
  [[nodiscard]] std::uintmax_t sound_bytes() const { return sound_bytes_; }

  // The label's position among the reports.
  [[nodiscard]] std::optional<std::size_t> find(std::uint32_t label) const;
  // Any thread may call it. Throws InputError.
  [[nodiscard]] Label read(std::size_t position) const;

 private:
  std::filesystem::path path_;
  ModelShape shape_;
  std::vector<LabelReport> reports_;
  std::vector<std::uintmax_t> offsets_;
  std::uintmax_t sound_bytes_ = 0;
  mutable std::mutex mutex_;
  mutable std::ifstream file_;
};

// Labels as a file holds them, to pass between processes.
std::string records_of(std::span<const Label> labels);
std::vector<Label> labels_in(const std::string& records);

// Every function throws Error if it cannot write.
class WeightsWriter {
 public:
  static void create(const std::filesystem::path& path, ModelShape shape);

  // Goes on after the first `bytes`.
  WeightsWriter(std::filesystem::path path, std::uintmax_t bytes);

  void append(std::span<const Label> labels);

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace ansatz::multilabel

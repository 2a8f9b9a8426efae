// A problem on data as the user states it: where the samples are, which of their variables are
// inputs and targets, and what counts as a miss. It may be an invalid draft.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/variant.h"

namespace ansatz::data {

enum class LossType { mse, mae, huber, hinge, binary_cross_entropy, categorical_cross_entropy };
std::vector<core::Choice> choices_of(LossType);

struct Loss {
  LossType type = LossType::mse;
  double weight = 1;
  double delta = 1;            // Huber's
  double label_smoothing = 0;  // of the cross-entropies
  bool operator==(const Loss&) const = default;
  static const core::Properties& properties();
};

struct SourceKind : core::Options {
  bool standardise = true;
  bool stratify = true;      // by the first target that has classes
  std::int64_t workers = 1;  // threads that prepare batches ahead; 0 leaves it to the trainer
  std::optional<Loss> loss;  // none: mse for numbers, categorical_cross_entropy for classes
  core::Named<Loss> losses;  // by target, in place of `loss`

  // Its entry in `losses`, or else `loss`.
  [[nodiscard]] std::optional<Loss> loss_of(const std::string& target) const;

  // Of files and folders, also the empty ones.
  virtual std::vector<std::string*> file_names() = 0;

  static const core::Family& family();
};

using Source = core::Variant<SourceKind>;

// What becomes of a row with an empty input. One with an empty target is refused, or else skipped.
enum class EmptyCells { refuse, skip, fill };
std::vector<core::Choice> choices_of(EmptyCells);

// "table": delimited text with a header.
struct TableSource final : SourceKind {
  std::string file;
  std::string test_file;
  std::vector<std::string> targets;
  std::vector<std::string> inputs;      // empty for all others; may include targets
  std::vector<std::string> ignore;      // with no `inputs` listed
  std::vector<std::string> categories;  // columns of numbers that are to be taken for classes
  EmptyCells empty_cells = EmptyCells::fill;

  std::vector<std::string*> file_names() override;
};

// One variable, with the samples along its first axis, in an npy, npz or IDX file.
struct Array {
  std::string name;
  std::string file;
  std::string key;  // within an npz file
  std::string test_file;
  std::string test_key;
  std::optional<bool> categorical;   // none: a target of one integer a sample is
  std::vector<std::string> classes;  // the names of 0, 1, ...
  bool operator==(const Array&) const = default;
  static const core::Properties& properties();
};

// "arrays".
struct ArraySource final : SourceKind {
  std::vector<Array> inputs;
  std::vector<Array> targets;

  std::vector<std::string*> file_names() override;
};

constexpr std::int64_t longest_image_side = 4096;

// "images": a folder for each class. The variables are "image" and "class".
struct ImageSource final : SourceKind {
  std::string folder;
  std::string test_folder;
  std::vector<std::int64_t> size;  // height and width; empty for those of the first image
  std::optional<bool> colour;      // none: as the first image is
  bool reconstruct = false;        // the target is the image itself

  std::vector<std::string*> file_names() override;
};

}  // namespace ansatz::data

// What the reader of each kind of source gives, before it is split and its scaling is fitted.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "data/data_set.h"

namespace ansatz::data {

// One variable in one file.
class Values {
 public:
  virtual ~Values() = default;

  // Writes the sample rows[i] at out + i * stride: its numbers, channels first, or the position of
  // its class. An empty cell and an unseen class are NaN.
  virtual void write(std::span<const std::uint32_t> rows, double* out,
                     std::size_t stride) const = 0;

  // Whether they are levels from 0 to 255.
  [[nodiscard]] virtual bool are_bytes() const { return false; }
};

// The samples of a table, a folder, or a set of arrays.
struct SampleFile {
  std::vector<std::uint32_t> rows;  // those of the file that are not skipped
  std::vector<std::shared_ptr<const Values>> inputs;
  std::vector<std::shared_ptr<const Values>> targets;  // none if they are ignored
  std::function<core::Text(std::size_t row)> place;

  void keep_all(std::size_t count);
};

struct Samples {
  // Without scaling. A variable whose empty cells may be filled has a fill of 0.
  Encoding encoding;
  std::vector<SampleFile> files;  // of a source: the main one, and perhaps one to test on
  core::Diagnostics warnings;
};

std::shared_ptr<const Rows> encoded_rows(Samples samples);

core::Diagnostic data_warning(core::Place place, core::Text message);

// Runs `read`, and ties the faults that it finds in a file to the setting that names the file.
void read_for_setting(const std::string& setting, const std::function<void()>& read);

// Whether the target's loss is of this type.
bool has_loss(const SourceKind& source, const std::string& target, LossType type);

}  // namespace ansatz::data

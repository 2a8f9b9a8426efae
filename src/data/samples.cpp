// Rows that are encoded as they are gathered, so that the samples stay as small as in their files.
#include "data/samples.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ansatz::data {
namespace {

// Turns the position at the start of each row's stretch into a 1 among zeros.
void spread_classes(double* out, std::size_t rows, std::size_t stride, std::size_t classes) {
  for (std::size_t row = 0; row < rows; ++row, out += stride) {
    const double position = *out;
    std::fill_n(out, classes, 0.0);
    if (!std::isnan(position)) {
      out[static_cast<std::size_t>(position)] = 1;
    }
  }
}

class EncodedRows final : public Rows {
 public:
  explicit EncodedRows(Samples samples)
      : samples_(std::move(samples)),
        input_width_(samples_.encoding.input_width()),
        target_width_(samples_.encoding.target_width()) {
    for (const SampleFile& file : samples_.files) {
      starts_.push_back(starts_.back() + file.rows.size());
    }
  }

  [[nodiscard]] std::size_t size() const override { return starts_.back(); }

  void gather(std::span<const std::uint32_t> rows, std::span<double> inputs,
              std::span<double> targets) const override {
    // A table is written column by column, so a run of rows should stay in the cache.
    constexpr std::size_t longest_run = 128;
    std::vector<std::uint32_t> run;
    run.reserve(longest_run);
    for (std::size_t first = 0; first < rows.size(); first += run.size()) {
      const std::size_t index = file_of(rows[first]);
      const SampleFile& file = samples_.files.at(index);
      run.clear();
      for (const std::uint32_t row : rows.subspan(first)) {
        if (run.size() == longest_run || row < starts_[index] || row >= starts_[index + 1]) {
          break;
        }
        run.push_back(file.rows[row - starts_[index]]);
      }
      if (!inputs.empty()) {
        write_inputs(file, run, inputs.data() + first * input_width_);
      }
      if (!targets.empty()) {
        write_targets(file, run, targets.data() + first * target_width_);
      }
    }
  }

  [[nodiscard]] core::Text place(std::size_t row) const override {
    const std::size_t index = file_of(row);
    const SampleFile& file = samples_.files.at(index);
    return file.place(file.rows[row - starts_[index]]);
  }

  [[nodiscard]] core::Diagnostics warnings() const override { return samples_.warnings; }

 private:
  [[nodiscard]] std::size_t file_of(std::size_t row) const {
    return std::ranges::upper_bound(starts_, row) - starts_.begin() - 1;
  }

  void write_inputs(const SampleFile& file, std::span<const std::uint32_t> rows,
                    double* out) const {
    for (std::size_t index = 0; index < file.inputs.size(); ++index) {
      const Variable& variable = samples_.encoding.inputs[index];
      file.inputs[index]->write(rows, out, input_width_);
      if (!variable.classes.empty()) {
        spread_classes(out, rows.size(), input_width_, variable.classes.size());
      } else if (variable.fill) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
          double& cell = out[row * input_width_];
          cell = std::isnan(cell) ? *variable.fill : cell;
        }
      }
      out += variable.classes.empty() ? variable.size() : variable.classes.size();
    }
  }

  void write_targets(const SampleFile& file, std::span<const std::uint32_t> rows,
                     double* out) const {
    if (file.targets.empty()) {
      std::fill_n(out, rows.size() * target_width_, 0.0);
    }
    for (std::size_t index = 0; index < file.targets.size(); ++index) {
      file.targets[index]->write(rows, out, target_width_);
      out += samples_.encoding.targets[index].size();
    }
  }

  Samples samples_;
  std::size_t input_width_;
  std::size_t target_width_;
  std::vector<std::size_t> starts_{0};  // each file's first row, and the end
};

}  // namespace

void SampleFile::keep_all(std::size_t count) {
  rows.resize(count);
  std::iota(rows.begin(), rows.end(), 0);
}

std::shared_ptr<const Rows> encoded_rows(Samples samples) {
  return std::make_shared<EncodedRows>(std::move(samples));
}

core::Diagnostic data_warning(core::Place place, core::Text message) {
  return {std::move(place), std::move(message), core::Severity::warning};
}

void read_for_setting(const std::string& setting, const std::function<void()>& read) {
  try {
    read();
  } catch (const core::InputError& error) {
    core::Diagnostics faults = error.diagnostics();
    for (core::Diagnostic& fault : faults) {
      fault.place.path = fault.place.path.empty() ? setting : fault.place.path;
    }
    throw core::InputError(std::move(faults));
  }
}

bool has_loss(const SourceKind& source, const std::string& target, LossType type) {
  const std::optional<Loss> loss = source.loss_of(target);
  return loss && loss->type == type;
}

}  // namespace ansatz::data

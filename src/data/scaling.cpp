// One pass over the training rows for each variable.
#include "data/scaling.h"

#include <algorithm>
#include <cmath>

namespace ansatz::data {
namespace {

// Calls visit(row, sample) for each of the rows.
template <class Visit>
void for_samples(const Values& values, std::size_t size, std::span<const std::uint32_t> rows,
                 Visit visit) {
  const std::size_t step = std::max<std::size_t>(1, 4096 / size);
  std::vector<double> block(step * size);
  for (std::size_t first = 0; first < rows.size(); first += step) {
    const auto some = rows.subspan(first, std::min(step, rows.size() - first));
    values.write(some, block.data(), size);
    for (std::size_t index = 0; index < some.size(); ++index) {
      visit(some[index], block.data() + index * size);
    }
  }
}

// Sums of the distances from the first value, so that a large mean costs no digits.
class Moments {
 public:
  // Leaves out an empty cell.
  void add(const double* values, std::size_t count) {
    if (std::isnan(values[0])) {
      return;
    }
    origin_ = count_ == 0 ? values[0] : origin_;
    double sum = 0;
    double squares = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const double distance = values[index] - origin_;
      sum += distance;
      squares += distance * distance;
    }
    sum_ += sum;
    squares_ += squares;
    count_ += static_cast<double>(count);
  }

  [[nodiscard]] double mean() const { return count_ == 0 ? 0 : origin_ + sum_ / count_; }
  [[nodiscard]] bool is_finite() const { return std::isfinite(squares_); }

  // Of the population. A spread that is only rounding counts as none.
  [[nodiscard]] double deviation() const {
    const double count = std::max(count_, 1.0);
    const double spread = std::sqrt(std::max(0.0, squares_ / count - std::pow(sum_ / count, 2)));
    return spread > 1e-15 * std::abs(mean()) ? spread : 0;
  }

 private:
  double origin_ = 0;
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

std::size_t channels_of(const Variable& variable) {
  return variable.shape.empty() ? 1 : variable.shape.front();
}

void scale_as_bytes(Variable& variable) {
  variable.mean.assign(channels_of(variable), 0);
  variable.deviation.assign(channels_of(variable), 255);
}

class ScalingFit {
 public:
  ScalingFit(const SourceKind& source, const SampleFile& file,
             std::span<const std::uint32_t> training)
      : source_(source), rows_(training.size()) {
    std::ranges::transform(training, rows_.begin(),
                           [&](std::uint32_t row) { return file.rows[row]; });
  }

  void fit(Variable& variable, const Values& values) {
    if (variable.classes.size() == 1) {
      constants_.push_back(variable.name);
    }
    if (!variable.classes.empty()) {
      return;
    }
    if (!source_.standardise && variable.shape.size() > 1 && values.are_bytes()) {
      scale_as_bytes(variable);
    }
    if (!source_.standardise && !variable.fill) {
      return;
    }
    std::vector<Moments> channels(channels_of(variable));
    const std::size_t each = variable.size() / channels.size();
    for_samples(values, variable.size(), rows_, [&](std::uint32_t, const double* sample) {
      for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        channels[channel].add(sample + channel * each, each);
      }
    });
    if (!std::ranges::all_of(channels, &Moments::is_finite)) {
      throw core::InputError({"problem"}, core::tr("the numbers of \"%1\" are too large to square; "
                                                   "give them in a larger unit")
                                              .with(variable.name));
    }
    if (variable.fill) {
      variable.fill = channels.front().mean();
    }
    if (std::ranges::max(channels, {}, &Moments::deviation).deviation() == 0) {
      constants_.push_back(variable.name);
    }
    for (std::size_t index = 0; source_.standardise && index < channels.size(); ++index) {
      const double deviation = channels[index].deviation();
      variable.mean.push_back(channels[index].mean());
      variable.deviation.push_back(deviation == 0 ? 1 : deviation);
    }
  }

  void warn(core::Diagnostics& warnings) const {
    constexpr std::size_t most_named = 5;
    if (constants_.empty()) {
      return;
    }
    const std::string names =
        core::join(std::span(constants_).first(std::min(most_named, constants_.size())));
    warnings.push_back(data_warning(
        {"problem"},
        core::tr("the same in every training row, and so of no use: %1")
            .with(constants_.size() <= most_named
                      ? core::Text::plain(names)
                      : core::tr("%1 and %2 more").with(names, constants_.size() - most_named))));
  }

 private:
  const SourceKind& source_;
  std::vector<std::uint32_t> rows_;
  std::vector<std::string> constants_;
};

void check_probabilities(const Variable& variable, const SampleFile& file, const Values& values) {
  const std::size_t size = variable.size();
  for_samples(values, size, file.rows, [&](std::uint32_t row, const double* sample) {
    for (const double value : std::span(sample, size)) {
      if (value < 0 || value > 1) {
        throw core::InputError(
            {"problem.loss", file.place(row)},
            core::tr("\"%1\" is %2, but a cross-entropy needs classes, or targets from 0 to 1; "
                     "make it a category, or choose another loss")
                .with(variable.name, value));
      }
    }
  });
}

}  // namespace

void fit_scaling(Samples& samples, const SourceKind& source,
                 std::span<const std::uint32_t> training) {
  const SampleFile& main = samples.files.front();
  ScalingFit fit(source, main, training);
  for (std::size_t index = 0; index < main.inputs.size(); ++index) {
    fit.fit(samples.encoding.inputs[index], *main.inputs[index]);
  }
  for (std::size_t index = 0; index < main.targets.size(); ++index) {
    Variable& target = samples.encoding.targets[index];
    if (!target.classes.empty() || has_loss(source, target.name, LossType::hinge)) {
      continue;
    }
    const bool binary = has_loss(source, target.name, LossType::binary_cross_entropy);
    if (binary && target.size() > 1 && main.targets[index]->are_bytes()) {
      scale_as_bytes(target);
    } else if (binary || has_loss(source, target.name, LossType::categorical_cross_entropy)) {
      for (const SampleFile& file : samples.files) {
        check_probabilities(target, file, *file.targets[index]);
      }
    } else {
      fit.fit(target, *main.targets[index]);
    }
  }
  fit.warn(samples.warnings);
}

}  // namespace ansatz::data

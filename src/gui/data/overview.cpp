#include "gui/data/overview.h"

#include <cmath>

#include "data/data_set.h"
#include "data/preview.h"
#include "gui/common/text.h"
#include "gui/data/samples.h"
#include "gui/plots/pyramid.h"

namespace ansatz::gui {
namespace {

constexpr std::size_t most_balances = 20;
constexpr std::size_t balance_bins = 24;

// values[i][part][row] of the target that lies at offsets[i] in a row.
std::vector<data::ByPart<std::vector<double>>> target_values(
    const data::DataSet& set, const std::vector<std::size_t>& offsets) {
  constexpr std::size_t rows_at_once = 64;
  const std::size_t width = set.encoding.target_width();
  std::vector<data::ByPart<std::vector<double>>> values(offsets.size());
  std::vector<double> targets;
  for (const data::Part part : data::all_parts) {
    std::span<const std::uint32_t> rest = set.parts[part];
    while (!rest.empty() && !offsets.empty()) {
      const std::size_t count = std::min(rest.size(), rows_at_once);
      targets.resize(count * width);
      set.rows->gather(rest.first(count), {}, targets);
      rest = rest.subspan(count);
      for (std::size_t target = 0; target < offsets.size(); ++target) {
        for (std::size_t row = 0; row < count; ++row) {
          values[target][part].push_back(targets[row * width + offsets[target]]);
        }
      }
    }
  }
  return values;
}

Balance balance_of(const data::Variable& target, const data::ByPart<std::vector<double>>& values) {
  Balance balance{.target = to_qt(target.name), .of_classes = !target.classes.empty()};
  for (const std::string& name : target.classes) {
    balance.labels.append(to_qt(name));
  }
  double first = 0;
  double bin_width = 1;
  if (!balance.of_classes) {
    ValueExtent extent;
    for (const std::vector<double>& part : values) {
      std::ranges::for_each(part, [&extent](double value) { extent.add(value); });
    }
    const std::size_t bins = extent.max > extent.min ? balance_bins : 1;
    first = extent.min;
    bin_width = (extent.max - extent.min) / static_cast<double>(bins);
    for (std::size_t bin = 0; bin < bins; ++bin) {
      balance.labels.append(
          QString::number(first + (static_cast<double>(bin) + 0.5) * bin_width, 'g', 4));
    }
  }
  balance.counts.resize(balance.labels.size(), {});
  const auto last = static_cast<double>(balance.counts.size() - 1);
  for (const data::Part part : data::all_parts) {
    for (const double value : values[part]) {
      // fmin() takes the NaN of a bin without width for the last.
      const double bin = std::fmax(std::fmin((value - first) / bin_width, last), 0);
      ++balance.counts[static_cast<std::size_t>(bin)][part];
    }
  }
  return balance;
}

std::vector<Balance> balances_of(const data::DataSet& set) {
  std::vector<const data::Variable*> targets;
  std::vector<std::size_t> offsets;
  std::size_t offset = 0;
  for (const data::Variable& target : set.encoding.targets) {
    if (target.size() == 1 && targets.size() < most_balances) {
      targets.push_back(&target);
      offsets.push_back(offset);
    }
    offset += target.size();
  }
  const std::vector<data::ByPart<std::vector<double>>> values = target_values(set, offsets);
  std::vector<Balance> balances;
  balances.reserve(targets.size());
  for (std::size_t target = 0; target < targets.size(); ++target) {
    balances.push_back(balance_of(*targets[target], values[target]));
  }
  return balances;
}

std::vector<SampleGlimpse> glimpses_of(const data::DataSet& set) {
  const std::vector<std::uint32_t>& rows = set.parts[data::Part::train];
  const SampleCells input_cells(set.encoding, false);
  const SampleCells target_cells(set.encoding, true);
  Thumbnails thumbnails(set.encoding);
  std::vector<double> inputs(set.encoding.input_width());
  std::vector<double> targets(set.encoding.target_width());
  std::vector<SampleGlimpse> glimpses(std::min(rows.size(), data::preview_rows));
  for (std::size_t index = 0; index < glimpses.size(); ++index) {
    const std::uint32_t row = rows[index * rows.size() / glimpses.size()];
    set.rows->gather({&row, 1}, inputs, targets);
    thumbnails.add(inputs);
    glimpses[index] = {.place = translated(set.rows->place(row)),
                       .inputs = input_cells.texts(inputs),
                       .targets = target_cells.texts(targets)};
  }
  const std::vector<QImage> images = thumbnails.images();
  for (std::size_t index = 0; index < images.size(); ++index) {
    glimpses[index].picture = images[index];
  }
  return glimpses;
}

}  // namespace

DataOverview overview_of(const project::Project& project, const std::filesystem::path& folder) {
  const data::Source& source = *project.source();
  const data::DataSet set =
      data::load(source, folder, project.training.split, project.training.seed);
  DataOverview overview{.encoding = set.encoding, .balances = balances_of(set)};
  for (const data::Part part : data::all_parts) {
    overview.rows[part] = set.parts[part].size();
  }
  // A table has a preview of its own.
  if (source.as<data::TableSource>() == nullptr) {
    overview.samples = glimpses_of(set);
  }
  return overview;
}

}  // namespace ansatz::gui

#include "multilabel/costs.h"

#include <cmath>

#include "io/table.h"

namespace ansatz::multilabel {
namespace {

void read_costs(const std::filesystem::path& path, std::vector<Cost>& costs) {
  const core::Place place{"problem.classifier.weighting_file", core::Text::plain(path.string())};
  const io::Table table =
      io::read_table(path, std::array<std::string, 3>{"label", "positive", "negative"});
  const auto labels = table.find("label");
  const auto positives = table.find("positive");
  const auto negatives = table.find("negative");
  if (!labels || !positives) {
    throw core::InputError(place, core::tr("it needs the columns label and positive"));
  }
  std::vector<bool> listed(costs.size());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const double label = table.columns[*labels][row];
    if (label < 0 || label >= costs.size() || label != std::floor(label)) {
      throw core::InputError(
          place,
          core::tr("there is no label %1; the labels are 0 to %2").with(label, costs.size() - 1));
    }
    const auto index = static_cast<std::size_t>(label);
    if (listed[index]) {
      throw core::InputError(place, core::tr("the label %1 is listed twice").with(label));
    }
    listed[index] = true;
    const auto weight_in = [&](std::size_t column) {
      const double weight = table.columns[column][row];
      if (weight < 1e-9 || weight > 1e9) {
        throw core::InputError(
            place, core::tr("the label %1 has the weight %2; weights lie between 1e-9 and 1e9")
                       .with(label, weight));
      }
      return static_cast<float>(weight);
    };
    costs[index] = {weight_in(*positives), negatives ? weight_in(*negatives) : 1};
  }
}

}  // namespace

double inverse_propensity(const Classifier& classifier, const Encoding& encoding,
                          std::size_t label) {
  const double rows = label < encoding.labels() ? encoding.label_rows[label] : 0;
  const double b = classifier.propensity_b;
  return 1 + std::max(std::log(encoding.rows) - 1, 0.0) *
                 std::pow((b + 1) / (rows + b), classifier.propensity_a);
}

std::vector<Cost> costs_of(const Classifier& classifier, const Encoding& encoding,
                           const std::filesystem::path& folder) {
  std::vector<Cost> costs(encoding.labels());
  if (classifier.weighting == Weighting::file) {
    read_costs(folder / classifier.weighting_file, costs);
  }
  for (std::size_t label = 0; label < costs.size(); ++label) {
    Cost& cost = costs[label];
    // Qaraei, Schultheis, Gupta and Babbar (2021): either makes the loss allow for missing labels.
    if (classifier.weighting == Weighting::propensity) {
      cost.positive = 2 * inverse_propensity(classifier, encoding, label) - 1;
    } else if (classifier.weighting == Weighting::propensity_negatives) {
      cost.negative = 1 / (2 * inverse_propensity(classifier, encoding, label) - 1);
    }
    cost.positive *= classifier.cost;
    cost.negative *= classifier.cost;
  }
  return costs;
}

}  // namespace ansatz::multilabel

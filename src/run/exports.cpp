#include "run/exports.h"

#include <spdlog/spdlog.h>

#include "exchange/sparse.h"

namespace ansatz::run {
namespace {

const multilabel::WeightsFile& exported_labels(const Solution& solution) {
  const multilabel::WeightsFile& model = *solution.labels;
  if (const std::size_t missing = model.shape().labels - model.reports().size(); missing > 0) {
    spdlog::warn("{}", core::tr("%1 labels are not trained, and have no weights in the export")
                           .with(missing)
                           .str());
  }
  return model;
}

}  // namespace

const std::vector<ExportFormat>& network_formats() {
  static const std::vector<ExportFormat> all = [] {
    std::vector<ExportFormat> formats;
    for (const exchange::Format& format : exchange::formats()) {
      formats.push_back({format.name, format.extension, format.label,
                         [&format](const Solution& solution, const std::filesystem::path& path) {
                           format.write(exportable(solution), path);
                         }});
    }
    return formats;
  }();
  return all;
}

const std::vector<ExportFormat>& label_formats() {
  static const std::vector<ExportFormat> all{
      {"npz", "npz", core::tr("Sparse matrix (SciPy)"),
       [](const Solution& solution, const std::filesystem::path& path) {
         exchange::write_sparse_npz(exported_labels(solution), *solution.job->project.labels(),
                                    *solution.job->label_encoding, path);
       }},
      {"dismec", "txt", core::tr("Sparse text (DiSMEC++)"),
       [](const Solution& solution, const std::filesystem::path& path) {
         exchange::write_dismec(exported_labels(solution), path);
       }}};
  return all;
}

}  // namespace ansatz::run

#include "exchange/sparse.h"

#include <fmt/format.h>

#include <numeric>

#include "core/descriptor.h"
#include "exchange/npy.h"
#include "io/file.h"
#include "io/json.h"
#include "io/zip.h"

namespace ansatz::exchange {
namespace {

template <class T>
void append_elements(std::string& bytes, const std::vector<T>& values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

template <class T>
std::string npy_vector(std::string_view type, const std::vector<T>& values) {
  std::string bytes = npy_header(type, std::array{values.size()});
  append_elements(bytes, values);
  return bytes;
}

}  // namespace

void write_dismec(const multilabel::WeightsFile& model, const std::filesystem::path& path) {
  const std::vector<multilabel::LabelReport>& reports = model.reports();
  const std::uint32_t first = reports.empty() ? 0 : reports.front().label;
  const std::uint32_t end = reports.empty() ? 0 : reports.back().label + 1;
  io::write_file(path, [&](const io::Sink& write) {
    for (std::uint32_t index = first; index < end; ++index) {
      const auto position = model.find(index);
      const multilabel::Label label = position ? model.read(*position) : multilabel::Label();
      std::string line;
      for (std::size_t k = 0; k < label.features.size(); ++k) {
        fmt::format_to(std::back_inserter(line), "{}{}:{}", k == 0 ? "" : " ", label.features[k],
                       label.weights[k]);
      }
      write(line + '\n');
    }
  });
  const core::Value::Object part{{"first", first},
                                 {"count", end - first},
                                 {"file", path.filename().string()},
                                 {"weight-format", "SparseTXT"}};
  io::write_file(path.string() + ".json",
                 io::json_text(core::Value::Object{{"num-features", model.shape().columns},
                                                   {"num-labels", model.shape().labels},
                                                   {"files", core::Value::List(1, part)}}));
}

void write_sparse_npz(const multilabel::WeightsFile& model, const multilabel::Problem& problem,
                      const multilabel::Encoding& encoding, const std::filesystem::path& path) {
  const multilabel::ModelShape shape = model.shape();
  std::vector<std::int64_t> starts(shape.labels + 1);
  std::vector<std::uint32_t> trained;
  for (const multilabel::LabelReport& report : model.reports()) {
    starts[report.label + 1] = report.nonzeros;
    if (report.outcome != multilabel::Outcome::failed) {
      trained.push_back(report.label);
    }
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  const std::array count{static_cast<std::size_t>(starts.back())};
  std::string indices = npy_header("<i4", count);
  std::string values = npy_header("<f4", count);
  indices.reserve(indices.size() + 4 * count[0]);
  values.reserve(indices.capacity());
  for (std::size_t position = 0; position < model.reports().size(); ++position) {
    const multilabel::Label label = model.read(position);
    append_elements(indices, label.features);
    append_elements(values, label.weights);
  }
  std::vector<double> idf(encoding.feature_rows.size());
  for (std::size_t feature = 0; feature < idf.size(); ++feature) {
    idf[feature] = encoding.idf(feature);
  }
  const core::Value::Object description{{"transform", core::to_value(problem.transform)},
                                        {"hash_features", core::to_value(problem.hash_features)},
                                        {"tf_idf", problem.tf_idf},
                                        {"normalize_rows", problem.normalize_rows},
                                        {"bias", problem.bias}};
  std::vector<io::ZipEntry> files{
      {.name = "format.npy", .bytes = npy_header("|S3", {}) + "csr"},
      {.name = "shape.npy",
       .bytes = npy_vector("<i8", std::vector<std::int64_t>{shape.labels, shape.columns})},
      {.name = "indptr.npy", .bytes = npy_vector("<i8", starts)},
      {.name = "labels.npy", .bytes = npy_vector("<i4", trained)},
      {.name = "idf.npy", .bytes = npy_vector("<f8", idf)},
      {.name = "ansatz.json", .bytes = io::json_text(description)}};
  files.push_back({.name = "indices.npy", .bytes = std::move(indices)});
  files.push_back({.name = "data.npy", .bytes = std::move(values)});
  io::pack_zip(path, files, io::Compression::none);
}

}  // namespace ansatz::exchange

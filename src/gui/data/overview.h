// What the Data page shows of a project's samples. It reads the files, so it is made on a worker.
#pragma once

#include <QImage>
#include <QStringList>

#include "data/encoding.h"
#include "project/project.h"

namespace ansatz::gui {

// How the rows of each split are spread over a target's classes, or over even bins of its values.
struct Balance {
  QString target;
  bool of_classes = true;
  QStringList labels;
  std::vector<data::ByPart<std::size_t>> counts;  // by label
};

struct SampleGlimpse {
  QString place;
  QImage picture;  // null unless an input has the shape of an image
  QStringList inputs;
  QStringList targets;
};

struct DataOverview {
  data::Encoding encoding;
  data::ByPart<std::size_t> rows{};
  std::vector<Balance> balances;       // for the first targets that are one class or number each
  std::vector<SampleGlimpse> samples;  // evenly chosen training rows, as SampleCells words them
};

// The project must be one on data. Throws InputError.
DataOverview overview_of(const project::Project& project, const std::filesystem::path& folder);

}  // namespace ansatz::gui

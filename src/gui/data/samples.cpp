#include "gui/data/samples.h"

#include <algorithm>
#include <cmath>

#include "gui/common/text.h"

namespace ansatz::gui {
namespace {

// Twice what is shown, for screens of high resolution.
constexpr QSize thumbnail_size(128, 128);

// Anything narrower is more likely a few signals side by side.
bool is_image_shaped(const data::Variable& variable) {
  constexpr std::int64_t least_side = 4;
  const std::vector<std::int64_t>& shape = variable.shape;
  return (shape.size() == 2 || shape.size() == 3) && variable.classes.empty() &&
         std::min(shape.back(), shape[shape.size() - 2]) >= least_side;
}

std::size_t width_as_input(const data::Variable& variable) {
  return variable.classes.empty() ? variable.size() : variable.classes.size();
}

}  // namespace

Thumbnails::Thumbnails(const data::Encoding& encoding) {
  for (const data::Variable& input : encoding.inputs) {
    if (is_image_shaped(input)) {
      const std::vector<std::int64_t>& shape = input.shape;
      channels_ = shape.size() == 3 && shape.front() == 3 ? 3 : 1;
      whole_ = {static_cast<int>(shape.back()), static_cast<int>(shape[shape.size() - 2])};
      kept_ = whole_.boundedTo(thumbnail_size);
      return;
    }
    offset_ += width_as_input(input);
  }
}

void Thumbnails::add(std::span<const double> inputs) {
  if (!possible()) {
    return;
  }
  const std::size_t height = whole_.height();
  const std::size_t width = whole_.width();
  std::vector<float>& pixels = pixels_.emplace_back();
  for (int y = 0; y < kept_.height(); ++y) {
    for (int x = 0; x < kept_.width(); ++x) {
      const std::size_t pixel = y * height / kept_.height() * width + x * width / kept_.width();
      for (int channel = 0; channel < channels_; ++channel) {
        const auto value = static_cast<float>(inputs[offset_ + channel * height * width + pixel]);
        pixels.push_back(std::isfinite(value) ? value : 0);
      }
    }
  }
}

std::vector<QImage> Thumbnails::images() const {
  float darkest = 0;
  float brightest = std::numeric_limits<float>::min();
  for (const std::vector<float>& pixels : pixels_) {
    darkest = std::min(darkest, std::ranges::min(pixels));
    brightest = std::max(brightest, std::ranges::max(pixels));
  }
  const QSize shown = whole_.scaled(thumbnail_size, Qt::KeepAspectRatio).expandedTo({8, 8});
  const int line_bytes = kept_.width() * channels_;
  std::vector<QImage> images;
  images.reserve(pixels_.size());
  for (const std::vector<float>& pixels : pixels_) {
    QImage image(kept_, channels_ == 3 ? QImage::Format_RGB888 : QImage::Format_Grayscale8);
    for (int y = 0; y < kept_.height(); ++y) {
      for (int byte = 0; byte < line_bytes; ++byte) {
        const float share = (pixels[y * line_bytes + byte] - darkest) / (brightest - darkest);
        image.scanLine(y)[byte] = static_cast<uchar>(std::lround(255 * share));
      }
    }
    images.push_back(image.scaled(shown));
  }
  return images;
}

SampleCells::SampleCells(const data::Encoding& encoding, bool of_targets)
    : of_targets_(of_targets) {
  constexpr std::size_t most_of_a_variable = 16;
  constexpr std::size_t most_cells = 100;
  std::size_t offset = 0;
  for (const data::Variable& variable : of_targets ? encoding.targets : encoding.inputs) {
    const std::size_t count =
        is_image_shaped(variable) ? 0 : std::min(variable.size(), most_of_a_variable);
    for (std::size_t entry = 0; entry < count && cells_.size() < most_cells; ++entry) {
      const QString name = to_qt(variable.name);
      names_.append(variable.size() == 1 ? name : name + '[' + QString::number(entry) + ']');
      cells_.push_back({offset + entry, variable.classes});
    }
    offset += of_targets ? variable.size() : width_as_input(variable);
  }
}

QStringList SampleCells::texts(std::span<const double> row) const {
  QStringList texts;
  for (const Cell& cell : cells_) {
    if (cell.classes.empty()) {
      texts.append(QString::number(row[cell.offset], 'g', 7));
    } else if (of_targets_) {
      texts.append(to_qt(cell.classes.at(static_cast<std::size_t>(row[cell.offset]))));
    } else {
      // A class that training never saw has no 1.
      const std::span<const double> marks = row.subspan(cell.offset, cell.classes.size());
      const auto mark = std::ranges::find(marks, 1.0);
      texts.append(mark == marks.end() ? "–" : to_qt(cell.classes[mark - marks.begin()]));
    }
  }
  return texts;
}

QString brief_place(const QString& place) {
  return !place.isEmpty() && place.back().isDigit() ? place.section(", ", -1) : place;
}

QString shape_text(const data::Variable& variable) {
  QStringList sides;
  for (const std::int64_t side : variable.shape) {
    sides.append(QString::number(side));
  }
  return sides.isEmpty() ? "1" : sides.join(" × ");
}

}  // namespace ansatz::gui

// Encoded rows as a person reads them: as thumbnails, and as cells of text.
#pragma once

#include <QImage>
#include <QStringList>

#include <span>

#include "data/encoding.h"

namespace ansatz::gui {

// Pictures of the first input that has the shape of an image.
class Thumbnails {
 public:
  explicit Thumbnails(const data::Encoding& encoding);

  // Whether there is such an input. If not, rows are ignored.
  [[nodiscard]] bool possible() const { return channels_ > 0; }
  void add(std::span<const double> inputs);

  // One for each row, all on the scale from the darkest value to the brightest.
  [[nodiscard]] std::vector<QImage> images() const;

 private:
  std::size_t offset_ = 0;  // in a row
  int channels_ = 0;        // that are shown: 1 or 3
  QSize whole_;
  QSize kept_;
  std::vector<std::vector<float>> pixels_;  // [row][y][x][channel]
};

// The first few numbers of each variable that is no image, within a limit on them all.
class SampleCells {
 public:
  SampleCells(const data::Encoding& encoding, bool of_targets);

  // "area", or "x[3]" within an array.
  [[nodiscard]] const QStringList& names() const { return names_; }
  // A number or a class for each name.
  [[nodiscard]] QStringList texts(std::span<const double> row) const;

 private:
  struct Cell {
    std::size_t offset = 0;
    std::vector<std::string> classes;
  };

  bool of_targets_;
  QStringList names_;
  std::vector<Cell> cells_;
};

// "line 7" for "houses.csv, line 7", in a list of samples of one file. An image keeps its name.
QString brief_place(const QString& place);

// "3 × 28 × 28".
QString shape_text(const data::Variable& variable);

}  // namespace ansatz::gui

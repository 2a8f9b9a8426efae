// Small sets of samples whose answers are known.
#pragma once

#include <QImage>

#include "gui/common/text.h"
#include "io/scratch_folder.h"

namespace ansatz::gui {

// 60 rows as a German spreadsheet saves them. The first 40 bolts are "short", with lengths from 1
// to 1.975, and the others "long", from 5 to 5.475. The mass is 2 × length + 1, and the lot says
// nothing.
inline std::filesystem::path write_bolts(const testing::ScratchFolder& folder) {
  QString table = "\uFEFFlength;lot;kind;mass\r\n";
  for (int row = 0; row < 60; ++row) {
    const double length = row / 40.0 + (row < 40 ? 1 : 4);
    table += QString("%1;%2;%3;%4\r\n")
                 .arg(length)
                 .arg(row % 3)
                 .arg(row < 40 ? "short" : "long")
                 .arg(2 * length + 1);
  }
  return folder.file("bolts.csv", to_std(table.replace('.', ',')));
}

// Grey pictures of 6 × 8 pixels: 20 dark ones and 10 light ones.
inline std::filesystem::path write_shades(const testing::ScratchFolder& folder) {
  for (int number = 0; number < 30; ++number) {
    const std::filesystem::path shade = folder / "shades" / (number < 20 ? "dark" : "light");
    std::filesystem::create_directories(shade);
    QImage picture(8, 6, QImage::Format_Grayscale8);
    picture.fill(number + (number < 20 ? 0 : 200));
    picture.save(to_qt(shade / (std::to_string(number) + ".png")));
  }
  return folder / "shades";
}

}  // namespace ansatz::gui

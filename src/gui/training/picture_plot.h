// Draws a run::Picture: a line with its truth beside it, or a colour map with its colour bar.
#pragma once

#include <QWidget>

#include "run/picture.h"

namespace ansatz::gui {

struct LabelledPicture {
  run::Picture picture;
  run::PictureRequest request;
  std::shared_ptr<const run::Job> job;
};

class PicturePlot final : public QWidget {
  Q_OBJECT

 public:
  explicit PicturePlot(QWidget* parent = nullptr);

  // Null shows nothing.
  void show_picture(std::shared_ptr<const LabelledPicture> picture);

  // "x = 0.25   t = 0.5   u = -0.1234" for the node under the mouse; empty if there is none.
  [[nodiscard]] QString read_out() const;

 signals:
  void pointer_moved();

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui

// Draws a post::Picture: a line with its truth beside it, or a colour map with its colour bar.
#pragma once

#include <QWidget>

#include "gui/plots/plot_colours.h"
#include "post/picture.h"

namespace ansatz::gui {

struct LabelledPicture {
  post::Picture picture;
  post::PictureRequest request;
  std::shared_ptr<const run::Job> job;
  QString name;  // of the quantity

  // "error of u".
  [[nodiscard]] QString value_name() const;
  [[nodiscard]] QString input_name(std::size_t input) const;
  // "t = 0.5", for the inputs that are held.
  [[nodiscard]] QString slice_text() const;
};

struct PictureStyle {
  std::optional<ColourScale> scale;  // none: by what is shown
  std::optional<double> min;
  std::optional<double> max;

  bool operator==(const PictureStyle&) const = default;
};

class PicturePlot final : public QWidget {
  Q_OBJECT

 public:
  explicit PicturePlot(QWidget* parent = nullptr);

  // From now on it shows a map's cut in place of the map.
  void show_cuts();
  // From now on a drag across a map gives cut_drawn().
  void allow_cutting();
  // Null shows nothing.
  void show_picture(std::shared_ptr<const LabelledPicture> picture, const PictureStyle& style = {});
  // "x = 0.25   t = 0.5   u = -0.1234" for the node under the mouse; empty if there is none.
  [[nodiscard]] QString read_out() const;

 signals:
  void pointer_moved();
  void cut_drawn(const ansatz::post::Cut& cut);

 private:
  class Canvas;
  Canvas* canvas_;
};

}  // namespace ansatz::gui

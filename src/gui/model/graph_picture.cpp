#include "gui/model/graph_picture.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

#include "gui/model/graph_editor.h"
#include "gui/model/graph_scene.h"
#include "model/composition.h"

namespace ansatz::gui {
namespace {

QRect graph_picture_area(const GraphScene& scene) {
  constexpr int margin = 16;
  return scene.itemsBoundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin);
}

void paint_graph_picture(GraphScene& scene, QPaintDevice& device, QSize size) {
  QPainter painter(&device);
  const QRect whole({}, size);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(whole, scene.palette().base());
  scene.render(&painter, whole, graph_picture_area(scene));
}

}  // namespace

std::string graph_svg(const GraphEditor& editor) {
  GraphScene scene(editor);
  const QSize size = graph_picture_area(scene).size();
  QBuffer buffer;
  QSvgGenerator generator;
  generator.setOutputDevice(&buffer);
  // That of CSS, so that a unit is a pixel in a browser.
  generator.setResolution(96);
  generator.setSize(size);
  generator.setViewBox(QRect({}, size));
  generator.setTitle(GraphScene::tr("Network"));
  generator.setDescription(GraphScene::tr("Drawn in Ansatz"));
  paint_graph_picture(scene, generator, size);
  return buffer.data().toStdString();
}

QImage graph_image(const GraphEditor& editor) {
  constexpr double most_pixels = 24e6;
  constexpr double longest_side = 16000;
  GraphScene scene(editor);
  const QSizeF area = graph_picture_area(scene).size();
  const double scale = std::min({2.0, std::sqrt(most_pixels / (area.width() * area.height())),
                                 longest_side / std::max(area.width(), area.height())});
  QImage image((area * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
  paint_graph_picture(scene, image, image.size());
  return image;
}

std::string graph_dot(const GraphEditor& editor) {
  if (editor.sheet().kind == Sheet::Kind::forward && editor.missing_data().isEmpty()) {
    return model::dot_text(editor.network(), editor.lowered());
  }
  model::Lowered lowered;
  lowered.nodes.reserve(editor.graph().nodes.size());
  for (std::size_t node = 0; node < editor.graph().nodes.size(); ++node) {
    lowered.nodes.push_back(editor.summary(node));
  }
  return model::dot_text(editor.graph(), lowered);
}

}  // namespace ansatz::gui

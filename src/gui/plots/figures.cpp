#include "gui/plots/figures.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "gui/common/copying.h"
#include "gui/common/dialogs.h"
#include "gui/common/text.h"
#include "gui/plots/themed_plot.h"
#include "io/file.h"

namespace ansatz::gui {
namespace {

struct Figures {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Figures)
};

constexpr int figure_dots_per_inch = 96;

void paint_figure(QWidget& holder, QPaintDevice& device, bool vectors) {
  auto* plot = qobject_cast<QCustomPlot*>(&holder);
  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized, vectors);
  painter.setMode(QCPPainter::pmNonCosmetic);
  static_cast<ThemedPlot*>(plot != nullptr ? plot : holder.findChild<QCustomPlot*>())
      ->paint_for_paper(painter, figure_size);
}

std::string svg_figure(QWidget& plot) {
  QBuffer file;
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  svg.setResolution(figure_dots_per_inch);
  svg.setSize(figure_size);
  svg.setViewBox(QRect({}, figure_size));
  svg.setTitle(plot.accessibleName());
  svg.setDescription({});
  paint_figure(plot, svg, true);
  return file.data().toStdString();
}

std::string pdf_figure(QWidget& plot) {
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&file);
  pdf.setCreator("Ansatz");
  pdf.setResolution(figure_dots_per_inch);
  pdf.setPageSize(QPageSize(QSizeF(figure_size) / figure_dots_per_inch, QPageSize::Inch, {},
                            QPageSize::ExactMatch));
  pdf.setPageMargins({});
  paint_figure(plot, pdf, true);
  return file.data().toStdString();
}

}  // namespace

QImage figure_image(QWidget& plot, int scale) {
  QImage image(scale * figure_size, QImage::Format_RGB32);
  image.setDevicePixelRatio(scale);
  image.fill(Qt::white);
  paint_figure(plot, image, false);
  image.setDevicePixelRatio(1);
  return image;
}

void save_figure(QWidget& plot, const std::filesystem::path& file) {
  const QString ending = to_qt(file.extension()).toLower();
  if (ending != ".png" && ending != ".svg" && ending != ".pdf") {
    throw core::InputError(io::file_place(file), core::tr("end the name with .png, .svg or .pdf"));
  }
  io::write_file(file, ending == ".png"   ? png_bytes(figure_image(plot, 3))
                       : ending == ".svg" ? svg_figure(plot)
                                          : pdf_figure(plot));
}

void ask_to_save_figure(QWidget& plot, const std::filesystem::path& start,
                        const std::function<void(const std::filesystem::path&)>& then) {
  ask_file_to_save(&plot,
                   {.title = Figures::tr("Save Figure"),
                    .filters = {Figures::tr("PNG pictures") + " (*.png)",
                                Figures::tr("SVG drawings") + " (*.svg)",
                                Figures::tr("PDF documents") + " (*.pdf)"},
                    .start = start},
                   [&plot, then](const std::filesystem::path& file, int) {
                     if (attempt(&plot, Figures::tr("The figure could not be saved."),
                                 [&] { save_figure(plot, file); }) &&
                         then) {
                       then(file);
                     }
                   });
}

}  // namespace ansatz::gui

// Plots as figures for documents: on white whatever the theme, and all of one size. Each function
// takes a widget that is or holds a ThemedPlot.
#pragma once

#include <QImage>

#include <filesystem>

class QWidget;

namespace ansatz::gui {

constexpr QSize figure_size(720, 480);

// With `scale` pixels for each unit of figure_size.
QImage figure_image(QWidget& plot, int scale = 2);

// As PNG, SVG or PDF, by the ending of the name. Throws Error.
void save_figure(QWidget& plot, const std::filesystem::path& file);
// Asks for the file, and says why if it cannot be written.
void ask_to_save_figure(QWidget& plot, const std::filesystem::path& start,
                        const std::function<void(const std::filesystem::path&)>& then = {});

}  // namespace ansatz::gui

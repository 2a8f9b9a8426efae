#include "gui/shell/examples.h"

#include <QCoreApplication>
#include <QResource>

#include "gui/common/relocation.h"
#include "gui/common/text.h"
#include "io/file.h"
#include "io/json.h"

namespace ansatz::gui {
namespace {

struct Examples {
  Q_DECLARE_TR_FUNCTIONS(ansatz::gui::Examples)
};

std::string example_bytes(const std::string& file) {
  return QResource(":/examples/" + to_qt(file)).uncompressedData().toStdString();
}

}  // namespace

std::vector<Example> examples() {
  return {
      {"burgers", Examples::tr("Burgers equation"),
       Examples::tr("A sine wave steepens into a shock. The classic test.")},
      {"poisson", Examples::tr("Poisson equation"),
       Examples::tr("A source in a square, with an exact solution.")},
      {"oscillator", Examples::tr("Damped oscillator"),
       Examples::tr("An ordinary differential equation, with two initial values.")},
      {"string", Examples::tr("Vibrating string"),
       Examples::tr("The wave equation, from a shape at rest.")},
      {"plate_with_holes", Examples::tr("Plate with holes"),
       Examples::tr("Steady heat flow in a compound shape.")},
      {"heat_ball", Examples::tr("Heat in a ball"),
       Examples::tr("Three dimensions and time, with a flux on the surface.")},
      {"cavity", Examples::tr("Lid-driven cavity"),
       Examples::tr("Navier–Stokes flow: two velocities and the pressure.")},
      {"inverse_burgers", Examples::tr("Unknown coefficients"),
       Examples::tr("Finds speed and viscosity from noisy measurements.")},
  };
}

project::Project load_example(const QString& name) {
  const std::string file = to_std(name) + ".ansatz";
  project::Project example = project::read_project(io::parse_json(example_bytes(file), file));
  const std::filesystem::path folder = application_data_folder() / "examples";
  for (std::string* table : project::file_names(example)) {
    std::filesystem::create_directories(folder);
    io::write_file(folder / *table, example_bytes(*table));
    *table = (folder / *table).string();
  }
  return example;
}

}  // namespace ansatz::gui

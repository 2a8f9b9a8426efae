#include "gui/shell/examples.h"

#include <QCoreApplication>
#include <QResource>

#include <algorithm>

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

project::Project stored_example(const QString& name) {
  const std::string file = to_std(name) + ".ansatz";
  return project::read_project(io::parse_json(example_bytes(file), file));
}

std::vector<Example> waves_examples() {
  return {
      {"burgers", Examples::tr("Burgers equation"),
       Examples::tr("A sine wave steepens into a shock. The classic test.")},
      {"advection", Examples::tr("Advection on a ring"),
       Examples::tr("A pulse goes around, with exact periodicity.")},
      {"string", Examples::tr("Vibrating string"),
       Examples::tr("The wave equation, from a shape at rest.")},
      {"membrane", Examples::tr("Vibrating membrane"),
       Examples::tr("The wave equation in two dimensions.")},
      {"helmholtz", Examples::tr("Sound in a duct"),
       Examples::tr("Helmholtz’s equation for a standing wave.")},
      {"kdv", Examples::tr("Colliding solitons"),
       Examples::tr("One wave overtakes another in the KdV equation.")},
      {"schrodinger", Examples::tr("Wave packet"),
       Examples::tr("Schrödinger’s equation, as a real and an imaginary field.")},
      {"quantum_well", Examples::tr("Ground state"),
       Examples::tr("A Schrödinger eigenvalue, with an integral to normalise.")},
  };
}

std::vector<Example> heat_examples() {
  return {
      {"heat_rod", Examples::tr("Heat in a rod"),
       Examples::tr("Fine ripples of temperature fade first.")},
      {"heat_plate", Examples::tr("Heat in a plate"),
       Examples::tr("Two dimensions and time, with cold and insulated edges.")},
      {"heat_ball", Examples::tr("Heat in a ball"),
       Examples::tr("Three dimensions and time, with a flux on the surface.")},
      {"weld", Examples::tr("Cooling weld"),
       Examples::tr("A steel bar, in millimetres and kelvins.")},
      {"heat_cylinder", Examples::tr("Heated cylinder"),
       Examples::tr("Steady conduction in a solid, with conditions by face.")},
      {"sleeved_rod", Examples::tr("Half-insulated rod"),
       Examples::tr("A piecewise coefficient, written with if().")},
      {"inclusion", Examples::tr("Two materials"),
       Examples::tr("An interface joins a core to the shell around it.")},
      {"fisher", Examples::tr("Invasion front"),
       Examples::tr("Diffusion and reaction make a travelling wave.")},
      {"allen_cahn", Examples::tr("Allen–Cahn phases"),
       Examples::tr("Two phases separate, with thin walls between them.")},
  };
}

std::vector<Example> potentials_examples() {
  return {
      {"poisson", Examples::tr("Poisson equation"),
       Examples::tr("A source in a square, with an exact solution.")},
      {"poisson_disk", Examples::tr("Charges in a disk"),
       Examples::tr("Poisson’s equation inside a curved boundary.")},
      {"poisson_solid", Examples::tr("Sphere in a cloud"),
       Examples::tr("Poisson’s equation in a cube with a cavity.")},
      {"plate_with_holes", Examples::tr("Plate with holes"),
       Examples::tr("Steady heat flow in a compound shape.")},
      {"l_shape", Examples::tr("Re-entrant corner"),
       Examples::tr("Laplace’s equation on a polygon, with a singular point.")},
  };
}

std::vector<Example> dynamics_examples() {
  return {
      {"oscillator", Examples::tr("Damped oscillator"),
       Examples::tr("An ordinary differential equation, with two initial values.")},
      {"pendulum", Examples::tr("Pendulum"),
       Examples::tr("Large swings, far beyond the small-angle formula.")},
      {"van_der_pol", Examples::tr("Van der Pol cycle"),
       Examples::tr("A limit cycle of slow creeps and fast jumps.")},
      {"lorenz", Examples::tr("Lorenz system"),
       Examples::tr("Three coupled equations on a chaotic attractor.")},
      {"predator_prey", Examples::tr("Predators and prey"),
       Examples::tr("The Lotka–Volterra cycle of hares and lynxes.")},
      {"epidemic", Examples::tr("Epidemic"), Examples::tr("The SIR model, in people and days.")},
  };
}

std::vector<Example> solids_examples() {
  return {
      {"cantilever", Examples::tr("Cantilever"),
       Examples::tr("A steel beam bends: fourth order, in SI units.")},
      {"vibrating_beam", Examples::tr("Vibrating beam"),
       Examples::tr("Two bending modes, in metres and seconds.")},
      {"plate_bending", Examples::tr("Bending of a plate"),
       Examples::tr("The biharmonic equation for a steel plate.")},
      {"pressure_pipe", Examples::tr("Pipe under pressure"),
       Examples::tr("Elasticity, with gigapascals and micrometres.")},
      {"kirsch", Examples::tr("Stress around a hole"),
       Examples::tr("Elasticity in plane stress, with named stresses.")},
      {"torsion", Examples::tr("Twisted shaft"),
       Examples::tr("An integral over an ellipse gives the twist.")},
  };
}

std::vector<Example> fluids_examples() {
  return {
      {"stokes", Examples::tr("Stokes cells"),
       Examples::tr("Creeping flow, with periodic conditions and a mean.")},
      {"kovasznay", Examples::tr("Kovasznay flow"),
       Examples::tr("A steady Navier–Stokes wake with an exact solution.")},
      {"taylor_green", Examples::tr("Taylor–Green flow"),
       Examples::tr("Unsteady Navier–Stokes flow, periodic both ways.")},
      {"cavity", Examples::tr("Lid-driven cavity"),
       Examples::tr("Navier–Stokes flow: two velocities and the pressure.")},
      {"blasius", Examples::tr("Blasius layer"),
       Examples::tr("A nonlinear boundary value problem of third order.")},
  };
}

std::vector<Example> parametric_examples() {
  return {
      {"parametric_oscillator", Examples::tr("Any damping"),
       Examples::tr("One model for a whole range of damping ratios.")},
      {"parametric_layer", Examples::tr("Any Péclet number"),
       Examples::tr("Advection against diffusion, over Péclet numbers.")},
      {"parametric_channel", Examples::tr("Pulsating flow"),
       Examples::tr("Womersley flow in a channel, at any frequency.")},
  };
}

std::vector<Example> inverse_examples() {
  return {
      {"inverse_burgers", Examples::tr("Unknown coefficients"),
       Examples::tr("Finds speed and viscosity from noisy measurements.")},
      {"inverse_oscillator", Examples::tr("Spring and damper"),
       Examples::tr("Finds stiffness and friction from a noisy record.")},
      {"inverse_conductivity", Examples::tr("Unknown field"),
       Examples::tr("Finds a whole function k(x) from temperatures.")},
      {"inverse_flow", Examples::tr("Hidden pressure"),
       Examples::tr("Finds viscosity and pressure from a measured flow.")},
  };
}

constexpr auto fashion_package = "dataset-fashion-mnist";

std::vector<Example> data_examples() {
  return {
      {"beam_tests", Examples::tr("Beam deflections"),
       Examples::tr("Regression on a table, with a category and empty cells.")},
      {"spirals", Examples::tr("Three spirals"),
       Examples::tr("Classification: which arm does a point belong to?")},
      {"autoencoder", Examples::tr("Autoencoder of spectra"),
       Examples::tr("Squeezes 48 channels through a code of four numbers.")},
      {"reused_encoder", Examples::tr("Reused encoder"),
       Examples::tr("A trained encoder, frozen, lets a few labels go far.")},
      {"deeponet", Examples::tr("DeepONet"),
       Examples::tr("Learns an operator: from a function to its integral.")},
      {"recurrent", Examples::tr("Recurrent loop"),
       Examples::tr("Reads a signal step by step, through a delay node.")},
      {"topics", Examples::tr("Tags for documents"),
       Examples::tr("A linear classifier for each of 300 labels, on sparse rows.")},
      {"fashion_dense", Examples::tr("Fashion-MNIST, dense"),
       Examples::tr("Sorts pictures of clothes with two dense layers."), fashion_package},
      {"fashion_cnn", Examples::tr("Fashion-MNIST, CNN"),
       Examples::tr("Sorts pictures of clothes with two convolutions."), fashion_package},
  };
}

std::vector<Example> analog_examples() {
  return {
      {"feedback_alignment", Examples::tr("Feedback alignment"),
       Examples::tr("Random matrices carry the error, in a drawn backward graph.")},
      {"fashion_analog", Examples::tr("Fashion-MNIST, 4 bits"),
       Examples::tr("Trains with the levels and the noise of an analog chip."), fashion_package},
  };
}

}  // namespace

std::vector<ExampleTopic> example_topics() {
  return {
      {Examples::tr("Waves"), waves_examples()},
      {Examples::tr("Heat"), heat_examples()},
      {Examples::tr("Potentials"), potentials_examples()},
      {Examples::tr("Dynamics"), dynamics_examples()},
      {Examples::tr("Solids"), solids_examples()},
      {Examples::tr("Fluids"), fluids_examples()},
      {Examples::tr("Parametric"), parametric_examples()},
      {Examples::tr("Inverse"), inverse_examples()},
      {Examples::tr("Data"), data_examples()},
      {Examples::tr("Analog"), analog_examples()},
  };
}

std::vector<Example> examples() {
  std::vector<Example> all;
  for (const ExampleTopic& topic : example_topics()) {
    all.insert(all.end(), topic.examples.begin(), topic.examples.end());
  }
  return all;
}

QString Example::description() const {
  return QCoreApplication::translate("examples", stored_example(name).description.c_str());
}

bool Example::lacks_package(const std::filesystem::path& root) const {
  if (package.isEmpty()) {
    return false;
  }
  project::Project example = stored_example(name);
  return std::ranges::any_of(project::file_names(example), [&root](const std::string* file) {
    const std::filesystem::path path = *file;
    std::error_code absent;
    return path.is_absolute() && !std::filesystem::exists(root / path.relative_path(), absent);
  });
}

project::Project load_example(const QString& name) {
  project::Project example = stored_example(name);
  const std::filesystem::path folder = application_data_folder() / "examples";
  for (std::string* file : project::file_names(example)) {
    if (std::filesystem::path(*file).is_absolute()) {
      continue;
    }
    const std::filesystem::path unpacked = folder / *file;
    std::filesystem::create_directories(unpacked.parent_path());
    io::write_file(unpacked, example_bytes(*file));
    *file = unpacked.string();
  }
  return example;
}

}  // namespace ansatz::gui

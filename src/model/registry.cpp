// The descriptor of each type of node, and the list that registers them.
#include "model/describe.h"
#include "model/nodes.h"

namespace ansatz::model {
namespace {

core::Type input_type() {
  return node_type(
      describe_node<Input>().add(
          "names", &Input::names, core::tr("Coordinates"),
          core::tr("The coordinates that it gives, in order. Leave it empty for all of them. Name "
                   "some to give them a branch of their own, as for space and time.")),
      "input", core::tr("Input"),
      core::tr("Gives the problem's coordinates. Use several to treat space and time apart."));
}

core::Type output_type() {
  return node_type(
      describe_node<Output>().add(
          "fields", &Output::fields, core::tr("Fields"),
          core::tr("The fields that it takes, in order. Leave it empty for all of them. Name some "
                   "to give them a branch of their own, when the fields differ much in kind.")),
      "output", core::tr("Output"),
      core::tr("Takes one feature for each field. Use several to give each field its own branch."));
}

core::Type dense_type() {
  core::Describe<Dense> description = with_unit_options(
      describe_node<Dense>()
          .add("units", &Dense::units, core::tr("Units"),
               core::tr("The width of its output. In a hidden layer, raise it if even the training "
                        "loss stays high, and lower it for speed. The last layer needs a unit for "
                        "each field, number or class to predict."))
          .range(1, max_width));
  description
      .add("adaptive", &Dense::adaptive, core::tr("Adaptive activation"),
           core::tr("Whether a trainable slope, which starts at 1, multiplies what the activation "
                    "is given. Try it if a solution with steep fronts is learnt slowly."))
      .add("gain", &Dense::gain, core::tr("Gain"),
           core::tr("Multiplies the random weights that training starts from. Raise it in the "
                    "first layer for a solution with fine detail; 0 starts the layer at zero."))
      .at_least(0)
      .add("bias_spread", &Dense::bias_spread, core::tr("Bias spread"),
           core::tr("The standard deviation of the biases that training starts from. In the first "
                    "layer it spreads the units over the domain. Try 1 there if the solution has "
                    "detail away from the centre."))
      .at_least(0);
  return node_type(
      with_weight_options(std::move(description)), "dense", core::tr("Dense"),
      core::tr("A fully connected linear layer, activation(W x + b), whose weights are trained."));
}

core::Type siren_type() {
  return node_type(
      freezable(
          describe_node<Siren>()
              .add("units", &Siren::units, core::tr("Units"),
                   core::tr("The width of its output. Raise it if the solution has more detail "
                            "than the network can fit; lower it for faster steps."))
              .range(1, max_width)
              .add("omega", &Siren::omega, core::tr("Omega"),
                   core::tr("The factor inside the sine. In the first layer it sets the range of "
                            "frequencies: lower it for a smooth solution."))
              .positive()
              .add("first", &Siren::first, core::tr("First layer"),
                   core::tr("Whether it reads the coordinates. Its weights then start within 1/n "
                            "for n inputs, and otherwise within sqrt(6/n)/omega. Turn it on for "
                            "the first SIREN layer alone."))),
      "siren", core::tr("SIREN layer"),
      core::tr("sin(omega (W x + b)), with first weights that keep deep stacks trainable."));
}

constexpr int max_block_layers = 200;

template <class Kind>
core::Describe<Kind> describe_block() {
  return describe_node<Kind>().add(
      "activation", &Kind::activation, core::tr("Activation"),
      core::tr("The function applied in each of its layers. Keep it smooth, as tanh is, for "
               "equations of second or higher order; on data, try ReLU or GELU."));
}

core::Type residual_type() {
  return node_type(freezable(describe_block<Residual>()), "residual", core::tr("Residual block"),
                   core::tr("Its input plus two dense layers of the same width. It keeps deep "
                            "networks trainable."));
}

core::Type modified_mlp_type() {
  return node_type(
      freezable(describe_block<ModifiedMlp>()
                    .add("units", &ModifiedMlp::units, core::tr("Units"),
                         core::tr("The width of each layer. Raise it if even the training loss "
                                  "stays high; lower it for faster steps."))
                    .range(1, max_width)
                    .add("layers", &ModifiedMlp::layers, core::tr("Layers"),
                         core::tr("How many layers follow the two encodings. Add some if more "
                                  "width no longer lowers the loss."))
                    .range(1, max_block_layers)),
      "modified_mlp", core::tr("Modified MLP"),
      core::tr("Dense layers whose outputs z each blend two encodings of the input: "
               "(1 - z) u + z v."));
}

core::Type piratenet_type() {
  return node_type(
      freezable(
          describe_block<PirateNet>()
              .add("blocks", &PirateNet::blocks, core::tr("Blocks"),
                   core::tr("How many blocks of three layers it has. Add some if the loss levels "
                            "off too high; each costs time, but starts as the identity."))
              .range(1, max_block_layers)),
      "piratenet", core::tr("PirateNet"),
      core::tr("Gated blocks as wide as its input, which start as the identity and "
               "deepen as they train. Put Fourier features before it."));
}

core::Type fourier_type() {
  constexpr int max_frequencies = max_width / 2;
  return node_type(
      describe_node<Fourier>()
          .add("features", &Fourier::features, core::tr("Frequencies"),
               core::tr("How many frequencies are drawn. Each gives a sine and a cosine, so the "
                        "output is twice as wide. Raise it along with sigma, or when there are "
                        "more coordinates to cover."))
          .range(1, max_frequencies)
          .add("sigma", &Fourier::sigma, core::tr("Sigma"),
               core::tr("The standard deviation of the frequencies, in radians per unit of input. "
                        "Raise it for a solution with fine detail."))
          .positive(),
      "fourier", core::tr("Fourier features"),
      core::tr("sin(B x) and cos(B x), with random frequencies B that are never trained. It helps "
               "a network to learn fast oscillations."));
}

core::Type periodic_type() {
  constexpr int max_harmonics = 256;
  return node_type(
      describe_node<Periodic>()
          .add("periods", &Periodic::periods, core::tr("Periods"),
               core::tr("The period in units of the input: one number, or one for each feature. A "
                        "feature with period 0 passes unchanged. Make it the length of the "
                        "periodic span: 2 for an input scaled to [-1, 1]."))
          .at_least(0)
          .add("harmonics", &Periodic::harmonics, core::tr("Harmonics"),
               core::tr("How many multiples k of the lowest frequency are given. Raise it for a "
                        "solution with fine detail."))
          .range(1, max_harmonics),
      "periodic", core::tr("Periodic features"),
      core::tr("Replaces each feature x by the sine and cosine of 2π k x / period, which makes all "
               "that follows exactly periodic."));
}

core::Type scale_type() {
  return node_type(
      describe_node<Scale>()
          .add("factor", &Scale::factor, core::tr("Factor"),
               core::tr("Multiplies the input: one number, or one for each feature or channel. Use "
                        "2 / (max - min) to bring a coordinate to [-1, 1], or a field's typical "
                        "size before the output."))
          .add("offset", &Scale::offset, core::tr("Offset"),
               core::tr("Is added afterwards: one number, or one for each feature or channel. Use "
                        "(min + max) / (min - max) to centre a coordinate on [-1, 1], or a field's "
                        "typical level before the output.")),
      "scale", core::tr("Scale"),
      core::tr("factor * x + offset, with fixed numbers. Use it to normalise the "
               "inputs to [-1, 1], or to give a field its units."));
}

core::Type activation_type(const ActivationEntry& entry) {
  Activate initial;
  initial.function = entry.function;
  return node_type(describe_node(initial), entry.name, entry.label, entry.help);
}

core::Type softmax_type() {
  return node_type(describe_node<Softmax>(), "softmax", core::tr("Softmax"),
                   core::tr("exp(x) of each feature over their sum, which turns scores into "
                            "probabilities."));
}

core::Type add_type() {
  return node_type(describe_node<Add>(), "add", core::tr("Add"),
                   core::tr("The sum of two or more inputs of one shape, as in a skip connection. "
                            "An input of width 1 is added to every feature."));
}

core::Type multiply_type() {
  return node_type(describe_node<Multiply>(), "multiply", core::tr("Multiply"),
                   core::tr("The product of two or more inputs of one shape, feature by feature. "
                            "An input of width 1 multiplies every feature."));
}

core::Type subtract_type() {
  return node_type(describe_node<Subtract>(), "subtract", core::tr("Subtract"),
                   core::tr("Its first input less its second, of the same shape. An input of width "
                            "1 applies to every feature."));
}

core::Type dot_type() {
  return node_type(describe_node<Dot>(), "dot", core::tr("Dot product"),
                   core::tr("One number: the sum of the products of two equally wide inputs. It "
                            "joins the branch and the trunk of a DeepONet."));
}

core::Type concatenate_type() {
  return node_type(describe_node<Concatenate>(), "concatenate", core::tr("Concatenate"),
                   core::tr("Joins two or more inputs side by side, in the order of their edges. "
                            "Images are joined along their channels."));
}

core::Type split_type() {
  return node_type(
      describe_node<Split>()
          .add("sizes", &Split::sizes, core::tr("Sizes"),
               core::tr("The width of each part, or its count of channels. They add up to the "
                        "input's. Add an entry for each branch that needs a part."))
          .range(1, max_width),
      "split", core::tr("Split"),
      core::tr("Cuts its input into consecutive parts, the outputs part1, part2 and "
               "so on."));
}

core::Type formula_type() {
  return node_type(
      describe_node<Formula>()
          .add("names", &Formula::names, core::tr("Names"),
               core::tr("What the formulas call the features or channels of its input. Leave it "
                        "empty for n, or for n1, n2 and so on if there are several. Give names if "
                        "n is taken, or to make the formulas easier to read."))
          .add("formulas", &Formula::formulas, core::tr("Formulas"),
               core::tr(
                   "One for each feature that it gives, as in x*(1-x)*n + sin(pi*x). With none, it "
                   "passes its input on. Use them to build in boundary values or a known trend.")),
      "formula", core::tr("Formula"),
      core::tr("Computes formulas of its input, the coordinates and the problem's constants. Put "
               "it last to build what you know of the solution into the network."));
}

}  // namespace

const core::Family& NodeKind::family() {
  static const core::Family types = [] {
    core::Family list{input_type(),        output_type(),   dense_type(), fourier_type(),
                      periodic_type(),     scale_type(),    siren_type(), residual_type(),
                      modified_mlp_type(), piratenet_type()};
    for (const ActivationEntry& entry : activations()) {
      list.push_back(activation_type(entry));
    }
    list.insert(list.end(), {softmax_type(), add_type(), subtract_type(), multiply_type(),
                             dot_type(), concatenate_type(), split_type(), formula_type()});
    for (const auto more :
         {image_types, shape_types, regulariser_types, analog_types, composition_types}) {
      std::ranges::move(more(), std::back_inserter(list));
    }
    return list;
  }();
  return types;
}

}  // namespace ansatz::model

// One C++17 header that evaluates the network with the standard library alone. Users' words appear
// in it only as escaped string literals.
#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "exchange/contents.h"
#include "io/file.h"
#include "model/activations.h"

namespace ansatz::exchange {
namespace {

constexpr const char* header_template =
    R"(// A trained network, exported by Ansatz {version}. It needs C++17 and nothing else:
//   const auto outputs = {space}::evaluate({{/* one number for each of input_names */}});
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace {space} {{

using Scalar = {scalar};

inline constexpr const char* title = {title};
inline constexpr std::array<const char*, {inputs}> input_names{{{input_names}}};
inline constexpr std::array<const char*, {outputs}> output_names{{{output_names}}};
inline constexpr std::array<const char*, {unknowns}> unknown_names{{{unknown_names}}};
inline constexpr std::array<Scalar, {unknowns}> unknown_values{{{unknown_values}}};

namespace tensors {{

{tensors}}}  // namespace tensors

inline std::array<Scalar, {outputs}> evaluate(const std::array<Scalar, {inputs}>& v0) {{
{statements}  return v{last};
}}

}}  // namespace {space}
)";

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    // A question mark could start a trigraph.
    const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    literal += plain ? std::string(1, byte) : fmt::format("\\{:03o}", byte);
  }
  return literal + '"';
}

std::string string_literals(std::vector<std::string> texts) {
  for (std::string& text : texts) {
    text = string_literal(text);
  }
  return core::join(texts);
}

std::string number_literal(double value, bool single) {
  if (single) {
    value = static_cast<float>(value);
  }
  if (!std::isfinite(value)) {
    return fmt::format("{}std::numeric_limits<Scalar>::{}()", value < 0 ? "-" : "",
                       std::isnan(value) ? "quiet_NaN" : "infinity");
  }
  return single ? fmt::format("{:.8e}f", value) : fmt::format("{:.16e}", value);
}

// From the file's name, so that a program can include several networks.
std::string namespace_for(const std::filesystem::path& path) {
  std::string name = "ansatz_";
  for (const char letter : path.stem().string()) {
    const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                      (letter >= '0' && letter <= '9');
    if (kept || !name.ends_with('_')) {
      name += kept ? letter : '_';
    }
  }
  return name;
}

std::string array_definition(const std::string& name, const io::Tensor& tensor) {
  std::string text = fmt::format("// {}, shape [{}]\ninline constexpr Scalar {}[] = {{",
                                 string_literal(tensor.name), fmt::join(tensor.shape, ", "), name);
  for (std::size_t index = 0; index < tensor.values.size(); ++index) {
    text += index % 3 == 0 ? "\n    " : " ";
    text += number_literal(tensor.values[index], tensor.single) + ",";
  }
  return text + "\n};\n\n";
}

std::string activation_formula(kernels::Activation function, const std::string& x) {
  switch (function) {
    case kernels::Activation::tanh:
      return fmt::format("std::tanh({})", x);
    case kernels::Activation::sin:
      return fmt::format("std::sin({})", x);
    case kernels::Activation::sigmoid:
      return fmt::format("1 / (1 + std::exp(-{}))", x);
    case kernels::Activation::silu:
      return fmt::format("{0} / (1 + std::exp(-{0}))", x);
    case kernels::Activation::gelu:
      return fmt::format("{0} * std::erfc(-{0} / std::sqrt(Scalar(2))) / 2", x);
    case kernels::Activation::softplus:
      return fmt::format("({0} < 0 ? 0 : {0}) + std::log1p(std::exp(-std::abs({0})))", x);
    case kernels::Activation::relu:
      return fmt::format("{0} < 0 ? 0 : {0}", x);
    case kernels::Activation::leaky_relu:
      return fmt::format("{0} > 0 ? {0} : Scalar({1}) * {0}", x, kernels::leaky_slope);
    case kernels::Activation::elu:
      return fmt::format("{0} > 0 ? {0} : std::expm1({0})", x);
    case kernels::Activation::selu:
      return fmt::format("Scalar({1}) * ({0} > 0 ? {0} : Scalar({2}) * std::expm1({0}))", x,
                         kernels::selu_scale, kernels::selu_alpha);
    case kernels::Activation::reciprocal:
      return "1 / " + x;
    case kernels::Activation::exp:
    case kernels::Activation::log:
    case kernels::Activation::sqrt:
    case kernels::Activation::atan:
      return fmt::format("std::{}({})", model::activation_name(function), x);
  }
  throw std::logic_error("an activation that C++ export lacks");
}

std::string loop_over(int count, const std::string& body) {
  return fmt::format("  for (std::size_t i = 0; i < {}; ++i) {{\n    {}\n  }}\n", count, body);
}

core::Text header_fault(const model::Primitive& primitive) {
  switch (primitive.operation) {
    case model::Operation::convolution:
    case model::Operation::transposed_convolution:
    case model::Operation::max_pool:
    case model::Operation::average_pool:
    case model::Operation::upsample:
      return core::tr(
          "a C++ header cannot hold convolutions, pooling or upsampling; export the "
          "model as ONNX");
    default:
      return {};
  }
}

// One name for each number: "age", "colour=red", "signal[3]".
std::vector<std::string> feature_names(const std::vector<std::string>& names,
                                       const std::vector<model::Port>& ports) {
  std::vector<std::string> features = ports.empty() ? names : std::vector<std::string>();
  for (std::size_t index = 0; index < ports.size(); ++index) {
    const int width = ports[index].width();
    const std::vector<std::string>& classes = ports[index].classes;
    for (int feature = 0; feature < width; ++feature) {
      features.push_back(std::ssize(classes) == width ? names[index] + "=" + classes[feature]
                         : width == 1                 ? names[index]
                                      : fmt::format("{}[{}]", names[index], feature));
    }
  }
  return features;
}

// Writes the statements that fill one primitive's array, v<index>.
class Statements {
 public:
  Statements(const Trained& trained, const Deployed& deployed, std::size_t index)
      : primitives_(trained.network.primitives),
        primitive_(primitives_[index]),
        used_(deployed.used[index]),
        single_(trained.single),
        name_(fmt::format("v{}", index)),
        x_(fmt::format("v{}[i]", primitive_.operands.front())) {}

  [[nodiscard]] std::string text() const {
    const std::string comment = "  // " + string_literal(primitive_.node) + "\n";
    if (primitive_.operation == model::Operation::reshape ||
        primitive_.operation == model::Operation::dropout) {
      return fmt::format("  const auto& {} = v{};{}", name_, primitive_.operands.front(), comment);
    }
    return fmt::format("  std::array<Scalar, {}> {};{}{}", primitive_.width, name_, comment,
                       fill());
  }

 private:
  [[nodiscard]] std::string number(double value) const { return number_literal(value, single_); }

  [[nodiscard]] std::string entry(std::size_t tensor, const std::string& position = "i") const {
    return fmt::format("tensors::t{}[{}]", used_[tensor], position);
  }

  [[nodiscard]] std::string each(const std::string& formula) const {
    return loop_over(primitive_.width, fmt::format("{}[i] = {};", name_, formula));
  }

  // Defines the variable <name>_<word>, which `update` changes for each feature. It is a double in
  // either precision, so that long sums lose nothing.
  [[nodiscard]] std::string reduce(const char* word, const std::string& start,
                                   const std::string& update) const {
    return fmt::format("  double {}_{} = {};\n", name_, word, start) +
           loop_over(primitive_.width, fmt::format("{}_{} {};", name_, word, update));
  }

  [[nodiscard]] std::string fill() const {
    const std::vector<int>& operands = primitive_.operands;
    switch (primitive_.operation) {
      case model::Operation::dense:
        return dense();
      case model::Operation::activation:
        return each(activation_formula(primitive_.activation, x_));
      case model::Operation::add:
        return each(fmt::format("{} + v{}[i]", x_, operands[1]));
      case model::Operation::multiply:
        return each(fmt::format("{} * v{}[i]", x_, operands[1]));
      case model::Operation::concatenate:
        return concatenate();
      case model::Operation::slice:
        return each(fmt::format("v{}[{} + i]", operands[0], primitive_.first));
      case model::Operation::scale:
        return each(fmt::format("{} * {} + {}", entry(0), x_, entry(1)));
      case model::Operation::batch_norm:
        return batch_norm();
      case model::Operation::layer_norm:
        return layer_norm();
      case model::Operation::softmax:
        return reduce("top", "-HUGE_VAL", fmt::format("= std::fmax({}_top, {})", name_, x_)) +
               reduce("sum", "0", fmt::format("+= std::exp({} - {}_top)", x_, name_)) +
               each(fmt::format("Scalar(std::exp({0} - {1}_top) / {1}_sum)", x_, name_));
      case model::Operation::transform:
        return transform(primitive_.transform);
      default:
        throw std::logic_error("an operation that C++ export lacks");
    }
  }

  [[nodiscard]] std::string dense() const {
    const int operand = primitive_.operands.front();
    const int width = primitives_[operand].width;
    return loop_over(primitive_.width,
                     fmt::format("Scalar sum = {};\n    for (std::size_t j = 0; j < {}; ++j) {{\n"
                                 "      sum += {} * v{}[j];\n    }}\n    {}[i] = sum;",
                                 used_.size() > 1 ? entry(1) : "0", width,
                                 entry(0, fmt::format("i * {} + j", width)), operand, name_));
  }

  [[nodiscard]] std::string concatenate() const {
    std::string text;
    int first = 0;
    for (const int operand : primitive_.operands) {
      const int width = primitives_[operand].width;
      text += loop_over(width, fmt::format("{}[{} + i] = v{}[i];", name_, first, operand));
      first += width;
    }
    return text;
  }

  [[nodiscard]] std::string batch_norm() const {
    const int stretch = primitive_.width / extents_of(primitive_).front();
    const std::string channel = stretch == 1 ? "i" : fmt::format("i / {}", stretch);
    return each(fmt::format("({} - {}) / std::sqrt({} + {}) * {} + {}", x_, entry(2, channel),
                            entry(3, channel), number(primitive_.amount), entry(0, channel),
                            entry(1, channel)));
  }

  [[nodiscard]] std::string layer_norm() const {
    const std::string centred = fmt::format("({} - {}_sum / {})", x_, name_, primitive_.width);
    return reduce("sum", "0", "+= " + x_) +
           reduce("squares", "0", fmt::format("+= {0} * {0}", centred)) +
           each(fmt::format("Scalar({} / std::sqrt({}_squares / {} + {})) * {} + {}", centred,
                            name_, primitive_.width, number(primitive_.amount), entry(0),
                            entry(1)));
  }

  [[nodiscard]] std::string transform(const model::Transform& transform) const {
    if (transform.kind == model::Transform::Kind::round) {
      return each(fmt::format("std::nearbyint({0} * {1}) / {1}", x_, number(transform.precision)));
    }
    if (transform.kind == model::Transform::Kind::clamp) {
      return each(fmt::format("{0} < {1} ? {1} : {0} > {2} ? {2} : {0}", x_, number(transform.min),
                              number(transform.max)));
    }
    std::string text =
        reduce("top", "1e-300", fmt::format("= std::fmax({}_top, std::abs({}))", name_, x_));
    std::string norm = name_ + "_top";
    if (transform.order != 0) {
      const std::string order = number_literal(transform.order, false);
      text +=
          reduce("sum", "0", fmt::format("+= std::pow(std::abs({}) / {}, {})", x_, norm, order));
      norm += fmt::format(" * std::pow({}_sum, 1 / {})", name_, order);
    }
    return text + fmt::format("  const double {}_norm = std::fmax({}, 1e-12);\n", name_, norm) +
           each(fmt::format("Scalar({} / {}_norm)", x_, name_));
  }

  const std::vector<model::Primitive>& primitives_;
  const model::Primitive& primitive_;
  const std::vector<std::size_t>& used_;
  bool single_;
  std::string name_;
  std::string x_;  // the first operand's feature i
};

}  // namespace

void write_cpp(const Trained& trained, const std::filesystem::path& path) {
  const model::Network& network = trained.network;
  const Deployed deployed = deploy(trained, header_fault);
  std::string tensors;
  for (std::size_t index = 0; index < deployed.tensors.size(); ++index) {
    tensors += array_definition(fmt::format("t{}", index), deployed.tensors[index]);
  }
  std::string statements;
  for (std::size_t index = 1; index < network.primitives.size(); ++index) {
    statements += Statements(trained, deployed, index).text();
  }
  std::vector<std::string> unknown_names;
  std::vector<std::string> unknown_values;
  for (const auto& [name, value] : trained.unknowns) {
    unknown_names.push_back(name);
    unknown_values.push_back(number_literal(value, trained.single));
  }
  using fmt::arg;
  const model::Signature& signature = network.signature;
  const std::vector<std::string> inputs = feature_names(signature.inputs, signature.input_ports);
  const std::vector<std::string> outputs = feature_names(signature.outputs, signature.output_ports);
  io::write_file(
      path, fmt::format(fmt::runtime(header_template), arg("version", ANSATZ_VERSION),
                        arg("space", namespace_for(path)),
                        arg("scalar", trained.single ? "float" : "double"),
                        arg("title", string_literal(trained.title)), arg("inputs", inputs.size()),
                        arg("outputs", outputs.size()), arg("unknowns", unknown_names.size()),
                        arg("input_names", string_literals(inputs)),
                        arg("output_names", string_literals(outputs)),
                        arg("unknown_names", string_literals(unknown_names)),
                        arg("unknown_values", core::join(unknown_values)), arg("tensors", tensors),
                        arg("statements", statements), arg("last", network.primitives.size() - 1)));
}

}  // namespace ansatz::exchange

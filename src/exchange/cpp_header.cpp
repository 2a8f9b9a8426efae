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

// The statements that fill the array v<index>.
std::string statements_for(const model::Network& network, std::size_t index,
                           const std::vector<std::string>& arrays) {
  const model::Primitive& primitive = network.primitives[index];
  const std::vector<int>& operands = primitive.operands;
  const auto element = [&](int operand) { return fmt::format("v{}[i]", operands[operand]); };
  const auto each = [&](const std::string& formula) {
    return loop_over(primitive.width, fmt::format("v{}[i] = {};", index, formula));
  };
  switch (primitive.operation) {
    case model::Operation::dense:
      return loop_over(
          primitive.width,
          fmt::format("Scalar sum = {0};\n    for (std::size_t j = 0; j < {1}; ++j) {{\n"
                      "      sum += {2}[i * {1} + j] * v{3}[j];\n    }}\n    v{4}[i] = sum;",
                      arrays.size() > 1 ? arrays[1] + "[i]" : "0",
                      network.primitives[operands[0]].width, arrays[0], operands[0], index));
    case model::Operation::activation:
      return each(activation_formula(primitive.activation, element(0)));
    case model::Operation::add:
      return each(element(0) + " + " + element(1));
    case model::Operation::multiply:
      return each(element(0) + " * " + element(1));
    case model::Operation::slice:
      return each(fmt::format("v{}[{} + i]", operands[0], primitive.first));
    case model::Operation::scale:
      return each(fmt::format("{}[i] * {} + {}[i]", arrays[0], element(0), arrays[1]));
    default:
      throw std::logic_error("an operation that the header lacks");
    case model::Operation::concatenate: {
      std::string text;
      int first = 0;
      for (const int operand : operands) {
        const int width = network.primitives[operand].width;
        text += loop_over(width, fmt::format("v{}[{} + i] = v{}[i];", index, first, operand));
        first += width;
      }
      return text;
    }
    case model::Operation::input:
      break;
  }
  throw std::logic_error("an operation that C++ export lacks");
}

}  // namespace

void write_cpp(const Trained& trained, const std::filesystem::path& path) {
  const model::Network& network = trained.network;
  std::string tensors;
  std::string statements;
  for (std::size_t index = 1; index < network.primitives.size(); ++index) {
    const model::Primitive& primitive = network.primitives[index];
    std::vector<std::string> arrays;
    for (const io::Tensor& tensor : tensors_of(trained, primitive)) {
      const std::string name = fmt::format("{}{}", arrays.empty() ? 'a' : 'b', index);
      tensors += array_definition(name, tensor);
      arrays.push_back("tensors::" + name);
    }
    statements += fmt::format("  std::array<Scalar, {}> v{};  // {}\n", primitive.width, index,
                              string_literal(primitive.node));
    statements += statements_for(network, index, arrays);
  }
  std::vector<std::string> unknown_names;
  std::vector<std::string> unknown_values;
  for (const auto& [name, value] : trained.unknowns) {
    unknown_names.push_back(name);
    unknown_values.push_back(number_literal(value, trained.single));
  }
  using fmt::arg;
  const model::Signature& signature = network.signature;
  io::write_file(
      path,
      fmt::format(
          fmt::runtime(header_template), arg("version", ANSATZ_VERSION),
          arg("space", namespace_for(path)), arg("scalar", trained.single ? "float" : "double"),
          arg("title", string_literal(trained.title)), arg("inputs", signature.inputs.size()),
          arg("outputs", signature.outputs.size()), arg("unknowns", unknown_names.size()),
          arg("input_names", string_literals(signature.inputs)),
          arg("output_names", string_literals(signature.outputs)),
          arg("unknown_names", string_literals(unknown_names)),
          arg("unknown_values", core::join(unknown_values)), arg("tensors", tensors),
          arg("statements", statements), arg("last", network.primitives.size() - 1)));
}

}  // namespace ansatz::exchange

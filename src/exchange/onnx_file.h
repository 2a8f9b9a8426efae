// An ONNX file as plain values, checked so that each name is defined before it is used.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/diagnostic.h"

namespace ansatz::exchange {

using Extents = std::vector<int>;

// The product. Throws Unsupported if it is beyond all that a network can hold.
int count_of(const Extents& extents);

// Why no node stands for an operator. It is thrown while that one is converted.
struct Unsupported {
  core::Text reason;
};

struct OnnxConstant {
  enum class Type { float32, float64, whole };

  Extents shape;
  // Row-major. Among whole numbers, a NaN stands for the size of the batch.
  std::shared_ptr<const std::vector<double>> values;
  Type type = Type::whole;
};

using OnnxConstants = std::map<std::string, OnnxConstant>;

struct OnnxOperator {
  struct Attribute {
    std::vector<double> numbers;
    std::string text;
  };

  std::string type;  // after its domain, if that is not the standard one
  std::string name;
  std::vector<std::string> inputs;  // empty where an optional one is left out
  std::vector<std::string> outputs;
  std::map<std::string, Attribute> attributes;

  [[nodiscard]] bool has_input(std::size_t position) const;
  [[nodiscard]] double number(const std::string& key, double absent) const;
  [[nodiscard]] std::string text(const std::string& key, const std::string& absent) const;
  // The attribute, or else the constant input at `position`, where later opsets have moved it.
  // Empty if it has neither. Throws Unsupported if that input is not constant.
  [[nodiscard]] std::vector<double> numbers(const std::string& key) const;
  [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t position,
                                            const OnnxConstants& constants) const;
  // Throws Unsupported if it is absent or not constant.
  [[nodiscard]] const OnnxConstant& constant(std::size_t position,
                                             const OnnxConstants& constants) const;
};

struct OnnxFile {
  struct Input {
    std::string name;
    Extents shape;  // after the batch
  };

  int opset = 0;
  double batch = 0;  // 0 unless the inputs fix it
  std::vector<Input> inputs;
  std::vector<std::string> outputs;
  OnnxConstants constants;  // the initialisers, and what Constant operators give
  std::vector<OnnxOperator> operators;
};

// Throws InputError for a file that is damaged or too large, or whose tensors cannot be read.
OnnxFile read_onnx(const std::filesystem::path& path);

// Throws Unsupported unless it holds. For what the specification itself demands.
void require_valid(bool valid);

// The number as an int, which must lie in [min, max]. Throws Unsupported.
int whole_within(double number, int min, int max = 1 << 28);

// An axis among `rank`, counted from the front.
int axis_within(double axis, std::size_t rank);

}  // namespace ansatz::exchange

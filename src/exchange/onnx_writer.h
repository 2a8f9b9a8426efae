// Appends operators and constants to an ONNX graph of one precision. Each function that adds
// something returns the name of the new value.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/value.h"
#include "exchange/composites.h"
#include "io/safetensors.h"

namespace onnx {
class GraphProto;
}

namespace ansatz::exchange {

class OnnxWriter {
 public:
  using Integers = std::vector<std::int64_t>;
  using Attributes = core::Named<std::variant<int, double, Integers, std::string>>;

  OnnxWriter(onnx::GraphProto& graph, bool single) : graph_(graph), single_(single) {}

  // What is added from now on is named after this node.
  void begin(const std::string& node) { prefix_ = node + "/"; }

  // `wanted`, or with a number after it if that is taken.
  std::string claim(const std::string& wanted);

  // Each has a batch of any size before `shape`, and a name that has been claimed.
  void add_input(const std::string& name, const std::vector<int>& shape);
  void add_output(const std::string& name, const std::vector<int>& shape, const std::string& value);

  // One that ONNX Runtime lacks in float64 is spelled out, or computed in float32 between casts.
  std::string node(const std::string& type, std::vector<std::string> inputs,
                   const Attributes& attributes = {});
  std::string expand(const Term& term, const std::string& x, double p = 0, double q = 0);

  // Written once for each name and shape.
  std::string tensor(const io::Tensor& tensor);
  std::string scalar(double value);
  std::string integers(const Integers& values);

 private:
  std::string plain_node(const std::string& type, const std::vector<std::string>& inputs,
                         const Attributes& attributes);

  onnx::GraphProto& graph_;
  bool single_;
  std::string prefix_;
  std::map<std::string, int> claims_;  // how often each name has been asked for
  std::map<std::pair<std::string, std::vector<std::size_t>>, std::string> tensors_;
  std::map<Integers, std::string> integers_;
  std::map<std::pair<std::string, std::vector<std::string>>, std::string> terms_;
};

}  // namespace ansatz::exchange

// Nodes as an import first finds them, one for each operator. Those that lead to no output are
// dropped, and those that one node can do together are merged, before they become a graph.
#pragma once

#include "core/value.h"
#include "exchange/onnx_file.h"
#include "exchange/onnx_import.h"

namespace ansatz::exchange {

// An output of a step, with the shape that nodes see.
struct Wire {
  int step = 0;
  Extents shape;
  int part = 0;  // of a split, from 1
};

struct Step {
  std::string type;  // of a node; empty if there is a fault here or before
  std::vector<Wire> operands;
  core::Value::Object options;
  std::vector<io::Tensor> tensors;  // "weight", "bias" and so on
  std::string name;                 // to make the id from; empty for the type
  // Of a scale: one number, one for each channel, or one for each feature.
  std::vector<double> factor{1};
  std::vector<double> offset{0};
  // Why no node stands for the operator `name`, whose type is `culprit`.
  core::Text fault;
  std::string culprit;
};

class Sketch {
 public:
  explicit Sketch(std::string source) : source_(std::move(source)) {}

  Wire add(Step step, Extents shape);
  [[nodiscard]] const Step& step(const Wire& wire) const { return steps_[wire.step]; }

  // Through a flatten or reshape node, if it has another shape.
  Wire shaped(const Wire& wire, Extents shape);

  // Counts numbers that have been computed. Throws InputError once they are far more than any
  // network needs, so that a small file cannot take all time or memory.
  void spend(std::size_t numbers);

  // Throws InputError with all the faults that lead to an output.
  [[nodiscard]] Imported finish(model::Signature signature) &&;

 private:
  void count_readers();
  void refuse_faults() const;
  void merge_steps();
  void draw(Imported& imported);
  void check(const Imported& imported) const;

  std::string source_;
  std::vector<Step> steps_;
  std::vector<int> readers_;  // by step; 0 for one that is left out
  std::map<std::tuple<int, int, Extents>, Wire> reshaped_;
  std::size_t spent_ = 0;
};

}  // namespace ansatz::exchange

// The window's ONNX import, for exports.py: writes the weights, and prints the project's "model".
#include <cstdio>

#include "core/descriptor.h"
#include "exchange/onnx_import.h"
#include "io/json.h"

int main(int count, char** words) {
  using namespace ansatz;
  try {
    if (count != 3) {
      std::fputs("usage: ansatz-import-onnx MODEL.onnx WEIGHTS.safetensors\n", stderr);
      return 2;
    }
    exchange::Imported imported = exchange::import_onnx(words[1]);
    imported.graph.weights = words[2];
    io::write_safetensors(imported.graph.weights, imported.weights);
    std::puts(io::json_text(core::to_value(imported.graph)).c_str());
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

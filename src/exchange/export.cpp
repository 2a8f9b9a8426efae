#include "exchange/export.h"

#include "exchange/contents.h"

namespace ansatz::exchange {

const std::vector<Format>& formats() {
  static const std::vector<Format> all{
      {"safetensors", "safetensors", core::tr("Weights (safetensors)"), write_safetensors},
      {"onnx", "onnx", core::tr("ONNX model"), write_onnx},
      {"npz", "npz", core::tr("Weights (NumPy)"), write_npz},
      {"cpp", "h", core::tr("C++ header"), write_cpp},
  };
  return all;
}

}  // namespace ansatz::exchange

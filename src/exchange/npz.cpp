// NumPy's archive: a zip of one .npy file for each tensor, and the description as ansatz.json.
#include "exchange/archive.h"
#include "exchange/contents.h"
#include "io/json.h"

namespace ansatz::exchange {

void write_npz(const Trained& trained, const std::filesystem::path& path) {
  core::Named<std::string> files;
  for (const io::Tensor& tensor : all_tensors(trained)) {
    files.emplace_back(
        tensor.name + ".npy",
        npy_header(tensor.single ? "<f4" : "<f8", tensor.shape) + io::tensor_bytes(tensor));
  }
  files.emplace_back("ansatz.json", io::json_text(description_of(trained)));
  write_zip(path, files);
}

}  // namespace ansatz::exchange

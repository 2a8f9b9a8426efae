// NumPy's archive: a zip of one .npy file for each tensor, and the description as ansatz.json.
#include "exchange/contents.h"
#include "exchange/npy.h"
#include "io/json.h"
#include "io/zip.h"

namespace ansatz::exchange {

void write_npz(const Trained& trained, const std::filesystem::path& path) {
  std::vector<io::ZipEntry> files;
  for (const io::Tensor& tensor : all_tensors(trained)) {
    files.push_back({.name = tensor.name + ".npy",
                     .bytes = npy_header(tensor.single ? "<f4" : "<f8", tensor.shape) +
                              io::tensor_bytes(tensor)});
  }
  files.push_back({.name = "ansatz.json", .bytes = io::json_text(description_of(trained))});
  io::pack_zip(path, files, io::Compression::none);
}

}  // namespace ansatz::exchange

// Files of arrays, laid out as NumPy's and MNIST's descriptions of their formats say.
#pragma once

#include <zip.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace ansatz::testing {

template <class T>
std::string bytes_of(const std::vector<T>& elements) {
  return {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T)};
}

inline std::string npy_bytes(const std::string& type, const std::string& shape,
                             const std::string& elements, bool fortran_order = false) {
  std::string header = "{'descr': '" + type +
                       "', 'fortran_order': " + (fortran_order ? "True" : "False") +
                       ", 'shape': (" + shape + "), }";
  header.resize(117, ' ');
  return std::string("\x93NUMPY\1\0\x76\0", 10) + header + '\n' + elements;
}

inline std::string idx_bytes(char type, const std::vector<std::uint32_t>& shape,
                             const std::string& elements) {
  std::string bytes{0, 0, type, static_cast<char>(shape.size())};
  for (const std::uint32_t axis : shape) {
    for (const int shift : {24, 16, 8, 0}) {
      bytes += static_cast<char>(axis >> shift);
    }
  }
  return bytes + elements;
}

// The members are pairs of a name and its bytes.
inline void write_zip(const std::filesystem::path& path,
                      const std::vector<std::pair<std::string, std::string>>& members,
                      int method = ZIP_CM_DEFLATE) {
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : members) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    zip_set_file_compression(archive, zip_file_add(archive, name.c_str(), source, 0), method, 0);
  }
  zip_close(archive);
}

}  // namespace ansatz::testing

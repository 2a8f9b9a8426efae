#include "exchange/archive.h"

#include <fmt/format.h>
#include <zip.h>

#include <memory>

#include "io/file.h"

namespace ansatz::exchange {
namespace {

// Packing in memory can only fail for want of memory.
void require_packed(bool succeeded) {
  if (!succeeded) {
    throw core::Error(core::tr("there is not enough memory to pack the archive"));
  }
}

std::string zip_bytes(const core::Named<std::string>& files) {
  using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
  const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  require_packed(memory != nullptr);
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  require_packed(archive != nullptr);
  // The archive has taken over our reference, and the bytes have to outlive it.
  zip_source_keep(memory.get());
  for (const auto& [name, bytes] : files) {
    Source file(zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), zip_source_free);
    const auto index = zip_file_add(archive.get(), name.c_str(), file.get(), ZIP_FL_ENC_UTF_8);
    require_packed(index >= 0);
    std::ignore = file.release();
    // Weights hardly compress.
    require_packed(zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
  }
  require_packed(zip_close(archive.get()) == 0);
  std::ignore = archive.release();

  zip_stat_t status;
  require_packed(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
  std::string bytes(status.size, '\0');
  require_packed(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  return bytes;
}

}  // namespace

// Version 1.0: a magic string, the header's size in two bytes, and a Python dictionary padded so
// that the data starts at a multiple of 64.
std::string npy_header(std::string_view type, std::span<const std::size_t> shape) {
  std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{})}}",
                                   type, fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
  std::string bytes("\x93NUMPY\x01\0", 8);
  header.append(-(bytes.size() + 2 + header.size() + 1) % 64, ' ').append("\n");
  bytes += static_cast<char>(header.size() % 256);
  bytes += static_cast<char>(header.size() / 256);
  return bytes + header;
}

void write_zip(const std::filesystem::path& path, const core::Named<std::string>& files) {
  io::write_file(path, zip_bytes(files));
}

}  // namespace ansatz::exchange

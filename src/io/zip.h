// Zip archives of ordinary files.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct zip;

namespace ansatz::io {

struct ZipEntry {
  std::string name;
  std::filesystem::path file;  // its content, or if this is empty:
  std::string bytes;
};

// Weights hardly compress.
enum class Compression { quick, none };

// Replaces a file as write_file() does. Throws Error.
void pack_zip(const std::filesystem::path& path, std::span<const ZipEntry> entries,
              Compression compression = Compression::quick);

class ZipReader {
 public:
  // Throws InputError, also if a name leads out of the archive's folder.
  explicit ZipReader(std::filesystem::path path);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  // Makes only files and folders, and no links. Throws InputError for damage, and Error if they do
  // not fit on the disk or cannot be written.
  void extract(const std::filesystem::path& folder) const;

 private:
  std::filesystem::path path_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::vector<std::string> names_;
  std::vector<std::uint64_t> sizes_;
};

}  // namespace ansatz::io

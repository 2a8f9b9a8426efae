// Opens files and the members of archives as streams, through zlib and libzip.
#include "io/array_file.h"

#include <zip.h>
#include <zlib.h>

#include <cerrno>
#include <system_error>

#include "io/array_format.h"
#include "io/file.h"
#include "io/unicode.h"

namespace ansatz::io {
namespace {

// Deflate codes at most 258 bytes in two bits.
constexpr std::size_t best_compression = 1032;

using GzipFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

core::InputError unreadable(const core::Place& place, const std::string& reason) {
  return {place, core::tr("cannot read the file: %1").with(reason)};
}

core::InputError damaged_archive(const core::Place& place, const std::string& reason) {
  return {place,
          core::tr("the compressed file is damaged (%1); save or fetch it again").with(reason)};
}

// zlib also reads a file that is not gzipped.
GzipFile open_gzip(const std::filesystem::path& path) {
  std::error_code error;
  if (static_cast<void>(std::filesystem::file_size(path, error)); error) {
    throw unreadable(file_place(path), error.message());
  }
  GzipFile file(gzopen(path.c_str(), "rbe"), gzclose);
  if (!file) {
    throw unreadable(file_place(path), std::generic_category().message(errno));
  }
  gzbuffer(file.get(), 1 << 17);
  return file;
}

ZipArchive open_zip(const std::filesystem::path& path) {
  int code = 0;
  ZipArchive archive(zip_open(path.c_str(), ZIP_RDONLY, &code), zip_discard);
  if (!archive) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw damaged_archive(file_place(path), reason);
  }
  return archive;
}

Array read_plain_array(const std::filesystem::path& path) {
  const GzipFile file = open_gzip(path);
  const core::Place place = file_place(path);
  const auto read = [&](void* into, std::size_t count) {
    const std::size_t got = gzfread(into, 1, count, file.get());
    int code = Z_OK;
    gzerror(file.get(), &code);
    if (code != Z_OK) {
      throw damaged_archive(place, code == Z_BUF_ERROR ? "unexpected end of file" : zError(code));
    }
    return got;
  };
  std::error_code gone;
  const std::size_t size = std::filesystem::file_size(path, gone);
  return parse_array({read, gzdirect(file.get()) != 0 ? size : size * best_compression, place});
}

Array read_member(const std::filesystem::path& path, const std::string& key) {
  const ZipArchive archive = open_zip(path);
  const core::Place place = array_place(path, key);
  const std::string name = key + ".npy";
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(
      zip_fopen(archive.get(), name.c_str(), 0), zip_fclose);
  zip_stat_t status;
  if (!member || zip_stat(archive.get(), name.c_str(), 0, &status) != 0) {
    throw unreadable(place, zip_strerror(archive.get()));
  }
  const auto read = [&](void* into, std::size_t count) {
    std::size_t got = 0;
    for (zip_int64_t step = 1; got < count && step > 0; got += step) {
      step = zip_fread(member.get(), static_cast<char*>(into) + got, count - got);
      if (step < 0) {
        throw damaged_archive(place, zip_file_strerror(member.get()));
      }
    }
    return got;
  };
  return parse_array({read, status.size, place});
}

std::string first_bytes(const std::filesystem::path& path) {
  std::string bytes(4, ' ');
  gzfread(bytes.data(), 1, bytes.size(), open_gzip(path).get());
  return bytes;
}

}  // namespace

bool is_array_file(const std::filesystem::path& path) {
  // A workbook is a zip archive too.
  return folded(path.extension().string()) == ".npz" || starts_an_array(first_bytes(path));
}

std::optional<std::vector<std::string>> npz_keys(const std::filesystem::path& path) {
  if (!first_bytes(path).starts_with("PK")) {
    return std::nullopt;
  }
  const ZipArchive archive = open_zip(path);
  constexpr std::string_view suffix = ".npy";
  std::vector<std::string> keys;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
    const char* name = zip_get_name(archive.get(), index, 0);
    if (const std::string_view text = name == nullptr ? "" : name; text.ends_with(suffix)) {
      keys.emplace_back(text.substr(0, text.size() - suffix.size()));
    }
  }
  if (keys.empty()) {
    throw core::InputError(file_place(path), core::tr("the archive holds no npy arrays"));
  }
  return keys;
}

core::Place array_place(const std::filesystem::path& path, const std::string& key) {
  return key.empty() ? file_place(path)
                     : core::Place{.label = core::tr("%1, array \"%2\"").with(path.string(), key)};
}

Array read_array(const std::filesystem::path& path, const std::string& key) {
  return key.empty() ? read_plain_array(path) : read_member(path, key);
}

}  // namespace ansatz::io

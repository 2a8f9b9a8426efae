#include "io/zip.h"

#include <zip.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "io/file.h"

namespace ansatz::io {
namespace {

core::Text zip_reason(int code) {
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  const std::string reason = zip_error_strerror(&error);
  zip_error_fini(&error);
  return core::Text::plain(reason);
}

// Backslashes and drive letters would lead out on Windows.
bool stays_inside(const std::string& name) {
  const std::filesystem::path path(name);
  return !name.empty() && path.is_relative() && name.find('\\') == std::string::npos &&
         name.find(':') != 1 && std::ranges::count(path, "..") == 0;
}

// `path` is the one that the user knows.
void pack_into(const std::filesystem::path& temporary, const std::filesystem::path& path,
               std::span<const ZipEntry> entries, Compression compression) {
  const auto failure = [&](const core::Text& reason) {
    return core::Error(file_place(path), core::tr("cannot write the file: %1").with(reason));
  };
  int code = 0;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open(temporary.c_str(), ZIP_TRUNCATE, &code), zip_discard);
  if (!archive) {
    throw failure(zip_reason(code));
  }
  for (const ZipEntry& entry : entries) {
    zip_source_t* const source =
        entry.file.empty()
            ? zip_source_buffer(archive.get(), entry.bytes.data(), entry.bytes.size(), 0)
            : zip_source_file(archive.get(), entry.file.c_str(), 0, 0);
    const auto index = zip_file_add(archive.get(), entry.name.c_str(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
      zip_source_free(source);
      throw failure(core::tr("%1, %2").with(entry.name, zip_strerror(archive.get())));
    }
    zip_set_file_compression(archive.get(), index,
                             compression == Compression::none ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
  }
  if (zip_close(archive.get()) != 0) {
    throw failure(core::Text::plain(zip_strerror(archive.get())));
  }
  std::ignore = archive.release();
}

}  // namespace

void pack_zip(const std::filesystem::path& path, std::span<const ZipEntry> entries,
              Compression compression) {
  make_file(path, [&](const std::filesystem::path& temporary) {
    pack_into(temporary, path, entries, compression);
  });
}

ZipReader::ZipReader(std::filesystem::path path)
    : path_(std::move(path)), archive_(nullptr, zip_discard) {
  int code = 0;
  archive_.reset(zip_open(path_.c_str(), ZIP_RDONLY, &code));
  if (!archive_) {
    throw core::InputError(file_place(path_),
                           core::tr("cannot read the file: %1").with(zip_reason(code)));
  }
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    zip_stat_t status{};
    zip_stat_index(archive_.get(), index, 0, &status);
    names_.emplace_back(status.name != nullptr ? status.name : "");
    sizes_.push_back(status.size);
    if (!stays_inside(names_.back())) {
      throw core::InputError(
          file_place(path_),
          core::tr("its entry \"%1\" would lie outside the folder").with(names_.back()));
    }
  }
}

void ZipReader::extract(const std::filesystem::path& folder) const {
  const double bytes = std::accumulate(sizes_.begin(), sizes_.end(), 0.0);
  if (bytes > static_cast<double>(std::filesystem::space(folder).available)) {
    throw core::Error(file_place(folder),
                      core::tr("the disk has no room for %1 MB").with(std::ceil(bytes / 1e6)));
  }
  for (std::size_t index = 0; index < names_.size(); ++index) {
    const std::filesystem::path target = folder / names_[index];
    std::filesystem::create_directories(target.parent_path());
    if (!target.has_filename()) {
      continue;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), index, 0), zip_fclose);
    write_file(target, [&](const Sink& write) {
      std::array<char, 1 << 16> block;
      for (std::uint64_t left = sizes_[index];;) {
        const zip_int64_t count = file ? zip_fread(file.get(), block.data(), block.size()) : -1;
        if (count < 0 || static_cast<std::uint64_t>(count) > left || (count == 0 && left > 0)) {
          throw core::InputError(file_place(path_),
                                 core::tr("its entry \"%1\" is damaged").with(names_[index]));
        }
        if (count == 0) {
          return;
        }
        left -= count;
        write({block.data(), static_cast<std::size_t>(count)});
      }
    });
  }
}

}  // namespace ansatz::io

#include "io/file.h"

#include <fmt/format.h>

#include <array>
#include <random>
#include <system_error>

#include "core/diagnostic.h"
#include "platform/files.h"

namespace ansatz::io {
namespace {

using Use = platform::File::Use;

// Unlike canonical(), this also follows a link to a file that does not exist yet.
std::filesystem::path link_target(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

void replace_file(const std::filesystem::path& path, const std::filesystem::file_status& old,
                  const std::function<void(const Sink&)>& produce) {
  const bool existed = std::filesystem::exists(old);
  if (existed) {
    // Renaming would get around the protection of a read-only file.
    platform::require_writable(path);
  }
  std::random_device random;
  const auto temporary =
      path.parent_path() / fmt::format(".ansatz-{:08x}{:08x}.tmp", random(), random());
  platform::File file(temporary, Use::create,
                      existed ? std::optional(old.permissions()) : std::nullopt);
  try {
    produce([&](std::string_view bytes) { file.write(bytes); });
    file.sync();
    file.close();
    std::filesystem::rename(temporary, path);
  } catch (const std::exception&) {
    std::error_code ignored;
    std::filesystem::remove(temporary, ignored);
    throw;
  }
  sync_file(std::filesystem::absolute(path).parent_path());
}

}  // namespace

void sync_file(const std::filesystem::path& path) {
  try {
    platform::File(path, Use::read).sync();
  } catch (const std::system_error&) {
    return;  // Not every file system syncs a folder.
  }
}

void remove_temporaries(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, ignored)) {
    if (file.filename().string().starts_with(".ansatz-") && file.extension() == ".tmp") {
      std::filesystem::remove(file, ignored);
    }
  }
}

core::Place file_place(const std::filesystem::path& path, std::size_t line) {
  return {.label = line == 0 ? core::Text::plain(path.string())
                             : core::tr("%1, line %2").with(path.string(), std::to_string(line))};
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto check_size = [&](std::size_t size) {
    if (size > max_bytes) {
      throw core::InputError(
          file_place(path),
          core::tr("the file is larger than the limit of %1 MB").with(max_bytes >> 20));
    }
  };
  try {
    const platform::File file(path, Use::read);
    check_size(file.size());
    std::string bytes;
    bytes.reserve(file.size());
    std::array<char, 1 << 16> block;
    while (const std::size_t count = file.read(block)) {
      check_size(bytes.size() + count);
      bytes.append(block.data(), count);
    }
    return bytes;
  } catch (const std::system_error& error) {
    throw core::InputError(file_place(path),
                           core::tr("cannot read the file: %1").with(error.code().message()));
  }
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  write_file(path, [&](const Sink& write) { write(bytes); });
}

void write_file(const std::filesystem::path& path,
                const std::function<void(const Sink&)>& produce) {
  try {
    // This throws for a loop of links, so link_target() ends.
    const auto old = std::filesystem::status(path);
    if (std::filesystem::exists(old) && !std::filesystem::is_regular_file(old)) {
      platform::File stream(path, Use::write);
      produce([&](std::string_view bytes) { stream.write(bytes); });
      stream.close();
    } else {
      replace_file(link_target(path), old, produce);
    }
  } catch (const std::system_error& error) {
    throw core::Error(file_place(path),
                      core::tr("cannot write the file: %1").with(error.code().message()));
  }
}

}  // namespace ansatz::io

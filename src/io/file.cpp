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
using Fill = std::function<void(const platform::File& file, const std::filesystem::path& name)>;

std::filesystem::path temporary_in(const std::filesystem::path& folder) {
  std::random_device random;
  return folder / fmt::format(".ansatz-{:08x}{:08x}.tmp", random(), random());
}

void read_blocks(const platform::File& file, const Sink& take) {
  std::array<char, 1 << 16> block;
  while (const std::size_t count = file.read(block)) {
    take({block.data(), count});
  }
}

bool is_stream(const std::filesystem::file_status& status) {
  return std::filesystem::exists(status) && !std::filesystem::is_regular_file(status);
}

core::Error write_fault(const std::filesystem::path& path, const std::system_error& error) {
  return {file_place(path), core::tr("cannot write the file: %1").with(error.code().message())};
}

// Unlike canonical(), this also follows a link to a file that does not exist yet.
std::filesystem::path link_target(std::filesystem::path path) {
  while (std::filesystem::is_symlink(path)) {
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

void replace_file(const std::filesystem::path& path, const std::filesystem::file_status& old,
                  const Fill& fill) {
  const bool existed = std::filesystem::exists(old);
  if (existed) {
    // Renaming would get around the protection of a read-only file.
    platform::require_writable(path);
  }
  const std::filesystem::path temporary = temporary_in(path.parent_path());
  platform::File file(temporary, Use::create,
                      existed ? std::optional(old.permissions()) : std::nullopt);
  try {
    fill(file, temporary);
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
    const std::size_t size = file.size();
    check_size(size);
    std::string bytes;
    bytes.reserve(size);
    read_blocks(file, [&](std::string_view block) {
      check_size(bytes.size() + block.size());
      bytes += block;
    });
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
    if (is_stream(old)) {
      platform::File stream(path, Use::write);
      produce([&](std::string_view bytes) { stream.write(bytes); });
      stream.close();
    } else {
      replace_file(link_target(path), old, [&](const platform::File& file, const auto& /*name*/) {
        produce([&](std::string_view bytes) { file.write(bytes); });
        file.sync();
      });
    }
  } catch (const std::system_error& error) {
    throw write_fault(path, error);
  }
}

void make_file(const std::filesystem::path& path,
               const std::function<void(const std::filesystem::path&)>& make) {
  const Fill fill = [&](const platform::File& /*file*/, const std::filesystem::path& name) {
    make(name);
    platform::File(name, Use::read).sync();
  };
  try {
    const auto old = std::filesystem::status(path);
    if (is_stream(old)) {
      const std::filesystem::path made = temporary_in(std::filesystem::temp_directory_path());
      replace_file(made, std::filesystem::status(made), fill);
      const platform::File file(made, Use::read);
      std::filesystem::remove(made);
      write_file(path, [&](const Sink& write) { read_blocks(file, write); });
    } else {
      replace_file(link_target(path), old, fill);
    }
  } catch (const std::system_error& error) {
    throw write_fault(path, error);
  }
}

}  // namespace ansatz::io

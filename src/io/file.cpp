#include "io/file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "core/diagnostic.h"

namespace ansatz::io {
namespace {

template <class Result>
Result succeeded(Result result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags, mode_t mode = 0)
      : descriptor_(succeeded(::open(path.c_str(), flags | O_CLOEXEC, mode))) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (descriptor_ >= 0) {
      ::close(descriptor_);
    }
  }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      bytes.remove_prefix(
          succeeded(TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()))));
    }
  }

  // A network file system may report a failed write only here.
  void close() { succeeded(::close(std::exchange(descriptor_, -1))); }

 private:
  int descriptor_;
};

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
    succeeded(::access(path.c_str(), W_OK));
  }
  const auto temporary =
      path.parent_path() / fmt::format(".ansatz-{}-{:08x}.tmp", ::getpid(), std::random_device()());
  const auto mode = existed ? static_cast<mode_t>(old.permissions()) : mode_t{0666};
  OpenFile file(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
  try {
    if (existed) {
      // Undoes the umask. A file system without permissions refuses, which does no harm.
      ::fchmod(file.descriptor(), mode);
    }
    produce([&](std::string_view bytes) { file.write(bytes); });
    succeeded(::fsync(file.descriptor()));
    file.close();
    std::filesystem::rename(temporary, path);
  } catch (const std::exception&) {
    ::unlink(temporary.c_str());
    throw;
  }
  sync_file(std::filesystem::absolute(path).parent_path());
}

}  // namespace

void sync_file(const std::filesystem::path& path) {
  if (const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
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
    const OpenFile file(path, O_RDONLY);
    struct stat status {};
    succeeded(::fstat(file.descriptor(), &status));
    check_size(status.st_size);
    std::string bytes;
    bytes.reserve(status.st_size);
    std::array<char, 1 << 16> block;
    while (const auto count = succeeded(
               TEMP_FAILURE_RETRY(::read(file.descriptor(), block.data(), block.size())))) {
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
      OpenFile stream(path, O_WRONLY);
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

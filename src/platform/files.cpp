#include "platform/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace ansatz::platform {
namespace {

template <class Result>
Result succeeded(Result result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

int flags_for(File::Use use) {
  constexpr std::array flags{O_RDONLY, O_WRONLY, O_WRONLY | O_CREAT | O_EXCL, O_WRONLY | O_CREAT};
  return flags.at(static_cast<std::size_t>(use)) | O_CLOEXEC;
}

// Locks of an open file description, unlike flock(), can be asked about without being taken.
struct flock whole_file_lock() {
  return {.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

}  // namespace

File::File(const std::filesystem::path& path, Use use,
           std::optional<std::filesystem::perms> permissions)
    : descriptor_(succeeded(::open(path.c_str(), flags_for(use),
                                   permissions ? static_cast<mode_t>(*permissions) : 0666))) {
  if (permissions) {
    // Undoes the umask. A file system without permissions refuses, which does no harm.
    ::fchmod(descriptor_, static_cast<mode_t>(*permissions));
  }
}

File::~File() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
}

std::size_t File::size() const {
  struct stat status {};
  succeeded(::fstat(descriptor_, &status));
  return status.st_size;
}

std::size_t File::read(std::span<char> block) const {
  return succeeded(TEMP_FAILURE_RETRY(::read(descriptor_, block.data(), block.size())));
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        succeeded(TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()))));
  }
}

void File::sync() const {
  succeeded(::fsync(descriptor_));
}

void File::close() {
  succeeded(::close(std::exchange(descriptor_, -1)));
}

bool File::try_lock() const {
  struct flock lock = whole_file_lock();
  return ::fcntl(descriptor_, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool File::locked_by_another() const {
  struct flock lock = whole_file_lock();
  return ::fcntl(descriptor_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void require_writable(const std::filesystem::path& path) {
  succeeded(::access(path.c_str(), W_OK));
}

std::string version_of(const std::filesystem::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) {
    return {};
  }
  return fmt::format("{} {} {}.{} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace ansatz::platform

#include "io/folder_lock.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "io/file.h"

namespace ansatz::io {
namespace {

constexpr const char* lock_file_name = ".lock";

// Locks of an open file description, unlike flock(), can be asked about without being taken.
struct flock whole_file_lock() {
  return {.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(::open((folder / lock_file_name).c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) {
  struct flock lock = whole_file_lock();
  if (descriptor_ >= 0 && ::fcntl(descriptor_, F_OFD_SETLK, &lock) < 0 &&
      (errno == EAGAIN || errno == EACCES)) {
    ::close(descriptor_);
    throw core::InputError(file_place(folder),
                           core::tr("another program is writing to it; wait until that has ended"));
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
}

bool is_locked(const std::filesystem::path& folder) {
  const int descriptor = ::open((folder / lock_file_name).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return false;
  }
  struct flock lock = whole_file_lock();
  const bool held = ::fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  ::close(descriptor);
  return held;
}

}  // namespace ansatz::io
